//! Common subexpressions: a constructor, sum or number that has a name is not built again.
//! Thunks are never merged; see Note [Sharing a stream leaks].

use crate::term::{self, Key};
use rhc_core::{Alt, Arena, Expr, Node, Pattern, Program, Var};
use rhc_prim::{Code, Effect};
use rustc_hash::FxHashMap;

pub fn eliminate(program: &mut Program) {
    for binding in program.bindings.iter_mut().filter(|binding| !binding.is_dictionary) {
        let (available, scope, replaced) = Default::default();
        binding.rhs = Eliminator { arena: program.arena, available, scope, replaced, closures: 0 }.expr(binding.rhs);
    }
}

struct Eliminator<'a> {
    arena: &'a Arena,
    /// Keyed also by the closure that has the value at hand: capturing it in another would cost as much as it saves.
    available: FxHashMap<(u32, Key<'a>), Var>,
    scope: Vec<(u32, Key<'a>)>,
    replaced: FxHashMap<Var, Expr<'a>>,
    closures: u32,
}

impl<'a> Eliminator<'a> {
    fn find(&self, expr: Expr<'a>) -> Option<Expr<'a>> {
        self.available.get(&(self.closures, term::key(expr)?)).map(|&var| self.arena.var(var))
    }

    /// Runs `inside` with `var` as the name of `value`.
    fn naming<T>(&mut self, value: Option<Expr<'a>>, var: Var, inside: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.scope.len();
        if let Some(key) = value.and_then(term::key).map(|key| (self.closures, key))
            && !self.available.contains_key(&key)
        {
            self.available.insert(key, var);
            self.scope.push(key);
        }
        let result = rhc_span::with_stack(|| inside(self));
        for key in self.scope.drain(start..) {
            self.available.remove(&key);
        }
        result
    }

    fn operand(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let is_closure = u32::from(!expr.is_atom() && !matches!(expr, Node::Con(..)));
        self.closures += is_closure;
        let expr = self.expr(expr);
        self.closures -= is_closure;
        expr
    }

    fn expr(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        match *expr {
            Node::Var(var) => self.replaced.get(&var).copied().unwrap_or(expr),
            Node::Con(_, []) => expr,
            Node::Con(_, args) => {
                let built = expr.map_children(arena, |arg| self.operand(arg));
                if args.iter().all(|arg| arg.is_atom()) { self.find(built).unwrap_or(built) } else { built }
            }
            Node::Lam(binders, body) => {
                self.closures += 1;
                let body = rhc_span::with_stack(|| self.expr(body));
                self.closures -= 1;
                arena.alloc(Node::Lam(binders, body))
            }
            Node::Let(binding, body) => match self.operand(binding.rhs) {
                rhs @ Node::Var(_) => {
                    self.replaced.insert(binding.binder.var, rhs);
                    rhc_span::with_stack(|| self.expr(body))
                }
                rhs => {
                    let value = matches!(rhs, Node::Con(..)).then_some(rhs);
                    arena.let_in(binding.binder, rhs, self.naming(value, binding.binder.var, |this| this.expr(body)))
                }
            },
            Node::LetRec(_, body) => {
                expr.map_children(
                    arena,
                    |child| if std::ptr::eq(child, body) { self.expr(child) } else { self.operand(child) },
                )
            }
            Node::Case(scrutinee, binder, alts) => {
                let scrutinee = rhc_span::with_stack(|| self.expr(scrutinee));
                let is_number =
                    !binder.rep.is_pointer() && !binder.rep.is_void() && !matches!(binder.rep, rhc_core::Rep::Tuple(_));
                let is_pure = match *scrutinee {
                    Node::Prim(op, _) => op.info().effect <= Effect::CanFail && op.info().code == Code::Inline,
                    _ => matches!(scrutinee, Node::App(..)),
                };
                // A comparison is fused with its branch, which is cheaper than keeping its result.
                let is_shared =
                    is_number && is_pure && !matches!(scrutinee, Node::Prim(rhc_core::PrimOp::Compare(..), _));
                let value = is_shared.then_some(scrutinee);
                let scrutinee = value.and_then(|value| self.find(value)).unwrap_or(scrutinee);
                let alts = self
                    .naming(value, binder.var, |this| arena.collect(alts.iter().map(|alt| this.alt(alt, binder.var))));
                arena.alloc(Node::Case(scrutinee, binder, alts))
            }
            Node::Join(..) | Node::JoinRec(..) => expr.map_children(arena, |child| self.expr(child)),
            _ => expr.map_children(arena, |child| self.operand(child)),
        }
    }

    fn alt(&mut self, alt: &Alt<'a>, var: Var) -> Alt<'a> {
        let value = match alt.pattern {
            // Keeping a number's box alive beside the number costs a register on every path, to save on a few.
            Pattern::Con(con) if con.fields.iter().any(|field| field.rep.is_pointer()) => {
                Some(self.arena.con(con, self.arena.vars(alt.binders)))
            }
            _ => None,
        };
        Alt { rhs: self.naming(value, var, |this| this.expr(alt.rhs)), ..*alt }
    }
}
