//! Quoting expressions, statements and patterns.

use super::Quoter;
use crate::name::{flavoured, global_name};
use crate::{Tree, node};
use rhc_span::{Namespace, Symbol, builtin, with_stack};
use rhc_syntax::ast::*;

rhc_span::known_names! { "base" "GHC.Num" { negate = Value "negate" } }

fn without_parens(mut expr: &Expr) -> &Expr {
    while let ExprKind::Paren(inner) = &expr.kind {
        expr = inner;
    }
    expr
}

impl<'q> Quoter<'q> {
    pub fn expr(&mut self, expr: &'q Expr) -> Tree {
        with_stack(|| self.expr_step(without_parens(expr)))
    }

    fn expr_step(&mut self, expr: &'q Expr) -> Tree {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) if name.target == Target::Unresolved => {
                node!(UnboundVarE, self.name(name))
            }
            ExprKind::Var(name) => node!(VarE, self.name(name)),
            ExprKind::Con(name) => node!(ConE, self.name(name)),
            ExprKind::Literal(literal) => node!(LitE, self.literal(literal, 1, span)),
            ExprKind::Hole(name) => node!(UnboundVarE, flavoured(*name, node!(NameS))),
            ExprKind::ImplicitParam(name) => node!(ImplicitParamVarE, *name),
            ExprKind::Label(name) => node!(LabelE, *name),
            ExprKind::App(function, args) => args.iter().fold(self.expr(function), |function, arg| match arg {
                Arg::Value(value) => node!(AppE, function, self.expr(value)),
                Arg::Type(ty) => node!(AppTypeE, function, self.ty(ty)),
            }),
            ExprKind::Infix(infix) => self.infix(Some(&infix.left), &infix.operator, Some(&infix.right)),
            ExprKind::LeftSection(operand, operator) => self.infix(Some(operand), operator, None),
            ExprKind::RightSection(operator, operand) => self.infix(None, operator, Some(operand)),
            ExprKind::Negate(operand) => node!(AppE, node!(VarE, global_name(negate())), self.expr(operand)),
            ExprKind::Tuple(Boxity::Unboxed, parts) if parts.is_empty() => {
                node!(ConE, global_name(builtin::unboxed_tuple(Namespace::Constructor, 0)))
            }
            ExprKind::Tuple(boxity, parts) => {
                let parts = self.each(parts, |this, part| this.maybe_expr(part.as_ref()));
                if *boxity == Boxity::Boxed { node!(TupE, parts) } else { node!(UnboxedTupE, parts) }
            }
            ExprKind::Sum { alternative, arity, value } => {
                node!(UnboxedSumE, self.expr(value), alternative + 1, *arity)
            }
            ExprKind::List(elements) => node!(ListE, self.each(elements, Self::expr)),
            ExprKind::Range { from, then, to } => {
                let name = ["FromR", "FromToR", "FromThenR", "FromThenToR"][2 * then.iter().len() + to.iter().len()];
                let bounds = [Some(from), then.as_ref(), to.as_ref()].into_iter().flatten();
                node!(ArithSeqE, Tree::Con(name, bounds.map(|bound| self.expr(bound)).collect()))
            }
            ExprKind::Comprehension(result, statements) => {
                let mut all: Vec<_> = statements.iter().map(|statement| self.statement(statement)).collect();
                all.push(node!(NoBindS, self.expr(result)));
                node!(CompE, all)
            }
            ExprKind::Lambda(clause) => {
                node!(LamE, self.each(&clause.patterns, Self::pattern), self.expr(&clause.rhs.alternatives[0].body))
            }
            ExprKind::LambdaCase(clauses) => node!(LamCaseE, self.each(clauses, Self::alternative)),
            ExprKind::LambdaCases(clauses) => node!(LamCasesE, self.each(clauses, Self::clause)),
            ExprKind::Case(subject, clauses) => node!(CaseE, self.expr(subject), self.each(clauses, Self::alternative)),
            ExprKind::If(condition, yes, no) => node!(CondE, self.expr(condition), self.expr(yes), self.expr(no)),
            ExprKind::MultiIf(alternatives) => node!(MultiIfE, self.each(alternatives, Self::guarded)),
            ExprKind::Let(bindings, body) => node!(LetE, self.bindings(bindings), self.expr(body)),
            ExprKind::Do(block) => {
                let qualifier = Tree::from(block.qualifier.map(|module| node!(ModName, module)));
                let statements = self.each(&block.statements, Self::statement);
                Tree::Con(if block.is_recursive { "MDoE" } else { "DoE" }, vec![qualifier, statements])
            }
            ExprKind::Record(constructor, record) => {
                node!(RecConE, self.name(constructor), self.each(&record.fields, Self::field))
            }
            ExprKind::Update(record, updates) => node!(RecUpdE, self.expr(record), self.each(updates, Self::update)),
            ExprKind::GetField(record, label) => node!(GetFieldE, self.expr(record), *label),
            ExprKind::Projection(labels) => {
                let later = labels[1..].iter().copied().map(<Tree as From<Symbol>>::from).collect();
                node!(ProjectionE, Tree::Con(":|", vec![labels[0].into(), later]))
            }
            ExprKind::Typed(inner, signature) => node!(SigE, self.expr(inner), self.ty(&signature.body)),
            ExprKind::Static(inner) => node!(StaticE, self.expr(inner)),
            ExprKind::Splice(splice) => self.splice(Category::Expr, splice),
            ExprKind::CostCentre(..) => self.refuse(span, "a cost centre"),
            ExprKind::Quote(..) => self.refuse(span, "another quotation"),
            _ => self.refuse(span, "arrow notation"),
        }
    }

    fn maybe_expr(&mut self, expr: Option<&'q Expr>) -> Tree {
        expr.map(|expr| self.expr(expr)).into()
    }

    fn infix(&mut self, left: Option<&'q Expr>, operator: &'q Expr, right: Option<&'q Expr>) -> Tree {
        node!(InfixE, self.maybe_expr(left), self.expr(operator), self.maybe_expr(right))
    }

    fn field(&mut self, field: &'q Field<Expr>) -> Tree {
        (self.name(&field.label), self.expr(&field.value)).into()
    }

    fn update(&mut self, FieldUpdate { field, candidates, path }: &'q FieldUpdate) -> Tree {
        match (candidates.is_empty(), path.is_empty()) {
            (true, true) => self.field(field),
            (false, _) => self.refuse(field.label.span, "an update of an ambiguous field"),
            (_, false) => self.refuse(field.label.span, "an update of a nested field"),
        }
    }

    /// The `Body` and the declarations that follow the first field of a `Clause`, a `Match` and a `ValD`.
    pub(super) fn with_rhs(&mut self, constructor: &'static str, first: Tree, rhs: &'q Rhs) -> Tree {
        let body = match &rhs.alternatives[..] {
            [only] if only.guards.is_empty() => node!(NormalB, self.expr(&only.body)),
            alternatives => node!(GuardedB, self.each(alternatives, Self::guarded)),
        };
        let declarations = rhs.bindings.as_deref().map_or(Tree::NIL, |bindings| with_stack(|| self.bindings(bindings)));
        Tree::Con(constructor, vec![first, body, declarations])
    }

    pub(super) fn clause(&mut self, clause: &'q Clause) -> Tree {
        let patterns = self.each(&clause.patterns, Self::pattern);
        self.with_rhs("Clause", patterns, &clause.rhs)
    }

    fn alternative(&mut self, clause: &'q Clause) -> Tree {
        let pattern = self.pattern(&clause.patterns[0]);
        self.with_rhs("Match", pattern, &clause.rhs)
    }

    fn guarded(&mut self, guarded: &'q Guarded) -> Tree {
        let guard = match &guarded.guards[..] {
            [Stmt { kind: StmtKind::Expr(condition), .. }] => node!(NormalG, self.expr(condition)),
            guards => node!(PatG, self.each(guards, Self::statement)),
        };
        (guard, self.expr(&guarded.body)).into()
    }

    fn statement(&mut self, statement: &'q Stmt) -> Tree {
        match &statement.kind {
            StmtKind::Bind(pattern, action) => node!(BindS, self.pattern(pattern), self.expr(action)),
            StmtKind::Let(bindings) => node!(LetS, self.bindings(bindings)),
            StmtKind::Expr(action) => node!(NoBindS, self.expr(action)),
            StmtKind::Rec(rec) => node!(RecS, self.each(&rec.statements, Self::statement)),
            StmtKind::Parallel(branches) => {
                node!(ParS, self.each(branches, |this, branch| this.each(&branch.statements, Self::statement)))
            }
            StmtKind::Transform(_) => self.refuse(statement.span, "`then` in a comprehension"),
        }
    }

    pub(super) fn pattern(&mut self, pattern: &'q Pat) -> Tree {
        let span = pattern.span;
        with_stack(|| match &pattern.kind {
            PatKind::Wildcard => node!(WildP),
            PatKind::Var(name) => node!(VarP, self.name(name)),
            PatKind::Literal(literal) => node!(LitP, self.literal(literal, 1, span)),
            PatKind::Negative(literal) => node!(LitP, self.literal(literal, -1, span)),
            PatKind::Con(con) => self.constructor_pattern(con),
            PatKind::Paren(inner) => self.pattern(inner),
            PatKind::Tuple(Boxity::Boxed, parts) => node!(TupP, self.each(parts, Self::pattern)),
            PatKind::Tuple(Boxity::Unboxed, parts) => node!(UnboxedTupP, self.each(parts, Self::pattern)),
            PatKind::Sum { alternative, arity, value } => {
                node!(UnboxedSumP, self.pattern(value), alternative + 1, *arity)
            }
            PatKind::List(elements) => node!(ListP, self.each(elements, Self::pattern)),
            PatKind::As(name, inner) => node!(AsP, self.name(name), self.pattern(inner)),
            PatKind::Lazy(inner) => node!(TildeP, self.pattern(inner)),
            PatKind::Bang(inner) => node!(BangP, self.pattern(inner)),
            PatKind::View(function, inner) => node!(ViewP, self.expr(function), self.pattern(inner)),
            PatKind::Typed(inner, signature) => node!(SigP, self.pattern(inner), self.ty(&signature.body)),
            PatKind::Splice(splice) => self.splice(Category::Pat, splice),
            PatKind::NPlusK(..) | PatKind::Operators(_) => self.refuse(span, "an n+k pattern"),
        })
    }

    fn constructor_pattern(&mut self, con: &'q ConPat) -> Tree {
        let name = self.name(&con.constructor);
        match &con.args {
            ConArgs::Positional(args) if con.is_infix => {
                node!(InfixP, self.pattern(&args[0]), name, self.pattern(&args[1]))
            }
            ConArgs::Positional(args) => {
                let types = self.each(&con.type_args, |this, ty| this.ty(&ty.body));
                node!(ConP, name, types, self.each(args, Self::pattern))
            }
            ConArgs::Record(record) => {
                let field = |this: &mut Self, field: &'q Field<Pat>| {
                    (this.name(&field.label), this.pattern(&field.value)).into()
                };
                node!(RecP, name, self.each(&record.fields, field))
            }
        }
    }
}
