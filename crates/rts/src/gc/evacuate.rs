//! Moving one object, and finding where a pointer now leads. See Note [What the collector relies on].

use super::Collector;
use crate::blocks::State;
use crate::heap::{Chunk, SHARED_BOXES};
use crate::object::{fixed_size, header, header_of, is_tagged, load, size, static_reference, store, untag};
use rhc_abi::object::{PAYLOAD, TAG_MASK, THUNK_PAYLOAD, THUNK_RESULT};
use rhc_abi::{Kind, WORD};

/// Info pointers are even, so an odd first word is the new address of a moved object, plus one.
pub(super) const FORWARDED: usize = 1;

/// Most objects are no larger, and copying this much whatever their size needs no loop.
const SHORT_COPY: usize = 4 * WORD;

const SMALLEST_CHUNK: usize = 32 << 10;
const LARGEST_CHUNK: usize = 256 << 10;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// Makes sure that an object survives, and gives the pointer to use from now on.
    /// See Note [Eager promotion] for `promote`.
    #[inline(always)]
    pub(super) unsafe fn evacuate(&mut self, mut pointer: usize, promote: bool) -> usize {
        loop {
            let object = untag(pointer);
            if !self.condemned.contains(object) {
                // Large objects are untagged, so a minor collection need not look at an old value.
                if !MAJOR && is_tagged(pointer) {
                    return pointer;
                }
                match self.states.get(object) {
                    Some(State::Condemned) if MAJOR => {}
                    Some(State::Unmarked) => return self.reach_large(object),
                    None if MAJOR && !self.survivors.contains(object) => match header_of(object).kind {
                        Kind::Indirection => {
                            pointer = load(object + THUNK_RESULT);
                            continue;
                        }
                        // Its update frame is no sign that any code will ask for it again.
                        Kind::Blackhole => return pointer,
                        _ => return self.reach_static(pointer),
                    },
                    _ => return pointer,
                }
            }
            let info = load(object);
            if info & FORWARDED != 0 {
                return info - FORWARDED + (pointer & TAG_MASK);
            }
            let header = header(info);
            let bytes = if is_tagged(pointer) {
                if let Some(shared) = self.shared_box(object, info) {
                    return shared + (pointer & TAG_MASK);
                }
                fixed_size(header, PAYLOAD)
            } else if header.kind == Kind::Indirection {
                pointer = load(object + THUNK_RESULT);
                continue;
            } else if header.kind == Kind::Thunk {
                fixed_size(header, THUNK_PAYLOAD)
            } else if header.kind == Kind::Selector && self.select(object, 0) {
                continue;
            } else {
                size(object, header)
            };
            return self.copy(object, bytes, promote || !self.nursery.contains(object)) + (pointer & TAG_MASK);
        }
    }

    #[inline(never)]
    pub(super) unsafe fn evacuate_out_of_line(&mut self, pointer: usize) -> usize {
        self.evacuate(pointer, false)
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
        if header_of(object).kind != Kind::ByteArray {
            self.large_pending.push(object);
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
