//! Value bindings, their right-hand sides, and signatures.

use super::layout::Block;
use super::{PARSE_ERROR, Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::is_constructor_name;
use crate::lexer::Kind;
use rhc_span::{Span, with_stack};

/// Adds a declaration, joining it to the previous one if both are clauses of one function.
pub(super) fn push_decl(decls: &mut Vec<Decl>, mut decl: Decl) {
    if let (Some(Decl::Binding(previous)), Decl::Binding(next)) = (decls.last_mut(), &mut decl)
        && let BindingKind::Function { name, clauses } = &mut previous.kind
        && let BindingKind::Function { name: next_name, clauses: more } = &mut next.kind
        && name.symbol == next_name.symbol
        && !clauses[0].patterns.is_empty()
    {
        clauses.append(more);
        previous.span = previous.span.to(next.span);
    } else {
        decls.push(decl);
    }
}

/// Gathers what `value_declaration` made.
pub(super) fn collect_bindings(decls: Vec<Decl>) -> Bindings {
    let (mut bindings, mut signatures) = (Vec::new(), Vec::new());
    for decl in decls {
        match decl {
            Decl::Binding(binding) => bindings.push(binding),
            Decl::Signature(signature) => signatures.push(signature),
            _ => unreachable!("only bindings and signatures are parsed here"),
        }
    }
    let groups = if bindings.is_empty() { Vec::new() } else { vec![BindingGroup { is_recursive: true, bindings }] };
    Bindings { groups, signatures, ..Bindings::default() }
}

fn is_variable_operator(item: &ChainItem<Expr>) -> bool {
    matches!(item, ChainItem::Operator(name) if !is_constructor_name(name.symbol.as_str()))
}

fn defines_function(lhs: &Expr) -> bool {
    with_stack(|| match &lhs.kind {
        ExprKind::Var(_) => true,
        ExprKind::Operators(items) => items.iter().any(is_variable_operator),
        ExprKind::App(head, _) => {
            let mut head = &**head;
            while let ExprKind::Paren(inner) = &head.kind {
                head = inner;
            }
            defines_function(head)
        }
        _ => false,
    })
}

impl Parser<'_> {
    /// The block after `let` or `where`.
    pub(super) fn local_bindings(&mut self) -> Parse<Box<Bindings>> {
        let (mut decls, mut implicit_params) = (Vec::new(), Vec::new());
        self.for_each_item(Block::Plain, |parser| {
            if parser.next == Kind::ImplicitParam && decls.is_empty() || !implicit_params.is_empty() {
                let name = *parser.token();
                parser.expect(Kind::ImplicitParam, "an implicit parameter, like the rest of this block")?;
                parser.expect(Kind::Equals, "`=`")?;
                let value = parser.expression()?;
                implicit_params.push(ImplicitBinding { span: name.span.to(value.span), name: name.symbol, value });
            } else {
                push_decl(&mut decls, parser.value_declaration(false)?);
            }
            Ok(())
        })?;
        Ok(Box::new(Bindings { implicit_params, ..collect_bindings(decls) }))
    }

    pub(super) fn signature_since(&self, start: u32, kind: SignatureKind) -> Decl {
        Decl::Signature(Signature { span: self.since(start), kind })
    }

    fn binding_since(&self, start: u32, kind: BindingKind) -> Decl {
        Decl::Binding(Binding { span: self.since(start), kind, uses: Vec::new() })
    }

    /// A binding, signature, fixity declaration or pragma; or at the top level, a splice.
    pub(super) fn value_declaration(&mut self, is_top_level: bool) -> Parse<Decl> {
        let start = self.start();
        let signature = match self.next {
            Kind::Infix | Kind::Infixl | Kind::Infixr => self.fixity()?,
            Kind::Pragma(pragma) => self.signature_pragma(pragma)?,
            Kind::Pattern if is_top_level => return self.pattern_synonym(),
            Kind::Pattern => return fail(self.token().span, 82077, "a pattern synonym must be at the top level"),
            _ if self.is_at_argument() || self.is_word("-") => return self.binding_or_signature(is_top_level),
            _ => return Err(self.unexpected("a declaration")),
        };
        Ok(self.signature_since(start, signature))
    }

    fn binding_or_signature(&mut self, is_top_level: bool) -> Parse<Decl> {
        let start = self.start();
        let lhs = self.operators()?;
        let kind = match self.next {
            Kind::Equals | Kind::Bar => {
                let rhs = self.rhs(Kind::Equals)?;
                if defines_function(&lhs) {
                    let mut patterns = Vec::new();
                    let name = self.function_head(lhs, &mut patterns)?;
                    BindingKind::Function { name, clauses: vec![Clause { span: self.since(start), patterns, rhs }] }
                } else {
                    BindingKind::Pattern(Box::new(self.pattern_from(lhs)?), rhs)
                }
            }
            Kind::DoubleColon | Kind::Comma => {
                let others = self.after(Kind::Comma, |parser| parser.binders(Self::variable))?.unwrap_or_default();
                self.expect(Kind::DoubleColon, "`::`")?;
                let ty = SigType::new(self.ty()?);
                if !(others.is_empty() && matches!(self.next, Kind::Equals | Kind::Bar)) {
                    let ExprKind::Var(first @ Ident { qualifier: None, .. }) = lhs.kind else {
                        return Err(self.misshapen(
                            lhs.span,
                            94426,
                            "a type signature is for a variable: `name :: type`",
                        ));
                    };
                    let names = std::iter::once(first).chain(others).collect();
                    return Ok(self.signature_since(start, SignatureKind::Type(names, ty)));
                }
                let typed = PatKind::Typed(Box::new(self.pattern_from(lhs)?), Box::new(ty));
                BindingKind::Pattern(Box::new(Pat::new(self.since(start), typed)), self.rhs(Kind::Equals)?)
            }
            Kind::LayoutBreak | Kind::Semicolon | Kind::End | Kind::CloseBrace | Kind::CloseQuote if is_top_level => {
                return match lhs.kind {
                    ExprKind::Splice(splice) => Ok(Decl::Splice(lhs.span, splice)),
                    _ if self.has(TemplateHaskell) => Ok(Decl::Splice(lhs.span, Box::new(Splice::Untyped(lhs)))),
                    _ => Err(self.misshapen(lhs.span, PARSE_ERROR, "expected a declaration, found an expression")),
                };
            }
            _ => return Err(self.unexpected("`=` or `::`")),
        };
        Ok(self.binding_since(start, kind))
    }

    fn misshapen(&self, span: Span, code: u32, message: &str) -> Box<rhc_span::Diagnostic> {
        let error = rhc_span::Diagnostic::error(span, message).code(code);
        let extension = match self.text[span.range()].split_whitespace().next() {
            Some("pattern") => PatternSynonyms,
            Some("foreign") => ForeignFunctionInterface,
            _ => return Box::new(error),
        };
        Box::new(error.hint(extension.hint()))
    }

    pub(super) fn binders(&mut self, name: fn(&mut Self) -> Parse<Ident>) -> Parse<Vec<Ident>> {
        self.separated(Kind::Comma, |parser| parser.binder(name))
    }

    /// Takes apart a left side for which `defines_function` holds.
    fn function_head(&mut self, lhs: Expr, patterns: &mut Vec<Pat>) -> Parse<Ident> {
        match lhs.kind {
            ExprKind::Var(name) => Ok(name),
            ExprKind::Paren(inner) => with_stack(|| self.function_head(*inner, patterns)),
            ExprKind::App(head, args) => {
                let name = with_stack(|| self.function_head(*head, patterns))?;
                for arg in args {
                    match arg {
                        Arg::Value(value) => patterns.push(self.pattern_from(value)?),
                        Arg::Type(ty) => {
                            return fail(ty.span, 7626, "only a constructor pattern can take a type argument");
                        }
                    }
                }
                Ok(name)
            }
            ExprKind::Operators(mut left) => {
                let right = left.split_off(left.iter().rposition(is_variable_operator).map_or(0, |index| index + 1));
                let Some(ChainItem::Operator(name)) = left.pop() else { unreachable!("it has such an operator") };
                patterns.push(self.chain_pattern(Span::new(lhs.span.start, name.span.start), left)?);
                patterns.push(self.chain_pattern(Span::new(name.span.end, lhs.span.end), right)?);
                Ok(name)
            }
            _ => unreachable!("it defines a function"),
        }
    }

    /// `= e` or guarded alternatives, with any `where`. In a `case`, the separator is `->`.
    pub(super) fn rhs(&mut self, separator: Kind) -> Parse<Rhs> {
        let alternatives =
            if self.next == Kind::Bar { self.guarded_alternatives(separator)? } else { vec![self.guarded(separator)?] };
        Ok(Rhs { alternatives, bindings: self.after(Kind::Where, |parser| parser.nested(Self::local_bindings))? })
    }

    pub(super) fn guarded_alternatives(&mut self, separator: Kind) -> Parse<Vec<Guarded>> {
        if self.next != Kind::Bar {
            return Err(self.unexpected("a guard"));
        }
        std::iter::from_fn(|| (self.next == Kind::Bar).then(|| self.guarded(separator))).collect()
    }

    fn guarded(&mut self, separator: Kind) -> Parse<Guarded> {
        let start = self.start();
        let guards =
            self.after(Kind::Bar, |parser| parser.separated(Kind::Comma, Self::statement))?.unwrap_or_default();
        self.expect(separator, if separator == Kind::Equals { "`=`" } else { "`->`" })?;
        let body = self.expression()?;
        Ok(Guarded { span: self.since(start), guards, body })
    }

    fn fixity(&mut self) -> Parse<SignatureKind> {
        let associativity = match self.bump().kind {
            Kind::Infixl => Associativity::Left,
            Kind::Infixr => Associativity::Right,
            _ => Associativity::None,
        };
        let span = self.token().span;
        let precedence = self.small_number().unwrap_or(9);
        if precedence > 9 {
            return fail(span, 25078, "a precedence is between 0 and 9");
        }
        Ok(SignatureKind::Fixity(self.binders(Self::operator)?, Fixity { associativity, precedence: precedence as i8 }))
    }

    fn pattern_synonym(&mut self) -> Parse<Decl> {
        let start = self.bump().span.start;
        let (name, mut parameters, mut fields, is_infix);
        is_infix = !self.is_at_constructor();
        (parameters, fields) = (Vec::new(), None);
        if is_infix {
            parameters.push(self.binder(Self::variable)?);
            name = self.binder(Self::operator)?;
            parameters.push(self.binder(Self::variable)?);
        } else {
            let names = self.binders(Self::constructor)?;
            if names.len() > 1 || self.next == Kind::DoubleColon {
                self.expect(Kind::DoubleColon, "`::`")?;
                let ty = SigType::new(self.ty()?);
                return Ok(self.signature_since(start, SignatureKind::Synonym(names, ty)));
            }
            name = names[0];
            if self.next == Kind::OpenBrace {
                parameters = self.braces(|parser| parser.binders(Self::variable))?;
                fields = Some(parameters.clone());
            }
            while fields.is_none() && self.next == Kind::VarId {
                parameters.push(self.binder(Self::variable)?);
            }
        }
        let is_implicit = self.eat(Kind::Equals);
        if !is_implicit {
            self.expect(Kind::LeftArrow, "`=` or `<-`")?;
        }
        let pattern = self.pattern()?;
        let direction = if is_implicit {
            Direction::Implicit
        } else if self.eat(Kind::Where) {
            let clauses = self.block(Block::Plain, |parser| parser.builder_clause(name))?;
            if clauses.is_empty() {
                return fail(self.since(start), 13248, "the `where` of a pattern synonym needs an equation");
            }
            Direction::Explicit(clauses)
        } else {
            Direction::MatchOnly
        };
        let synonym = PatternSynonym { name, parameters, fields, is_infix, pattern, direction };
        Ok(self.binding_since(start, BindingKind::Synonym(Box::new(synonym))))
    }

    fn builder_clause(&mut self, synonym: Ident) -> Parse<Clause> {
        let lhs = self.operators()?;
        let Pat { span, kind } = self.pattern_from(lhs)?;
        let head = match kind {
            PatKind::Con(con) => match con.args {
                ConArgs::Positional(args) => Some((con.constructor, args)),
                ConArgs::Record(_) => {
                    return fail(span, 28021, "a pattern synonym's equations cannot use record syntax");
                }
            },
            PatKind::Operators(items) => match <[_; 3]>::try_from(items) {
                Ok([ChainItem::Operand(left), ChainItem::Operator(name), ChainItem::Operand(right)]) => {
                    Some((name, vec![left, right]))
                }
                _ => None,
            },
            _ => None,
        };
        let Some((_, patterns)) = head.filter(|(name, _)| name.symbol == synonym.symbol) else {
            return fail(span, 24737, format!("expected an equation for `{synonym}`"));
        };
        let rhs = self.rhs(Kind::Equals)?;
        Ok(Clause { span: self.since(span.start), patterns, rhs })
    }
}
