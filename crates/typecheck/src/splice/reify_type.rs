//! The checker's types as Template Haskell's.

use crate::prelude::*;
use rhc_quote::{Tree, global_name, node, unique_name};
use rhc_types::visible_arguments;
use std::hash::BuildHasher;

/// The numbers of reified variables start here, far above those of `newName`.
const FIRST_UNIQUE: u64 = 1 << 62;

pub(super) struct Reifier<'c, 'a> {
    pub checker: &'c Checker<'a>,
    /// The numbers of the variables that have been opened.
    uniques: FxHashMap<u32, u64>,
    next_unique: u64,
}

impl<'c, 'a> Reifier<'c, 'a> {
    /// The numbers come from the subject, so that reifying it twice gives the same names.
    pub fn new(checker: &'c Checker<'a>, subject: Target) -> Self {
        let next_unique = FIRST_UNIQUE + (rustc_hash::FxBuildHasher.hash_one(subject) >> 24 << 16);
        Self { checker, uniques: FxHashMap::default(), next_unique }
    }

    /// Skolems for a telescope. `known` may give an existing variable for a position.
    pub fn open_with(&mut self, binders: &[Binder], known: impl Fn(usize, &Binder) -> Option<Type>) -> Vec<Type> {
        let mut variables = vec![];
        for (position, binder) in binders.iter().enumerate() {
            let variable = known(position, binder).unwrap_or_else(|| {
                let skolem =
                    self.checker.skolem_at(0, binder.name, binder.kind.instantiate(&variables), Span::default());
                self.uniques.extend(skolem.variable_id().map(|id| (id, self.next_unique)));
                self.next_unique += 1;
                skolem
            });
            variables.push(variable);
        }
        variables
    }

    pub fn open(&mut self, binders: &[Binder]) -> Vec<Type> {
        self.open_with(binders, |_, _| None)
    }

    pub fn variable(&self, variable: &Type) -> Tree {
        let (Some(id), Some((name, _))) = (variable.variable_id(), variable.as_variable()) else {
            unreachable!("it is a variable")
        };
        unique_name(name, self.uniques.get(&id).copied().unwrap_or(FIRST_UNIQUE - 1 - u64::from(id)))
    }

    pub fn binder(&mut self, variable: &Type, flag: Tree) -> Tree {
        node!(KindedTV, self.variable(variable), flag, self.ty(&self.checker.env.kind_of(variable)))
    }

    /// The binders of a `ForallT` or a `ForallC`.
    pub fn specified<'b>(&mut self, variables: impl IntoIterator<Item = (&'b Binder, &'b Type)>) -> Tree {
        let flag = |binder: &Binder| {
            if binder.visibility == Visibility::Inferred { node!(InferredSpec) } else { node!(SpecifiedSpec) }
        };
        variables.into_iter().map(|(binder, variable)| self.binder(variable, flag(binder))).collect()
    }

    pub fn under(&mut self, types: &[Type], variables: &[Type]) -> Tree {
        types.iter().map(|ty| self.ty(&ty.instantiate(variables))).collect()
    }

    pub fn ty(&mut self, ty: &Type) -> Tree {
        with_stack(|| match ty.followed().shape() {
            _ if ty.is_star() => node!(StarT),
            Shape::Con(..) | Shape::Synonym(..) if *ty == wired::constraint() => node!(ConstraintT),
            Shape::Con(name, arguments) | Shape::Family(name, arguments) | Shape::Synonym(name, arguments, _) => {
                self.application(*name, arguments)
            }
            Shape::App(function, argument) => match ty.head_normal() {
                known if known.as_con().is_some() => self.ty(&known),
                _ if self.checker.env.kind_of(function).is_sigma() => self.ty(function),
                _ => node!(AppT, self.ty(function), self.ty(argument)),
            },
            Shape::Fun(multiplicity, argument, result) => {
                self.arrow_of(multiplicity).applied([self.ty(argument), self.ty(result)])
            }
            Shape::Forall(binder, body) if binder.visibility == Visibility::Required => {
                let variable = self.open(std::slice::from_ref(binder));
                node!(ForallVisT, vec![self.binder(&variable[0], ().into())], self.ty(&body.instantiate(&variable)))
            }
            Shape::Forall(..) | Shape::Qualified(..) => self.sigma(ty),
            Shape::Literal(TypeLiteral::Natural(value)) => node!(LitT, node!(NumTyLit, IBig::from(value.clone()))),
            Shape::Literal(TypeLiteral::Symbol(text)) => node!(LitT, node!(StrTyLit, *text)),
            Shape::Literal(TypeLiteral::Char(c)) => node!(LitT, node!(CharTyLit, Tree::Char(*c))),
            Shape::Cast(inner, _) => self.ty(inner),
            Shape::Skolem(_) | Shape::Meta(_) | Shape::Bound(_) => node!(VarT, self.variable(ty)),
        })
    }

    fn arrow_of(&mut self, multiplicity: &Type) -> Tree {
        match *multiplicity == wired::many() || multiplicity.as_meta().is_some() {
            true => node!(ArrowT),
            false => node!(MulArrowT).applied([self.ty(multiplicity)]),
        }
    }

    fn sigma(&mut self, mut ty: &Type) -> Tree {
        let (mut binders, mut context) = (vec![], vec![]);
        while let Shape::Forall(binder, body) = ty.followed().shape()
            && binder.visibility != Visibility::Required
        {
            binders.push(binder.clone());
            ty = body;
        }
        while let Shape::Qualified(constraint, body) = ty.followed().shape() {
            context.push(constraint.clone());
            ty = body;
        }
        let variables = self.open(&binders);
        node!(
            ForallT,
            self.specified(binders.iter().zip(&variables)),
            self.under(&context, &variables),
            self.ty(&ty.instantiate(&variables))
        )
    }

    fn application(&mut self, name: Name, arguments: &[Type]) -> Tree {
        let kind = self.checker.env.kind(name);
        let visible = visible_arguments(&kind, arguments);
        let (is_type, tuple) = (name.namespace() == Namespace::Type, builtin::tuple_arity(name));
        let head = match &visible[..] {
            [multiplicity, rest @ ..] if name == wired::function() => {
                return self.arrow_of(multiplicity).applied(rest.iter().map(|ty| self.ty(ty)));
            }
            [label, ty]
                if name == wired::implicit_parameter()
                    && let Shape::Literal(TypeLiteral::Symbol(label)) = label.view() =>
            {
                return node!(ImplicitParamT, *label, self.ty(ty));
            }
            _ if let Some(size) = tuple.filter(|_| !is_type) => node!(PromotedTupleT, size),
            _ if let Some(size) = tuple.or(wired::constraint_tuple_arity(name)) => node!(TupleT, size),
            _ if let Some(size) = builtin::unboxed_tuple_arity(name) => node!(UnboxedTupleT, size),
            _ if let Some(arity) = wired::unboxed_sum_arity(name) => node!(UnboxedSumT, arity),
            _ if name == wired::list() => node!(ListT),
            _ if name == wired::nil() => node!(PromotedNilT),
            _ if name == wired::cons() => node!(PromotedConsT),
            _ if name == wired::function() => node!(MulArrowT),
            _ if name == wired::heterogeneous_equality() => node!(EqualityT),
            _ if is_type => node!(ConT, global_name(name)),
            _ => node!(PromotedT, global_name(name)),
        };
        let applied = head.applied(visible.into_iter().map(|ty| self.ty(ty)));
        match self.undetermined_kind(&kind, arguments) {
            Some(kind) => node!(SigT, applied, self.ty(&kind)),
            None => applied,
        }
    }

    /// The kind of an application, if that holds an invisible argument that no visible one determines, as for `'[]`.
    fn undetermined_kind(&self, kind: &Type, arguments: &[Type]) -> Option<Type> {
        let (mut general, mut invisible, mut determined) = (kind.clone(), vec![], Variables::default());
        let mut actual = FxHashMap::default();
        for argument in arguments {
            general = match general.view() {
                Shape::Forall(binder, body) => {
                    let variable = self.checker.skolem_at(0, binder.name, binder.kind.clone(), Span::default());
                    actual.insert(variable.variable_id()?, argument.clone());
                    match binder.visibility {
                        Visibility::Required => determined.add(&variable),
                        _ => invisible.push(variable.clone()),
                    }
                    body.instantiate(&[variable])
                }
                Shape::Fun(_, parameter, result) => {
                    determined.add(parameter);
                    result.clone()
                }
                _ => return None,
            };
        }
        let result = general.free_variables();
        invisible
            .iter()
            .any(|variable| result.contains(variable) && !determined.contains(variable))
            .then(|| general.replace(&actual))
    }

    /// The head of an instance. An open argument whose kind could be any has that kind written on it.
    pub fn instance_head(&mut self, owner: Name, arguments: &[Type]) -> Tree {
        let tycon = self.checker.env.tycon(owner);
        let parameters = tycon.variables.iter().map(Some).chain(std::iter::repeat(None));
        let visible = parameters
            .zip(arguments)
            .filter(|(binder, _)| binder.is_none_or(|it| it.visibility == Visibility::Required));
        node!(ConT, global_name(owner)).applied(visible.map(|(binder, argument)| match self.ty(argument) {
            tree if tree.parts().0 != "SigT"
                && binder.is_some_and(|it| it.kind.loose() > 0)
                && !argument.free_variables().list.is_empty() =>
            {
                node!(SigT, tree, self.ty(&self.checker.env.kind_of(argument)))
            }
            tree => tree,
        }))
    }
}
