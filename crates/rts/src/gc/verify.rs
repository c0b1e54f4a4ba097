//! Checks the heap just after a collection, for debugging. See Note [What the collector relies on].

use crate::capability::Capability;
use crate::heap::Heap;
use crate::object::{
    cards, frame_pointers, frames, header_of, is_mutable, is_tagged, load, pointers, static_reference, untag,
};
use crate::os::process;
use crate::thread::Thread;
use rhc_abi::object::{CARD_BITS, CLEAN, TAG_MASK, constructor_tag, function_tag};
use rhc_abi::{Kind, WORD};
use rustc_hash::FxHashSet;

struct Verifier<'h> {
    heap: &'h Heap,
    remembered: FxHashSet<usize>,
    reached: FxHashSet<usize>,
    pending: Vec<usize>,
}

/// Ends the process with a description of the first fault in what can be reached.
pub(super) unsafe fn verify(capability: &mut Capability) {
    let Capability { heap, threads, weak_pointers, stable_pointers, program, .. } = capability;
    let remembered = heap.remembered.iter().chain(&heap.remembered_fields).copied().collect();
    let mut verifier = Verifier { heap, remembered, reached: FxHashSet::default(), pending: Vec::new() };
    for slot in threads.slots().collect::<Vec<_>>() {
        verifier.check_thread(&mut threads[slot]);
    }
    stable_pointers.roots().chain(&mut weak_pointers.due).for_each(|root| verifier.reach(untag(*root), *root));
    verifier.reach(untag(program.closures), program.closures);
    while let Some(object) = verifier.pending.pop() {
        verifier.check_fields(object);
    }
}

impl Verifier<'_> {
    unsafe fn check_thread(&mut self, thread: &mut Thread) {
        let (handle, is_dirty) = (thread.handle, thread.is_dirty);
        for chunk in 0..thread.stack.chunk_count() {
            for frame in frames(thread.stack.frames_in(chunk)) {
                require(header_of(frame).kind.is_frame(), frame, "a frame has the info table of an object");
                static_reference(load(frame)).into_iter().for_each(|reference| self.reach(frame, reference));
                for pointer in frame_pointers(frame).map(|word| load(word)) {
                    let is_watched =
                        (is_dirty && chunk >= thread.stack.first_dirty) || !self.heap.young().contains(pointer);
                    require(is_watched, frame, "a clean stack chunk points to a young object");
                    self.reach(frame, pointer);
                }
            }
        }
        for &mut root in thread.roots() {
            require(is_dirty || !self.heap.young().contains(root), handle, "a clean thread points to a young object");
            self.reach(handle, root);
        }
    }

    unsafe fn reach(&mut self, holder: usize, pointer: usize) {
        let object = untag(pointer);
        let is_freed = match self.heap.blocks.state(object) {
            Some(_) => !self.heap.blocks.is_allocated(object),
            None => self.heap.young().contains(object) && !self.heap.survivors.contains(object),
        };
        require(object != 0 && !is_freed, holder, "a pointer leads to free memory");
        require(load(object).is_multiple_of(2), holder, "a pointer leads to a forwarding address");
        let header = header_of(object);
        let is_well_tagged = match header.kind {
            Kind::Constructor => pointer & TAG_MASK == constructor_tag(header.detail.into()),
            Kind::Function if header.detail == 0 => is_tagged(pointer),
            Kind::Function => pointer & TAG_MASK == function_tag(header.detail.into()),
            kind => !kind.is_frame() && !is_tagged(pointer),
        };
        require(is_well_tagged, holder, "a pointer has the wrong tag for its object");
        if self.reached.insert(object) {
            self.pending.push(object);
        }
    }

    unsafe fn check_fields(&mut self, object: usize) {
        let header = header_of(object);
        let (is_old, is_remembered) = (!self.heap.young().contains(object), self.remembered.contains(&object));
        if is_mutable(header.kind) {
            let is_clean = load(object + CLEAN) != 0;
            require(is_clean == (is_old && !is_remembered), object, "a mutable object has the wrong clean word");
        }
        static_reference(load(object)).into_iter().for_each(|reference| self.reach(object, reference));
        let fields = pointers(object, header);
        for word in fields.words() {
            if is_old && self.heap.young().contains(load(word)) {
                let is_watched = is_remembered || self.remembered.contains(&word);
                require(is_watched, object, "an old object points to a young one, and is not remembered");
                let card = || (cards(object).start + (((word - fields.start) / WORD) >> CARD_BITS)) as *const u8;
                require(header.kind != Kind::Array || card().read() != 0, object, "a card should be marked");
            }
            self.reach(object, load(word));
        }
    }
}

unsafe fn require(holds: bool, place: usize, fault: &str) {
    if !holds {
        process::fail(&format!("corrupt heap: {fault} (at {place:#x}, whose first word is {:#x})", load(place)), 70);
    }
}
