//! Prints types.

use super::expression::brackets;
use super::{Each, Joined, Operator, Print, Printer, commas, put, quoted};
use crate::ast::*;
use rhc_span::with_stack;

/// A type that is applied to, which may be an application only if it was written infix.
pub(super) struct Argument<'a>(pub &'a Type);

/// `(C a, D b) => `, if there are any constraints.
pub(super) struct Context<'a>(pub &'a [Type]);

/// `forall a b. `, if there is one.
pub(super) struct Forall<'a>(pub &'a Option<Vec<TypeBinder>>);

impl Print for Argument<'_> {
    fn print(&self, out: &mut Printer) {
        let is_applied = matches!(self.0.kind, TypeKind::App(..) | TypeKind::KindApp(..));
        put!(out, is_applied.then_some("("), self.0, is_applied.then_some(")"));
    }
}

impl Print for Context<'_> {
    fn print(&self, out: &mut Printer) {
        put!(out, (!self.0.is_empty()).then_some(("(", commas(self.0), ") => ")));
    }
}

impl Print for Forall<'_> {
    fn print(&self, out: &mut Printer) {
        put!(out, self.0.as_ref().map(|binders| ("forall", Each(" ", binders), ". ")));
    }
}

impl Print for Type {
    fn print(&self, out: &mut Printer) {
        with_stack(|| match &self.kind {
            TypeKind::Var(name) | TypeKind::Con(name) => put!(out, name),
            TypeKind::Promoted(name) => put!(out, "' ", name),
            TypeKind::Arrow => put!(out, "(->)"),
            TypeKind::Star => put!(out, "*"),
            TypeKind::Wildcard => put!(out, "_"),
            TypeKind::App(function, argument) => put!(out, function, " ", Argument(argument)),
            TypeKind::KindApp(function, kind) => put!(out, function, " @", kind),
            TypeKind::Operators(items) => items.iter().enumerate().for_each(|(index, item)| match item {
                ChainItem::Operand(Type { kind, .. }) if index % 2 == 1 => match kind {
                    TypeKind::Promoted(name) => put!(out, " '", Operator(name)),
                    TypeKind::Con(name) | TypeKind::Var(name) => put!(out, Operator(name)),
                    _ => put!(out, item),
                },
                _ => put!(out, item),
            }),
            TypeKind::Function(argument, multiplicity, result) => put!(out, argument, multiplicity, result),
            TypeKind::Forall { binders, is_visible, body } => {
                put!(out, "forall", Each(" ", binders), if *is_visible { " -> " } else { ". " }, body);
            }
            TypeKind::Qualified(context, body) => put!(out, "(", commas(context), ") => ", body),
            TypeKind::List(element) => put!(out, "[", element, "]"),
            TypeKind::Tuple(boxity, parts) => put!(out, brackets(*boxity).0, commas(parts), brackets(*boxity).1),
            TypeKind::Sum(parts) => put!(out, "(# ", Joined(parts, " | "), " #)"),
            TypeKind::PromotedList(elements) => put!(out, "'[ ", commas(elements), "]"),
            TypeKind::PromotedTuple(parts) => put!(out, "'( ", commas(parts), ")"),
            TypeKind::Natural(value) => put!(out, value.to_string()),
            TypeKind::String(codes) => put!(out, quoted('"', codes.iter().copied())),
            TypeKind::Char(code) => put!(out, quoted('\'', [*code])),
            TypeKind::Kinded(ty, kind) => put!(out, ty, " :: ", kind),
            TypeKind::ImplicitParam(name, ty) => put!(out, "?", name, " :: ", ty),
            TypeKind::Paren(inner) => put!(out, "(", inner, ")"),
            TypeKind::Splice(splice) => put!(out, splice),
            TypeKind::Annotated(annotation, ty) => put!(out, annotation, ty),
        });
    }
}

impl Print for Multiplicity {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Unrestricted => put!(out, " -> "),
            Self::Linear => put!(out, " %1 -> "),
            Self::Explicit(multiplicity) => put!(out, " %", multiplicity, " -> "),
        }
    }
}

impl Print for FieldAnnotation {
    fn print(&self, out: &mut Printer) {
        put!(out, self.unpack.map(|unpack| if unpack { "{-# UNPACK #-} " } else { "{-# NOUNPACK #-} " }));
        put!(out, self.strict.map(|strict| if strict { "!" } else { "~" }));
    }
}

impl Print for TypeBinder {
    fn print(&self, out: &mut Printer) {
        match (&self.kind, self.is_inferred) {
            (kind, true) => put!(out, "{", self.name, super::after(" :: ", kind), "}"),
            (Some(kind), false) => put!(out, "(", self.name, " :: ", kind, ")"),
            (None, false) => put!(out, self.name),
        }
    }
}

impl Print for SigType {
    fn print(&self, out: &mut Printer) {
        put!(out, self.body);
    }
}
