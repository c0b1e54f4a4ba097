//! Types and kinds.

use super::name::{check_tuple_size, ident, tuple_name};
use super::{PARSE_ERROR, Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Kind, Pragma, Token};
use crate::{is_constructor_name, is_operator};
use rhc_span::{Namespace, builtin, with_stack};

/// The constraints in what stood before `=>`.
pub(super) fn to_context(ty: Type) -> Vec<Type> {
    match ty.kind {
        TypeKind::Paren(inner) => with_stack(|| to_context(*inner)),
        TypeKind::Tuple(Boxity::Boxed, constraints) => constraints,
        TypeKind::Con(name) if name.target == Target::Global(builtin::unit_type()) => Vec::new(),
        _ => vec![ty],
    }
}

impl Parser<'_> {
    fn type_since(&self, start: u32, kind: TypeKind) -> Type {
        Type::new(self.since(start), kind)
    }

    /// A type with an optional `:: kind`.
    pub(super) fn kinded_type(&mut self) -> Parse<Type> {
        let ty = self.ty()?;
        let Some(kind) = self.kind_signature()? else { return Ok(ty) };
        Ok(self.type_since(ty.span.start, TypeKind::Kinded(Box::new(ty), Box::new(kind))))
    }

    pub(super) fn kind_signature(&mut self) -> Parse<Option<Type>> {
        let kind = self.after(Kind::DoubleColon, Self::ty)?;
        if let Some(kind) = &kind {
            self.require(KindSignatures, kind.span, None, "a kind signature");
        }
        Ok(kind)
    }

    pub(super) fn ty(&mut self) -> Parse<Type> {
        let start = self.start();
        let inner = |parser: &mut Self| parser.nested(Self::ty).map(Box::new);
        let kind = if self.is_word("forall") {
            let binders = self.nested(Self::forall_binders)?;
            let is_visible = self.eat(Kind::RightArrow);
            if !is_visible {
                self.dot()?;
            }
            TypeKind::Forall { binders, is_visible, body: self.scoped(inner)? }
        } else if self.next == Kind::ImplicitParam {
            let name = self.bump().symbol;
            self.expect(Kind::DoubleColon, "`::`")?;
            TypeKind::ImplicitParam(name, inner(self)?)
        } else {
            let left = self.type_operators()?;
            if self.eat(Kind::FatArrow) {
                TypeKind::Qualified(to_context(left), inner(self)?)
            } else if let Some(multiplicity) = self.arrow()? {
                TypeKind::Function(Box::new(left), multiplicity, inner(self)?)
            } else {
                return Ok(left);
            }
        };
        Ok(self.type_since(start, kind))
    }

    pub(super) fn arrow(&mut self) -> Parse<Option<Multiplicity>> {
        let span = self.token().span;
        if self.eat(Kind::Lollipop) {
            self.require(LinearTypes, span, 31574, "a linear arrow");
            return Ok(Some(Multiplicity::Linear));
        }
        let Some(multiplicity) = self.after(Kind::PrefixPercent, |parser| parser.nested(Self::atomic_type))? else {
            return Ok(self.eat(Kind::RightArrow).then_some(Multiplicity::Unrestricted));
        };
        self.expect(Kind::RightArrow, "`->`")?;
        Ok(Some(match &multiplicity.kind {
            TypeKind::Natural(count) if count.is_one() => Multiplicity::Linear,
            _ => Multiplicity::Explicit(Box::new(multiplicity)),
        }))
    }

    pub(super) fn dot(&mut self) -> Parse<()> {
        if self.eat_word(".") || self.eat(Kind::PrefixDot) { Ok(()) } else { self.expect(Kind::TightDot, "`.`") }
    }

    /// `forall a b.`, if that comes next.
    pub(super) fn optional_forall(&mut self) -> Parse<Option<Vec<TypeBinder>>> {
        if !self.is_word("forall") {
            return Ok(None);
        }
        let binders = self.forall_binders()?;
        self.dot()?;
        Ok(Some(binders))
    }

    fn forall_binders(&mut self) -> Parse<Vec<TypeBinder>> {
        let keyword = self.bump().span;
        self.require(ExplicitForAll, keyword, 25955, "`forall`");
        let is_at_binder = |kind| matches!(kind, Kind::VarId | Kind::OpenParen | Kind::OpenBrace);
        std::iter::from_fn(|| is_at_binder(self.next).then(|| self.type_binder())).collect()
    }

    pub(super) fn type_binder(&mut self) -> Parse<TypeBinder> {
        let is_inferred = self.next == Kind::OpenBrace;
        let kinded = |parser: &mut Self| {
            Ok(TypeBinder { name: parser.type_variable()?, kind: parser.kind_signature()?, is_inferred })
        };
        match self.next {
            Kind::OpenBrace => self.braces(kinded),
            Kind::OpenParen => {
                let opener = self.bump();
                let binder = kinded(self)?;
                self.close(opener, Kind::CloseParen)?;
                Ok(binder)
            }
            _ => Ok(TypeBinder { name: self.type_variable()?, kind: None, is_inferred }),
        }
    }

    /// A type with no arrow, `forall` or context outside brackets.
    pub(super) fn type_operators(&mut self) -> Parse<Type> {
        self.nested(Self::type_chain)
    }

    fn type_chain(&mut self) -> Parse<Type> {
        let first = self.type_application()?;
        if !self.is_at_type_operator() {
            return Ok(first);
        }
        let start = first.span.start;
        let mut items = vec![ChainItem::Operand(first)];
        while self.is_at_type_operator() {
            self.enclose()?;
            let is_promoted = self.eat(Kind::Tick);
            let name = self.operator()?;
            let kind = match name.symbol.as_str() {
                _ if is_promoted => TypeKind::Promoted(name),
                text if is_operator(text) || is_constructor_name(text) => TypeKind::Con(name),
                _ => TypeKind::Var(name),
            };
            items.extend([Type::new(name.span, kind), self.type_application()?].map(ChainItem::Operand));
        }
        Ok(self.type_since(start, TypeKind::Operators(items)))
    }

    fn is_at_type_operator(&self) -> bool {
        self.is_at_operator() || self.next == Kind::Tick && matches!(self.ahead(1).kind, Kind::ConSym | Kind::Backquote)
    }

    fn type_application(&mut self) -> Parse<Type> {
        let start = self.start();
        if matches!(self.next, Kind::Pragma(Pragma::Unpack | Pragma::NoUnpack)) {
            return self.unpacked(Self::type_application);
        }
        let mut ty = self.atomic_type()?;
        loop {
            let kind = if self.eat(Kind::PrefixAt) {
                TypeKind::KindApp(Box::new(ty), Box::new(self.atomic_type()?))
            } else if self.is_at_atomic_type() {
                TypeKind::App(Box::new(ty), Box::new(self.atomic_type()?))
            } else {
                return Ok(ty);
            };
            self.enclose()?;
            ty = self.type_since(start, kind);
        }
    }

    fn unpacked(&mut self, parse: fn(&mut Self) -> Parse<Type>) -> Parse<Type> {
        let opener = self.bump();
        self.close(opener, Kind::ClosePragma)?;
        let unpack = Some(opener.kind == Kind::Pragma(Pragma::Unpack));
        let kind = match self.nested(parse)? {
            Type { kind: TypeKind::Annotated(bang, ty), .. } => {
                TypeKind::Annotated(FieldAnnotation { unpack, ..bang }, ty)
            }
            ty => TypeKind::Annotated(FieldAnnotation { unpack, strict: None }, Box::new(ty)),
        };
        Ok(self.type_since(opener.span.start, kind))
    }

    fn is_at_atomic_type(&self) -> bool {
        match self.next {
            Kind::VarId => !self.is_word("forall") && !self.is_at_via(),
            Kind::VarSym => self.is_word("*") && self.has(StarIsType),
            Kind::Tick => !self.is_at_type_operator(),
            Kind::ConId | Kind::OpenParen | Kind::OpenUnboxed | Kind::OpenBracket | Kind::Underscore => true,
            Kind::Literal(_) | Kind::PrefixBang | Kind::PrefixTilde | Kind::Dollar | Kind::QuasiQuote => true,
            kind => matches!(kind, Kind::Pragma(Pragma::Unpack | Pragma::NoUnpack)),
        }
    }

    pub(super) fn is_at_via(&self) -> bool {
        self.has(DerivingVia) && self.is_word("via")
    }

    pub(super) fn atomic_type(&mut self) -> Parse<Type> {
        let start = self.start();
        if !self.is_at_atomic_type() {
            return Err(self.unexpected("a type"));
        }
        let kind = match self.next {
            Kind::VarId => TypeKind::Var(self.type_variable()?),
            Kind::ConId => TypeKind::Con(ident(self.bump())),
            Kind::VarSym => {
                let span = self.bump().span;
                self.warn(
                    "star-is-type",
                    39567,
                    span,
                    "`*` as a kind will go out of use: write `Type`, from Data.Kind",
                );
                TypeKind::Star
            }
            Kind::Underscore => {
                self.bump();
                TypeKind::Wildcard
            }
            Kind::OpenParen | Kind::OpenUnboxed => self.parenthesised_type()?,
            Kind::OpenBracket => match self.type_list()? {
                types if types.is_empty() => TypeKind::Con(Ident::global(self.since(start), builtin::list())),
                mut types if types.len() == 1 => TypeKind::List(Box::new(types.remove(0))),
                types => TypeKind::PromotedList(types),
            },
            Kind::Tick => self.nested(Self::promoted)?,
            Kind::Literal(index) => match self.literal(index) {
                Literal::Integer(value) if value >= IBig::ZERO => TypeKind::Natural(value),
                Literal::String(text) => TypeKind::String(text),
                Literal::Char(code) => TypeKind::Char(code),
                _ => {
                    return fail(
                        self.since(start),
                        PARSE_ERROR,
                        "a type can only be a natural number, string or character",
                    );
                }
            },
            Kind::PrefixBang | Kind::PrefixTilde => {
                let strict = Some(self.bump().kind == Kind::PrefixBang);
                TypeKind::Annotated(FieldAnnotation { strict, unpack: None }, Box::new(self.nested(Self::atomic_type)?))
            }
            Kind::Pragma(_) => return self.unpacked(Self::atomic_type),
            _ => TypeKind::Splice(self.splice()?),
        };
        Ok(self.type_since(start, kind))
    }

    fn type_list(&mut self) -> Parse<Vec<Type>> {
        let opener = self.bump();
        let types = self.commas_until(Kind::CloseBracket, Self::kinded_type)?;
        self.close(opener, Kind::CloseBracket)?;
        Ok(types)
    }

    fn promoted(&mut self) -> Parse<TypeKind> {
        let tick = self.bump().span;
        if self.next == Kind::OpenBracket {
            return Ok(TypeKind::PromotedList(self.type_list()?));
        }
        match self.atomic_type()?.kind {
            TypeKind::Tuple(Boxity::Boxed, types) => Ok(TypeKind::PromotedTuple(types)),
            TypeKind::Con(name) => Ok(TypeKind::Promoted(as_data_constructor(name))),
            _ => fail(self.since(tick.start), PARSE_ERROR, "only a constructor, list or tuple can be promoted"),
        }
    }

    fn parenthesised_type(&mut self) -> Parse<TypeKind> {
        let is_star = self.has(StarIsType) && self.ahead(1).symbol.as_str() == "*" && self.ahead(1).qualifier.is_none();
        if self.is_at_parenthesised(Kind::ConSym) || self.is_at_parenthesised(Kind::VarSym) && !is_star {
            return Ok(TypeKind::Con(self.parenthesised_operator()));
        }
        if self.is_at_parenthesised(Kind::RightArrow) {
            self.parenthesised_operator();
            return Ok(TypeKind::Arrow);
        }
        let opener = self.bump();
        let (boxity, closer) = match opener.kind {
            Kind::OpenParen => (Boxity::Boxed, Kind::CloseParen),
            _ => (Boxity::Unboxed, Kind::CloseUnboxed),
        };
        if self.next == Kind::Comma || self.next == Kind::CloseParen {
            return self.tuple_type_constructor(opener, boxity, closer);
        }
        if boxity == Boxity::Unboxed && self.next == Kind::Bar {
            let arity = self.bars() + 1;
            self.close(opener, closer)?;
            let span = self.since(opener.span.start);
            check_tuple_size(span, arity)?;
            return Ok(TypeKind::Con(Ident::global(span, builtin::unboxed_sum(arity))));
        }
        let mut types = self.commas_until(closer, Self::kinded_type)?;
        let is_sum = boxity == Boxity::Unboxed && types.len() == 1 && self.eat(Kind::Bar);
        if is_sum {
            types.extend(self.separated(Kind::Bar, Self::kinded_type)?);
        }
        self.close(opener, closer)?;
        check_tuple_size(self.since(opener.span.start), types.len())?;
        Ok(match types.len() {
            _ if is_sum => TypeKind::Sum(types),
            1 if boxity == Boxity::Boxed => TypeKind::Paren(Box::new(types.remove(0))),
            _ => TypeKind::Tuple(boxity, types),
        })
    }

    fn tuple_type_constructor(&mut self, opener: Token, boxity: Boxity, closer: Kind) -> Parse<TypeKind> {
        let commas = std::iter::from_fn(|| self.eat(Kind::Comma).then_some(())).count();
        self.close(opener, closer)?;
        let span = self.since(opener.span.start);
        let name = tuple_name(span, Namespace::Type, boxity, if commas == 0 { 0 } else { commas + 1 })?;
        Ok(TypeKind::Con(Ident::global(span, name)))
    }
}

/// The data constructor that is spelt like a type constructor: this changes only built-in syntax.
pub(super) fn as_data_constructor(name: Ident) -> Ident {
    match name.target {
        Target::Global(list) if list == builtin::list() => Ident::global(name.span, builtin::nil()),
        Target::Global(other) => {
            Ident::global(name.span, rhc_span::Name::new(other.module(), Namespace::Constructor, other.symbol()))
        }
        _ => name,
    }
}
