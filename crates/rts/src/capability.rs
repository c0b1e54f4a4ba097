//! The state that running Haskell code needs, and the functions through which that code asks for help.
//!
//! The `extern` functions here share one contract. Their first argument is the Base register, which
//! points to a capability that the caller holds alone. Those that may collect are called with `sp`
//! and `hp` stored, and with every live pointer in a frame.

use crate::gc::{self, Extent};
use crate::heap::Heap;
use crate::object::{header_of, store};
use crate::os::process;
use crate::policy::Policy;
use crate::stable::StablePointers;
use crate::stack::Stack;
use crate::start::Program;
use crate::weak::WeakPointers;
use rhc_abi::Registers;
use rhc_abi::object::{CLEAN, THUNK_RESULT, UPDATE_FRAME_THUNK};
use rhc_abi::{Kind, WORD};
use std::cell::Cell;
use std::ptr;

const CHUNKS_PER_LOOP_CHECK: usize = 64;

/// The right to run Haskell code, with everything that such code changes.
#[repr(C)]
pub struct Capability {
    /// First, so that Base points to the capability too.
    pub registers: Registers,
    pub program: Program,
    pub heap: Heap,
    pub thread: Thread,
    pub stable_pointers: StablePointers,
    pub weak_pointers: WeakPointers,
}

/// A Haskell thread. While it runs, its stack pointer and masking state are in the registers.
pub struct Thread {
    pub stack: Stack,
}

thread_local! {
    /// The capability that this system thread left to make a safe foreign call.
    static SUSPENDED: Cell<*mut Capability> = const { Cell::new(ptr::null_mut()) };
}

impl Capability {
    /// A capability with an empty heap, and a thread whose stack holds a stop frame.
    pub fn new(program: Program, policy: Policy) -> Box<Self> {
        let mut heap = Heap::new(&program, policy);
        let stack = Stack::new(&mut heap.blocks, &program);
        // Most of the registers are the overflow area, whose pages should stay untouched until it is used.
        let mut place = Box::<Self>::new_zeroed();
        // SAFETY: the registers are integers, for which zero is valid, and every other field is written.
        let mut capability = unsafe {
            let fields = place.as_mut_ptr();
            (&raw mut (*fields).program).write(program);
            (&raw mut (*fields).heap).write(heap);
            (&raw mut (*fields).thread).write(Thread { stack });
            (&raw mut (*fields).stable_pointers).write(StablePointers::default());
            (&raw mut (*fields).weak_pointers).write(WeakPointers::default());
            place.assume_init()
        };
        capability.thread.stack.load(&mut capability.registers);
        capability.heap.open_nursery(&mut capability.registers, 0);
        capability
    }

    /// Collects, and leaves at least `bytes` free in the nursery.
    ///
    /// # Safety
    /// See the contract of this module.
    pub unsafe fn collect(&mut self, extent: Extent, bytes: usize) {
        gc::collect(self, extent);
        self.heap.open_nursery(&mut self.registers, bytes);
    }

    unsafe fn collect_if_large_objects_are_due(&mut self) {
        if self.heap.large_objects_are_due() {
            self.collect(self.heap.next_extent(), 0);
        }
    }
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_make_room(capability: &mut Capability, bytes: usize) {
    let registers = &capability.registers;
    let needs_heap = registers.hp + bytes > registers.hp_limit;
    if registers.sp - registers.largest_frame < registers.sp_limit {
        // `let x = x + 1` never allocates, so only the growing stack gives a chance to find its loop.
        let stack = &mut capability.thread.stack;
        if stack.chunk_count().is_multiple_of(CHUNKS_PER_LOOP_CHECK) {
            stack.save(registers);
            gc::blackhole(stack.frames_in(stack.chunk_count() - 1), &capability.program);
        }
        rhc_grow_stack(capability);
    }
    if needs_heap {
        capability.collect(capability.heap.next_extent(), bytes);
    }
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_grow_stack(capability: &mut Capability) {
    let Capability { registers, program, heap, thread, .. } = capability;
    thread.stack.grow(registers, &mut heap.blocks, program);
}

/// Goes back to the previous chunk of the stack. It sets `sp` and `sp_limit`.
#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_shrink_stack(capability: &mut Capability) {
    capability.thread.stack.shrink(&mut capability.registers, &mut capability.heap.blocks);
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_remember(capability: &mut Capability, object: usize) {
    if header_of(object).kind != Kind::Indirection {
        store(object + CLEAN, 0);
    }
    capability.heap.remembered.push(object);
}

/// Pops frames until `sp` is at a catch frame. The thunks that were being evaluated become `raiser`,
/// a thunk that raises the same exception. It does not collect.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_unwind(capability: &mut Capability, raiser: usize) {
    loop {
        let frame = capability.registers.sp;
        let header = header_of(frame);
        match header.kind {
            Kind::Catch => return,
            Kind::Stop => process::fail("an exception escaped the top-level handler", 1),
            Kind::Underflow => {
                rhc_shrink_stack(capability);
                continue;
            }
            Kind::Update => {
                let thunk = crate::object::load(frame + UPDATE_FRAME_THUNK);
                store(thunk + THUNK_RESULT, raiser);
                store(thunk, capability.program.indirection_info);
                if !capability.heap.young().contains(thunk) {
                    capability.heap.remembered.push(thunk);
                }
            }
            _ => {}
        }
        capability.registers.sp += (1 + header.frame_words()) * WORD;
    }
}

/// The address of so many bytes that will not move, for an array whose payload is at a multiple of
/// `alignment`. It may collect first.
#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn rhc_allocate_large(
    capability: &mut Capability,
    bytes: usize,
    alignment: usize,
) -> usize {
    capability.collect_if_large_objects_are_due();
    capability.heap.allocate_large(bytes, alignment)
}

/// Like [`rhc_allocate_large`], for a byte array of any size.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_allocate_pinned(capability: &mut Capability, bytes: usize, alignment: usize) -> usize {
    capability.collect_if_large_objects_are_due();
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

#[unsafe(no_mangle)]
extern "C" fn rhc_new_stable_pointer(capability: &mut Capability, object: usize) -> usize {
    capability.stable_pointers.insert(object)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_read_stable_pointer(capability: &mut Capability, pointer: usize) -> usize {
    capability.stable_pointers.get(pointer).unwrap_or_else(|| process::fail("a freed stable pointer was used", 1))
}

#[unsafe(no_mangle)]
extern "C" fn rhc_free_stable_pointer(capability: &mut Capability, pointer: usize) {
    capability.stable_pointers.remove(pointer);
}

#[unsafe(no_mangle)]
extern "C" fn rhc_add_weak(capability: &mut Capability, weak: usize) {
    capability.weak_pointers.young.push(weak);
}

#[unsafe(no_mangle)]
extern "C" fn rhc_suspend(capability: *mut Capability) -> *mut Capability {
    SUSPENDED.set(capability);
    capability
}

#[unsafe(no_mangle)]
extern "C" fn rhc_resume(token: *mut Capability) -> *mut Capability {
    SUSPENDED.set(ptr::null_mut());
    token
}

/// Collects the whole heap, or the young objects. It does nothing outside a safe foreign call.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_collect(whole_heap: usize) {
    if let Some(capability) = SUSPENDED.get().as_mut() {
        capability.collect(if whole_heap != 0 { Extent::Major } else { capability.heap.next_extent() }, 0);
    }
}

/// Ends the program from a safe foreign call, after running the finalizers.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_exit(status: std::ffi::c_int) -> ! {
    if let Some(capability) = SUSPENDED.get().as_mut() {
        capability.weak_pointers.finalize_all();
    }
    process::exit(status)
}
