//! Prints expressions, statements and patterns.

use super::{Block, Each, Joined, Operator, Print, Printer, after, commas, put, string};
use crate::ast::*;
use rhc_span::with_stack;

pub(super) fn brackets(boxity: Boxity) -> (&'static str, &'static str) {
    if boxity == Boxity::Boxed { ("(", ")") } else { ("(# ", " #)") }
}

fn sum(out: &mut Printer, alternative: usize, arity: usize, value: &impl Print) {
    put!(out, "(# ", "| ".repeat(alternative), value, " |".repeat(arity - alternative - 1), " #)");
}

/// An operand of a nested operator, or the operator itself.
struct Nested<'a, T>(&'a T);
struct Between<'a>(&'a Expr);

impl Print for Nested<'_, Expr> {
    fn print(&self, out: &mut Printer) {
        let is_nested = matches!(self.0.kind, ExprKind::Infix(_) | ExprKind::Negate(_));
        put!(out, is_nested.then_some("("), self.0, is_nested.then_some(")"));
    }
}

impl Print for Nested<'_, Pat> {
    fn print(&self, out: &mut Printer) {
        let is_nested = match &self.0.kind {
            PatKind::Con(con) => matches!(&con.args, ConArgs::Positional(args) if !args.is_empty()),
            kind => matches!(kind, PatKind::Operators(_) | PatKind::Negative(_) | PatKind::NPlusK(..)),
        };
        put!(out, is_nested.then_some("("), self.0, is_nested.then_some(")"));
    }
}

impl Print for Between<'_> {
    fn print(&self, out: &mut Printer) {
        match &self.0.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => put!(out, Operator(name)),
            _ => put!(out, " `", self.0, "` "),
        }
    }
}

impl Print for Expr {
    fn print(&self, out: &mut Printer) {
        with_stack(|| self.kind.print(out));
    }
}

impl Print for ExprKind {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Var(name) | Self::Con(name) => put!(out, name),
            Self::Literal(literal) => put!(out, literal),
            Self::Hole(name) => put!(out, name),
            Self::ImplicitParam(name) => put!(out, "?", name),
            Self::Label(name) => put!(out, "#", string(name.as_str())),
            Self::App(function, args) => put!(out, function, Each(" ", args)),
            Self::Operators(items) => put!(out, Each("", items)),
            Self::Infix(infix) => put!(out, Nested(&infix.left), Between(&infix.operator), Nested(&infix.right)),
            Self::Negate(operand) => put!(out, "-", Nested(&**operand)),
            Self::Paren(inner) => put!(out, "(", inner, ")"),
            Self::LeftSection(operand, operator) => put!(out, "(", operand, Between(operator), ")"),
            Self::RightSection(operator, operand) => put!(out, "(", Between(operator), operand, ")"),
            Self::Tuple(boxity, parts) => put!(out, brackets(*boxity).0, commas(parts), brackets(*boxity).1),
            Self::Sum { alternative, arity, value } => sum(out, *alternative, *arity, value),
            Self::List(elements) => put!(out, "[", commas(elements), "]"),
            Self::Range { from, then, to } => put!(out, "[", from, after(", ", then), " ..", after(" ", to), "]"),
            Self::Comprehension(result, statements) => put!(out, "[", result, " | ", commas(statements), "]"),
            Self::Lambda(clause) => put!(out, "\\ ", clause),
            Self::LambdaCase(clauses) => put!(out, "\\case", Block(clauses)),
            Self::LambdaCases(clauses) => put!(out, "\\cases", Block(clauses)),
            Self::Case(scrutinee, clauses) => put!(out, "case ", scrutinee, " of", Block(clauses)),
            Self::If(condition, yes, no) => put!(out, "if ", condition, " then ", yes, " else ", no),
            Self::MultiIf(alternatives) => put!(out, "if {", Alternatives(alternatives, " -> "), " }"),
            Self::Let(bindings, body) => put!(out, "let", bindings, " in ", body),
            Self::Do(block) => {
                let keyword = if block.is_recursive { "mdo" } else { "do" };
                put!(out, block.qualifier.map(|qualifier| (qualifier, ".")), keyword, Block(&block.statements));
            }
            Self::Record(constructor, fields) => put!(out, constructor, fields),
            Self::Update(record, updates) => put!(out, record, " { ", commas(updates), " }"),
            Self::GetField(record, field) => put!(out, record, ".", field),
            Self::Projection(fields) => put!(out, "(", Each(".", fields), ")"),
            Self::Typed(inner, ty) => put!(out, inner, " :: ", ty),
            Self::CostCentre(name, body) => put!(out, "{-# SCC ", string(name.as_str()), " #-} ", body),
            Self::Static(body) => put!(out, "static ", body),
            Self::Proc(pattern, command) => put!(out, "proc ", pattern, " -> ", command),
            Self::ArrowApp { arrow, input, is_higher_order } => {
                put!(out, arrow, if *is_higher_order { " -<< " } else { " -< " }, input);
            }
            Self::ArrowForm(operator, commands) => put!(out, "(| ", operator, Each(" ", commands), " |)"),
            Self::Quote(quote, _) => put!(out, quote),
            Self::Splice(splice) => put!(out, splice),
            Self::PatternOnly(pattern) => put!(out, pattern),
        }
    }
}

impl Print for Arg {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Value(value) => put!(out, value),
            Self::Type(ty) => put!(out, "@", ty),
        }
    }
}

impl<T: Print> Print for Fields<T> {
    fn print(&self, out: &mut Printer) {
        let dots = self.wildcard.map(|_| if self.fields.is_empty() { ".." } else { ", .." });
        put!(out, " { ", commas(&self.fields), dots, " }");
    }
}

impl<T: Print> Print for Field<T> {
    fn print(&self, out: &mut Printer) {
        put!(out, self.label, " = ", self.value);
    }
}

impl Print for FieldUpdate {
    fn print(&self, out: &mut Printer) {
        put!(out, self.field.label, Each(".", &self.path), " = ", self.field.value);
    }
}

impl Print for Quote {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Expr(expr) => put!(out, "[| ", expr, " |]"),
            Self::TypedExpr(expr) => put!(out, "[|| ", expr, " ||]"),
            Self::Pat(pattern) => put!(out, "[p| ", pattern, " |]"),
            Self::Type(ty) => put!(out, "[t| ", ty, " |]"),
            Self::Decls(decls) => put!(out, "[d|", Block(decls), " |]"),
            Self::Group(group) => put!(out, "[d|\n", super::print_group(group).as_str(), "|]"),
            Self::ValueName(name) => put!(out, "'", name),
            Self::TypeName(name) => put!(out, "''", name),
        }
    }
}

impl Print for Splice {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Untyped(expr @ Expr { kind: ExprKind::Var(_) | ExprKind::Paren(_), .. }) => put!(out, "$", expr),
            Self::Untyped(expr) => put!(out, "$(", expr, ")"),
            Self::Typed(expr) => put!(out, "$$", expr),
            Self::Quasi { quoter, text } => put!(out, "[", quoter, "|", text, "|]"),
        }
    }
}

/// Guarded right-hand sides, and what separates each from its guards.
struct Alternatives<'a>(&'a [Guarded], &'a str);

impl Print for Alternatives<'_> {
    fn print(&self, out: &mut Printer) {
        for Guarded { guards, body, .. } in self.0 {
            if !guards.is_empty() {
                out.new_line();
                put!(out, "  | ", commas(guards));
            }
            put!(out, self.1, body);
        }
    }
}

pub(super) fn print_rhs(out: &mut Printer, rhs: &Rhs, separator: &str) {
    put!(out, Alternatives(&rhs.alternatives, separator), after(" where", &rhs.bindings));
}

/// A clause of a function.
pub(super) struct Equation<'a>(pub &'a Ident, pub &'a Clause);

impl Print for Equation<'_> {
    fn print(&self, out: &mut Printer) {
        put!(out, self.0);
        self.1.patterns.iter().for_each(|pattern| put!(out, " ", Nested(pattern)));
        print_rhs(out, &self.1.rhs, " = ");
    }
}

impl Print for Clause {
    fn print(&self, out: &mut Printer) {
        put!(out, Joined(&self.patterns, " "));
        print_rhs(out, &self.rhs, " -> ");
    }
}

impl Print for Stmt {
    fn print(&self, out: &mut Printer) {
        match &self.kind {
            StmtKind::Bind(pattern, value) => put!(out, pattern, " <- ", value),
            StmtKind::Let(bindings) => put!(out, "let", bindings),
            StmtKind::Expr(expr) => put!(out, expr),
            StmtKind::Rec(rec) => put!(out, "rec", Block(&rec.statements)),
            StmtKind::Parallel(branches) => put!(out, Joined(branches, " | ")),
            StmtKind::Transform(transform) => {
                let Transform { before, is_group, using, by, .. } = &**transform;
                with_stack(|| put!(out, before, (!before.statements.is_empty()).then_some(", ")));
                match is_group {
                    true => put!(out, "then group", after(" by ", by), " using ", using),
                    false => put!(out, "then ", using, after(" by ", by)),
                }
            }
        }
    }
}

impl Print for Branch {
    fn print(&self, out: &mut Printer) {
        put!(out, commas(&self.statements));
    }
}

impl Print for Pat {
    fn print(&self, out: &mut Printer) {
        with_stack(|| match &self.kind {
            PatKind::Wildcard => put!(out, "_"),
            PatKind::Var(name) => put!(out, name),
            PatKind::Literal(literal) => put!(out, literal),
            PatKind::Negative(literal) => put!(out, "-", literal),
            PatKind::NPlusK(name, literal) => put!(out, name, " + ", literal),
            PatKind::Con(con) => match &con.args {
                ConArgs::Positional(args) if con.is_infix => {
                    put!(out, Nested(&args[0]), Operator(&con.constructor), Nested(&args[1]));
                }
                ConArgs::Positional(args) => put!(out, con.constructor, Each(" @", &con.type_args), Each(" ", args)),
                ConArgs::Record(fields) => put!(out, con.constructor, fields),
            },
            PatKind::Operators(items) => put!(out, Each("", items)),
            PatKind::Paren(inner) => put!(out, "(", inner, ")"),
            PatKind::Tuple(boxity, parts) => put!(out, brackets(*boxity).0, commas(parts), brackets(*boxity).1),
            PatKind::Sum { alternative, arity, value } => sum(out, *alternative, *arity, value),
            PatKind::List(elements) => put!(out, "[", commas(elements), "]"),
            PatKind::As(name, inner) => put!(out, name, "@", inner),
            PatKind::Lazy(inner) => put!(out, "~", inner),
            PatKind::Bang(inner) => put!(out, "!", inner),
            PatKind::View(function, inner) => put!(out, function, " -> ", inner),
            PatKind::Typed(inner, ty) => put!(out, inner, " :: ", ty),
            PatKind::Splice(splice) => put!(out, splice),
        });
    }
}
