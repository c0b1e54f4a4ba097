//! Statements. Each leaves its variables in scope, so a block of any length is a loop.

use crate::pattern::Binder;
use crate::renamer::Renamer;
use crate::scope::Written;
use rhc_span::{Diagnostic, Namespace, Span, Symbol, with_stack};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(crate) enum Context {
    Guard,
    Comprehension,
    /// With the qualifier of `M.do`.
    Do(Option<Symbol>),
}

/// A statement of a recursive block, with what it binds and mentions.
struct Analysed {
    statement: Stmt,
    binders: Vec<Ident>,
    uses: Vec<Target>,
}

impl Renamer<'_> {
    pub(crate) fn do_block(&mut self, span: Span, block: &mut Do) {
        let context = Context::Do(block.qualifier);
        let Some(mut last) = block.statements.pop() else { return self.error(span, None, "this `do` block is empty") };
        if block.is_recursive {
            let analysed = self.recursive_statements(std::mem::take(&mut block.statements), context);
            block.statements = self.segments(analysed, context);
        } else {
            self.statements(&mut block.statements, context);
        }
        if let StmtKind::Expr(result) = &mut last.kind {
            self.expr(result);
        } else {
            let error = Diagnostic::error(last.span, "the last statement of a `do` block must be an expression");
            self.diagnostics.push(error.code(55814).hint("end the block with an action, such as `pure ()`"));
        }
        block.statements.push(last);
    }

    pub(crate) fn statements(&mut self, statements: &mut [Stmt], context: Context) {
        for statement in statements {
            let span = statement.span;
            self.rebind_statement(statement, context);
            match &mut statement.kind {
                StmtKind::Bind(pattern, value) => {
                    self.expr(value);
                    self.patterns(std::slice::from_mut(pattern));
                }
                StmtKind::Let(bindings) => with_stack(|| self.local_bindings(bindings)),
                StmtKind::Expr(expr) => self.expr(expr),
                StmtKind::Rec(rec) => {
                    let analysed = self.recursive_statements(std::mem::take(&mut rec.statements), context);
                    **rec = knot(analysed);
                }
                StmtKind::Parallel(branches) => self.parallel(span, branches),
                StmtKind::Transform(transform) => with_stack(|| self.transform(transform)),
            }
        }
    }

    fn rebind_statement(&mut self, statement: &Stmt, context: Context) {
        let qualifier = match context {
            Context::Do(qualifier) => qualifier,
            Context::Comprehension if self.has(Extension::MonadComprehensions) => None,
            _ => return,
        };
        let functions: &[&str] = match (&statement.kind, context) {
            (StmtKind::Let(_), _) => &[],
            (StmtKind::Bind(..), _) => &[">>=", "fail"],
            (StmtKind::Expr(_), Context::Comprehension) => &[">>", "guard"],
            (StmtKind::Expr(_), _) => &[">>"],
            (StmtKind::Rec(_), _) => &[">>=", "return", "mfix"],
            (StmtKind::Parallel(_), _) => &[">>=", "return", "mzip"],
            (StmtKind::Transform(_), _) => &[">>=", "return", "fmap"],
        };
        self.rebind_qualified(statement.span, qualifier, functions);
        if self.has(Extension::OverloadedStrings) {
            self.rebind(statement.span, &["fromString"]);
        }
        if self.has(Extension::ApplicativeDo) {
            self.rebind_qualified(statement.span, qualifier, &[">>=", "fmap", "<*>", "join", "pure"]);
        }
    }

    /// Renames statements and ends the scope of their variables, after `finally` has seen them.
    fn branch(&mut self, branch: &mut Branch, finally: impl FnOnce(&mut Self)) {
        let depth = self.locals.depth();
        self.statements(&mut branch.statements, Context::Comprehension);
        branch.binders = self.locals.bound_since(depth, Namespace::Value);
        finally(self);
        self.locals.leave(depth);
    }

    fn parallel(&mut self, span: Span, branches: &mut [Branch]) {
        let first = self.locals.next_id();
        branches.iter_mut().for_each(|branch| self.branch(branch, |_| {}));
        for binder in branches.iter().flat_map(|branch| &branch.binders) {
            if self.locals.get(Namespace::Value, binder.symbol).is_some_and(|other| other >= first) {
                self.error(span, 81232, format!("`{binder}` is bound in more than one branch"));
            }
            self.locals.reveal(Namespace::Value, binder);
        }
    }

    fn transform(&mut self, transform: &mut Transform) {
        self.expr(&mut transform.using);
        self.branch(&mut transform.before, |renamer| transform.by.iter_mut().for_each(|by| renamer.expr(by)));
        transform.before.binders.iter().for_each(|binder| self.note_use(binder.target, Written::Unqualified));
        transform.rebound = transform.before.binders.clone();
        transform.rebound.iter_mut().for_each(|binder| self.locals.bind(Namespace::Value, binder));
    }

    /// Renames statements whose variables are all in scope in all of them. Inner `rec` blocks are dissolved.
    fn recursive_statements(&mut self, statements: Vec<Stmt>, context: Context) -> Vec<Analysed> {
        let first = self.locals.next_id();
        let mut waiting: Vec<_> = statements.into_iter().rev().collect();
        let mut analysed = Vec::with_capacity(waiting.len());
        while let Some(mut statement) = waiting.pop() {
            let depth = self.locals.depth();
            match &mut statement.kind {
                StmtKind::Rec(inner) => {
                    waiting.extend(inner.statements.drain(..).rev());
                    continue;
                }
                StmtKind::Bind(pattern, _) => self.pattern(pattern, Binder::Local(first)),
                StmtKind::Let(bindings) if !bindings.implicit_params.is_empty() => {
                    self.error(statement.span, 50730, "an implicit parameter cannot be bound in a recursive block");
                }
                StmtKind::Let(bindings) => self.declare_locals(bindings, first),
                _ => {}
            }
            analysed.push(Analysed {
                statement,
                binders: self.locals.bound_since(depth, Namespace::Value),
                uses: Vec::new(),
            });
        }
        for Analysed { statement, uses, .. } in &mut analysed {
            self.rebind_statement(statement, context);
            *uses = self.collecting_uses(|renamer| match &mut statement.kind {
                StmtKind::Bind(_, value) | StmtKind::Expr(value) => renamer.expr(value),
                StmtKind::Let(bindings) => renamer.define_locals(bindings),
                _ => {}
            });
        }
        analysed
    }

    /// Wraps each shortest run of statements that refers forwards in a `rec`, as `mdo` means.
    fn segments(&mut self, analysed: Vec<Analysed>, context: Context) -> Vec<Stmt> {
        let definitions = definitions(&analysed);
        let (mut statements, mut segment, mut end) = (Vec::new(), Vec::new(), None);
        for (index, item) in analysed.into_iter().enumerate() {
            // A `let` may refer to itself without help.
            let nearest = index + usize::from(matches!(item.statement.kind, StmtKind::Let(_)));
            let furthest = item.uses.iter().filter_map(|target| definitions.get(target).copied()).max();
            end = end.max(furthest.filter(|&furthest| furthest >= nearest));
            if end.is_none() {
                statements.push(item.statement);
                continue;
            }
            segment.push(item);
            if end.take_if(|end| *end == index).is_some() {
                let span = segment[0].statement.span.to(segment[segment.len() - 1].statement.span);
                let statement = Stmt { span, kind: StmtKind::Rec(Box::new(knot(std::mem::take(&mut segment)))) };
                self.rebind_statement(&statement, context);
                statements.push(statement);
            }
        }
        statements
    }
}

/// The index of the statement that binds each variable.
fn definitions(analysed: &[Analysed]) -> FxHashMap<Target, usize> {
    let numbered = analysed.iter().enumerate();
    numbered.flat_map(|(index, item)| item.binders.iter().map(move |binder| (binder.target, index))).collect()
}

fn knot(analysed: Vec<Analysed>) -> Rec {
    let mut first_uses = FxHashMap::default();
    let mut rec = Rec { statements: Vec::new(), binders: Vec::new(), recursive: Vec::new() };
    for (index, Analysed { statement, binders, uses }) in analysed.into_iter().enumerate() {
        for target in uses {
            first_uses.entry(target).or_insert(index);
        }
        let is_let = matches!(statement.kind, StmtKind::Let(_));
        let is_needed_early = |binder: &&Ident| first_uses.get(&binder.target).is_some_and(|&at| at < index || !is_let);
        rec.recursive.extend(binders.iter().filter(is_needed_early));
        rec.binders.extend(binders);
        rec.statements.push(statement);
    }
    rec
}
