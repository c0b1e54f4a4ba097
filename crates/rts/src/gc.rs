//! The garbage collector: generational and copying. This file orders the steps of a collection.
//!
//! Note [What the collector relies on]
//! Its unsafe functions share one contract. Haskell code is paused, with every live pointer in a
//! frame, a thread, a stable pointer or a reachable object. Each such pointer leads to a well-formed object, or
//! to one that this collection has replaced by a forwarding address. Every old or static object that
//! points to a young one is in the remembered set.
//!
//! Note [Eager promotion]
//! What an old object points to is promoted at once, without waiting in a survivor space: it cannot die
//! before its parent, and the parent then leaves the remembered set. The contents of a `MutVar#` are the
//! exception, since after `modifyIORef` they are garbage though the variable lives on.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [What the collector relies on]")]

mod evacuate;
mod recompute;
mod scan;
mod selector;
#[cfg(test)]
mod tests;
mod threads;
mod verify;
mod weak;

pub use selector::past_indirections;

use crate::blocks::{BLOCK, State, StateTable};
use crate::capability::Capability;
use crate::heap::{Chunk, Heap};
use crate::object::{Area, frames, header_of, load, store, untag};
use crate::program::Program;
use crate::thread::Slot;
use rhc_abi::object::{BLACKHOLE_OWNER, UPDATE_FRAME_THUNK};
use rhc_abi::{Kind, WORD};
use rustc_hash::FxHashSet;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The young objects.
    Minor,
    /// Every object, and the CAFs.
    Major,
}

/// The state of one collection. `MAJOR` is a constant so that a minor one carries no tests for it.
struct Collector<'h, const MAJOR: bool> {
    heap: &'h mut Heap,
    program: Program,
    states: StateTable,
    shared_boxes: usize,
    /// The young objects that move. See Note [The young spaces].
    condemned: Area,
    nursery: Area,
    /// The survivor space that is being filled, and its next free byte.
    survivors: Area,
    young_free: usize,
    /// The next free byte of the last old chunk, and where objects must end there.
    old_free: usize,
    old_limit: usize,
    /// What was reached and waits to be scanned.
    fields_pending: Vec<usize>,
    mutables_pending: Vec<usize>,
    statics_pending: Vec<usize>,
    threads_pending: Vec<usize>,
    queues_pending: Vec<usize>,
    statics_reached: FxHashSet<usize>,
    /// The size of the large objects that were reached.
    large_bytes: usize,
    /// Evaluated CAFs that were reached, and wait to be kept or reverted.
    recomputable: Vec<usize>,
}

/// Empties the nursery.
///
/// # Safety
/// See Note [What the collector relies on].
pub unsafe fn collect(capability: &mut Capability, extent: Extent) {
    capability.note_updated_cafs();
    let threads = &mut capability.threads;
    if let Some(running) = threads.running {
        threads[running].stack.save(&capability.registers);
    }
    if let Some(latest) = threads.latest {
        threads[latest].stack.blackhole(latest, &capability.program);
    }
    take(&mut crate::callback::shared().released)
        .into_iter()
        .for_each(|pointer| capability.stable_pointers.remove(pointer));
    let heap = &capability.heap;
    let nursery = heap.nursery().start;
    let vacated = [heap.survivors, Area { start: nursery, size: capability.registers.hp - nursery }];
    match extent {
        Extent::Minor => minor(capability),
        Extent::Major => major(capability),
    }
    if capability.heap.policy.poisons() {
        vacated.into_iter().for_each(|area| poison(area));
    }
    if capability.heap.policy.verifies {
        verify::verify(capability);
    }
}

unsafe fn minor(capability: &mut Capability) {
    let Capability { heap, threads, stable_names, stable_pointers, weak_pointers, program, .. } = capability;
    let (remembered, old_bytes) = (take(&mut heap.remembered), heap.old_bytes);
    let remembered_fields = take(&mut heap.remembered_fields);
    heap.remembered.reserve(remembered.len());
    let mut collector = Collector::<false>::new(heap, *program);
    // These go first, so that what they lead to is promoted before the stack can put it in a survivor space.
    remembered.into_iter().for_each(|object| collector.scan_remembered(object));
    remembered_fields.into_iter().for_each(|field| collector.scan_remembered_field(field));
    collector.drain();
    collector.scan_root_threads(threads);
    stable_pointers.roots().for_each(|root| *root = collector.evacuate(*root, false));
    collector.settle_weak_pointers(weak_pointers, threads);
    collector.settle_stable_names(stable_names);
    collector.finish();
    sweep_large_objects(heap);
    heap.policy.after_minor(
        heap.survivors.size + heap.old_bytes - old_bytes,
        heap.old_size() + threads.latest.map_or(0, |latest| threads[latest].stack.bytes()),
    );
}

unsafe fn major(capability: &mut Capability) {
    let Capability { heap, threads, stable_names, stable_pointers, weak_pointers, program, kept_cafs, .. } = capability;
    let condemned = take(&mut heap.old);
    condemned.iter().for_each(|chunk| heap.blocks.set_states(chunk.run, State::Condemned));
    for run in take(&mut heap.old_large).runs {
        heap.blocks.set_state(run.start, State::Unmarked);
        heap.young_large.push(run);
    }
    heap.remembered.clear();
    heap.remembered_fields.clear();
    heap.old_bytes = 0;
    let waiting_bytes = threads.waiting_bytes;

    let mut collector = Collector::<true>::new(heap, *program);
    collector.scan_root_threads(threads);
    stable_pointers.roots().for_each(|root| *root = collector.evacuate(*root, false));
    for &closure in
        crate::callback::shared().exported.iter().chain(kept_cafs.iter().flatten()).chain([&program.closures])
    {
        collector.queue_static(untag(closure));
    }
    collector.settle_weak_pointers(weak_pointers, threads);
    collector.settle_stable_names(stable_names);
    collector.finish();

    for Chunk { run, .. } in condemned {
        if heap.policy.poisons() {
            poison(run);
        }
        heap.blocks.free(run);
    }
    sweep_large_objects(heap);
    // The threads that it has woken are about to end.
    let stacks: usize = threads.slots().map(|slot| threads[slot].stack.bytes()).sum();
    heap.policy.after_major(heap.old_size(), stacks - (waiting_bytes - threads.waiting_bytes));
    threads.known_waiting_bytes = threads.waiting_bytes;
    heap.blocks.trim(heap.policy.old_limit() + heap.old_size());
}

/// Marks the thunks under evaluation in a chunk of stack. Their code has loaded what it needs, so they keep
/// nothing alive, and entering one again is a loop. Below the first that is marked already, all are.
///
/// # Safety
/// See Note [What the collector relies on].
pub unsafe fn blackhole(chunk: Area, owner: Slot, program: &Program) {
    for frame in frames(chunk).filter(|&frame| header_of(frame).kind == Kind::Update) {
        let thunk = load(frame + UPDATE_FRAME_THUNK);
        match header_of(thunk).kind {
            Kind::Thunk | Kind::Selector => {
                store(thunk, program.blackhole_info);
                store(thunk + BLACKHOLE_OWNER, owner * WORD);
            }
            Kind::Blackhole => return,
            _ => {}
        }
    }
}

/// Frees the large objects that were not reached, and makes the others old.
fn sweep_large_objects(heap: &mut Heap) {
    for run in take(&mut heap.young_large).runs {
        if heap.blocks.state(run.start) == Some(State::Marked) {
            heap.old_large.push(run);
        } else {
            if heap.pinned_room.end() == run.start + BLOCK {
                heap.pinned_room = Area::default();
            }
            heap.blocks.free(run);
        }
    }
}

unsafe fn poison(area: Area) {
    (area.start as *mut u8).write_bytes(0xDA, area.size);
}

impl<'h, const MAJOR: bool> Collector<'h, MAJOR> {
    fn new(heap: &'h mut Heap, program: Program) -> Self {
        let (condemned, survivors) = heap.condemned_and_spare();
        let mut collector = Self {
            program,
            states: heap.blocks.table(),
            shared_boxes: heap.shared_boxes.as_ptr() as usize,
            condemned,
            nursery: heap.nursery(),
            survivors,
            young_free: survivors.start,
            old_free: 0,
            old_limit: 0,
            fields_pending: Vec::new(),
            mutables_pending: Vec::new(),
            statics_pending: Vec::new(),
            threads_pending: Vec::new(),
            queues_pending: Vec::new(),
            large_bytes: 0,
            recomputable: Vec::new(),
            statics_reached: FxHashSet::default(),
            heap,
        };
        match collector.heap.old.last() {
            Some(&chunk) => collector.resume_chunk(chunk),
            None => collector.start_chunk(0),
        }
        collector
    }

    /// Scans everything that is left, and tells the heap what it now holds.
    unsafe fn finish(mut self) {
        self.settle_recomputable();
        self.close_chunk();
        self.heap.survivors = Area { start: self.survivors.start, size: self.young_free - self.survivors.start };
    }
}
