//! Expressions.

use crate::fixity::Link;
use crate::lookup::TERM_NOT_IN_SCOPE;
use crate::renamer::Renamer;
use crate::statement::Context;
use rhc_span::{Diagnostic, Namespace, Severity, Span, with_stack};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;

rhc_span::known_names! { "base" "Control.Exception.Base" { type_error = Value "typeError" } }

impl Renamer<'_> {
    pub(crate) fn expr(&mut self, expr: &mut Expr) {
        with_stack(|| self.expr_step(expr));
    }

    fn exprs<'a>(&mut self, exprs: impl IntoIterator<Item = &'a mut Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr_step(&mut self, expr: &mut Expr) {
        let span = expr.span;
        if self.has(Extension::RebindableSyntax) {
            self.rebind(span, rebindable(&expr.kind));
        }
        match &mut expr.kind {
            ExprKind::Var(_) => self.occurrence(expr, Namespace::Value),
            ExprKind::Con(_) => self.occurrence(expr, Namespace::Constructor),
            ExprKind::Hole(_) => self.expand_bound_variables(expr),
            ExprKind::Literal(_) | ExprKind::ImplicitParam(_) => {}
            ExprKind::Label(_) | ExprKind::Projection(_) => {}
            ExprKind::App(function, args) => {
                let is_unknown = self.defers_scope_errors && self.has_deferred_head(function);
                self.expr(function);
                args.iter_mut().for_each(|arg| self.arg(arg));
                // A name that is not in scope has no type to apply.
                args.retain(|arg| !(is_unknown && matches!(arg, Arg::Type(_))));
            }
            ExprKind::Operators(items) => *expr = self.operators(span, std::mem::take(items)),
            ExprKind::Infix(infix) => self.exprs([&mut infix.left, &mut infix.operator, &mut infix.right]),
            ExprKind::Negate(inner) | ExprKind::Paren(inner) | ExprKind::GetField(inner, _) => self.expr(inner),
            ExprKind::CostCentre(_, inner) | ExprKind::Static(inner) | ExprKind::Sum { value: inner, .. } => {
                self.expr(inner)
            }
            ExprKind::LeftSection(operand, operator) => self.section(span, operator, operand, Associativity::Left),
            ExprKind::RightSection(operator, operand) => self.section(span, operator, operand, Associativity::Right),
            ExprKind::Tuple(_, parts) => self.exprs(parts.iter_mut().flatten()),
            ExprKind::List(elements) => self.exprs(elements),
            ExprKind::Range { from, then, to } => {
                self.exprs([Some(&mut **from), then.as_deref_mut(), to.as_deref_mut()].into_iter().flatten());
            }
            ExprKind::Comprehension(result, statements) => self.scoped(|renamer| {
                renamer.statements(statements, Context::Comprehension);
                renamer.expr(result);
            }),
            ExprKind::Lambda(clause) => self.clause(clause),
            ExprKind::LambdaCase(clauses) | ExprKind::LambdaCases(clauses) => self.clauses("`\\cases`", span, clauses),
            ExprKind::Case(scrutinee, clauses) => {
                self.expr(scrutinee);
                clauses.iter_mut().for_each(|clause| self.clause(clause));
            }
            ExprKind::If(condition, yes, no) => self.exprs([&mut **condition, yes, no]),
            ExprKind::MultiIf(alternatives) => alternatives.iter_mut().for_each(|guarded| self.guarded(guarded)),
            ExprKind::Let(bindings, body) => self.scoped(|renamer| {
                renamer.local_bindings(bindings);
                renamer.expr(body);
            }),
            ExprKind::Do(block) => self.scoped(|renamer| renamer.do_block(span, block)),
            ExprKind::Record(constructor, fields) => self.construction(constructor, fields),
            ExprKind::Update(record, updates) => {
                self.expr(record);
                self.update(updates);
            }
            ExprKind::Typed(inner, signature) => self.scoped(|renamer| {
                renamer.partial_signature(signature);
                renamer.reveal_scoped_variables(signature);
                renamer.expr(inner);
            }),
            ExprKind::Proc(pattern, command) => self.proc(pattern, command),
            ExprKind::ArrowApp { arrow, input, is_higher_order } => {
                self.command_operator(span, arrow, *is_higher_order);
                self.expr(input);
            }
            ExprKind::ArrowForm(operator, commands) => {
                self.command_operator(span, operator, false);
                self.exprs(commands);
            }
            ExprKind::Quote(quote, first) => *first = self.quotation(span, quote),
            ExprKind::Splice(_) => self.expr_splice(expr),
            ExprKind::PatternOnly(pattern) => self.refuse_pattern(pattern),
        }
    }

    fn occurrence(&mut self, expr: &mut Expr, namespace: Namespace) {
        let (ExprKind::Var(name) | ExprKind::Con(name)) = &mut expr.kind else { return };
        let is_variable = namespace == Namespace::Value;
        if self.is_unbound_in_quote(name, namespace) {
            return;
        }
        if is_variable && self.is_hole(name) {
            expr.kind = ExprKind::Hole(name.symbol);
        } else if self.is_deferred(name, namespace) {
            expr.kind = self.deferred(name, namespace);
        } else {
            self.term(name, namespace);
            if self.check_level(name) && is_variable {
                self.lift(expr);
            }
        }
    }

    fn is_hole(&self, name: &Ident) -> bool {
        name.symbol.as_str().starts_with('_') && name.qualifier.is_none() && !self.is_in_scope(name, Namespace::Value)
    }

    fn is_deferred(&self, name: &Ident, namespace: Namespace) -> bool {
        self.defers_scope_errors && name.target == Target::Unresolved && !self.is_in_scope(name, namespace)
    }

    fn has_deferred_head(&self, mut expr: &Expr) -> bool {
        loop {
            match &expr.kind {
                ExprKind::Paren(inner) | ExprKind::App(inner, _) => expr = inner,
                ExprKind::Var(name) => return self.is_deferred(name, Namespace::Value),
                ExprKind::Con(name) => return self.is_deferred(name, Namespace::Constructor),
                _ => return false,
            }
        }
    }

    /// Warns that `name` is not in scope, and gives an expression that says so when it is evaluated.
    fn deferred(&mut self, name: &Ident, namespace: Namespace) -> ExprKind {
        let error = self.unresolved(name, namespace, TERM_NOT_IN_SCOPE, &[]);
        let text = Literal::PrimString(format!("{}\n(deferred type error)", error.message).into_bytes().into());
        self.diagnostics.push(Diagnostic { severity: Severity::Warning("deferred-out-of-scope-variables"), ..error });
        let failure = Expr::new(name.span, ExprKind::Var(Ident::global(name.span, type_error())));
        ExprKind::App(Box::new(failure), vec![Arg::Value(Expr::new(name.span, ExprKind::Literal(text)))])
    }

    fn arg(&mut self, arg: &mut Arg) {
        match arg {
            Arg::Value(value) => self.expr(value),
            Arg::Type(ty) => {
                self.require(Extension::TypeApplications, ty.span, None, "a type application");
                self.with_wildcards(true, |renamer| renamer.ty(ty));
            }
        }
    }

    fn operators(&mut self, span: Span, items: Vec<ChainItem<Expr>>) -> Expr {
        let link = |item| match item {
            ChainItem::Operand(mut operand) => {
                self.expr(&mut operand);
                Link::Operand(operand)
            }
            ChainItem::Operator(mut name) => {
                let mut operator = Expr::from_name(name);
                self.expr(&mut operator);
                if let ExprKind::Var(resolved) | ExprKind::Con(resolved) = operator.kind {
                    name = resolved;
                } else if let Some(id) = self.locals.get(Namespace::Value, name.symbol) {
                    name.target = Target::Local(id);
                }
                Link::Operator(operator, name)
            }
            ChainItem::Minus(sign) => Link::Minus(sign),
        };
        let links: Vec<_> = items.into_iter().map(link).collect();
        self.note_dotted_fields(&links);
        let infix = |left: Expr, operator, right: Expr| {
            Expr::new(left.span.to(right.span), ExprKind::Infix(Box::new(Infix { left, operator, right })))
        };
        self.nest(span, links, infix, |renamer, sign, operand| {
            let span = sign.to(operand.span);
            renamer.rebind(span, &["negate"]);
            Expr::new(span, ExprKind::Negate(Box::new(operand)))
        })
    }

    fn note_dotted_fields(&mut self, links: &[Link<Expr, Expr>]) {
        for window in links.windows(3) {
            if let [Link::Operand(left), Link::Operator(_, dot), Link::Operand(right)] = window
                && (left.span.end, dot.symbol.as_str(), right.span.start) == (dot.span.start, ".", dot.span.end)
                && let ExprKind::Var(Ident { target: Target::Global(name), .. }) = right.kind
                && self.scope.entity(name).is_some_and(|entity| entity.is_field())
            {
                self.dotted_fields.push(left.span.to(right.span));
            }
        }
    }

    fn section(&mut self, span: Span, operator: &mut Expr, operand: &mut Expr, side: Associativity) {
        self.expr(operator);
        self.expr(operand);
        self.check_section(span, operator, operand, side);
    }

    fn proc(&mut self, pattern: &mut Pat, command: &mut Expr) {
        let outer = self.outside_proc.replace(self.locals.depth());
        self.scoped(|renamer| {
            renamer.patterns(std::slice::from_mut(pattern));
            renamer.expr(command);
        });
        self.outside_proc = outer;
    }

    /// The arrow of `arrow -< input`, which exists before the inputs do and so cannot see them.
    fn command_operator(&mut self, span: Span, operator: &mut Expr, sees_inputs: bool) {
        let depth = self.outside_proc.take();
        match depth {
            None => self.error(span, 66043, "an arrow command can only be used in `proc`"),
            Some(_) if sees_inputs => self.expr(operator),
            Some(depth) => self.hiding_since(depth, |renamer| renamer.expr(operator)),
        }
        self.outside_proc = depth;
    }

    fn refuse_pattern(&mut self, pattern: &Pat) {
        let (code, message) = match pattern.kind {
            PatKind::Bang(_) => (95644, "a bang pattern is not an expression; the operator `!` needs a space after it"),
            PatKind::Lazy(_) => (27207, "a lazy pattern is not an expression; the operator `~` needs a space after it"),
            PatKind::As(..) => {
                (84077, "an as-pattern is not an expression; a type application needs a space before `@`")
            }
            _ => (66228, "a view pattern is not an expression"),
        };
        self.error(pattern.span, code, message);
    }

    /// The equations of `what`, which must agree in their number of arguments.
    pub(crate) fn clauses(&mut self, what: impl std::fmt::Display, span: Span, clauses: &mut [Clause]) {
        if let Some(odd) = clauses.iter().find(|clause| clause.patterns.len() != clauses[0].patterns.len()) {
            let message = format!("the equations of {what} have different numbers of arguments");
            let error = [&clauses[0], odd].iter().fold(Diagnostic::error(span, message), |error, clause| {
                error.label(clause.span, format!("this has {}", clause.patterns.len()))
            });
            self.diagnostics.push(error.code(91938));
        }
        clauses.iter_mut().for_each(|clause| self.clause(clause));
    }

    fn clause(&mut self, clause: &mut Clause) {
        self.scoped(|renamer| {
            renamer.patterns(&mut clause.patterns);
            renamer.rhs(&mut clause.rhs);
        });
    }

    pub(crate) fn rhs(&mut self, rhs: &mut Rhs) {
        self.scoped(|renamer| {
            if let Some(bindings) = &mut rhs.bindings {
                with_stack(|| renamer.local_bindings(bindings));
            }
            rhs.alternatives.iter_mut().for_each(|guarded| renamer.guarded(guarded));
        });
    }

    fn guarded(&mut self, guarded: &mut Guarded) {
        self.scoped(|renamer| {
            renamer.statements(&mut guarded.guards, Context::Guard);
            renamer.expr(&mut guarded.body);
        });
    }
}

pub(crate) fn literal_conversion(literal: &Literal) -> &'static [&'static str] {
    match literal {
        Literal::Integer(_) => &["fromInteger"],
        Literal::Fraction(_) => &["fromRational"],
        Literal::String(_) => &["fromString"],
        _ => &[],
    }
}

/// The functions that an expression may stand for, apart from those of its statements.
fn rebindable(kind: &ExprKind) -> &'static [&'static str] {
    match kind {
        ExprKind::Literal(literal) => literal_conversion(literal),
        ExprKind::Label(_) => &["fromLabel"],
        ExprKind::Negate(_) => &["negate"],
        ExprKind::If(..) => &["ifThenElse"],
        ExprKind::List(_) => &["fromListN"],
        ExprKind::Range { then: None, to: None, .. } => &["enumFrom", "fromList"],
        ExprKind::Range { then: None, .. } => &["enumFromTo", "fromList"],
        ExprKind::Range { to: None, .. } => &["enumFromThen", "fromList"],
        ExprKind::Range { .. } => &["enumFromThenTo", "fromList"],
        ExprKind::Comprehension(..) => &["return"],
        ExprKind::GetField(..) | ExprKind::Projection(_) => &["getField"],
        ExprKind::Update(..) => &["getField", "setField"],
        ExprKind::Proc(..) => &["arr", ">>>", "first", "app", "|||", "loop"],
        _ => &[],
    }
}
