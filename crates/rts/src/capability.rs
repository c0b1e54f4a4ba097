//! The state that running Haskell code needs, and the functions through which that code asks for memory.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use crate::gc::{self, Extent};
use crate::heap::Heap;
use crate::object::{frame_size, header_of, load, store};
use crate::options::Options;
use crate::os::process;
use crate::policy::Policy;
use crate::profile::Profiler;
use crate::program::Program;
use crate::stable::{StableNames, StablePointers};
use crate::statistics::Statistics;
use crate::thread::Threads;
use crate::weak::WeakPointers;

use rhc_abi::object::{CLEAN, MUT_VAR_VALUE, THUNK_RESULT};
use rhc_abi::{Kind, Registers};
use std::sync::atomic::Ordering::Relaxed;

const CHUNKS_PER_LOOP_CHECK: usize = 64;

/// What a program that has been told of heap overflow may use beyond twice its limit.
const HEAP_GRACE: usize = 4 << 20;

/// The right to run Haskell code, with everything that such code changes.
#[repr(C)]
pub struct Capability {
    /// First, so that Base points to the capability too.
    pub registers: Registers,
    pub program: Program,
    pub options: Options,
    pub heap: Heap,
    pub threads: Threads,
    pub stable_pointers: StablePointers,
    pub stable_names: StableNames,
    pub weak_pointers: WeakPointers,
    pub statistics: Statistics,
    /// Present if a profile was asked for.
    pub profiler: Option<Box<Profiler>>,
    /// See Note [Kept CAFs].
    pub kept_cafs: Option<rustc_hash::FxHashSet<usize>>,
}

impl Capability {
    /// A capability with an empty heap and no thread.
    pub fn new(program: Program, options: Options, policy: Policy) -> Box<Self> {
        // Most of the registers are the overflow area, whose pages should stay untouched until it is used.
        let mut place = Box::<Self>::new_zeroed();
        // SAFETY: the registers are integers, for which zero is valid, and every other field is written.
        let mut capability = unsafe {
            let fields = place.as_mut_ptr();
            (&raw mut (*fields).program).write(program);
            (&raw mut (*fields).options).write(options);
            (&raw mut (*fields).heap).write(Heap::new(&program, policy));
            (&raw mut (*fields).threads).write(Threads::default());
            (&raw mut (*fields).stable_pointers).write(StablePointers::default());
            (&raw mut (*fields).stable_names).write(StableNames::default());
            (&raw mut (*fields).weak_pointers).write(WeakPointers::default());
            (&raw mut (*fields).statistics).write(Statistics::new());
            (&raw mut (*fields).profiler).write(None);
            (&raw mut (*fields).kept_cafs).write(None);
            place.assume_init()
        };
        // A new field breaks this pattern, and must be written above too.
        #[rustfmt::skip]
let Self {
            registers, heap, program: _, options: _, threads: _, stable_pointers: _, stable_names: _, weak_pointers: _,
            statistics: _, profiler: _, kept_cafs: _,
        } = &mut *capability;
        heap.open_nursery(registers, 0);
        capability
    }

    /// Collects, and leaves at least `bytes` free in the nursery.
    pub unsafe fn collect(&mut self, extent: Extent, bytes: usize) {
        let pause = self.pause_profile();
        let extent = if pause.is_some_and(|pause| pause.takes_census) { Extent::Major } else { extent };
        let start = self.begin_collection();
        let finalizers = self.weak_pointers.due.len();
        gc::collect(self, extent);
        let has_finalizers = self.weak_pointers.due.len() > finalizers;
        self.heap.open_nursery(&mut self.registers, bytes + usize::from(has_finalizers) * rhc_abi::object::THREAD_SIZE);
        self.end_collection(start, extent);
        pause.into_iter().for_each(|pause| self.resume_profile(pause));
        if has_finalizers {
            self.spawn(&[self.program.finalizers_frame]);
        }
        // A pause that was asked for has been forgotten.
        self.threads.share_time();
        if crate::os::events::is_interrupt_pending() {
            self.pause_within(0);
        }
        if let (Extent::Major, Some(limit)) = (extent, self.options.heap_limit)
            && self.heap.old_size() > limit
            && (self.heap.old_size() > limit.saturating_mul(2).saturating_add(HEAP_GRACE)
                || !self.signal_main(self.program.heap_overflow))
        {
            process::heap_exhausted(limit);
        }
    }

    /// All the bytes that the program has allocated.
    pub fn allocated(&self) -> usize {
        self.heap.allocated + (self.registers.hp - self.heap.nursery().start)
    }

    /// Makes sure that `bytes` can be allocated, and gives whether that took a collection.
    pub unsafe fn ensure_nursery(&mut self, bytes: usize) -> bool {
        let is_full = self.registers.hp + bytes > self.heap.nursery_end;
        if is_full {
            self.collect(self.heap.next_extent(), bytes);
        }
        is_full
    }

    /// There must be room.
    pub fn allocate(&mut self, bytes: usize) -> usize {
        self.registers.hp += bytes;
        self.registers.hp - bytes
    }

    /// Makes a heap check fail once so many more bytes are allocated, if none would have by then.
    pub fn pause_within(&mut self, bytes: usize) {
        self.registers.hp_limit.fetch_min(self.registers.hp + bytes, Relaxed);
    }

    /// Deals with a failed heap or stack check.
    pub unsafe fn make_room(&mut self, bytes: usize) {
        if self.is_stack_low() {
            // `let x = x + 1` never allocates, so only the growing stack gives a chance to find its loop.
            let owner = self.threads.current();
            let stack = &mut self.threads[owner].stack;
            if stack.chunk_count().is_multiple_of(CHUNKS_PER_LOOP_CHECK) {
                stack.save(&self.registers);
                gc::blackhole(stack.frames_in(stack.chunk_count() - 1), owner, &self.program);
            }
            self.grow_stack();
        }
        self.registers.hp_limit.store(self.heap.nursery_end, Relaxed);
        // Only a major collection finds the threads that nothing can wake, so their stacks count as the heap's growth.
        let waiting = self.threads.waiting_bytes.saturating_sub(self.threads.known_waiting_bytes);
        if waiting > self.heap.policy.nursery() && self.heap.old_size() + waiting > self.heap.policy.old_limit() {
            self.collect(Extent::Major, bytes);
        }
        self.ensure_nursery(bytes);
    }

    pub fn is_stack_low(&self) -> bool {
        self.registers.sp.saturating_sub(self.registers.largest_frame) < self.registers.sp_limit
    }

    pub unsafe fn grow_stack(&mut self) {
        self.threads.current_mut().stack.grow(&mut self.registers, &mut self.heap.blocks, &self.program);
    }

    /// Pops the running thread's top frame, which may be the last of its chunk.
    pub unsafe fn pop_frame(&mut self) {
        match header_of(self.registers.sp).kind {
            Kind::Underflow => rhc_shrink_stack(self),
            _ => self.registers.sp += frame_size(self.registers.sp),
        }
    }

    /// Makes a thunk an indirection.
    pub unsafe fn update(&mut self, thunk: usize, target: usize) {
        store(thunk + THUNK_RESULT, target);
        store(thunk, self.program.indirection_info);
        if !self.heap.young().contains(thunk) {
            self.heap.remembered.push(thunk);
        }
    }

    /// Sets an `MVar#` or a `TVar#`.
    pub unsafe fn write_variable(&mut self, variable: usize, value: usize) {
        store(variable + MUT_VAR_VALUE, value);
        if load(variable + CLEAN) != 0 {
            rhc_remember(self, variable);
        }
    }

    unsafe fn prepare_for_large_object(&mut self, bytes: usize) {
        if let Some(limit) = self.options.heap_limit.filter(|&limit| bytes > limit) {
            process::heap_exhausted(limit);
        }
        if self.heap.large_objects_are_due() {
            self.collect(self.heap.next_extent(), 0);
        }
        self.heap.allocated += bytes;
    }
}

/// The limit on the stack can be enforced only where exceptions can be raised: in the ordinary check that follows.
#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_grow_stack(capability: &mut Capability) {
    capability.grow_stack();
    if capability.threads.current_mut().stack.bytes() > capability.options.stack_limit {
        capability.registers.sp_limit = usize::MAX;
    }
}

/// Goes back to the previous chunk of the stack. It sets `sp` and `sp_limit`.
#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_shrink_stack(capability: &mut Capability) {
    capability.threads.current_mut().stack.shrink(&mut capability.registers, &mut capability.heap.blocks);
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_remember(capability: &mut Capability, object: usize) {
    if header_of(object).kind != Kind::Indirection {
        store(object + CLEAN, 0);
    }
    capability.heap.remembered.push(object);
}

/// The address of so many bytes that will not move, for an array whose payload is at a multiple of
/// `alignment`. It may collect first.
#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_allocate_large(
    capability: &mut Capability,
    bytes: usize,
    alignment: usize,
) -> usize {
    capability.prepare_for_large_object(bytes);
    capability.heap.allocate_large(bytes, alignment)
}

/// Like [`rhc_allocate_large`], for a byte array of any size.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_allocate_pinned(capability: &mut Capability, bytes: usize, alignment: usize) -> usize {
    capability.prepare_for_large_object(bytes);
    capability.heap.allocate_pinned(bytes, alignment)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_is_pinned(capability: &mut Capability, object: usize) -> usize {
    capability.heap.is_pinned(object).into()
}

#[unsafe(no_mangle)]
extern "C" fn rhc_heap_exhausted() -> ! {
    process::out_of_memory()
}
