//! `do` blocks.

use super::binding::MustBeLifted;
use super::comprehension::Medium;
use super::usage::Since;
use super::{Expected, PatternContext};
use crate::prelude::*;
use ast::StmtKind;

/// A sequence of monadic statements in progress.
struct Block {
    /// The type of the statements that remain.
    rest: Type,
    /// The monad and its dictionary, once a standard operator has needed them.
    monad: Option<(Type, Expr)>,
    is_comprehension: bool,
    statements: Vec<Statement>,
}

/// An instantiated `>>=` or `>>`.
struct Operator {
    code: Expr,
    action: Type,
    value: Type,
    /// The multiplicities of the action, of the rest of the block, and of the value.
    multiplicities: [Type; 3],
}

impl Checker<'_> {
    pub(super) fn do_block(&mut self, block: &ast::Do, span: Span, expected: &Expected) -> Expr {
        let Some((ast::Stmt { kind: StmtKind::Expr(last), .. }, statements)) = block.statements.split_last() else {
            self.error(span, 55814, "a `do` block must end with an expression");
            return self.erroneous();
        };
        if statements.is_empty() && !(self.has(Extension::ApplicativeDo) && super::applicative::is_return(last)) {
            return self.expression(last, expected);
        }
        let is_plain = |statement: &ast::Stmt| !matches!(statement.kind, StmtKind::Rec(_));
        if self.has(Extension::ApplicativeDo) && !block.is_recursive && statements.iter().all(is_plain) {
            return self.applicative_block(statements, last, &self.type_of(expected));
        }
        self.block(statements, self.type_of(expected), false, |this, ty| this.check_expr(last, ty))
    }

    pub(super) fn block(
        &mut self,
        statements: &[ast::Stmt],
        ty: Type,
        is_comprehension: bool,
        last: impl FnOnce(&mut Self, &Type) -> Expr,
    ) -> Expr {
        self.scoped(|this| {
            let mut block = Block { rest: ty, monad: None, is_comprehension, statements: vec![] };
            let continuations: Vec<_> =
                statements.iter().filter_map(|statement| this.statement(statement, &mut block)).collect();
            let last = last(this, &block.rest);
            for (start, multiplicity) in continuations.into_iter().rev() {
                this.end_usages(start);
                this.usages.scale(start, &multiplicity);
            }
            if block.statements.is_empty() { last } else { Expr::Do(block.statements, Box::new(last)) }
        })
    }

    fn operator(&mut self, standard: Name, span: Span, block: &mut Block) -> Operator {
        if self.is_rebound(standard, span) {
            let [action, value, rest] = [(); 3].map(|()| self.lifted_meta());
            let multiplicities = [(); 3].map(|()| self.unknown_multiplicity());
            let arrow = |position: usize, from: &Type, to: Type| {
                Type::new(Shape::Fun(multiplicities[position].clone(), from.clone(), to))
            };
            let continuation = if standard == known::bind() { arrow(2, &value, rest.clone()) } else { rest.clone() };
            let ty = arrow(0, &action, arrow(1, &continuation, std::mem::replace(&mut block.rest, rest)));
            return Operator { code: self.syntax(standard, &[], &ty, span), action, value, multiplicities };
        }
        let (monad, dictionary) = block.monad.clone().unwrap_or_else(|| {
            let monad =
                self.meta_at(self.level, Flavour::Monotype, "m".into(), Type::function(wired::star(), wired::star()));
            self.unify(&monad.apply(self.lifted_meta()), &block.rest, span);
            (monad.clone(), self.want_class(known::monad(), &monad, span, Reason::Syntax("this statement")))
        });
        block.monad = Some((monad.clone(), dictionary.clone()));
        let value = self.lifted_meta();
        let multiplicities = [(); 3].map(|()| wired::many());
        Operator { code: self.select(standard, dictionary), action: monad.apply(value.clone()), value, multiplicities }
    }

    /// Gives where the statement's continuation starts, and how often its operator may call that.
    fn statement(&mut self, statement: &ast::Stmt, block: &mut Block) -> Option<(Since, Type)> {
        let (span, start) = (statement.span, self.usages.now());
        let standard = match &statement.kind {
            StmtKind::Let(bindings) => {
                block.statements.push(Statement::Let(self.local_bindings(bindings)));
                return None;
            }
            StmtKind::Expr(_) => known::then(),
            _ => known::bind(),
        };
        match &statement.kind {
            _ if !self.is_higher_rank(standard, span) => {}
            StmtKind::Bind(pattern, action) => return Some(self.higher_rank_step(Some(pattern), action, span, block)),
            StmtKind::Expr(action) if !block.is_comprehension => {
                return Some(self.higher_rank_step(None, action, span, block));
            }
            _ => {}
        }
        let Operator { code: operator, action: ty, value, multiplicities: [of_action, of_rest, of_value] } =
            self.operator(standard, span, block);
        let mut continuation = start;
        let mut end_action = |this: &mut Self| {
            this.usages.scale(start, &of_action);
            continuation = this.usages.now();
        };
        let checked = match &statement.kind {
            StmtKind::Expr(condition) if block.is_comprehension => {
                let test = self.lifted_meta();
                let guard = self.syntax(known::guard(), std::slice::from_ref(&test), &ty, span);
                Statement::Then { operator, action: app(guard, [self.check_expr(condition, &test)]) }
            }
            StmtKind::Expr(action) => {
                if ["unused-do-bind", "wrong-do-bind"].iter().any(|flag| self.options.warns(flag)) {
                    self.pending.discarded.push((span, value, ty.clone()));
                }
                let action = self.check_expr(action, &ty);
                end_action(self);
                Statement::Then { operator, action }
            }
            StmtKind::Bind(pattern, action) => {
                let action = self.check_expr(action, &ty);
                end_action(self);
                let fail = (!self.is_irrefutable(pattern)).then(|| self.fail(&block.rest, span));
                let checked =
                    self.outermost_pattern(pattern, &Expected::Check(value), &PatternContext::lambda(of_value));
                Statement::Bind { span: pattern.span, operator, action, pattern: checked, fail }
            }
            _ => {
                let (action, pattern) = self.compound(statement, Medium::Monad, &ty, &value);
                Statement::Bind { span, operator, action, pattern, fail: None }
            }
        };
        block.statements.push(checked);
        Some((continuation, of_rest))
    }

    fn is_higher_rank(&self, standard: Name, span: Span) -> bool {
        self.is_rebound(standard, span)
            && self
                .type_of_variable(self.source.rebound[&(span, standard.symbol())])
                .is_some_and(|ty| ty.split_foralls().1.split_context().1.is_polytype())
    }

    /// As `statement`. No metavariable could stand for the parts of this operator's type, so they are read off it.
    fn higher_rank_step(
        &mut self,
        pattern: Option<&ast::Pat>,
        action: &ast::Expr,
        span: Span,
        block: &mut Block,
    ) -> (Since, Type) {
        let callee = self.syntax_callee(if pattern.is_some() { known::bind() } else { known::then() }, span);
        let (start, inferred) = (self.usages.now(), self.to_infer());
        let mut operator = self.apply_callee(callee, &[], span, &inferred);
        let (of_action, ty, rest) = self.expect_arrow(&self.type_of(&inferred), span);
        let (of_rest, mut continuation, result) = self.expect_arrow(&rest, span);
        self.unify(&result, &block.rest, span);
        let action = self.check_value(action, &ty);
        self.must_be_lifted(action.rep, span, MustBeLifted::InStatement);
        self.usages.scale(start, &of_action);
        let (action, after_action, mut dictionaries) = (action.value, self.usages.now(), vec![]);
        let Some(pattern) = pattern else {
            let rep = self.rep_of(&continuation, span);
            self.must_be_lifted(rep, span, MustBeLifted::InStatement);
            block.statements.push(Statement::Then { operator, action });
            block.rest = continuation;
            return (after_action, of_rest);
        };
        // `fail` runs where the dictionaries are not bound, so it is checked outside them.
        let failure = self.lifted_meta();
        let fail = (!self.is_irrefutable(pattern)).then(|| self.fail(&failure, span));
        if continuation.is_sigma() {
            self.enter();
            (dictionaries, continuation) = self.skolemise(&continuation, &[], span);
        }
        let scope = (!dictionaries.is_empty()).then(|| self.current_scope());
        let (of_value, value, rest) = self.expect_arrow(&continuation, span);
        if fail.is_some() {
            self.unify(&failure, &rest, span);
        }
        let rep = self.rep_of(&value, span);
        self.must_be_lifted(rep, span, MustBeLifted::InStatement);
        let mut checked = self.outermost_pattern(pattern, &Expected::Check(value), &PatternContext::lambda(of_value));
        if let Some(scope) = scope {
            // A statement binds one value, so the dictionaries travel in a tuple with it.
            let (first, next) = (self.local(), self.local());
            let parts: Vec<_> = (0..=dictionaries.len()).map(|_| self.local()).collect();
            let packing = lambda(parts.clone(), app(var(next), [self.tuple(parts.into_iter().map(var).collect())]));
            operator = lambda([first, next], app(operator, [var(first), packing]));
            let value = Pattern::Evidence(scope, Box::new(checked));
            checked = self.match_tuple(dictionaries.into_iter().map(bind).chain([value]).collect());
        }
        block.statements.push(Statement::Bind { span: pattern.span, operator, action, pattern: checked, fail });
        block.rest = rest;
        (after_action, of_rest)
    }

    fn fail(&mut self, result: &Type, span: Span) -> Expr {
        if !self.is_rebound(known::from_string(), span) {
            return self.syntax(known::fail(), &[string_type()], result, span);
        }
        let (message, text) = (self.lifted_meta(), self.local());
        let converted = app(self.syntax(known::from_string(), &[string_type()], &message, span), [var(text)]);
        lambda([text], app(self.syntax(known::fail(), &[message], result, span), [converted]))
    }
}
