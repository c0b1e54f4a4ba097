//! Unquoting types.

use super::expression::chain;
use super::{Converted, Unquoter, implicit_parameter, malformed, number, sum_arity, tuple_name};
use crate::Tree;
use rhc_span::{Name, Namespace, builtin, with_stack};
use rhc_syntax::ast::*;

rhc_span::known_names! {
    "ghc-prim" "GHC.Types" {
        star = Type "Type", constraint = Type "Constraint", equality = Type "~",
        one = Constructor "One", many = Constructor "Many",
    }
}

impl Unquoter<'_> {
    pub fn ty(&mut self, mut tree: &Tree) -> Result<Type, String> {
        let mut spine = Vec::new();
        while let (form @ ("AppT" | "AppKindT"), [function, argument]) = tree.parts() {
            spine.push((form == "AppKindT", with_stack(|| self.ty(argument))?));
            tree = function;
        }
        let head = Type::new(self.span, with_stack(|| self.type_head(tree))?);
        spine.reverse();
        if spine.iter().any(|(is_kind, _)| *is_kind) {
            return Ok(spine
                .into_iter()
                .fold(head, |function, (is_kind, argument)| self.apply(function, is_kind, argument)));
        }
        Ok(self.applied(head, spine.into_iter().map(|(_, argument)| argument).collect()))
    }

    fn apply(&self, function: Type, is_kind: bool, argument: Type) -> Type {
        let form = if is_kind { TypeKind::KindApp } else { TypeKind::App };
        Type::new(self.span, form(Box::new(function), Box::new(argument)))
    }

    /// Uses the special syntax where there is one, as that is what lets a tuple be of constraints, for example.
    fn applied(&self, head: Type, mut arguments: Vec<Type>) -> Type {
        let function = |multiplicity, mut parts: Vec<Type>| {
            let result = Box::new(parts.remove(1));
            TypeKind::Function(Box::new(parts.remove(0)), multiplicity, result)
        };
        let global = |ty: &Type| match ty.kind {
            TypeKind::Con(name) | TypeKind::Promoted(name) if let Target::Global(name) = name.target => Some(name),
            _ => None,
        };
        let kind = match (global(&head), arguments.len()) {
            (None, 2) if matches!(head.kind, TypeKind::Arrow) => function(Multiplicity::Unrestricted, arguments),
            (Some(name), 3) if name == builtin::function() => match arguments.remove(0) {
                multiplicity if global(&multiplicity) == Some(one()) => function(Multiplicity::Linear, arguments),
                multiplicity if global(&multiplicity) == Some(many()) => {
                    function(Multiplicity::Unrestricted, arguments)
                }
                multiplicity => function(Multiplicity::Explicit(Box::new(multiplicity)), arguments),
            },
            (Some(name), 1) if name == builtin::list() => TypeKind::List(Box::new(arguments.remove(0))),
            (Some(name), size @ 2..) if builtin::tuple_arity(name) == Some(size) => match name.namespace() {
                Namespace::Type => TypeKind::Tuple(Boxity::Boxed, arguments),
                _ => TypeKind::PromotedTuple(arguments),
            },
            (Some(name), size) if name == builtin::unboxed_tuple(Namespace::Type, size) => {
                TypeKind::Tuple(Boxity::Unboxed, arguments)
            }
            (Some(name), size @ 2..) if name == builtin::unboxed_sum(size) => TypeKind::Sum(arguments),
            _ => return arguments.into_iter().fold(head, |function, argument| self.apply(function, false, argument)),
        };
        Type::new(self.span, kind)
    }

    fn constant(&self, name: Name) -> TypeKind {
        self.named(Ident::global(self.span, name))
    }

    fn named(&self, name: Ident) -> TypeKind {
        match name.target {
            Target::Global(_) if name.symbol.as_str() == "->" => TypeKind::Arrow,
            Target::Global(global) if global.namespace() == Namespace::Constructor => TypeKind::Promoted(name),
            _ => TypeKind::Con(name),
        }
    }

    fn promoted(&mut self, name: &Tree) -> Converted<TypeKind> {
        match self.any_name(name, Namespace::Constructor)? {
            found @ Ident { target: Target::Global(global), .. } if global.namespace() == Namespace::Type => {
                Ok(self.named(found))
            }
            _ => self.constructor_name(name).map(TypeKind::Promoted),
        }
    }

    fn type_operator(&mut self, form: &str, name: &Tree) -> Converted<Type> {
        let kind = match self.type_variable(name) {
            _ if form.starts_with("Promoted") => self.promoted(name)?,
            Ok(variable) if !rhc_syntax::is_operator(&name.text()) => TypeKind::Var(variable),
            _ => self.type_name(name).map(|name| self.named(name))?,
        };
        Ok(Type::new(self.span, kind))
    }

    fn type_head(&mut self, tree: &Tree) -> Converted<TypeKind> {
        let tuple = |namespace, boxity, size| tuple_name(namespace, boxity, number(size, "the size of a tuple")?);
        Ok(match tree.parts() {
            ("ForallT", [binders, context, body]) => {
                let body = self.ty(body)?;
                self.quantified(binders, context, false, body)?.kind
            }
            ("ForallVisT", [binders, body]) => {
                TypeKind::Forall { binders: self.binders(binders)?, is_visible: true, body: Box::new(self.ty(body)?) }
            }
            ("SigT", [inner, kind]) => TypeKind::Kinded(Box::new(self.ty(inner)?), Box::new(self.ty(kind)?)),
            ("VarT", [name]) => TypeKind::Var(self.type_variable(name)?),
            ("ConT", [name]) => self.type_name(name).map(|name| self.named(name))?,
            ("PromotedT", [name]) => self.promoted(name)?,
            (form @ ("InfixT" | "PromotedInfixT"), [left, name, right]) => {
                let (operator, operands) = (self.type_operator(form, name)?, vec![self.ty(left)?, self.ty(right)?]);
                self.applied(operator, operands).kind
            }
            ("UInfixT" | "PromotedUInfixT", _) => {
                let link = |(form, part): (Option<&str>, _)| match form {
                    Some(form) => match self.type_operator(form, part)? {
                        Type { kind: TypeKind::Arrow, .. } => Err("`->` has no fixity, so it needs `ArrowT`".into()),
                        operator => Ok(ChainItem::Operand(operator)),
                    },
                    None => self.ty(part).map(ChainItem::Operand),
                };
                TypeKind::Operators(
                    chain(tree, &["UInfixT", "PromotedUInfixT"]).into_iter().map(link).collect::<Converted<_>>()?,
                )
            }
            ("ParensT", [inner]) => TypeKind::Paren(Box::new(self.ty(inner)?)),
            ("TupleT", [size]) => self.constant(tuple(Namespace::Type, Boxity::Boxed, size)?),
            ("UnboxedTupleT", [size]) => self.constant(tuple(Namespace::Type, Boxity::Unboxed, size)?),
            ("PromotedTupleT", [size]) => self.constant(tuple(Namespace::Constructor, Boxity::Boxed, size)?),
            ("UnboxedSumT", [arity]) => self.constant(builtin::unboxed_sum(sum_arity(arity)?)),
            ("ArrowT", _) => TypeKind::Arrow,
            ("MulArrowT", _) => self.constant(builtin::function()),
            ("EqualityT", _) => self.constant(equality()),
            ("ListT", _) => self.constant(builtin::list()),
            ("PromotedNilT", _) => TypeKind::PromotedList(Vec::new()),
            ("PromotedConsT", _) => self.constant(builtin::cons()),
            ("StarT", _) => self.constant(star()),
            ("ConstraintT", _) => self.constant(constraint()),
            ("LitT", [literal]) => match literal.parts() {
                ("NumTyLit", [value]) if value.integer() < IBig::ZERO => {
                    return Err("a number in a type cannot be negative".into());
                }
                ("NumTyLit", [value]) => TypeKind::Natural(value.integer()),
                ("CharTyLit", [Tree::Char(c)]) => TypeKind::Char(*c),
                _ => TypeKind::String(literal.code_points().into()),
            },
            ("WildCardT", _) => TypeKind::Wildcard,
            ("ImplicitParamT", [name, inner]) => {
                TypeKind::ImplicitParam(implicit_parameter(name)?, Box::new(self.ty(inner)?))
            }
            _ => return malformed(tree),
        })
    }

    /// A tuple of one constraint is that constraint.
    fn constraint(&mut self, tree: &Tree) -> Converted<Type> {
        match tree.parts() {
            ("AppT", [head, only]) if matches!(head.parts(), ("TupleT", [size]) if size.integer() == IBig::ONE) => {
                self.ty(only)
            }
            _ => self.ty(tree),
        }
    }

    /// Leaves out an empty `forall`, and an empty context unless it is to be kept.
    pub(super) fn quantified(
        &mut self,
        binders: &Tree,
        context: &Tree,
        keeps_context: bool,
        mut ty: Type,
    ) -> Converted<Type> {
        let (binders, context) = (self.binders(binders)?, self.each(context, Self::constraint)?);
        if keeps_context || !context.is_empty() {
            ty = Type::new(self.span, TypeKind::Qualified(context, Box::new(ty)));
        }
        if !binders.is_empty() {
            ty = Type::new(self.span, TypeKind::Forall { binders, is_visible: false, body: Box::new(ty) });
        }
        Ok(ty)
    }

    pub(super) fn signature(&mut self, tree: &Tree) -> Converted<SigType> {
        self.ty(tree).map(SigType::new)
    }

    pub(super) fn binder(&mut self, tree: &Tree) -> Converted<TypeBinder> {
        let (_, [name, flag, kind @ ..]) = tree.parts() else { return malformed(tree) };
        let kind = kind.first().map(|kind| self.ty(kind)).transpose()?;
        Ok(TypeBinder { name: self.type_variable(name)?, kind, is_inferred: flag.parts().0 == "InferredSpec" })
    }

    pub(super) fn binders(&mut self, list: &Tree) -> Converted<Vec<TypeBinder>> {
        self.each(list, Self::binder)
    }
}
