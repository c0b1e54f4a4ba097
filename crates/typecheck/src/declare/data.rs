//! Data types and newtypes, and the selectors of their fields.

use super::Agenda;
use super::header::Header;
use super::type_group::Headers;
use crate::derive::DerivingSite;
use crate::prelude::*;
use crate::representation::rep_of_kind;
use crate::written::Quantified;
use rhc_types::DataType;

/// A data declaration or data instance whose constructors are about to be checked. Its variables are in scope.
pub(super) struct DataHead {
    pub name: Name,
    pub kind: Type,
    pub variables: Vec<Quantified>,
    /// The type of its values.
    pub ty: Type,
    pub result_kind: Type,
    pub span: Span,
    /// The names that its `deriving` clauses may use for its variables.
    pub names: Vec<(LocalId, usize)>,
}

/// Where an interface lists the constructors of a `type data` declaration.
pub(crate) fn type_data_entry(tycon: Name) -> Name {
    tycon.derived("$typedata:")
}

impl Checker<'_> {
    pub(super) fn data_declaration<'m>(
        &mut self,
        header: &Header,
        data: &'m ast::DataDefinition,
        span: Span,
        group: &Headers,
        agenda: &mut Agenda<'m>,
    ) {
        self.level += 1;
        let opened = self.open_header(header, span);
        let quantified = |(variable, binder): (&Type, &Binder)| Quantified {
            variable: variable.clone(),
            visibility: binder.visibility,
            id: None,
        };
        let mut variables = opened.variables.iter().zip(&header.variables).map(quantified).collect();
        let result_kind = self.eta_expand(opened.result_kind, &mut variables, span);
        let ty = Type::con(header.name, variables.iter().map(|one| one.variable.clone()).collect());
        let head = DataHead {
            name: header.name,
            kind: header.kind.clone(),
            variables,
            ty,
            result_kind,
            span,
            names: header.names.clone(),
        };
        self.define_data(head, data, &|name| group.contains_key(&name), agenda);
        self.level -= 1;
    }

    /// `is_unfinished` holds of the types that are being defined together with this one.
    pub(super) fn define_data<'m>(
        &mut self,
        head: DataHead,
        data: &'m ast::DataDefinition,
        is_unfinished: &dyn Fn(Name) -> bool,
        agenda: &mut Agenda<'m>,
    ) {
        let errors = self.error_count;
        self.check_data_shape(&head, data);
        let telescope = Quantified::telescope(&head.variables);
        let check = |(tag, con)| self.data_constructor(&head, data, con, tag, is_unfinished);
        let constructors: Vec<_> = (0..).zip(&data.constructors).filter_map(check).collect();
        let is_abstract = self.options.is_boot && constructors.is_empty() || data.flavour == ast::DataFlavour::TypeData;
        let wrapped = constructors.first().filter(|con| con.is_newtype && errors == self.error_count).map(|con| {
            let own = |universal: &Option<u32>| head.variables[universal.unwrap_or(0) as usize].variable.clone();
            telescope.close(&con.fields[0].ty.instantiate(&con.universal.iter().map(own).collect::<Vec<_>>()))
        });
        let reaches_group = |ty: &Type| mentions_constructor(ty, &|name| is_unfinished(name) || head.ty.is_con(name));
        let body = TyConBody::Data(DataType {
            c_type: data.c_type,
            head: telescope.close(&head.ty),
            constructors: constructors.iter().map(|con| con.name).collect(),
            wrapped,
            is_recursive: constructors.iter().flat_map(|con| &con.fields).any(|field| reaches_group(&field.ty)),
            is_enumeration: !constructors.is_empty()
                && constructors.iter().all(|con| con.fields.is_empty() && con.is_vanilla()),
        });
        let (roles, body) =
            (vec![Role::Nominal; telescope.binders.len()], if is_abstract { TyConBody::Abstract } else { body });
        self.env.declare_tycon(TyCon { name: head.name, kind: head.kind, variables: telescope.binders, roles, body });
        for con in &constructors {
            match data.flavour {
                ast::DataFlavour::TypeData => {
                    let body = TyConBody::Abstract;
                    self.env.declare_tycon(TyCon {
                        name: con.name,
                        kind: con.ty(),
                        variables: vec![],
                        roles: vec![],
                        body,
                    });
                }
                _ => self.env.declare(con.name, Declaration::DataCon(con.clone())),
            }
        }
        if data.flavour == ast::DataFlavour::TypeData {
            self.env.declare(type_data_entry(head.name), Declaration::TypeConstructors(constructors.clone()));
        }
        if errors != self.error_count || is_abstract {
            return;
        }
        let layouts = constructors.iter().filter(|con| !con.is_newtype).map(|con| self.env.layout(con.name));
        self.program.constructors.extend(layouts);
        self.define_selectors(&constructors, head.span);
        let site = DerivingSite { tycon: head.name, names: head.names, clauses: &data.derivings };
        agenda.derivings.extend((!data.derivings.is_empty()).then_some(site));
    }

    fn check_data_shape(&mut self, head: &DataHead, data: &ast::DataDefinition) {
        let is_instance = !head.ty.is_con(head.name);
        let is_obscured = !is_instance && !head.result_kind.is_con(wired::type_constructor());
        let (span, kind) =
            (head.span, if is_obscured { head.result_kind.clone() } else { self.rewrite(&head.result_kind) });
        let is_newtype = data.flavour == ast::DataFlavour::Newtype;
        let is_boxed = matches!(kind.as_con(), Some((_, [rep])) if rep.is_con(wired::boxed_rep()))
            || rep_of_kind(&kind).is_some_and(Rep::is_pointer);
        if !kind.is_con(wired::type_constructor()) || !is_newtype && !is_boxed {
            self.error(span, 55233, format!("the kind of a data type cannot end in {}", self.env.show(&kind)));
        } else if !kind.is_star() {
            let extension = if is_newtype { Extension::UnliftedNewtypes } else { Extension::UnliftedDatatypes };
            self.require(extension, span, 55233, "a type whose values are not lifted");
        }
        if is_newtype && data.constructors.len() != 1 && !self.options.is_boot {
            self.error(span, None, format!("a newtype must have one constructor, not {}", data.constructors.len()));
        }
        if data.constructors.is_empty() && !self.options.is_boot && data.flavour == ast::DataFlavour::Data {
            self.require(Extension::EmptyDataDecls, span, None, "a data type with no constructors");
        }
        if data.flavour == ast::DataFlavour::TypeData {
            let is_marked =
                |field: &ast::ConField| field.label.is_some() || field.annotation != ast::FieldAnnotation::default();
            if !data.derivings.is_empty() || !data.context.is_empty() {
                self.error(span, 67297, "`type data` cannot have a context or derive instances");
            } else if let Some(con) = data.constructors.iter().find(|con| con.fields.iter().any(is_marked)) {
                self.error(
                    con.span,
                    67297,
                    "a constructor of `type data` cannot have labels or strictness annotations",
                );
            }
        }
        if data.constructors.iter().any(|con| con.result.is_some()) {
            self.require(Extension::GADTSyntax, span, None, "a constructor with a signature");
        }
    }

    fn define_selectors(&mut self, constructors: &[Rc<DataCon>], span: Span) {
        let (mut order, mut owners) = (vec![], FxHashMap::<Name, Vec<(&DataCon, usize)>>::default());
        for con in constructors {
            for (position, label) in
                con.fields.iter().enumerate().filter_map(|(position, field)| Some((position, field.label?)))
            {
                let places = owners.entry(label.selector).or_default();
                order.extend(places.is_empty().then_some(label));
                places.push((con, position));
            }
        }
        for label in order {
            let places = &owners[&label.selector];
            let (ty, has_selector) = self.selector_type(places[0].0, places[0].1);
            let general = |ty: &Type| {
                let (binders, body) = ty.split_foralls();
                let body = body.instantiate(&self.skolems_for(binders, span));
                Telescope::new(body.free_variables().list.iter().map(|variable| (variable, Visibility::Specified)))
                    .quantify(&body)
            };
            let differs = |&&(con, position): &&(&DataCon, usize)| {
                let other = self.selector_type(con, position).0;
                other != ty && general(&other) != general(&ty)
            };
            if let Some((other, _)) = places[1..].iter().find(differs) {
                let (first, other) = (places[0].0.name.symbol(), other.name.symbol());
                self.error(
                    span,
                    None,
                    format!("`{first}` and `{other}` give different types to the field `{}`", label.text),
                );
            }
            let sort =
                ValueSort::Field { constructors: places.iter().map(|(con, _)| con.name).collect(), has_selector };
            self.env.declare_value(label.selector, ty, sort);
            let mut clauses: Vec<_> = places.iter().map(|&(con, position)| self.selection(con, position)).collect();
            if places.len() < constructors.len() {
                if !label.text.as_str().starts_with('_') {
                    self.warn("partial-fields", 82712, span, |_| {
                        format!("the field `{}` is not in every constructor", label.text)
                    });
                }
                let failure =
                    Expr::Failure { function: known::selector_error(), span: None, text: label.text.to_string() };
                clauses.push(clause([Pattern::Wildcard], failure));
            }
            let argument = if places[0].0.is_newtype {
                places[0].0.fields[0].rep
            } else if self.env.layout(places[0].0.name).sort == ConstructorSort::UnliftedData {
                Rep::Unlifted
            } else {
                Rep::Lifted
            };
            let arguments = vec![self.fixed_rep(argument)];
            self.define(
                label.selector,
                Expr::Match(Box::new(Match { span, site: MatchSite::Generated, arguments, clauses })),
            );
        }
    }

    /// `forall a. T a -> field`, and whether the field's type has no other variables.
    fn selector_type(&self, con: &DataCon, position: usize) -> (Type, bool) {
        let ty = Type::function(con.result.clone(), con.fields[position].ty.clone());
        if con.universal.iter().zip(0..).all(|(universal, own)| *universal == Some(own)) {
            return (Type::foralls(&con.variables, ty), true);
        }
        let skolems = self.skolems_for(&con.variables, Span::default());
        let (ty, visible) = (ty.instantiate(&skolems), con.result.instantiate(&skolems).free_variables());
        let mentioned = ty.free_variables();
        let variables = skolems.iter().zip(&con.variables).filter(|(skolem, _)| mentioned.contains(skolem));
        (
            Telescope::new(variables.map(|(skolem, binder)| (skolem, binder.visibility))).quantify(&ty),
            visible.covers(&ty),
        )
    }

    fn selection(&mut self, con: &DataCon, position: usize) -> Clause {
        let rep = self.fixed_rep(con.fields[position].rep);
        let field = self.local_of(rep);
        if con.is_newtype {
            return clause([bind(field)], var(field));
        }
        let constructor = self.env.layout(con.name);
        if can_select(&constructor, position) {
            let record = self.local();
            return clause([bind(record)], Expr::Select(constructor, position as u32, Box::new(var(record))));
        }
        let fields = vec![(position as u32, bind(field))];
        let pattern = ConPattern { constructor, evidence: vec![], derived: None, fields };
        clause([Pattern::Con(Box::new(pattern))], var(field))
    }
}

/// A match in Core names every field, so the selectors of a wide record would be quadratic in all.
pub(crate) fn can_select(constructor: &Constructor, position: usize) -> bool {
    const WIDE: usize = 32;
    let field = &constructor.fields[position];
    let is_number = |inner: &Rc<Constructor>| matches!(&inner.fields[..], [only] if only.rep.integer_format().is_some() || only.rep == Rep::Double);
    constructor.fields.len() > WIDE
        && constructor.family_size == 1
        && constructor.evidence.is_empty()
        && constructor.sort != ConstructorSort::UnliftedData
        && field.rep.is_lifted()
        && field.unpack.as_ref().is_none_or(is_number)
}

/// Whether a type names one of some constructors. A family might name anything.
fn mentions_constructor(ty: &Type, is_sought: &dyn Fn(Name) -> bool) -> bool {
    let mut found = match ty.view() {
        Shape::Con(name, _) => is_sought(*name),
        shape => matches!(shape, Shape::Family(..)),
    };
    with_stack(|| ty.view().for_each_child(|part, _| found = found || mentions_constructor(part, is_sought)));
    found
}
