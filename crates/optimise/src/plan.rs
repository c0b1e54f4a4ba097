//! The optimisation plan, as data, and the loop that runs it.

use crate::float_out::{self, Floats};
use crate::globals::Globals;
use crate::simplify::{self, History, Options};
use crate::specialise::{self, Specialisations};
use crate::{cse, demand, float_in, occurrence, spec_constr, worker_wrapper};
use rhc_core::{Imports, Phase, Program};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    O0,
    O1,
    O2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoreToDo {
    /// One run of the simplifier that looks at no top-level value.
    CleanUp,
    Simplify(Phase),
    Specialise,
    /// Finds strictness, absence and constructed results, and evaluates early what is surely needed.
    Demand,
    WorkerWrapper,
    SpecConstr,
    FloatOut(Floats),
    FloatIn,
    CommonSubexpressions,
}

pub fn plan(level: Level) -> Vec<CoreToDo> {
    use CoreToDo::*;
    if level == Level::O0 {
        return vec![CleanUp];
    }
    let mut steps = vec![
        Simplify(Phase::Gentle),
        Specialise,
        FloatOut(Floats::Work),
        Simplify(Phase::Number(2)),
        Simplify(Phase::Number(1)),
        Simplify(Phase::Number(0)),
        Specialise,
        Demand,
        WorkerWrapper,
        Simplify(Phase::Final),
    ];
    if level == Level::O2 {
        steps.extend([SpecConstr, Simplify(Phase::Final)]);
    }
    steps.extend([Demand, WorkerWrapper, Simplify(Phase::Final), FloatOut(Floats::All), CommonSubexpressions, FloatIn]);
    steps
}

/// Runs `plan`, showing the program to `after_pass` after each step.
pub fn optimise<'a>(
    program: &mut Program<'a>,
    plan: &[CoreToDo],
    imports: &dyn Imports,
    after_pass: &mut dyn FnMut(&CoreToDo, &Program<'a>),
) {
    let no_rules = Globals::new(program, imports);
    for rule in &mut program.rules {
        (rule.binders, rule.rhs) = occurrence::analyse_body(&no_rules, rule.binders, rule.rhs);
    }
    let globals = &Globals::new(program, imports);
    let (history, specialisations) = (&mut History::default(), &mut Specialisations::default());
    let mut phases = vec![];
    for step in plan {
        match *step {
            CoreToDo::CleanUp => {
                simplify::simplify(program, globals, history, Options { phase: Phase::Gentle, optimise: false });
            }
            CoreToDo::Simplify(phase) => {
                phases.push(phase);
                simplify::simplify(program, globals, history, Options { phase, optimise: true });
            }
            CoreToDo::Specialise => specialise::specialise(program, globals, history, specialisations, &phases),
            CoreToDo::FloatOut(floats) => float_out::float_out(program, globals, floats),
            CoreToDo::SpecConstr => spec_constr::specialise(program, globals),
            CoreToDo::FloatIn => float_in::float_in(program),
            CoreToDo::CommonSubexpressions => cse::eliminate(program),
            CoreToDo::Demand => demand::analyse(program, globals),
            CoreToDo::WorkerWrapper => worker_wrapper::split(program, globals),
        }
        after_pass(step, program);
    }
}

impl fmt::Display for CoreToDo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Simplify(Phase::Number(phase)) => write!(f, "Simplify {phase}"),
            Self::Simplify(phase) => write!(f, "Simplify {phase:?}"),
            _ => write!(f, "{self:?}"),
        }
    }
}
