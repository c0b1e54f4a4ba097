//! Deciding which weak pointers and stable names live. See Note [What the collector relies on].

use super::Collector;
use super::evacuate::FORWARDED;
use super::selector::past_indirections;
use crate::blocks::State;
use crate::object::{load, store, untag};
use crate::stable::StableNames;
use crate::thread::Threads;
use crate::weak::{WeakPointers, rhc_finalize_weak};
use rhc_abi::object::{WEAK_ACTION, WEAK_KEY, WEAK_VALUE};
use std::mem::take;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// A thread that is woken with an exception keeps keys alive, but a finalizer does not.
    pub(super) unsafe fn settle_weak_pointers(&mut self, weak_pointers: &mut WeakPointers, threads: &mut Threads) {
        weak_pointers.due.iter_mut().for_each(|action| *action = self.evacuate(*action, false));
        let mut undecided = if MAJOR { take(&mut weak_pointers.old) } else { Vec::new() };
        undecided.append(&mut weak_pointers.young);
        undecided.retain(|&weak| load(weak + WEAK_KEY) != 0);
        self.keep_while_keys_live(&mut undecided, weak_pointers, threads);
        if MAJOR {
            self.resurrect_threads(threads);
            self.keep_while_keys_live(&mut undecided, weak_pointers, threads);
        }
        // Every weak pointer is dead before any finalizer's closure is traced, and so copies one.
        let kill = |weak: usize| {
            let first = load(weak);
            rhc_finalize_weak(if first & FORWARDED != 0 { first - FORWARDED } else { weak })
        };
        let actions: Vec<usize> = undecided.into_iter().map(kill).filter(|&action| action != 0).collect();
        weak_pointers.due.extend(actions.into_iter().map(|action| self.evacuate(action, false)));
        self.settle_threads(threads);
    }

    /// A value lives if its key does, and may itself be what keeps another key alive.
    unsafe fn keep_while_keys_live(
        &mut self,
        undecided: &mut Vec<usize>,
        weak_pointers: &mut WeakPointers,
        threads: &mut Threads,
    ) {
        loop {
            let before = undecided.len();
            self.settle_threads(threads);
            undecided.retain(|&weak| {
                let is_alive = self.has_survived(load(weak + WEAK_KEY));
                if is_alive {
                    self.keep(weak, weak_pointers);
                    self.settle_threads(threads);
                }
                !is_alive
            });
            if undecided.len() == before {
                return;
            }
            // A chain may run either way through the list.
            undecided.reverse();
        }
    }

    unsafe fn has_survived(&self, pointer: usize) -> bool {
        let object = untag(past_indirections(pointer));
        if self.moves(object) {
            load(object) & FORWARDED != 0
        } else {
            self.states.get(object) != Some(State::Unmarked)
        }
    }

    unsafe fn keep(&mut self, weak: usize, weak_pointers: &mut WeakPointers) {
        let weak = self.evacuate(weak, false);
        let mut is_young = self.survivors.contains(weak);
        for field in [WEAK_KEY, WEAK_VALUE, WEAK_ACTION]
            .map(|offset| weak + offset)
            .into_iter()
            .filter(|&field| load(field) != 0)
        {
            store(field, self.evacuate(load(field), false));
            is_young |= self.survivors.contains(load(field));
        }
        if is_young { weak_pointers.young.push(weak) } else { weak_pointers.old.push(weak) }
    }

    /// Follows the objects and names that have moved, and forgets those that have died.
    pub(super) unsafe fn settle_stable_names(&mut self, names: &mut StableNames) {
        let old = if MAJOR { take(&mut names.old) } else { Default::default() };
        for (object, name) in take(&mut names.young).into_iter().chain(old) {
            if self.has_survived(object) && self.has_survived(name) {
                let [object, name] = [past_indirections(object), name].map(|pointer| self.evacuate(pointer, false));
                let is_young = self.survivors.contains(object) || self.survivors.contains(name);
                if is_young { &mut names.young } else { &mut names.old }.insert(object, name);
            }
        }
    }
}
