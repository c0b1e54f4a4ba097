//! Moving objects, and finding where a pointer now leads. See Note [What the collector relies on].
//!
//! Note [Depth first]
//! An object's first field is followed at once, and the others wait on a stack. Programs build and walk
//! lists and trees in that order, so the collector reads memory nearly in sequence and leaves each subtree
//! in one piece. Cheney's queue needs no stack, but on a large tree it misses the cache at every node.

use super::Collector;
use crate::blocks::State;
use crate::heap::{Chunk, SHARED_BOXES};
use crate::object::{
    Area, fixed_size, header, header_of, is_mutable, is_tagged, load, pointers, size, static_reference, store, untag,
};
use rhc_abi::object::{PAYLOAD, TAG_MASK, THUNK_PAYLOAD, THUNK_RESULT};
use rhc_abi::{Kind, WORD};

/// Info pointers are even, so an odd first word is the new address of a moved object, plus one.
pub(super) const FORWARDED: usize = 1;

/// Most objects are no larger, and copying this much whatever their size needs no loop.
const SHORT_COPY: usize = 4 * WORD;

const SMALLEST_CHUNK: usize = 32 << 10;
const LARGEST_CHUNK: usize = 256 << 10;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// Makes sure that an object survives with all that it leads to, and gives the pointer to use from now on.
    /// See Note [Eager promotion] for `promote`.
    #[inline(always)]
    pub(super) unsafe fn evacuate(&mut self, pointer: usize, promote: bool) -> usize {
        if self.may_need_work(pointer) { self.trace(pointer, promote) } else { pointer }
    }

    /// Large objects are untagged, so a minor collection need not look at an old value.
    #[inline(always)]
    fn may_need_work(&self, pointer: usize) -> bool {
        MAJOR || self.condemned.contains(pointer) || !is_tagged(pointer)
    }

    /// See Note [Depth first].
    #[inline(never)]
    unsafe fn trace(&mut self, root: usize, promote: bool) -> usize {
        let (moved, mut fields) = self.move_one(root, promote);
        loop {
            let field = if fields.size == 0 {
                let Some(field) = self.fields_pending.pop() else { return moved };
                field
            } else {
                let mut later = fields.end() - WORD;
                while later != fields.start {
                    if self.may_need_work(load(later)) {
                        self.fields_pending.push(later);
                    }
                    later -= WORD;
                }
                fields.start
            };
            let is_old = !self.survivors.contains(field);
            let pointer;
            (pointer, fields) = self.move_one(load(field), is_old);
            store(field, pointer);
            if is_old && self.survivors.contains(pointer) {
                self.remember_field(field);
            }
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn remember_field(&mut self, field: usize) {
        self.heap.remembered_fields.push(field);
    }

    /// Gives the new pointer, and the fields of the copy if one was made just now.
    #[inline(always)]
    unsafe fn move_one(&mut self, mut pointer: usize, promote: bool) -> (usize, Area) {
        let settled = |pointer| (pointer, Area::default());
        loop {
            let (object, tag) = (untag(pointer), pointer & TAG_MASK);
            if !self.condemned.contains(pointer) {
                if !MAJOR && tag != 0 {
                    return settled(pointer);
                }
                match self.states.get(object) {
                    Some(State::Condemned) if MAJOR => {}
                    Some(State::Unmarked) => return settled(self.reach_large(object)),
                    None if MAJOR && !self.survivors.contains(object) => match header_of(object).kind {
                        Kind::Indirection => {
                            pointer = load(object + THUNK_RESULT);
                            continue;
                        }
                        _ => return settled(self.reach_static(pointer)),
                    },
                    _ => return settled(pointer),
                }
            }
            let info = load(object);
            if info & FORWARDED != 0 {
                return settled(info - FORWARDED + tag);
            }
            let header = header(info);
            let to_old = promote || !self.nursery.contains(object);
            let payload = if tag != 0 {
                if header.pointers == 0
                    && let Some(shared) = self.shared_box(object, info)
                {
                    return settled(shared + tag);
                }
                PAYLOAD
            } else if header.kind == Kind::Indirection {
                pointer = load(object + THUNK_RESULT);
                continue;
            } else if header.kind == Kind::Thunk {
                THUNK_PAYLOAD
            } else if self.is_selected(object) {
                continue;
            } else {
                return self.move_unusual(object, to_old);
            };
            self.reach_references(info);
            let copy = self.copy(object, fixed_size(header, payload), to_old);
            return (copy + tag, Area { start: copy + payload, size: usize::from(header.pointers) * WORD });
        }
    }

    #[inline(always)]
    unsafe fn is_selected(&mut self, object: usize) -> bool {
        header_of(object).kind == Kind::Selector && self.select(object, 0)
    }

    /// Mutable objects are scanned apart, since they are remembered whole.
    #[inline(never)]
    unsafe fn move_unusual(&mut self, object: usize, to_old: bool) -> (usize, Area) {
        let header = header_of(object);
        let copy = self.copy(object, size(object, header), to_old);
        self.reach_threads(copy, header.kind);
        if is_mutable(header.kind) {
            self.mutables_pending.push(copy);
            return (copy, Area::default());
        }
        (copy, pointers(copy, header))
    }

    #[inline(always)]
    pub(super) unsafe fn reach_references(&mut self, info: usize) {
        if MAJOR && let Some(reference) = static_reference(info) {
            self.queue_static(untag(reference));
        }
    }

    /// The shared box for a small character or integer. It takes two fifths off the size of a string.
    #[inline(always)]
    unsafe fn shared_box(&self, object: usize, info: usize) -> Option<usize> {
        let is_int = info == self.program.int_info;
        let value = Some(load(object + PAYLOAD)).filter(|_| is_int || info == self.program.char_info)?;
        (value < SHARED_BOXES).then(|| self.shared_boxes + (usize::from(is_int) * SHARED_BOXES + value) * 2 * WORD)
    }

    #[inline(always)]
    unsafe fn copy(&mut self, object: usize, bytes: usize, to_old: bool) -> usize {
        let copy = if to_old {
            if self.old_free + bytes > self.old_limit {
                self.next_chunk(bytes);
            }
            self.old_free += bytes;
            self.old_free - bytes
        } else {
            self.young_free += bytes;
            self.young_free - bytes
        };
        (copy as *mut [u8; SHORT_COPY]).write((object as *const [u8; SHORT_COPY]).read());
        let mut done = SHORT_COPY;
        while done < bytes {
            // Volatile, or this loop would become a call of memcpy.
            ((copy + done) as *mut [usize; 2]).write(((object + done) as *const [usize; 2]).read_volatile());
            done += 2 * WORD;
        }
        store(object, copy + FORWARDED);
        copy
    }

    #[cold]
    #[inline(never)]
    fn next_chunk(&mut self, bytes: usize) {
        self.close_chunk();
        self.start_chunk(bytes);
    }

    pub(super) fn start_chunk(&mut self, bytes: usize) {
        let least = SMALLEST_CHUNK.max(bytes + SHORT_COPY);
        let run = self.heap.blocks.allocate_between(least, least.max(self.heap.old_bytes.min(LARGEST_CHUNK)));
        let chunk = Chunk { run, filled_to: run.start };
        self.heap.old.push(chunk);
        self.resume_chunk(chunk);
    }

    pub(super) fn resume_chunk(&mut self, chunk: Chunk) {
        (self.old_free, self.old_limit) = (chunk.filled_to, chunk.run.end() - SHORT_COPY);
    }

    pub(super) fn close_chunk(&mut self) {
        let chunk = self.heap.old.last_mut().expect("a collection has a chunk to fill");
        self.heap.old_bytes += self.old_free - chunk.filled_to;
        chunk.filled_to = self.old_free;
    }

    /// A large object stays where it is, and becomes old.
    #[inline(never)]
    unsafe fn reach_large(&mut self, object: usize) -> usize {
        self.heap.blocks.set_state(object, State::Marked);
        self.large_bytes += size(object, header_of(object));
        if header_of(object).kind != Kind::ByteArray {
            self.mutables_pending.push(object);
        }
        object
    }

    /// A static object matters only if it may lead to a CAF.
    #[inline(always)]
    pub(super) unsafe fn reach_static(&mut self, pointer: usize) -> usize {
        let info = load(untag(pointer));
        if header(info).pointers > 0 || static_reference(info).is_some() || header(info).kind == Kind::Blackhole {
            self.queue_static(untag(pointer));
        }
        pointer
    }

    #[inline(never)]
    pub(super) fn queue_static(&mut self, object: usize) {
        if self.statics_reached.insert(object) {
            self.statics_pending.push(object);
        }
    }
}
