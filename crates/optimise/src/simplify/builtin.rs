//! Rules that no pragma can express, because they look at the value of a literal.

use super::state::{Arg, Cont, Simplifier, Step};
use crate::term::temporary;
use rhc_core::{Literal, Node, PrimOp, Rep};
use rhc_prim::{Binary, Scalar};
use rhc_span::Name;

rhc_span::known_names! {
    "ghc-prim" "GHC.Classes" { div = Value "divInt#", modulo = Value "modInt#", div_mod = Value "divModInt#" }
}

impl<'a> Simplifier<'a, '_> {
    /// Division that rounds down, by a power of two, is a shift and a mask.
    pub fn fire_builtin(&mut self, name: Name, args: &[Arg<'a>], next: Cont) -> Option<Step<'a>> {
        let arena = self.arena;
        let &[dividend, divisor] = args else { return None };
        if name.module() != div().module() || ![div(), modulo(), div_mod()].contains(&name) {
            return None;
        }
        let Node::Lit(Literal::Integer(divisor @ 1.., _)) = *self.peek(divisor).expr else { return None };
        let shift = (divisor.count_ones() == 1).then(|| divisor.trailing_zeros())?;
        let operand = self.lazy(dividend);
        let apply =
            |op, constant| arena.prim(PrimOp::Binary(op, Scalar::Int), &[operand, arena.lit(Literal::int(constant))]);
        let (quotient, remainder) =
            (apply(Binary::ShiftRightArithmetic, shift.into()), apply(Binary::And, divisor - 1));
        let result = match name {
            _ if name == div() => quotient,
            _ if name == modulo() => remainder,
            _ => {
                let parts = [temporary!(arena, "q", Rep::Int), temporary!(arena, "r", Rep::Int)];
                arena.eval(quotient, parts[0], arena.eval(remainder, parts[1], arena.tuple(arena.vars(&parts))))
            }
        };
        Some(self.copy_in(result, dividend.env, next))
    }
}
