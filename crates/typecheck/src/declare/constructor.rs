//! Data constructors: their types, which of their variables are universal, and how their fields are stored.

use super::data::DataHead;
use crate::matching::Matcher;
use crate::prelude::*;
use crate::written::{Place, Quantified};
use rhc_types::{Field, FieldLabel};

/// The types in a constructor's declaration.
pub(super) struct Parts {
    variables: Vec<Quantified>,
    context: Vec<Type>,
    /// Each with its multiplicity.
    fields: Vec<(Type, Type)>,
    result: Option<Type>,
}

/// In words. Each type that unpacks another twice doubles the width.
const WIDEST_UNPACKED: usize = 256;

/// How many words a constructor's fields take.
fn width(layout: &Constructor) -> usize {
    let own = |field: &FieldLayout| match field.rep {
        Rep::Tuple(_) | Rep::Sum(_) => 2,
        rep => usize::from(!rep.is_void()),
    };
    layout.fields.iter().map(|field| field.unpack.as_deref().map_or(own(field), width)).sum()
}

impl Checker<'_> {
    /// `wrapped_kind` is the kind of a newtype, which its field must have too.
    pub(super) fn constructor_parts(
        &mut self,
        con: &ast::Constructor,
        wrapped_kind: Option<&Type>,
        is_flexible: bool,
    ) -> Parts {
        let variables = self.bind_quantified(&con.implicit, con.forall.as_deref().unwrap_or(&[]), is_flexible);
        let context = self.check_context(&con.context);
        let result = con.result.as_ref().map(|result| self.check_open_type(result));
        let wrapped_kind =
            wrapped_kind.map(|kind| result.as_ref().map_or(kind.clone(), |result| self.env.kind_of(result)));
        let field = |field: &ast::ConField| {
            let ty = match &wrapped_kind {
                Some(kind) => self.check_type(&field.ty, kind),
                None => self.check_open_type(&field.ty),
            };
            let is_plain_arrow =
                matches!(field.multiplicity, ast::Multiplicity::Unrestricted) && !self.has(Extension::LinearTypes);
            (ty, if is_plain_arrow { wired::one() } else { self.check_multiplicity(&field.multiplicity) })
        };
        Parts { variables, context, fields: con.fields.iter().map(field).collect(), result }
    }

    pub(super) fn data_constructor(
        &mut self,
        head: &DataHead,
        data: &ast::DataDefinition,
        con: &ast::Constructor,
        tag: u32,
        is_unfinished: &dyn Fn(Name) -> bool,
    ) -> Option<Rc<DataCon>> {
        let (errors, is_newtype) = (self.error_count, data.flavour == ast::DataFlavour::Newtype);
        let (parts, datatype_context) = self.with_kinds_solved(|this| {
            let parts = this.constructor_parts(con, is_newtype.then_some(&head.result_kind), false);
            this.relate_to_head(head, parts.result.as_ref());
            (parts, this.check_context(if con.result.is_none() { &data.context } else { &[] }))
        });
        if con.forall.is_some() {
            self.check_order(&parts.variables, con.span);
        }
        let written = Variables::of(parts.variables.iter().map(|one| &one.variable));
        let field_types = parts.fields.iter().flat_map(|(ty, multiplicity)| [ty, multiplicity]);
        let mut variables =
            self.generalise_kinds(parts.variables, field_types.chain(&parts.context).chain(&parts.result));
        let is_uninferrable = |one: &Quantified| one.id.is_none() && written.meets(&self.env.kind_of(&one.variable));
        if con.forall.is_some() && con.result.is_some() && variables.iter().any(is_uninferrable) {
            self.report_uninferrable(con.span);
        }
        if parts.result.is_none() {
            let invisible = |one: &Quantified| match one.visibility {
                Visibility::Required => Quantified { visibility: Visibility::Specified, ..one.clone() },
                _ => one.clone(),
            };
            variables.splice(0..0, head.variables.iter().map(invisible));
        }
        if errors != self.error_count {
            return None;
        }
        let (result, telescope) = (parts.result.unwrap_or(head.ty.clone()), Quantified::telescope(&variables));
        let Some((universal, equalities)) = self.find_universals(head, &variables, &result) else {
            let message = format!(
                "`{}` must return a form of {}, not {}",
                con.name,
                self.env.show(&head.ty),
                self.env.show(&result)
            );
            self.error(con.span, 45219, message);
            return None;
        };
        let in_fields = Variables::of(parts.fields.iter().map(|(ty, _)| ty));
        let datatype_context: Vec<_> =
            datatype_context.into_iter().filter(|constraint| in_fields.meets(constraint)).collect();
        let field = |(written, (ty, multiplicity)): (&ast::ConField, &(Type, Type))| Field {
            ty: telescope.close(ty),
            multiplicity: telescope.close(multiplicity),
            ..self.field_storage(written, ty, is_newtype, is_unfinished)
        };
        let checked = DataCon {
            name: con.name.name(),
            parent: head.name,
            tag,
            universal,
            equalities: equalities.iter().map(|(position, ty)| (*position, telescope.close(ty))).collect(),
            context: telescope.close_all(&parts.context),
            datatype_context: telescope.close_all(&datatype_context),
            fields: con.fields.iter().zip(&parts.fields).map(field).collect(),
            result: telescope.close(&result),
            is_newtype,
            is_infix: con.style == ast::ConStyle::Infix,
            is_gadt_style: con.result.is_some(),
            variables: telescope.binders,
        };
        if data.flavour == ast::DataFlavour::TypeData
            && checked.context.iter().any(|one| crate::solve::as_equality(one).is_none())
        {
            self.error(con.span, 1259, "a constructor of `type data` cannot have a class constraint");
        }
        self.validate(&checked.result, Place::Monotype, con.span);
        self.check_constructor(&checked, con);
        (errors == self.error_count).then(|| Rc::new(checked))
    }

    /// Lets the head of a data instance settle the kinds that a constructor's result type leaves open.
    fn relate_to_head(&mut self, head: &DataHead, result: Option<&Type>) {
        if let Some(result) = result.filter(|_| !head.ty.is_con(head.name)) {
            let telescope = Quantified::telescope(&head.variables);
            let general = telescope.close(&head.ty).instantiate(&self.metas_for(&telescope.binders));
            self.unify_now(result, &general, &mut vec![]);
        }
    }

    /// For each variable, the parameter that it stands for, and then what the other parameters are equal to.
    #[expect(clippy::type_complexity, reason = "they are two fields of `DataCon`")]
    fn find_universals(
        &self,
        head: &DataHead,
        variables: &[Quantified],
        result: &Type,
    ) -> Option<(Vec<Option<u32>>, Vec<(u32, Type)>)> {
        let telescope = Quantified::telescope(&head.variables);
        let mut matcher = Matcher::new(&self.env, &telescope.binders);
        if !matcher.one(&telescope.close(&head.ty), result) {
            return None;
        }
        let positions: FxHashMap<_, _> =
            variables.iter().enumerate().map(|(own, one)| (one.variable.variable_id(), own)).collect();
        let (mut universal, mut equalities, mut refined) = (vec![None; variables.len()], vec![], Variables::default());
        for ((position, argument), parameter) in
            (0..).zip(matcher.finish(|_, kind| crate::solve::any_type(kind))).zip(&head.variables)
        {
            let has_own_kind = !refined.meets(&self.env.kind_of(&parameter.variable));
            match positions.get(&argument.variable_id()).filter(|&&own| universal[own].is_none() && has_own_kind) {
                Some(&own) => universal[own] = Some(position),
                None => {
                    refined.insert(&parameter.variable);
                    equalities.push((position, argument));
                }
            }
        }
        Some((universal, equalities))
    }

    fn field_storage(
        &mut self,
        written: &ast::ConField,
        ty: &Type,
        is_newtype: bool,
        is_unfinished: &dyn Fn(Name) -> bool,
    ) -> Field {
        let ty = if self.is_too_large(ty, "this field's type", written.ty.span) { &tuple_type(vec![]) } else { ty };
        let rep = self.known_rep(ty).unwrap_or_else(|| {
            if !is_newtype {
                self.report_unfixed_rep(ty, written.ty.span, 18478);
            }
            Rep::Lifted
        });
        if written.annotation.strict == Some(false) {
            self.require(Extension::StrictData, written.ty.span, None, "a laziness annotation");
        }
        let is_strict = written.annotation.strict.unwrap_or(self.has(Extension::StrictData) && !is_newtype);
        let may_unpack = is_strict && rep.is_lifted() && written.annotation.unpack != Some(false);
        let is_worthwhile = |&inner: &Name| {
            let is_asked = written.annotation.unpack == Some(true) || self.options.unpack_all_fields;
            (is_asked || self.options.unpack_small_fields)
                && width(&self.env.layout(inner)) <= if is_asked { WIDEST_UNPACKED } else { 1 }
        };
        Field {
            label: written.label.map(|label| FieldLabel { text: label.symbol, selector: label.name() }),
            ty: ty.clone(),
            multiplicity: wired::one(),
            rep,
            is_strict,
            written_strict: written.annotation.strict,
            written_unpack: written.annotation.unpack,
            unpack: may_unpack.then(|| self.only_constructor(ty, is_unfinished)).flatten().filter(is_worthwhile),
        }
    }

    /// The one plain constructor of a type that has been fully defined, looking through newtypes.
    fn only_constructor(&self, ty: &Type, is_unfinished: &dyn Fn(Name) -> bool) -> Option<Name> {
        let unwrapped =
            std::iter::successors(Some(ty.clone()), |ty| Some(self.unwrap_newtype(ty)?.1)).take(16).last()?;
        let (tycon, _) = self.data_type_of(&unwrapped).filter(|(tycon, _)| !is_unfinished(tycon.name))?;
        match &self.env.constructors_of(&tycon)[..] {
            [only] if only.is_vanilla() && !only.is_newtype && !tycon.as_data()?.is_recursive => Some(only.name),
            _ => None,
        }
    }

    fn check_constructor(&mut self, con: &DataCon, written: &ast::Constructor) {
        let span = written.span;
        self.validate(&con.ty(), Place::Term, span);
        if con.is_newtype {
            let (code, problem) = match &con.fields[..] {
                [_] if !con.equalities.is_empty() => (89498, "cannot refine its result type"),
                [_] if !con.context.is_empty() => (17440, "cannot have a context"),
                [_] if !con.is_vanilla() => (7525, "cannot have existential types"),
                [only] if only.is_strict => (4049, "cannot have a strictness annotation"),
                [only] if !only.multiplicity.is_con(wired::one_constructor()) => (38291, "must be linear"),
                [_] => return,
                _ => (23517, "must have exactly one field"),
            };
            self.error(span, code, format!("`{}` is the constructor of a newtype, so it {problem}", written.name));
        } else if !con.is_vanilla() && !self.has(Extension::GADTs) {
            let what = "a constructor with a context, existential types or a refined result";
            let extension =
                if written.result.is_some() { Extension::GADTs } else { Extension::ExistentialQuantification };
            if !self.has(Extension::ExistentialQuantification) {
                self.require(extension, span, None, what);
            }
        }
    }
}
