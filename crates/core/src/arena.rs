//! Where a module's Core lives, and the functions that build it.

use crate::{Alt, Binder, Binding, DataCon, Expr, Inline, Join, Literal, Node, Occurrence, Pattern, Var};
use bumpalo::Bump;
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Name, Symbol};
use std::cell::Cell;

#[derive(Default)]
pub struct Arena {
    memory: Bump,
    variables: Cell<u32>,
}

impl Arena {
    /// Every variable so far is below this number.
    pub fn variable_count(&self) -> usize {
        self.variables.get() as usize
    }

    pub fn fresh_var(&self) -> Var {
        Var(self.variables.replace(self.variables.get() + 1))
    }

    /// A binder for a fresh variable.
    pub fn binder<'a>(&self, name: Symbol, rep: Rep) -> Binder<'a> {
        Binder {
            var: self.fresh_var(),
            name,
            rep,
            is_dictionary: false,
            one_shot: false,
            is_evaluated: false,
            is_tail_called: false,
            inline: Inline::default(),
            occurrence: Occurrence::Many,
            signature: None,
        }
    }

    /// A binder like `binder`, for a fresh variable.
    pub fn rebind<'a>(&self, binder: &Binder<'a>) -> Binder<'a> {
        Binder { var: self.fresh_var(), occurrence: Occurrence::Many, is_tail_called: false, ..*binder }
    }

    /// A binder for each field of `con`.
    pub fn field_binders<'a>(&'a self, name: Symbol, con: &DataCon) -> &'a [Binder<'a>] {
        self.collect(con.fields.iter().map(|field| Binder {
            is_evaluated: field.is_strict,
            is_dictionary: field.is_dictionary,
            ..self.binder(name, field.rep)
        }))
    }

    /// Destructors do not run.
    #[inline]
    pub fn alloc<T>(&self, value: T) -> &T {
        self.memory.alloc(value)
    }

    #[inline]
    pub fn slice<T: Copy>(&self, items: &[T]) -> &[T] {
        self.memory.alloc_slice_copy(items)
    }

    /// The iterator may itself allocate here.
    #[inline]
    pub fn collect<T, I>(&self, items: I) -> &[T]
    where
        I: IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    {
        self.memory.alloc_slice_fill_iter(items)
    }

    pub fn var<'a>(&'a self, var: Var) -> Expr<'a> {
        self.alloc(Node::Var(var))
    }

    /// A mention of each binder.
    pub fn vars<'a>(&'a self, binders: &[Binder]) -> &'a [Expr<'a>] {
        self.collect(binders.iter().map(|binder| self.var(binder.var)))
    }

    pub fn global<'a>(&'a self, name: Name) -> Expr<'a> {
        self.alloc(Node::Global(name))
    }

    pub fn lit<'a>(&'a self, literal: Literal<'a>) -> Expr<'a> {
        self.alloc(Node::Lit(literal))
    }

    /// Accepts no arguments, and merges with a call.
    pub fn app<'a>(&'a self, function: Expr<'a>, args: &[Expr<'a>]) -> Expr<'a> {
        match *function {
            _ if args.is_empty() => function,
            Node::App(head, first) => self.alloc(Node::App(head, self.slice(&[first, args].concat()))),
            _ => self.alloc(Node::App(function, self.slice(args))),
        }
    }

    /// Accepts no binders, and merges with a lambda.
    pub fn lam<'a>(&'a self, binders: &[Binder<'a>], body: Expr<'a>) -> Expr<'a> {
        match *body {
            _ if binders.is_empty() => body,
            Node::Lam(more, body) => self.alloc(Node::Lam(self.slice(&[binders, more].concat()), body)),
            _ => self.alloc(Node::Lam(self.slice(binders), body)),
        }
    }

    pub fn con<'a>(&'a self, con: &'a DataCon<'a>, args: &[Expr<'a>]) -> Expr<'a> {
        self.alloc(Node::Con(con, self.slice(args)))
    }

    pub fn tuple<'a>(&'a self, components: &[Expr<'a>]) -> Expr<'a> {
        self.alloc(Node::Tuple(self.slice(components)))
    }

    pub fn prim<'a>(&'a self, op: PrimOp, args: &[Expr<'a>]) -> Expr<'a> {
        self.alloc(Node::Prim(op, self.slice(args)))
    }

    pub fn let_in<'a>(&'a self, binder: Binder<'a>, rhs: Expr<'a>, body: Expr<'a>) -> Expr<'a> {
        self.alloc(Node::Let(self.alloc(Binding { binder, rhs }), body))
    }

    /// Accepts no bindings. The group need not be truly recursive.
    pub fn let_rec<'a>(&'a self, bindings: &[Binding<'a>], body: Expr<'a>) -> Expr<'a> {
        if bindings.is_empty() { body } else { self.alloc(Node::LetRec(self.slice(bindings), body)) }
    }

    pub fn join<'a>(&'a self, join: Join<'a>, body: Expr<'a>) -> Expr<'a> {
        self.alloc(Node::Join(self.alloc(join), body))
    }

    pub fn jump<'a>(&'a self, label: Var, args: &[Expr<'a>]) -> Expr<'a> {
        self.alloc(Node::Jump(label, self.slice(args)))
    }

    pub fn case<'a>(&'a self, scrutinee: Expr<'a>, binder: Binder<'a>, alts: &[Alt<'a>]) -> Expr<'a> {
        self.alloc(Node::Case(scrutinee, self.alloc(binder), self.slice(alts)))
    }

    /// `case scrutinee of binder -> body`
    pub fn eval<'a>(&'a self, scrutinee: Expr<'a>, binder: Binder<'a>, body: Expr<'a>) -> Expr<'a> {
        self.case(scrutinee, binder, &[Alt { pattern: Pattern::Default, binders: &[], rhs: body }])
    }

    /// A `let` for a lifted binder, and a `case` for any other.
    pub fn bind<'a>(&'a self, binder: Binder<'a>, rhs: Expr<'a>, body: Expr<'a>) -> Expr<'a> {
        if binder.rep.is_lifted() { self.let_in(binder, rhs, body) } else { self.eval(rhs, binder, body) }
    }
}
