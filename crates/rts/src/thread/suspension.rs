//! Suspending the evaluation of thunks, and taking it up again.
//!
//! Note [Resumable thunks]
//! After `timeout 1000 (evaluate x)` gives up, `x` must still have its value, and its work should not be
//! lost. So the frames above each update frame are saved, and the thunk becomes one that puts them back.
//! They are saved as a byte array, with an array of their pointers and static references beside it,
//! so the collector needs to know nothing of them.

use crate::capability::Capability;
use crate::object::{Area, frame_pointers, frame_size, frames, header_of, is_tagged, load, static_reference, store};
use rhc_abi::object::{
    ARRAY_LENGTH, ARRAY_PAYLOAD, BYTE_ARRAY_LENGTH, BYTE_ARRAY_PAYLOAD, CLEAN, LARGEST_SMALL, THUNK_PAYLOAD,
    UPDATE_FRAME_THUNK,
};
use rhc_abi::{Kind, WORD};
use std::ptr::copy_nonoverlapping;

/// The frames, their pointers, what to give the top one, and how. `cmm/threads.cmm` has this layout too.
const THUNK_SIZE: usize = THUNK_PAYLOAD + 4 * WORD;

#[derive(Clone, Copy)]
enum Continuation {
    /// The interrupted operation is tried again.
    Retry,
    Return,
    Evaluate,
}

/// The thunk of an update frame, unless it was entered twice and has its value already.
unsafe fn awaiting_update(frame: usize) -> Option<usize> {
    let thunk = (header_of(frame).kind == Kind::Update).then(|| load(frame + UPDATE_FRAME_THUNK))?;
    (!is_tagged(thunk) && header_of(thunk).kind != Kind::Indirection).then_some(thunk)
}

/// What the collector must see of a frame.
unsafe fn references(frame: usize) -> impl Iterator<Item = usize> {
    frame_pointers(frame).map(|word| load(word)).chain(static_reference(load(frame)))
}

impl Capability {
    /// Pops the running thread's frames until one of a kind that `stops` picks, or the last, is on top.
    /// The stack is left both saved and in the registers. It may collect.
    pub(super) unsafe fn suspend_until(&mut self, stops: impl Fn(Kind) -> bool) {
        let has_result = self.threads.current_mut().delivered != 0;
        let mut continuation = if has_result { Continuation::Return } else { Continuation::Retry };
        loop {
            // What is saved of a transaction is only that it must be run.
            if header_of(self.registers.sp).kind == Kind::Atomically && !stops(Kind::Atomically) {
                self.abort_transaction();
                (self.threads.current_mut().delivered, continuation) = (0, Continuation::Retry);
            }
            let stack = &mut self.threads.current_mut().stack;
            stack.save(&self.registers);
            let ends_segment = |frame: usize| {
                let kind = header_of(frame).kind;
                let is_inner_transaction = kind == Kind::Atomically && frame != self.registers.sp;
                stops(kind) || kind == Kind::Stop || is_inner_transaction || awaiting_update(frame).is_some()
            };
            let (mut bytes, mut count) = (0, 0);
            let last = stack.all_frames().find(|&frame| {
                ends_segment(frame) || {
                    (bytes, count) = (bytes + frame_size(frame), count + references(frame).count());
                    false
                }
            });
            let last = last.expect("a stack ends with a stop frame");
            let kind = header_of(last).kind;
            let Some(thunk) = awaiting_update(last) else {
                self.pop_to(last);
                self.threads.current_mut().delivered = 0;
                if stops(kind) || kind == Kind::Stop {
                    return self.threads.current_mut().stack.save(&self.registers);
                }
                continue;
            };
            let sizes = [BYTE_ARRAY_PAYLOAD + bytes, ARRAY_PAYLOAD + count * WORD];
            if self.ensure_nursery(THUNK_SIZE + sizes.iter().filter(|&&size| size <= LARGEST_SMALL).sum::<usize>()) {
                continue;
            }
            let suspended = self.save_frames(last, sizes, continuation);
            self.update(thunk, suspended);
            self.pop_to(last);
            self.pop_frame();
            (self.threads.current_mut().delivered, continuation) = (suspended, Continuation::Evaluate);
        }
    }

    unsafe fn pop_to(&mut self, frame: usize) {
        while self.registers.sp != frame {
            self.pop_frame();
        }
    }

    /// The thunk that puts back the frames above `last`.
    unsafe fn save_frames(&mut self, last: usize, sizes: [usize; 2], continuation: Continuation) -> usize {
        let [bytes, pointers] = sizes
            .map(|size| if size <= LARGEST_SMALL { self.allocate(size) } else { self.heap.allocate_large(size, WORD) });
        store(bytes, self.program.byte_array_info);
        store(bytes + BYTE_ARRAY_LENGTH, sizes[0] - BYTE_ARRAY_PAYLOAD);
        store(pointers, self.program.small_array_info);
        store(pointers + CLEAN, 0);
        store(pointers + ARRAY_LENGTH, (sizes[1] - ARRAY_PAYLOAD) / WORD);
        let thunk = self.allocate(THUNK_SIZE);
        let thread = self.threads.current_mut();
        let (mut next_byte, mut next_pointer) = (bytes + BYTE_ARRAY_PAYLOAD, pointers + ARRAY_PAYLOAD);
        for frame in thread.stack.all_frames().take_while(|&frame| frame != last) {
            copy_nonoverlapping(frame as *const u8, next_byte as *mut u8, frame_size(frame));
            next_byte += frame_size(frame);
            for pointer in references(frame) {
                store(next_pointer, pointer);
                next_pointer += WORD;
            }
        }
        let value = if thread.delivered == 0 { self.program.done } else { thread.delivered };
        let words = [self.program.suspension_info, 0, bytes, pointers, value, continuation as usize];
        (thunk as *mut [usize; THUNK_SIZE / WORD]).write(words);
        thunk
    }
}

/// Pushes saved frames. It reads and writes `sp` and `sp_limit`, and does not collect.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_restore_frames(capability: &mut Capability, bytes: usize, pointers: usize) {
    let saved = Area { start: bytes + BYTE_ARRAY_PAYLOAD, size: load(bytes + BYTE_ARRAY_LENGTH) };
    let mut next_pointer = pointers + ARRAY_PAYLOAD + load(pointers + ARRAY_LENGTH) * WORD;
    for frame in frames(saved).collect::<Vec<_>>().into_iter().rev() {
        if capability.is_stack_low() {
            capability.grow_stack();
        }
        capability.registers.sp -= frame_size(frame);
        copy_nonoverlapping(frame as *const u8, capability.registers.sp as *mut u8, frame_size(frame));
        next_pointer -= references(frame).count() * WORD;
        for (index, word) in frame_pointers(capability.registers.sp).enumerate() {
            store(word, load(next_pointer + index * WORD));
        }
    }
}
