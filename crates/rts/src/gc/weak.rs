//! Deciding which weak pointers live. See Note [What the collector relies on].

use super::Collector;
use super::evacuate::FORWARDED;
use super::selector::past_indirections;
use crate::blocks::State;
use crate::object::{load, store, untag};
use crate::weak::{KEY, VALUE, WeakPointers, rhc_finalize_weak};
use std::mem::take;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// A value lives if its key does, and may itself be what keeps another key alive.
    pub(super) unsafe fn settle_weak_pointers(&mut self, weak_pointers: &mut WeakPointers) {
        let mut undecided = if MAJOR { take(&mut weak_pointers.old) } else { Vec::new() };
        undecided.append(&mut weak_pointers.young);
        undecided.retain(|&weak| load(weak + KEY) != 0);
        loop {
            let before = undecided.len();
            undecided.retain(|&weak| {
                self.settle_recomputable();
                let is_alive = self.has_survived(load(weak + KEY));
                if is_alive {
                    self.keep(weak, weak_pointers);
                }
                !is_alive
            });
            if undecided.len() == before {
                break;
            }
        }
        for weak in undecided {
            let first = load(weak);
            rhc_finalize_weak(if first & FORWARDED != 0 { first - FORWARDED } else { weak });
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
        for field in [weak + KEY, weak + VALUE] {
            store(field, self.evacuate(load(field), false));
            is_young |= self.survivors.contains(load(field));
        }
        if is_young { weak_pointers.young.push(weak) } else { weak_pointers.old.push(weak) }
    }
}
