//! The optimisation plan, as data, and the loop that runs it.

use crate::float_out::{self, Floats};
use crate::globals::Globals;
use crate::simplify::{self, History, Options};
use crate::specialise::{self, Specialisations};
use crate::switches::{Level, Switch, Switches};
use crate::{
    call_arity, cse, demand, float_in, liberate_case, occurrence, requested_copies, spec_constr, static_arguments,
    worker_wrapper,
};
use rhc_core::{Imports, Phase, Program};
use rhc_span::Symbol;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoreToDo {
    /// One run of the simplifier that looks at no top-level value.
    CleanUp,
    Simplify(Phase),
    Specialise,
    StaticArguments,
    /// Must follow the simplifier, whose occurrences it reads.
    CallArity,
    /// Finds strictness, absence and constructed results, and evaluates early what is surely needed.
    Demand,
    WorkerWrapper,
    LiberateCase,
    SpecConstr,
    FloatOut(Floats),
    FloatIn,
    CommonSubexpressions,
}

#[derive(Clone, Debug)]
pub struct Plan {
    steps: Vec<CoreToDo>,
    switches: Switches,
}

impl Plan {
    pub fn steps(&self) -> &[CoreToDo] {
        &self.steps
    }
}

/// At `-O0` no switch has an effect.
pub fn plan(level: Level, switches: Switches) -> Plan {
    use CoreToDo::*;
    if level == Level::O0 {
        return Plan { steps: vec![CleanUp], switches: Switches::default().at(level) };
    }
    let switches = switches.at(level);
    let mut steps = vec![
        Simplify(Phase::Gentle),
        Specialise,
        StaticArguments,
        FloatOut(Floats::Work),
        Simplify(Phase::Number(2)),
        Simplify(Phase::Number(1)),
        Simplify(Phase::Number(0)),
        CallArity,
        Specialise,
        Simplify(Phase::Number(0)),
        Demand,
        WorkerWrapper,
        Simplify(Phase::Final),
        LiberateCase,
        SpecConstr,
        Simplify(Phase::Final),
        Demand,
        WorkerWrapper,
        Simplify(Phase::Final),
        FloatOut(Floats::All),
        CommonSubexpressions,
        FloatIn,
    ];
    steps.retain(|step| step.switches().iter().all(|&switch| switches.has(switch)));
    steps.dedup();
    Plan { steps, switches }
}

impl CoreToDo {
    /// GHC's `-ddump-NAME` for the program after each kind of step.
    pub const DUMPS: &[(&str, Self)] = &[
        ("call-arity", Self::CallArity),
        ("cpranal", Self::Demand),
        ("cse", Self::CommonSubexpressions),
        ("float-in", Self::FloatIn),
        ("float-out", Self::FloatOut(Floats::All)),
        ("full-laziness", Self::FloatOut(Floats::All)),
        ("liberate-case", Self::LiberateCase),
        ("simpl-iterations", Self::Simplify(Phase::Final)),
        ("spec", Self::Specialise),
        ("spec-constr", Self::SpecConstr),
        ("static-argument-transformation", Self::StaticArguments),
        ("stranal", Self::Demand),
        ("worker-wrapper", Self::WorkerWrapper),
    ];

    /// The step runs if all of these are on.
    fn switches(self) -> &'static [Switch] {
        match self {
            Self::CleanUp | Self::Simplify(_) => &[],
            Self::Specialise => &[Switch::Specialise],
            Self::StaticArguments => &[Switch::StaticArguments],
            Self::CallArity => &[Switch::CallArity],
            Self::Demand => &[Switch::Strictness],
            Self::WorkerWrapper => &[Switch::Strictness, Switch::WorkerWrapper],
            Self::LiberateCase => &[Switch::LiberateCase],
            Self::SpecConstr => &[Switch::SpecConstr],
            Self::FloatOut(_) => &[Switch::FullLaziness],
            Self::FloatIn => &[Switch::FloatIn],
            Self::CommonSubexpressions => &[Switch::CommonSubexpressions],
        }
    }

    pub fn is_same_pass(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// Runs `plan`, showing the program to `after_pass` after each step. Gives the rules that fired, in order.
pub fn optimise<'a>(
    program: &mut Program<'a>,
    plan: &Plan,
    imports: &dyn Imports,
    after_pass: &mut dyn FnMut(&CoreToDo, &Program<'a>),
) -> Vec<Symbol> {
    let no_rules = Globals::new(program, imports, plan.switches);
    if plan.steps != [CoreToDo::CleanUp] {
        requested_copies::make(program, &no_rules);
    }
    for rule in &mut program.rules {
        (rule.binders, rule.rhs) = occurrence::analyse_body(&no_rules, rule.binders, rule.rhs);
    }
    let globals = &Globals::new(program, imports, plan.switches);
    let (history, specialisations) = (&mut History::default(), &mut Specialisations::default());
    let mut phases = vec![];
    for step in &plan.steps {
        match *step {
            CoreToDo::CleanUp => {
                simplify::simplify(program, globals, history, Options { phase: Phase::Gentle, optimise: false });
            }
            CoreToDo::Simplify(phase) => {
                phases.push(phase);
                simplify::simplify(program, globals, history, Options { phase, optimise: true });
            }
            CoreToDo::Specialise => specialise::specialise(program, globals, history, specialisations, &phases),
            CoreToDo::StaticArguments => static_arguments::transform(program, globals),
            CoreToDo::CallArity => call_arity::expand(program),
            CoreToDo::FloatOut(floats) => float_out::float_out(program, globals, floats),
            CoreToDo::LiberateCase => liberate_case::liberate(program),
            CoreToDo::SpecConstr => spec_constr::specialise(program, globals),
            CoreToDo::FloatIn => float_in::float_in(program),
            CoreToDo::CommonSubexpressions => cse::eliminate(program),
            CoreToDo::Demand => demand::analyse(program, globals),
            CoreToDo::WorkerWrapper => worker_wrapper::split(program, globals),
        }
        after_pass(step, program);
    }
    globals.fired_rules.take()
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
