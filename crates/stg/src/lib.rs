//! STG, the language in which every allocation and evaluation is explicit, and the passes that
//! lead to it from tidied Core.

mod captures;
mod cheap;
mod cost_centres;
mod facts;
mod lift;
mod lint;
mod prep;
mod print;
mod query;
mod stubs;
mod syntax;
mod tags;
mod unarise;

pub use cost_centres::{CostCentres, add_cost_centres};
pub use facts::{Arity, Facts, Shape};
pub use lint::lint;
pub use prep::prep;
pub use query::Choice;
pub use stubs::Stubs;
pub use syntax::{Alt, Atom, Binding, Expr, Join, Node, Pattern, Program, Rhs, TopBinding, Var, Variable, Variables};
pub use unarise::Payload;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StgToDo {
    LiftLambdas,
    InferTags,
    FindCheapThunks,
    /// This and the next are needed by every back end.
    FindCaptures,
    FindCafs,
}

pub fn plan(optimises: bool) -> Vec<StgToDo> {
    use StgToDo::*;
    if optimises {
        vec![LiftLambdas, InferTags, FindCheapThunks, FindCaptures, FindCafs]
    } else {
        vec![FindCaptures, FindCafs]
    }
}

pub fn run(program: &mut Program, plan: &[StgToDo]) {
    for pass in plan {
        match pass {
            StgToDo::LiftLambdas => lift::lift_lambdas(program),
            StgToDo::InferTags => tags::infer_tags(program),
            StgToDo::FindCaptures => captures::find_captures(program),
            StgToDo::FindCheapThunks => cheap::find_cheap_thunks(program),
            StgToDo::FindCafs => facts::find_cafs(program),
        }
    }
}
