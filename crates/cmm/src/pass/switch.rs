//! Turns each switch into a decision tree. A switch that remains is a jump table: its cases are
//! 0, 1, 2 and so on, with no default.

use crate::{Block, BlockId, Exit, Expr, Local, Proc, Stmt, Type};
use rhc_prim::Compare;

const FEWEST_TABLE_CASES: usize = 5;
/// A table has at most this many entries for each case.
const SPARSENESS: i128 = 4;

pub(super) fn lower_switches(proc: &mut Proc) {
    for index in 0..proc.blocks.len() {
        let Exit::Switch { value, cases, default } = &mut proc.blocks[index].exit else { continue };
        let (value, mut cases, default) = (value.clone(), std::mem::take(cases), *default);
        cases.retain(|&(_, target)| Some(target) != default);
        cases.sort_unstable();
        let scrutinee = proc.new_local(Type::Word);
        let exit = Tree { proc, scrutinee, default }.decide(&cases, (i64::MIN, i64::MAX));
        proc.blocks[index].stmts.push(Stmt::Assign(scrutinee, value));
        proc.blocks[index].exit = exit;
    }
}

struct Tree<'p> {
    proc: &'p mut Proc,
    scrutinee: Local,
    default: Option<BlockId>,
}

impl Tree<'_> {
    fn block(&mut self, exit: Exit) -> BlockId {
        self.proc.add_block(Block { exit, ..Block::default() })
    }

    /// The value is known to be within `bounds`.
    fn decide(&mut self, cases: &[(i64, BlockId)], bounds: (i64, i64)) -> Exit {
        let value = Expr::Local(self.scrutinee);
        let (Some(&(low, first)), Some(&(high, _))) = (cases.first(), cases.last()) else {
            return self.default.map_or(Exit::Unreachable, Exit::Goto);
        };
        let span = i128::from(high) - i128::from(low) + 1;
        let outside = self.default.filter(|_| bounds != (low, high));
        let has_no_gap = self.default.is_none() || span == cases.len() as i128;
        if has_no_gap && cases.iter().all(|case| case.1 == first) {
            let test = match low == high {
                true => value.compare(Compare::Eq, low),
                false => (value - low).compare_unsigned(Compare::Le, high.wrapping_sub(low)),
            };
            return outside.map_or(Exit::Goto(first), |default| Exit::Branch(test, [first, default]));
        }
        if cases.len() >= FEWEST_TABLE_CASES && span <= SPARSENESS * cases.len() as i128 {
            let mut table: Vec<_> = (0..span as i64).map(|index| (index, self.default.unwrap_or(first))).collect();
            cases.iter().for_each(|&(case, target)| table[(case - low) as usize].1 = target);
            let switch = Exit::Switch { value: value.clone() - low, cases: table, default: None };
            let Some(default) = outside else { return switch };
            return Exit::Branch(
                (value - low).compare_unsigned(Compare::Le, high - low),
                [self.block(switch), default],
            );
        }
        let (test, exits) = if cases.len() <= 3 {
            let rest = (if low == bounds.0 { low + 1 } else { bounds.0 }, bounds.1);
            (value.compare(Compare::Eq, low), [Exit::Goto(first), self.decide(&cases[1..], rest)])
        } else {
            let (below, above) = cases.split_at(cases.len() / 2);
            let pivot = above[0].0;
            let exits = [self.decide(below, (bounds.0, pivot - 1)), self.decide(above, (pivot, bounds.1))];
            (value.compare(Compare::Lt, pivot), exits)
        };
        Exit::Branch(test, exits.map(|exit| self.block(exit)))
    }
}
