//! Expressions, other than those in brackets.

use super::layout::Block;
use super::name::ident;
use super::{PARSE_ERROR, Parse, Parser, fail};
use crate::Extension::*;
use crate::ast::*;
use crate::lexer::{Kind, Pragma};
use rhc_span::Symbol;

/// An operator chain, and the operator that followed it if that begins a left section.
pub(super) struct Chain {
    pub expr: Expr,
    pub trailing: Option<Ident>,
}

impl Parser<'_> {
    fn expr_since(&self, start: u32, kind: ExprKind) -> Expr {
        Expr::new(self.since(start), kind)
    }

    fn pattern_only(&self, start: u32, kind: PatKind) -> Expr {
        self.expr_since(start, ExprKind::PatternOnly(Box::new(Pat::new(self.since(start), kind))))
    }

    pub(super) fn expression(&mut self) -> Parse<Expr> {
        let chain = self.operators()?;
        self.annotated(chain)
    }

    fn boxed_expression(&mut self) -> Parse<Box<Expr>> {
        self.expression().map(Box::new)
    }

    /// Adds a following `:: type` or arrow tail.
    pub(super) fn annotated(&mut self, expr: Expr) -> Parse<Expr> {
        let start = expr.span.start;
        let kind = match self.next {
            Kind::DoubleColon => {
                self.bump();
                ExprKind::Typed(Box::new(expr), Box::new(SigType::new(self.ty()?)))
            }
            Kind::ArrowTail { is_higher_order, is_reversed } => {
                self.bump();
                let (left, right) = (Box::new(expr), self.nested(Self::boxed_expression)?);
                let (arrow, input) = if is_reversed { (right, left) } else { (left, right) };
                ExprKind::ArrowApp { arrow, input, is_higher_order }
            }
            _ => return Ok(expr),
        };
        Ok(self.expr_since(start, kind))
    }

    pub(super) fn operators(&mut self) -> Parse<Expr> {
        Ok(self.chain(false)?.expr)
    }

    pub(super) fn chain(&mut self, may_be_section: bool) -> Parse<Chain> {
        self.nested(|parser| parser.chain_items(may_be_section))
    }

    fn chain_items(&mut self, may_be_section: bool) -> Parse<Chain> {
        let start = self.start();
        let mut items = Vec::new();
        loop {
            if self.is_word("-") && !self.has(LexicalNegation) {
                items.push(ChainItem::Minus(self.bump().span));
            }
            let operand = self.application()?;
            if matches!(&operand.kind, ExprKind::CostCentre(_, body) if matches!(body.kind, ExprKind::Operators(_)))
                && !items.is_empty()
            {
                self.report(
                    operand.span,
                    85314,
                    "this pragma would change how the operators around it nest: add parentheses",
                );
            }
            let span = self.since(start);
            let mut trailing = None;
            if self.is_at_operator() {
                self.enclose()?;
                let operator = self.operator()?;
                if !(may_be_section && self.next == Kind::CloseParen) {
                    items.extend([ChainItem::Operand(operand), ChainItem::Operator(operator)]);
                    continue;
                }
                trailing = Some(operator);
            }
            if items.is_empty() {
                return Ok(Chain { expr: operand, trailing });
            }
            items.push(ChainItem::Operand(operand));
            return Ok(Chain { expr: Expr::new(span, ExprKind::Operators(items)), trailing });
        }
    }

    fn application(&mut self) -> Parse<Expr> {
        let start = self.start();
        if self.next == Kind::Pragma(Pragma::Scc) {
            let opener = self.bump();
            let name = match self.cost_centre_label()? {
                Some(name) => name,
                None => self.variable()?.symbol,
            };
            self.close(opener, Kind::ClosePragma)?;
            let body = self.boxed_expression()?;
            return Ok(self.expr_since(start, ExprKind::CostCentre(name, body)));
        }
        let function = match self.after(Kind::Static, Self::argument)? {
            Some(body) => self.expr_since(start, ExprKind::Static(Box::new(body))),
            None => self.argument()?,
        };
        let mut args = Vec::new();
        loop {
            self.check_arguments(args.len())?;
            if self.eat(Kind::PrefixAt) {
                args.push(Arg::Type(self.atomic_type()?));
            } else if self.is_at_argument() {
                let argument = self.argument()?;
                self.check_block_argument(&argument);
                args.push(Arg::Value(argument));
            } else if args.is_empty() {
                return Ok(function);
            } else {
                self.check_block_argument(&function);
                return Ok(self.expr_since(start, ExprKind::App(Box::new(function), args)));
            }
        }
    }

    fn check_block_argument(&mut self, expr: &Expr) {
        let (code, what) = match &expr.kind {
            ExprKind::Do(block) => (if block.is_recursive { 67630 } else { 52095 }, "a `do` block"),
            ExprKind::Lambda(_) => (6074, "a lambda"),
            ExprKind::Case(..) => (25037, "`case`"),
            ExprKind::LambdaCase(_) | ExprKind::LambdaCases(_) => (77182, "`\\case`"),
            ExprKind::Let(..) => (90355, "`let`"),
            ExprKind::If(..) => (1239, "`if`"),
            ExprKind::Proc(..) => (4807, "`proc`"),
            _ => return,
        };
        self.require(
            BlockArguments,
            expr.span,
            code,
            &format!("{what} in an application, without parentheses or `$`,"),
        );
    }

    pub(super) fn is_at_argument(&self) -> bool {
        use Kind::*;
        matches!(self.next, VarId | ConId | Literal(_) | OpenParen | OpenBracket | Underscore | OpenUnboxed)
            || matches!(self.next, PrefixBang | PrefixTilde | PrefixMinus | ImplicitParam | Label | OpenBanana)
            || matches!(self.next, Backslash | Let | If | Case | Do | Mdo | Proc | Tick | DoubleTick | Group)
            || matches!(self.next, OpenExprQuote | OpenTypedQuote | OpenPatQuote | OpenTypeQuote | OpenDeclQuote)
            || matches!(self.next, Dollar | DoubleDollar | QuasiQuote)
    }

    pub(super) fn argument(&mut self) -> Parse<Expr> {
        let start = self.start();
        let kind = match self.next {
            Kind::PrefixBang | Kind::PrefixTilde => {
                let is_bang = self.bump().kind == Kind::PrefixBang;
                let inner = Box::new(self.scoped(Self::atomic_pattern)?);
                return Ok(self.pattern_only(start, if is_bang { PatKind::Bang(inner) } else { PatKind::Lazy(inner) }));
            }
            Kind::PrefixMinus => {
                self.bump();
                ExprKind::Negate(Box::new(self.nested(Self::argument)?))
            }
            Kind::Backslash => self.scoped(Self::lambda)?,
            Kind::Let => {
                self.bump();
                let bindings = self.local_bindings()?;
                return self.let_body(start, bindings);
            }
            Kind::If => self.conditional()?,
            Kind::Case => {
                self.bump();
                let scrutinee = self.boxed_expression()?;
                self.expect(Kind::Of, "`of`")?;
                ExprKind::Case(scrutinee, self.scoped(|parser| parser.alternatives(start))?)
            }
            Kind::Do | Kind::Mdo => self.do_block()?,
            Kind::Proc => {
                self.bump();
                let pattern = self.nested(Self::atomic_pattern)?;
                self.expect(Kind::RightArrow, "`->`")?;
                ExprKind::Proc(Box::new(pattern), self.boxed_expression()?)
            }
            _ => return self.suffixed_atom(),
        };
        Ok(self.expr_since(start, kind))
    }

    pub(super) fn let_body(&mut self, start: u32, bindings: Box<Bindings>) -> Parse<Expr> {
        self.expect(Kind::In, "`in`")?;
        let body = self.boxed_expression()?;
        Ok(self.expr_since(start, ExprKind::Let(bindings, body)))
    }

    fn lambda(&mut self) -> Parse<ExprKind> {
        let start = self.bump().span.start;
        if self.eat(Kind::Case) {
            self.require(LambdaCase, self.since(start), 51179, "`\\case`");
            return Ok(ExprKind::LambdaCase(self.alternatives(start)?));
        }
        if self.has(LambdaCase) && self.eat_word("cases") {
            let clauses = self.block(Block::Cases, |parser| {
                let start = parser.start();
                let (patterns, rhs) = (parser.atomic_patterns()?, parser.rhs(Kind::RightArrow)?);
                Ok(Clause { span: parser.since(start), patterns, rhs })
            })?;
            if clauses.is_empty() {
                self.report(self.since(start), None, "`\\cases` needs at least one alternative");
            }
            return Ok(ExprKind::LambdaCases(clauses));
        }
        let patterns = self.atomic_patterns()?;
        self.expect(Kind::RightArrow, "`->`")?;
        if patterns.is_empty() {
            return fail(self.since(start), 71614, "a lambda needs at least one parameter");
        }
        let rhs = Rhs::plain(self.expression()?);
        Ok(ExprKind::Lambda(Box::new(Clause { span: self.since(start), patterns, rhs })))
    }

    fn alternatives(&mut self, start: u32) -> Parse<Vec<Clause>> {
        let clauses = self.block(Block::Plain, |parser| {
            let start = parser.start();
            let pattern = parser.expression()?;
            let rhs = parser.rhs(Kind::RightArrow)?;
            Ok(Clause { span: parser.since(start), patterns: vec![parser.pattern_from(pattern)?], rhs })
        })?;
        if clauses.is_empty() {
            self.require(EmptyCase, self.since(start), None, "`case` with no alternatives");
        }
        Ok(clauses)
    }

    fn conditional(&mut self) -> Parse<ExprKind> {
        let keyword = self.bump().span;
        let guards = |parser: &mut Self| parser.guarded_alternatives(Kind::RightArrow);
        if matches!(self.next, Kind::Bar | Kind::OpenBrace) {
            self.require(MultiWayIf, keyword, 28985, "`if` with guards");
            // The guards may line up with the first one, but nothing may be left of it.
            let alternatives = match self.next {
                Kind::Bar => self.with_margin(self.token().column - 1, guards),
                _ => self.braces(guards),
            };
            return Ok(ExprKind::MultiIf(alternatives?));
        }
        let condition = self.boxed_expression()?;
        let mut branch = |kind, expected| {
            if self.eat_separator_before(kind) {
                self.require(DoAndIfThenElse, keyword, 75254, "starting a statement with `then` or `else`");
            }
            self.expect(kind, expected)?;
            self.boxed_expression()
        };
        Ok(ExprKind::If(condition, branch(Kind::Then, "`then`")?, branch(Kind::Else, "`else`")?))
    }

    /// An atom with any record braces, field selections or `@pattern` after it.
    fn suffixed_atom(&mut self) -> Parse<Expr> {
        let start = self.start();
        let mut expr = self.atom()?;
        loop {
            let kind = match (self.next, &expr.kind) {
                (Kind::OpenBrace, _) => self.record(expr)?,
                (Kind::TightDot, _) => {
                    self.bump();
                    ExprKind::GetField(Box::new(expr), self.field_name()?)
                }
                (Kind::TightAt, &ExprKind::Var(name)) => {
                    self.bump();
                    let inner = self.nested(Self::atomic_pattern)?;
                    return Ok(self.pattern_only(start, PatKind::As(name, Box::new(inner))));
                }
                _ => return Ok(expr),
            };
            self.enclose()?;
            expr = self.expr_since(start, kind);
        }
    }

    pub(super) fn field_name(&mut self) -> Parse<Symbol> {
        if self.next != Kind::VarId || self.token().qualifier.is_some() {
            return Err(self.unexpected("the name of a field"));
        }
        Ok(self.bump().symbol)
    }

    pub(super) fn atom(&mut self) -> Parse<Expr> {
        let start = self.start();
        let kind = match self.next {
            Kind::VarId | Kind::Group => ExprKind::Var(ident(self.bump())),
            Kind::ConId => ExprKind::Con(ident(self.bump())),
            Kind::Literal(index) => ExprKind::Literal(self.literal(index)),
            Kind::Underscore => {
                self.bump();
                ExprKind::Hole("_".into())
            }
            Kind::ImplicitParam => ExprKind::ImplicitParam(self.bump().symbol),
            Kind::Label => ExprKind::Label(self.bump().symbol),
            Kind::OpenParen | Kind::OpenUnboxed => self.parenthesised()?,
            Kind::OpenBracket => self.bracketed()?,
            Kind::OpenBanana => {
                let opener = self.bump();
                let operator = self.nested(Self::argument)?;
                let mut commands = Vec::new();
                while self.is_at_argument() {
                    commands.push(self.nested(Self::argument)?);
                }
                self.close(opener, Kind::CloseBanana)?;
                ExprKind::ArrowForm(Box::new(operator), commands)
            }
            Kind::Dollar | Kind::DoubleDollar | Kind::QuasiQuote => ExprKind::Splice(self.splice()?),
            _ => ExprKind::Quote(Box::new(self.quote()?), LocalId(0)),
        };
        Ok(self.expr_since(start, kind))
    }

    pub(super) fn splice(&mut self) -> Parse<Box<Splice>> {
        let token = self.bump();
        Ok(Box::new(match token.kind {
            Kind::Dollar => Splice::Untyped(self.nested(Self::atom)?),
            Kind::DoubleDollar => Splice::Typed(self.nested(Self::atom)?),
            _ => {
                let whole = &self.text[token.span.range()];
                let text = whole[..whole.len() - 2].split_once('|').map_or("", |(_, text)| text);
                Splice::Quasi { quoter: ident(token), text: text.to_owned() }
            }
        }))
    }

    fn quote(&mut self) -> Parse<Quote> {
        let opener = *self.token();
        let quote = if self.eat(Kind::OpenExprQuote) {
            Quote::Expr(self.expression()?)
        } else if self.eat(Kind::OpenTypedQuote) {
            Quote::TypedExpr(self.expression()?)
        } else if self.eat(Kind::OpenPatQuote) {
            let pattern = self.operators()?;
            Quote::Pat(self.pattern_from(pattern)?)
        } else if self.eat(Kind::OpenTypeQuote) {
            Quote::Type(self.kinded_type()?)
        } else if self.eat(Kind::OpenDeclQuote) {
            let mut decls = Vec::new();
            self.nested(|parser| parser.for_each_item(Block::Plain, |parser| parser.declaration(&mut decls)))?;
            Quote::Decls(decls)
        } else if self.eat(Kind::Tick) || self.eat(Kind::DoubleTick) {
            return self.quoted_name(opener);
        } else {
            return Err(self.unexpected("an expression"));
        };
        self.close(opener, if opener.kind == Kind::OpenTypedQuote { Kind::CloseTypedQuote } else { Kind::CloseQuote })?;
        Ok(quote)
    }

    fn quoted_name(&mut self, tick: crate::lexer::Token) -> Parse<Quote> {
        self.require(TemplateHaskellQuotes, tick.span, None, "quoting a name");
        if tick.kind == Kind::Tick {
            if let ExprKind::Var(name) | ExprKind::Con(name) = self.nested(Self::atom)?.kind {
                return Ok(Quote::ValueName(name));
            }
        } else {
            let ty = self.atomic_type()?;
            match ty.kind {
                TypeKind::Var(name) | TypeKind::Con(name) => return Ok(Quote::TypeName(name)),
                TypeKind::Arrow => {
                    let function = Ident::global(ty.span, rhc_span::builtin::function());
                    return Ok(Quote::TypeName(Ident { symbol: "->".into(), ..function }));
                }
                _ => {}
            }
        }
        fail(self.since(tick.span.start), PARSE_ERROR, "expected a name after the quotation mark")
    }
}
