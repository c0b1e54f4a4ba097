//! List literals and comprehensions, through `build` and `foldr` where they can fuse.

use crate::matching::{Fail, Row};
use crate::{Desugarer, known};
use rhc_core::{Alt, Binding, Expr, Pattern, Rep};
use rhc_types::elaborated as input;

/// Fusing a literal list unrolls its consumer, so only a short one is worth it.
const MAX_FUSED_LITERAL: usize = 12;

impl<'a, 'p> Desugarer<'a, 'p> {
    pub fn nil(&self) -> Expr<'a> {
        self.arena.con(known::nil(), &[])
    }

    /// `cons` is the consumer's, if the list is fused.
    fn cons(&self, cons: Option<Expr<'a>>, head: Expr<'a>, tail: Expr<'a>) -> Expr<'a> {
        cons.map_or_else(|| self.arena.con(known::cons(), &[head, tail]), |cons| self.arena.app(cons, &[head, tail]))
    }

    /// The list that `body` makes from a cons and a nil.
    fn build(&mut self, fuses: bool, body: impl FnOnce(&mut Self, Option<Expr<'a>>, Expr<'a>) -> Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        if !fuses {
            return body(self, None, self.nil());
        }
        let params = [self.fresh(Rep::Lifted), self.fresh(Rep::Lifted)];
        let body = body(self, Some(arena.var(params[0].var)), arena.var(params[1].var));
        self.call(known::build(), &[arena.lam(&params, body)])
    }

    pub fn list(&mut self, elements: &'p [input::Expr]) -> Expr<'a> {
        self.build(self.fuses_lists && (2..=MAX_FUSED_LITERAL).contains(&elements.len()), |this, cons, nil| {
            let elements: Vec<Expr> = elements.iter().map(|element| this.expr(element)).collect();
            elements.into_iter().rev().fold(nil, |tail, head| this.cons(cons, head, tail))
        })
    }

    pub fn comprehension(&mut self, result: &'p input::Expr, qualifiers: &'p [input::Guard]) -> Expr<'a> {
        self.build(self.fuses_lists, |this, cons, nil| this.qualifiers(result, qualifiers, cons, nil))
    }

    /// The results in front of `tail`, which binds nothing and so can be mentioned in several branches.
    fn qualifiers(
        &mut self,
        result: &'p input::Expr,
        qualifiers: &'p [input::Guard],
        cons: Option<Expr<'a>>,
        tail: Expr<'a>,
    ) -> Expr<'a> {
        let arena = self.arena;
        let Some((first, others)) = qualifiers.split_first() else {
            let head = self.expr(result);
            return self.cons(cons, head, tail);
        };
        let rest = |this: &mut Self, tail| rhc_span::with_stack(|| this.qualifiers(result, others, cons, tail));
        match first {
            input::Guard::Let(groups) => self.groups(groups, &mut |this| rest(this, tail)),
            input::Guard::Condition(condition) => {
                let (condition, selected) = (self.expr(condition), rest(self, tail));
                self.branch(condition, selected, tail)
            }
            input::Guard::Pattern(pattern, _, source) => {
                let source = self.expr(source);
                let [element, more, walk, list] = [(); 4].map(|()| self.fresh(Rep::Lifted));
                let (walk_var, more_var) = (arena.var(walk.var), arena.var(more.var));
                let later = if cons.is_some() { more_var } else { arena.app(walk_var, &[more_var]) };
                let row = Row::single(arena.var(element.var), Rep::Lifted, pattern);
                let step = self.or_else(
                    |this, fail: Fail| this.rows(vec![row], fail, &mut |this, _, _| rest(this, later)),
                    |_| later,
                );
                if cons.is_some() {
                    return self.call(known::foldr(), &[arena.lam(&[element, more], step), tail, source]);
                }
                let alts = [
                    Alt { pattern: Pattern::Con(known::nil()), binders: &[], rhs: tail },
                    Alt { pattern: Pattern::Con(known::cons()), binders: arena.slice(&[element, more]), rhs: step },
                ];
                let rhs = arena.lam(&[list], arena.case(arena.var(list.var), self.fresh(Rep::Lifted), &alts));
                arena.let_rec(&[Binding { binder: walk, rhs }], arena.app(walk_var, &[source]))
            }
        }
    }
}
