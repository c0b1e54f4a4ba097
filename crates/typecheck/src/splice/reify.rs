//! The checker's declarations as Template Haskell's.

use super::reify_type::Reifier;
use crate::declare::{builder_type, type_data_entry};
use crate::environment::{Search, top_constructor};
use crate::prelude::*;
use rhc_quote::{Tree, global_name, node, spelt_global, unique_name};
use rhc_types::{Class, DataType, Equation, Field, Instance, PatternSynonym};

/// A field's name is its label, whatever its selector is called.
fn entity_name(name: Name) -> Tree {
    if name.symbol().as_str().starts_with("$sel:") {
        spelt_global(name, rhc_rename::label(name))
    } else {
        global_name(name)
    }
}

fn visible<'t>(binders: &'t [Binder], variables: &'t [Type]) -> impl Iterator<Item = &'t Type> {
    binders.iter().zip(variables).filter(|(binder, _)| binder.visibility == Visibility::Required).map(|(_, it)| it)
}

impl Reifier<'_, '_> {
    /// A variable that has no declaration yet is described by its type, and a type variable by itself.
    pub fn declaration(&self, target: Target) -> Option<Declaration> {
        let local = || match (self.checker.terms.get(&target), target) {
            (Some(term), _) => Some(term.ty.clone()),
            (_, Target::Local(id)) => self.checker.types.variables.get(&id).cloned(),
            _ => None,
        };
        match target {
            Target::Global(name) if let Some(found) = self.checker.env.declaration(name) => Some(found),
            _ => Some(Declaration::Value(Rc::new(Value { ty: local()?, sort: ValueSort::Ordinary }))),
        }
    }

    fn is_type_variable(&self, target: Target) -> bool {
        matches!(target, Target::Local(_)) && !self.checker.terms.contains_key(&target)
    }

    /// `(->)`, which is built in here and a synonym in GHC.
    pub fn arrow(name: &Tree) -> Tree {
        let function = node!(ConT, global_name(wired::function()));
        node!(
            TyConI,
            node!(
                TySynD,
                name.clone(),
                Tree::NIL,
                function.applied([node!(PromotedT, global_name(wired::many_constructor()))])
            )
        )
    }

    /// `asked` is how the splice named it.
    pub fn info(&mut self, subject: ast::Ident, asked: &Tree, declaration: &Declaration) -> Tree {
        let name = if let Target::Global(name) = subject.target { entity_name(name) } else { asked.clone() };
        match declaration {
            Declaration::TyCon(tycon) => match self.type_data_constructor(tycon) {
                Some(con) => node!(DataConI, name, self.ty(&tycon.kind), global_name(con.parent)),
                None => self.tycon_info(tycon),
            },
            Declaration::Value(value) if self.is_type_variable(subject.target) => {
                node!(TyVarI, name, self.ty(&value.ty))
            }
            Declaration::Value(value) if let ValueSort::Method { class, .. } = value.sort => {
                node!(ClassOpI, name, Self::new(self.checker, Target::Global(class)).ty(&value.ty), global_name(class))
            }
            Declaration::DataCon(con) => {
                let parent = self.checker.env.tycon(con.parent);
                let family = parent.as_data().and_then(|data| top_constructor(&data.head));
                node!(DataConI, name, self.type_of(subject, declaration), global_name(family.unwrap_or(con.parent)))
            }
            Declaration::PatternSynonym(synonym) => node!(PatSynI, name, self.synonym_type(synonym)),
            _ => node!(VarI, name, self.type_of(subject, declaration), Tree::NOTHING),
        }
    }

    pub fn type_of(&mut self, subject: ast::Ident, declaration: &Declaration) -> Tree {
        match declaration {
            Declaration::Value(value) if self.is_type_variable(subject.target) => {
                self.ty(&self.checker.env.kind_of(&value.ty))
            }
            Declaration::Value(value) => self.ty(&value.ty),
            Declaration::TyCon(tycon) => self.ty(&tycon.kind),
            Declaration::PatternSynonym(synonym) => self.ty(&builder_type(synonym)),
            Declaration::DataCon(con) => {
                let arrow =
                    |result, field: &Field| Type::new(Shape::Fun(field.multiplicity.clone(), field.ty.clone(), result));
                let function = con.fields.iter().rfold(con.result.clone(), arrow);
                let ty = Type::foralls(&con.variables, Type::qualified(&con.context, function));
                Self::new(self.checker, Target::Global(con.parent)).ty(&ty)
            }
            _ => unreachable!("no name in a program stands for an instance"),
        }
    }

    pub fn roles(tycon: &TyCon) -> Tree {
        let role = |position| match tycon.role(position) {
            Role::Nominal => node!(NominalR),
            Role::Representational => node!(RepresentationalR),
            Role::Phantom => node!(PhantomR),
        };
        (0..tycon.variables.len()).map(role).collect()
    }

    pub fn strictness(con: &DataCon) -> Tree {
        let decide = |field: &Field| match field.unpack {
            Some(_) => node!(DecidedUnpack),
            None if field.is_strict => node!(DecidedStrict),
            None => node!(DecidedLazy),
        };
        con.fields.iter().map(decide).collect()
    }

    fn synonym_type(&mut self, synonym: &PatternSynonym) -> Tree {
        let (variables, count) = (self.open(&synonym.variables), synonym.universal_count);
        let body = Type::functions(synonym.fields.iter().cloned(), synonym.result.clone()).instantiate(&variables);
        let all = || synonym.variables.iter().zip(&variables);
        let (universal, required) = (self.specified(all().take(count)), self.under(&synonym.required, &variables));
        let (existential, provided) = (self.specified(all().skip(count)), self.under(&synonym.provided, &variables));
        node!(ForallT, universal, required, node!(ForallT, existential, provided, self.ty(&body)))
    }

    fn parameters(&mut self, tycon: &TyCon, variables: &[Type]) -> Tree {
        visible(&tycon.variables, variables).map(|variable| self.binder(variable, ().into())).collect()
    }

    fn result_kind(&self, tycon: &TyCon, variables: &[Type]) -> Type {
        variables.iter().fold(tycon.kind.clone(), |kind, variable| match kind.view() {
            Shape::Forall(_, body) => body.instantiate(std::slice::from_ref(variable)),
            Shape::Fun(_, _, result) => result.clone(),
            _ => kind.clone(),
        })
    }

    fn type_constructors(&self, tycon: Name) -> Option<Vec<Rc<DataCon>>> {
        let Declaration::TypeConstructors(all) = self.checker.env.declaration(type_data_entry(tycon))? else {
            return None;
        };
        Some(all)
    }

    /// The constructor of a `type data` declaration that this type is.
    fn type_data_constructor(&self, tycon: &TyCon) -> Option<Rc<DataCon>> {
        let mut kind = &tycon.kind;
        while let Shape::Forall(_, rest) | Shape::Qualified(_, rest) | Shape::Fun(_, _, rest) = kind.view() {
            kind = rest;
        }
        self.type_constructors(top_constructor(kind)?)?.into_iter().find(|con| con.name == tycon.name)
    }

    fn tycon_info(&mut self, tycon: &TyCon) -> Tree {
        let (name, variables) = (global_name(tycon.name), self.open(&tycon.variables));
        let instances = || -> Tree {
            let all = self.checker.env.candidate_instances(tycon.name, &[], Search::Unifying);
            all.into_iter().filter_map(|name| Self::new(self.checker, Target::Global(name)).instance(name)).collect()
        };
        match &tycon.body {
            TyConBody::Class(class) => {
                let instances = instances();
                node!(ClassI, self.class(tycon, class, &variables), instances)
            }
            TyConBody::Family(_) | TyConBody::DataFamily { .. } => {
                let instances = instances();
                node!(FamilyI, self.family(tycon, &variables), instances)
            }
            TyConBody::Synonym(rhs) => node!(
                TyConI,
                node!(TySynD, name, self.parameters(tycon, &variables), self.ty(&rhs.instantiate(&variables)))
            ),
            TyConBody::Abstract if tycon.name.module() == builtin::prim_module() => {
                let (mut kind, mut arity) = (&tycon.kind, 0);
                while let Shape::Forall(_, rest) | Shape::Fun(_, _, rest) = kind.view() {
                    arity += usize::from(!kind.is_sigma());
                    kind = rest;
                }
                node!(PrimTyConI, name, arity, !kind.is_star())
            }
            TyConBody::Abstract | TyConBody::Data(_) => {
                let parameters = self.parameters(tycon, &variables);
                node!(TyConI, self.data(["DataD", "NewtypeD"], name, parameters, tycon, &variables))
            }
        }
    }

    /// A declaration or an instance: the two differ only in the second and third fields.
    fn data(
        &mut self,
        [many, one]: [&'static str; 2],
        second: Tree,
        third: Tree,
        tycon: &TyCon,
        variables: &[Type],
    ) -> Tree {
        let kind = self.result_kind(tycon, variables);
        let kind = Tree::from((!kind.is_star()).then(|| self.ty(&kind)));
        let type_data = self.type_constructors(tycon.name);
        let all = type_data.clone().unwrap_or_else(|| self.checker.env.constructors_of(tycon));
        let (mut context, mut constructors) = (vec![], vec![]);
        for con in &all {
            let universal = |position: usize, _: &Binder| {
                Some(variables[con.universal[position].filter(|_| !con.is_gadt_style)? as usize].clone())
            };
            let own = self.open_with(&con.variables, universal);
            context.extend(
                instantiate_all(&con.datatype_context, &own)
                    .into_iter()
                    .filter(|it| !context.contains(it))
                    .collect::<Vec<_>>(),
            );
            constructors.push(self.constructor(con, &own));
        }
        let context = self.under(&context, &[]);
        match all.first() {
            _ if type_data.is_some() => node!(TypeDataD, second, third, kind, constructors),
            Some(con) if con.is_newtype => {
                Tree::Con(one, vec![context, second, third, kind, constructors.remove(0), Tree::NIL])
            }
            _ => Tree::Con(many, vec![context, second, third, kind, constructors.into(), Tree::NIL]),
        }
    }

    fn constructor(&mut self, con: &DataCon, variables: &[Type]) -> Tree {
        let field = |field: &Field| {
            let bang = Tree::from(ast::FieldAnnotation { strict: field.written_strict, unpack: field.written_unpack });
            let ty = self.ty(&field.ty.instantiate(variables));
            match field.label {
                Some(label) => (entity_name(label.selector), bang, ty).into(),
                None => (bang, ty).into(),
            }
        };
        let (name, mut fields): (_, Vec<Tree>) = (global_name(con.name), con.fields.iter().map(field).collect());
        let bare = match (con.is_gadt_style, con.fields.iter().any(|field| field.label.is_some())) {
            (true, false) => node!(GadtC, vec![name], fields, self.ty(&con.result.instantiate(variables))),
            (true, true) => node!(RecGadtC, vec![name], fields, self.ty(&con.result.instantiate(variables))),
            (false, true) => node!(RecC, name, fields),
            _ if con.is_infix => node!(InfixC, fields.remove(0), name, fields.remove(0)),
            _ => node!(NormalC, name, fields),
        };
        let all = con.variables.iter().zip(variables).zip(&con.universal);
        let own =
            self.specified(all.filter(|(_, universal)| con.is_gadt_style || universal.is_none()).map(|(it, _)| it));
        if own.items().is_empty() && con.context.is_empty() {
            bare
        } else {
            node!(ForallC, own, self.under(&con.context, variables), bare)
        }
    }

    fn class(&mut self, tycon: &TyCon, class: &Class, variables: &[Type]) -> Tree {
        let names = |this: &Self, positions: &[usize]| {
            positions.iter().map(|&it| this.variable(&variables[it])).collect::<Tree>()
        };
        let dependencies: Tree =
            class.dependencies.iter().map(|it| node!(FunDep, names(self, &it.from), names(self, &it.to))).collect();
        let shared = |_, binder: &Binder| {
            tycon.variables.iter().position(|it| it.name == binder.name).map(|it| variables[it].clone())
        };
        let mut body = vec![];
        for family in class.associated.iter().map(|&name| self.checker.env.tycon(name)) {
            let own = self.open_with(&family.variables, shared);
            body.push(self.family(&family, &own));
            if let Some(default) = family.as_family().and_then(|it| it.default.as_ref()) {
                let given = self
                    .checker
                    .match_types(&default.variables, &default.arguments, &own)
                    .unwrap_or_else(|| self.open(&default.variables));
                let head = self.instance_head(family.name, &instantiate_all(&default.arguments, &given));
                body.push(node!(
                    TySynInstD,
                    node!(TySynEqn, Tree::NOTHING, head, self.ty(&default.result.instantiate(&given)))
                ));
            }
        }
        for method in &class.methods {
            body.push(node!(SigD, global_name(method.name), self.ty(&method.ty.instantiate(variables))));
            let default = method.default.as_ref().filter(|default| **default != method.ty);
            body.extend(
                default.map(|ty| node!(DefaultSigD, global_name(method.name), self.ty(&ty.instantiate(variables)))),
            );
        }
        let context = self.under(&class.superclasses, variables);
        node!(ClassD, context, global_name(tycon.name), self.parameters(tycon, variables), dependencies, body)
    }

    fn family(&mut self, tycon: &TyCon, variables: &[Type]) -> Tree {
        let (name, parameters) = (global_name(tycon.name), self.parameters(tycon, variables));
        let kind = self.ty(&self.result_kind(tycon, variables));
        let Some(family) = tycon.as_family() else { return node!(DataFamilyD, name, parameters, Some(kind)) };
        let head = if family.injective.is_empty() {
            node!(TypeFamilyHead, name, parameters, node!(KindSig, kind), Tree::NOTHING)
        } else {
            let result = unique_name("r".into(), u64::MAX);
            let determined: Tree = variables
                .iter()
                .zip(&family.injective)
                .filter(|(_, is)| **is)
                .map(|(it, _)| self.variable(it))
                .collect();
            let signature = node!(TyVarSig, node!(KindedTV, result.clone(), (), kind));
            node!(TypeFamilyHead, name, parameters, signature, Some(node!(InjectivityAnn, result, determined)))
        };
        match &family.equations {
            Some(equations) => node!(
                ClosedTypeFamilyD,
                head,
                equations.iter().map(|it| self.equation(tycon.name, it)).collect::<Tree>()
            ),
            None => node!(OpenTypeFamilyD, head),
        }
    }

    /// The `forall` of an equation, if it has any variables.
    fn quantifier(&mut self, variables: &[Type]) -> Tree {
        (!variables.is_empty()).then(|| variables.iter().map(|it| self.binder(it, ().into())).collect()).into()
    }

    fn equation(&mut self, family: Name, equation: &Equation) -> Tree {
        let variables = self.open(&equation.variables);
        let head = self.instance_head(family, &instantiate_all(&equation.arguments, &variables));
        node!(TySynEqn, self.quantifier(&variables), head, self.ty(&equation.result.instantiate(&variables)))
    }

    pub fn instance(&mut self, name: Name) -> Option<Tree> {
        let env = &self.checker.env;
        Some(match env.declaration(name)? {
            Declaration::Instance(instance) => self.class_instance(&instance),
            Declaration::FamilyInstance(instance) if env.tycon(instance.family).as_family().is_some() => {
                node!(TySynInstD, self.equation(instance.family, &instance.equation))
            }
            Declaration::FamilyInstance(instance) => {
                let tycon = env.tycon(top_constructor(&instance.equation.result)?);
                let (DataType { head, .. }, variables) = (tycon.as_data()?, self.open(&tycon.variables));
                let head = self.instance_head(instance.family, head.instantiate(&variables).as_con()?.1);
                let quantifier = self.quantifier(&variables);
                self.data(["DataInstD", "NewtypeInstD"], quantifier, head, &tycon, &variables)
            }
            _ => return None,
        })
    }

    fn class_instance(&mut self, instance: &Instance) -> Tree {
        let overlap = match (instance.overlap.incoherent, instance.overlap.overlappable, instance.overlap.overlapping) {
            (true, ..) => Some(node!(Incoherent)),
            (_, true, true) => Some(node!(Overlaps)),
            (_, true, _) => Some(node!(Overlappable)),
            (_, _, overlapping) => overlapping.then(|| node!(Overlapping)),
        };
        let variables = self.open(&instance.variables);
        let head = self.instance_head(instance.class, &instantiate_all(&instance.arguments, &variables));
        node!(InstanceD, overlap, self.under(&instance.context, &variables), head, Tree::NIL)
    }
}
