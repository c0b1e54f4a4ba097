//! The declarations that the prompt wraps an input in.

// Note [A statement is two modules]
// What `e` means depends on its type: an action is run, and anything else is printed. So `e` is compiled once, as
//     $input () = e
// and then a second module is tried in each form, until one is well typed:
//     it = resultOf $input;  $run = runThen print it $input      an action whose result can be shown
//     it = resultOf $input;  $run = runThen ignore it $input     any other action
//     it = $input ();        $run = print it
// In the first two, `it` has only a type until the action has run. Then its name is bound to the result.

use rhc_span::{Module, Name, Namespace, Span, Symbol, builtin};
use rhc_syntax::ast::*;

rhc_span::known_names! {
    "base" "GHC.Interactive" {
        in_io = Value "inIO", return_io = Value "returnIO", result_of = Value "resultOf", run_then = Value "runThen",
        ignore = Value "ignore", as_macro = Value "asMacro", as_command = Value "asCommand",
    }
    "base" "Data.Functor" { void = Value "void" }
    "base" "System.IO" { print = Value "print" }
}

/// These cannot be written, so no input can mention them.
pub const INPUT: &str = "$input";
pub const RUN: &str = "$run";

pub fn value(module: Module, symbol: impl Into<Symbol>) -> Name {
    Name::new(module, Namespace::Value, symbol.into())
}

/// Builds syntax that all seems to come from one place, which errors point at.
#[derive(Clone, Copy)]
pub struct At(pub Span);

impl At {
    pub fn global(self, name: Name) -> Expr {
        Expr::new(self.0, ExprKind::Var(Ident::global(self.0, name)))
    }

    pub fn unit(self) -> Expr {
        Expr::new(self.0, ExprKind::Con(Ident::global(self.0, builtin::unit())))
    }

    pub fn own(self, symbol: Symbol) -> Expr {
        Expr::new(self.0, ExprKind::Var(Ident::new(self.0, symbol)))
    }

    pub fn call(self, function: Name, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments = arguments.into_iter().map(Arg::Value).collect();
        Expr::new(self.0, ExprKind::App(Box::new(self.global(function)), arguments))
    }

    fn unit_pattern(self) -> Pat {
        Pat::constructor(self.0, Ident::global(self.0, builtin::unit()), Vec::new())
    }

    fn declaration(self, kind: BindingKind) -> Decl {
        Decl::Binding(Binding { span: self.0, kind, uses: Vec::new() })
    }

    fn clause(self, name: &str, patterns: Vec<Pat>, body: Expr) -> Decl {
        let clauses = vec![Clause { span: self.0, patterns, rhs: Rhs::plain(body) }];
        self.declaration(BindingKind::Function { name: Ident::new(self.0, name.into()), clauses })
    }

    /// `name = body`
    pub fn define(self, name: &str, body: Expr) -> Decl {
        self.clause(name, Vec::new(), body)
    }

    /// `$input () = body`
    pub fn input(self, body: Expr) -> Decl {
        self.clause(INPUT, vec![self.unit_pattern()], body)
    }

    /// `(x, (y, ())) = body`
    pub fn define_all(self, variables: &[Symbol], body: Expr) -> Decl {
        let pair = |rest, &symbol: &Symbol| {
            let first = Pat::new(self.0, PatKind::Var(Ident::new(self.0, symbol)));
            Pat::new(self.0, PatKind::Tuple(Boxity::Boxed, vec![first, rest]))
        };
        let pattern = variables.iter().rev().fold(self.unit_pattern(), pair);
        self.declaration(BindingKind::Pattern(Box::new(pattern), Rhs::plain(body)))
    }

    /// `inIO (do statement; returnIO (x, (y, ())))`
    pub fn action(self, statement: Stmt) -> Expr {
        let result = self.call(return_io(), [rhc_rename::Prompt::bound_variables(self.0)]);
        let statements = vec![statement, Stmt { span: self.0, kind: StmtKind::Expr(result) }];
        let block = Do { qualifier: None, is_recursive: false, statements };
        self.call(in_io(), [Expr::new(self.0, ExprKind::Do(Box::new(block)))])
    }
}
