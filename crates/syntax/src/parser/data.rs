//! Data types: their heads, constructors and deriving clauses.

use super::layout::Block;
use super::types::{as_data_constructor, to_context};
use super::{Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::is_constructor_name;
use crate::lexer::{Kind, Pragma};
use rhc_span::{Namespace, builtin};

/// A constructor applied to arguments, as the type parser read it.
struct Spine {
    name: Ident,
    args: Vec<Type>,
    is_infix: bool,
}

/// Takes apart `T a b`, `a :+ b`, `(a :+ b) c` or `(a, b)`. Gives back the head if it is no constructor.
fn spine(mut ty: Type) -> Result<Spine, Type> {
    let mut args = Vec::new();
    let (name, is_infix) = loop {
        match ty.kind {
            TypeKind::App(function, argument) => {
                args.push(*argument);
                ty = *function;
            }
            TypeKind::Paren(inner) => ty = *inner,
            TypeKind::Con(name) => break (name, false),
            TypeKind::Star => break (Ident::new(ty.span, "*".into()), false),
            TypeKind::Tuple(Boxity::Boxed, parts) => {
                let name = Ident::global(ty.span, builtin::tuple(Namespace::Type, parts.len()));
                args.extend(parts.into_iter().rev());
                break (name, false);
            }
            TypeKind::Operators(ref mut items) => {
                let [_, ChainItem::Operand(Type { kind: TypeKind::Con(name), .. }), _] = items[..] else {
                    return Err(ty);
                };
                items.remove(1);
                args.extend(items.drain(..).rev().filter_map(|item| match item {
                    ChainItem::Operand(operand) => Some(operand),
                    _ => None,
                }));
                break (name, true);
            }
            _ => return Err(ty),
        }
    };
    args.reverse();
    Ok(Spine { name, args, is_infix })
}

pub(super) fn to_type_binder(ty: Type) -> Parse<TypeBinder> {
    let (mut variable, mut kind) = (ty, None);
    loop {
        match variable.kind {
            TypeKind::Var(name) => return Ok(TypeBinder { name, kind, is_inferred: false }),
            TypeKind::Paren(inner) => variable = *inner,
            TypeKind::Kinded(inner, annotation) if kind.is_none() => (variable, kind) = (*inner, Some(*annotation)),
            _ => return fail(variable.span, 77878, "the parameters of a declaration must be type variables"),
        }
    }
}

fn to_field(label: Option<Ident>, multiplicity: Multiplicity, ty: Type) -> ConField {
    match ty.kind {
        TypeKind::Annotated(annotation, inner) => ConField { label, annotation, multiplicity, ty: *inner },
        TypeKind::Paren(inner) if matches!(inner.without_parens().kind, TypeKind::Annotated(..)) => {
            to_field(label, multiplicity, *inner)
        }
        _ => ConField { label, annotation: FieldAnnotation::default(), multiplicity, ty },
    }
}

impl Parser<'_> {
    /// A type, and the context before it if there is one.
    pub(super) fn context_and_type(&mut self) -> Parse<(Vec<Type>, Type)> {
        let first = self.type_operators()?;
        Ok(if self.eat(Kind::FatArrow) { (to_context(first), self.type_operators()?) } else { (Vec::new(), first) })
    }

    pub(super) fn declared_head(&mut self, ty: Type) -> Parse<DeclHead> {
        let Spine { name, args, is_infix } = spine(ty).or_else(|head| match head.kind {
            TypeKind::KindApp(..) => fail(head.span, 45054, "the head of a declaration cannot have a kind application"),
            _ => fail(head.span, 47568, "expected the name of a type and then its parameters"),
        })?;
        if name.target == Target::Unresolved && (is_infix || crate::is_operator(name.symbol.as_str())) {
            self.require(TypeOperators, name.span, 50649, "declaring a type operator");
        }
        Ok(DeclHead {
            name,
            implicit: Vec::new(),
            parameters: args.into_iter().map(to_type_binder).collect::<Parse<_>>()?,
        })
    }

    /// What follows the head of a data type or data instance.
    pub(super) fn data_definition(
        &mut self,
        start: u32,
        flavour: DataFlavour,
        context: Vec<Type>,
    ) -> Parse<DataDefinition> {
        if let Some(first) = context.first() {
            self.require(DatatypeContexts, first.span, 87429, "a context on a data type");
        }
        let kind = self.kind_signature()?;
        let mut constructors = Vec::new();
        if kind.is_none() && self.eat(Kind::Equals) {
            constructors = self.separated(Kind::Bar, Self::plain_constructor)?;
        } else if self.eat(Kind::Where) {
            self.require(GADTSyntax, self.since(start), 36952, "`where` in a data type");
            self.for_each_item(Block::Constructors, |parser| parser.gadt_constructors(&mut constructors))?;
        }
        let derivings: Vec<_> = std::iter::from_fn(|| (self.next == Kind::Deriving).then(|| self.deriving_clause()))
            .collect::<Parse<_>>()?;
        if let Some(second) = derivings.get(1) {
            self.require(DerivingStrategies, second.span, None, "a second deriving clause");
        }
        if flavour == DataFlavour::Newtype && constructors.len() != 1 {
            let message = format!("a newtype has exactly one constructor, and this has {}", constructors.len());
            self.report(self.since(start), 5380, message);
        }
        Ok(DataDefinition { flavour, context, kind, constructors, derivings, c_type: None })
    }

    pub(super) fn c_type(&mut self) -> Parse<Option<CType>> {
        if self.next != Kind::Pragma(Pragma::CType) {
            return Ok(None);
        }
        let opener = self.bump();
        let first = self.string().ok_or_else(|| self.unexpected("a string"))?.as_str().into();
        let second = self.string();
        self.close(opener, Kind::ClosePragma)?;
        Ok(Some(match second {
            Some(name) => CType { header: Some(first), name: name.as_str().into() },
            None => CType { header: None, name: first },
        }))
    }

    fn plain_constructor(&mut self) -> Parse<Constructor> {
        let start = self.start();
        if self.is_word("forall") && !self.has(ExplicitForAll) {
            return Err(Box::new(
                ExistentialQuantification.refusal(self.token().span, "`forall` in a constructor").code(25955),
            ));
        }
        let forall = self.optional_forall()?;
        let (context, ty) = self.context_and_type()?;
        let Spine { name, args, is_infix } = spine(ty).or_else(|head| match head.kind {
            TypeKind::Operators(_) => fail(head.span, 30670, "an infix constructor stands between exactly two fields"),
            TypeKind::Promoted(_) => fail(head.span, 80236, "a constructor cannot be declared with a tick"),
            TypeKind::KindApp(..) => fail(head.span, 83653, "a constructor cannot be declared with a kind application"),
            _ => fail(head.span, 46574, "expected a constructor, whose name starts with a capital letter or `:`"),
        })?;
        let name = as_data_constructor(name);
        if !is_constructor_name(name.symbol.as_str()) {
            return fail(
                name.span,
                25742,
                format!("`{name}` cannot name a constructor, because it does not start with `:`"),
            );
        }
        let (style, fields) = if args.is_empty() && self.next == Kind::OpenBrace {
            (ConStyle::Record, self.record_fields()?)
        } else {
            let fields = args.into_iter().map(|ty| to_field(None, Multiplicity::Linear, ty)).collect();
            (if is_infix { ConStyle::Infix } else { ConStyle::Prefix }, fields)
        };
        Ok(Constructor {
            span: self.since(start),
            name,
            implicit: Vec::new(),
            forall,
            context,
            fields,
            style,
            result: None,
        })
    }

    fn record_fields(&mut self) -> Parse<Vec<ConField>> {
        let start = self.start();
        let mut fields = Vec::new();
        self.braces(|parser| {
            parser.commas_until(Kind::CloseBrace, |parser| {
                let labels = parser.binders(Self::variable)?;
                parser.expect(Kind::DoubleColon, "`::`")?;
                let field = to_field(None, Multiplicity::Linear, parser.ty()?);
                fields.extend(labels.into_iter().map(|label| ConField { label: Some(label), ..field.clone() }));
                Ok(())
            })
        })?;
        self.require(TraditionalRecordSyntax, self.since(start), 65719, "record syntax");
        Ok(fields)
    }

    fn gadt_constructors(&mut self, constructors: &mut Vec<Constructor>) -> Parse<()> {
        let start = self.start();
        let names = self.binders(Self::constructor)?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let forall = self.optional_forall()?;
        let (mut context, mut fields, mut style) = (Vec::new(), Vec::new(), ConStyle::Prefix);
        let operand = |parser: &mut Self| match parser.next {
            Kind::OpenBrace => Ok(None),
            _ if parser.is_word("forall") => parser.ty().map(Some),
            _ => parser.type_operators().map(Some),
        };
        let mut first = operand(self)?;
        if let Some(constraints) = first.take_if(|_| self.eat(Kind::FatArrow)) {
            (context, first) = (to_context(constraints), operand(self)?);
        }
        let result = match first {
            None => {
                (style, fields) = (ConStyle::Record, self.record_fields()?);
                self.expect(Kind::RightArrow, "`->`")?;
                self.ty()?
            }
            Some(mut last) => {
                while let Some(multiplicity) = self.arrow()? {
                    fields.push(to_field(None, multiplicity, last));
                    last = operand(self)?.ok_or_else(|| self.unexpected("a type"))?;
                }
                // `A -> (B -> T)` has two fields.
                while let TypeKind::Function(field, multiplicity, rest) = last.without_parens().kind.clone() {
                    fields.push(to_field(None, multiplicity, *field));
                    last = *rest;
                }
                last
            }
        };
        let is_nested = matches!(result.without_parens().kind, TypeKind::Forall { .. } | TypeKind::Qualified(..));
        if is_nested || self.next == Kind::FatArrow {
            let message = "a constructor's `forall` and context must come first, outside parentheses";
            return Err(Box::new(rhc_span::Diagnostic::error(result.span, message)));
        }
        let (span, result) = (self.since(start), Some(result));
        let first = Constructor { span, name: names[0], implicit: Vec::new(), forall, context, fields, style, result };
        constructors.extend(names.into_iter().map(|name| Constructor { name, ..first.clone() }));
        Ok(())
    }

    pub(super) fn strategy(&mut self) -> Parse<Option<Strategy>> {
        let span = self.token().span;
        let strategy = if self.eat(Kind::Newtype) {
            Strategy::Newtype
        } else if self.eat_word("stock") {
            Strategy::Stock
        } else if self.eat_word("anyclass") {
            Strategy::AnyClass
        } else {
            return Ok(None);
        };
        self.require(DerivingStrategies, span, None, "a deriving strategy");
        Ok(Some(strategy))
    }

    pub(super) fn via(&mut self) -> Parse<Option<Strategy>> {
        let span = self.token().span;
        if !self.eat_word("via") {
            return Ok(None);
        }
        self.require(DerivingVia, span, None, "`via`");
        Ok(Some(Strategy::Via(Box::new(SigType::new(self.kinded_type()?)))))
    }

    fn deriving_clause(&mut self) -> Parse<DerivingClause> {
        let start = self.bump().span.start;
        let strategy = self.strategy()?;
        let classes = if self.next == Kind::OpenParen {
            let opener = self.bump();
            let classes = self.commas_until(Kind::CloseParen, Self::kinded_type)?;
            self.close(opener, Kind::CloseParen)?;
            classes
        } else {
            let class = self.type_constructor()?;
            vec![Type::new(class.span, TypeKind::Con(class))]
        };
        let strategy = if strategy.is_some() { strategy } else { self.via()? };
        Ok(DerivingClause {
            span: self.since(start),
            strategy,
            classes: classes.into_iter().map(SigType::new).collect(),
        })
    }
}
