//! Finds the variables that a function saves where it is suspended.

use crate::syntax::{Function, Label, Local, Statement, locals};
use std::collections::{BTreeMap, BTreeSet};

type Live = BTreeSet<Local>;

#[derive(Default)]
pub struct Liveness {
    /// For each place to resume at, where its result goes and what is saved.
    pub sites: BTreeMap<Label, (Option<Local>, Vec<Local>)>,
    pub assigned: Live,
    params: Live,
    /// What is live where each label leads.
    targets: BTreeMap<Label, Live>,
    has_grown: bool,
}

impl Liveness {
    pub fn of(function: &Function) -> Self {
        let mut this = Self { params: function.params.iter().flatten().copied().collect(), ..Self::default() };
        loop {
            this.before(&function.body);
            if !std::mem::take(&mut this.has_grown) {
                this.assigned.retain(|local| !this.params.contains(local));
                return this;
            }
        }
    }

    fn before(&mut self, body: &[Statement]) -> Live {
        let mut live = Live::new();
        rhc_span::with_stack(|| body.iter().rev().for_each(|statement| self.step_back(statement, &mut live)));
        live
    }

    fn step_back(&mut self, statement: &Statement, live: &mut Live) {
        match statement {
            Statement::Assign(local, code) => {
                self.assigned.insert(*local);
                live.remove(local);
                live.extend(locals(code));
            }
            Statement::Effect(code) => live.extend(locals(code)),
            Statement::Suspend { site, test, result } => {
                self.assigned.extend(result);
                result.iter().for_each(|result| _ = live.remove(result));
                self.sites.insert(*site, (*result, live.iter().copied().collect()));
                live.extend(locals(test).filter(|local| Some(*local) != *result));
            }
            Statement::Return(code) => *live = locals(code).collect(),
            Statement::Again => live.clone_from(&self.params),
            Statement::Break(label) | Statement::Continue(label) => {
                live.clone_from(self.targets.entry(*label).or_default());
            }
            Statement::Block(label, body) => {
                self.targets.insert(*label, std::mem::take(live));
                *live = self.before(body);
            }
            Statement::Loop(label, body) => {
                *live = self.before(body);
                self.has_grown |= self.targets.insert(*label, live.clone()).unwrap_or_default() != *live;
            }
            Statement::If(test, body) => live.extend(self.before(body).into_iter().chain(locals(test))),
            Statement::Switch(subject, cases) => {
                cases.iter().for_each(|(_, body)| live.extend(self.before(body)));
                live.extend(locals(subject));
            }
        }
    }
}
