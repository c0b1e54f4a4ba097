//! Compiles modules in parallel, and shows what they say in an order that does not depend on timing.

use crate::crash;
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::Flags;
use crate::graph::{Graph, Node};
use crate::job::Job;
use crate::log::{Log, Transcript, to_stderr, to_stdout};
use crate::recompile::Reason;
use crate::summary::{Summary, describe};
use indicatif::{ProgressBar, ProgressStyle};
use rhc_iface::Dependency;
use rhc_span::components;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Dropping a deep tree recurses. Only the pages that are touched cost memory.
pub const STACK_BYTES: usize = 512 << 20;

/// A module that waits for its imports' code keeps its thread, so there are spare ones to keep the cores busy.
/// Their number also bounds how many modules are in memory.
const THREADS_PER_CORE: usize = 3;

pub enum Progress {
    Silent,
    /// GHC's `[1 of 3] Compiling M` lines, with the number of steps.
    Lines(usize),
    Bar(ProgressBar),
}

impl Progress {
    /// It is drawn only if standard error is a terminal.
    pub fn bar(modules: usize) -> Self {
        let style = ProgressStyle::with_template("Building libraries, once: {bar:30} {pos}/{len} {wide_msg}");
        Self::Bar(ProgressBar::new(modules as u64).with_style(style.expect("the template is valid")))
    }

    /// `[ 2 of 10] text`
    pub fn step(index: usize, steps: usize, text: &str) {
        to_stdout(&format!("[{:>width$} of {steps}] {text}\n", index + 1, width = steps.to_string().len()));
    }
}

pub struct Schedule<'a> {
    pub graph: &'a Graph,
    pub flags: &'a Flags,
    pub build_id: &'a str,
    /// Each after those that it depends on.
    summaries: Vec<Summary>,
    importers: Vec<Vec<usize>>,
    /// The modules that get code even under `-fno-code`.
    pub run_by_splices: FxHashSet<Dependency>,
    progress: Progress,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    idle_cores: usize,
    /// For each module, how many of its dependencies have yet to publish their types.
    blockers: Vec<usize>,
    startable: BTreeSet<usize>,
    unstarted: usize,
    /// The modules that are ready to go on, and wait for a core.
    resuming: BTreeSet<usize>,
    /// The first module that has failed. Without `-fkeep-going`, those after it are given up.
    first_failed: usize,
    finished: Vec<Option<(Transcript, Fallible<()>)>>,
    shown: usize,
    outcome: Fallible<()>,
}

/// Compiles the modules into the graph, which must hold all their other dependencies.
pub fn build(
    graph: &mut Graph,
    summaries: Vec<Summary>,
    flags: &Flags,
    build_id: &str,
    progress: Progress,
) -> Fallible<()> {
    let summaries = in_dependency_order(summaries)?;
    let positions: FxHashMap<_, _> =
        summaries.iter().enumerate().map(|(index, summary)| (summary.key, index)).collect();
    let count = summaries.len();
    let (mut importers, mut blockers) = (vec![Vec::new(); count], vec![0; count]);
    for (index, summary) in summaries.iter().enumerate() {
        graph.insert(summary.key, Node::pending(summary.dependencies.clone()));
        for &dependency in summary.dependencies.iter().filter_map(|key| positions.get(key)) {
            importers[dependency].push(index);
            blockers[index] += 1;
        }
    }
    let cores = flags.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, Into::into));
    let state = Mutex::new(State {
        idle_cores: cores,
        startable: (0..count).filter(|&index| blockers[index] == 0).collect(),
        blockers,
        unstarted: count,
        resuming: BTreeSet::new(),
        first_failed: count,
        finished: (0..count).map(|_| None).collect(),
        shown: 0,
        outcome: Ok(()),
    });
    let run_by_splices = crate::splice::modules_run(&summaries);
    let schedule = Schedule {
        graph,
        flags,
        build_id,
        summaries,
        importers,
        run_by_splices,
        progress,
        state,
        changed: Condvar::new(),
    };
    std::thread::scope(|scope| {
        let spawn =
            |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || schedule.work()).map(drop);
        (0..count.min(cores.saturating_mul(THREADS_PER_CORE))).try_for_each(spawn).or_cannot("start a thread of", "rhc")
    })?;
    if let Progress::Bar(bar) = &schedule.progress {
        bar.finish_and_clear();
    }
    schedule.lock().outcome.clone()
}

pub fn in_dependency_order(mut summaries: Vec<Summary>) -> Fallible<Vec<Summary>> {
    summaries.sort_by_key(|summary| summary.key);
    let positions: FxHashMap<_, _> =
        summaries.iter().enumerate().map(|(index, summary)| (summary.key, index)).collect();
    let dependencies =
        |index: usize| summaries[index].dependencies.iter().filter_map(|key| positions.get(key).copied());
    let order = components(summaries.len(), dependencies);
    if let Some(cycle) = order.iter().find(|component| component.is_cyclic) {
        let line = |&member: &usize| {
            let within = dependencies(member).filter(|other| cycle.members.contains(other));
            let imported: Vec<_> = within.map(|other| describe(summaries[other].key)).collect();
            let Summary { key, path, .. } = &summaries[member];
            format!("\n    {} ({}) imports {}", describe(*key), path.display(), imported.join(", "))
        };
        let failure =
            Failure::new(format!("the imports form a cycle{}", cycle.members.iter().map(line).collect::<String>()));
        return Err(failure.hint("break it with an hs-boot file and `import {-# SOURCE #-}`"));
    }
    let mut unplaced: Vec<_> = summaries.into_iter().map(Some).collect();
    Ok(order.into_iter().filter_map(|component| unplaced[component.members[0]].take()).collect())
}

impl Schedule<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_while(self.lock(), |state| !is_ready(state)).unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.changed.notify_all();
    }

    fn work(&self) {
        loop {
            let can_start =
                |state: &State| state.idle_cores > 0 && state.resuming.is_empty() && !state.startable.is_empty();
            let mut state = self.wait_until(|state| state.unstarted == 0 || can_start(state));
            let Some(index) = state.startable.pop_first() else { return };
            (state.unstarted, state.idle_cores) = (state.unstarted - 1, state.idle_cores - 1);
            let is_wanted = self.flags.keeps_going || index < state.first_failed;
            drop(state);
            self.changed.notify_all();

            let summary = &self.summaries[index];
            let (node, mut log) = (&self.graph[summary.key], Log::new(&summary.flags, describe(summary.key)));
            let mut result = Ok(());
            if is_wanted && summary.dependencies.iter().all(|&key| self.graph[key].types.wait().is_some()) {
                result = crash::contain_pass(&mut log, |log| Job::new(self, index, summary).run(log));
            }
            self.update(|state| {
                state.first_failed = state.first_failed.min(if result.is_err() { index } else { usize::MAX })
            });
            if node.types.set(None).is_ok() {
                self.unblock_importers(index);
            }
            _ = node.code.set(None);
            self.update(|state| {
                state.idle_cores += 1;
                state.finished[index] = Some((log.transcript, result));
                self.show_finished(state);
            });
        }
    }

    fn show_finished(&self, state: &mut State) {
        if let Progress::Bar(bar) = &self.progress {
            bar.inc(1);
        }
        while let Some((transcript, result)) = state.finished.get_mut(state.shown).and_then(Option::take) {
            state.shown += 1;
            if self.summaries[state.shown - 1].typed.as_ref().is_some_and(|typed| typed.is_tentative) {
                state.outcome = result;
            } else if state.outcome.is_ok() || self.flags.keeps_going {
                to_stdout(&transcript.dumps);
                to_stderr(&transcript.warnings);
                if let Err(failure) = result {
                    to_stderr(&failure.text(self.flags.style()));
                    state.outcome = Err(failure.already_shown());
                }
            }
        }
    }

    pub fn is_imported(&self, index: usize) -> bool {
        !self.importers[index].is_empty()
    }

    /// To be called once, when a module has published its types.
    pub fn unblock_importers(&self, index: usize) {
        self.update(|state| {
            for &importer in &self.importers[index] {
                state.blockers[importer] -= 1;
                state.startable.extend((state.blockers[importer] == 0).then_some(importer));
            }
        });
    }

    /// Lends the module's core to others until its dependencies have their code. False if one never will.
    pub fn await_code(&self, index: usize) -> bool {
        let codes = self.summaries[index].dependencies.iter().map(|&key| &self.graph[key].code);
        if codes.clone().any(|code| code.get().is_none()) {
            self.update(|state| state.idle_cores += 1);
            codes.clone().for_each(|code| _ = code.wait());
            self.update(|state| _ = state.resuming.insert(index));
            let mut state = self.wait_until(|state| state.idle_cores > 0 && state.resuming.first() == Some(&index));
            state.resuming.pop_first();
            state.idle_cores -= 1;
            drop(state);
            self.changed.notify_all();
        }
        codes.clone().all(|code| code.wait().is_some())
    }

    /// Says that a module is being compiled, and why if it was compiled before.
    pub fn announce(&self, index: usize, reason: Option<Reason>) {
        let Summary { key, path, object_path, .. } = &self.summaries[index];
        match &self.progress {
            Progress::Silent => {}
            Progress::Bar(bar) => bar.set_message(describe(*key)),
            Progress::Lines(steps) => {
                let product = match self.flags.backend {
                    backend if backend.interprets() => "interpreted".into(),
                    backend if backend.writes_files() && !key.is_boot => object_path.display().to_string(),
                    _ => "nothing".into(),
                };
                let reason = reason.map(|reason| format!(" [{reason}]")).unwrap_or_default();
                Progress::step(
                    index,
                    *steps,
                    &format!("Compiling {:<16} ( {}, {product} ){reason}", describe(*key), path.display()),
                );
            }
        }
    }
}
