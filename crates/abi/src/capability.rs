//! The register table at the start of a capability, and the calling convention.
//!
//! On x86-64, Base is r13, Sp rbp, SpLim r15 and Hp r12. Arguments and results go in order to rbx,
//! r14, rsi, rdi, r8 and r9, floats to xmm1 to xmm6, and what is left to [`Registers::overflow`].
//! A closure is its own first argument, and the code at a function's info pointer takes floats as
//! words. To return is to jump to the address at Sp, whose code pops the frame.
//!
//! While Haskell code runs, the C stack is aligned as on entry to a C function, which is what LLVM and GCC take for
//! granted, and it has [`SPILL_BYTES`] free bytes above it.

use core::marker::PhantomPinned;
use core::mem::offset_of;
use core::sync::atomic::AtomicUsize;

/// The most arguments or results that a call may have beyond those in registers.
pub const OVERFLOW_WORDS: usize = 1 << 14;
pub const WORD_REGISTERS: usize = 6;
pub const FLOAT_REGISTERS: usize = 6;
pub const SPILL_BYTES: usize = 16 << 10;

/// What Base points at. `sp`, `sp_limit` and `hp` are stored before, and loaded after, a foreign
/// call that may collect; otherwise they are stale.
#[repr(C)]
pub struct Registers {
    /// Code adds to Hp, and calls the collector if Hp is then above this. Another system thread
    /// may set it to 0, to ask for a pause.
    pub hp_limit: AtomicUsize,
    /// The first free byte.
    pub hp: usize,
    /// The address of the top frame.
    pub sp: usize,
    /// At least [`STACK_RESERVE`] above the lowest address of the stack chunk.
    pub sp_limit: usize,
    /// An updated thunk within `young_size` bytes from here needs no remembering.
    pub young_start: usize,
    pub young_size: usize,
    /// Code that needs more than [`SMALL_FRAME`] bytes of stack raises this to its need. A new chunk
    /// has this many bytes, and some more, between `sp` and `sp_limit`.
    pub largest_frame: usize,
    /// [`UNMASKED`], [`MASKED`] or [`MASKED_UNINTERRUPTIBLY`].
    pub masking_state: usize,
    /// Not 0 if an exception may be waiting for the running thread to be unmasked.
    pub pending_exceptions: usize,
    /// The address of the current cost-centre stack, which another system thread samples. It is 0 unless the program is
    /// profiled, and during a collection.
    pub cost_centres: AtomicUsize,
    /// Never live across a collection.
    pub overflow: [u64; OVERFLOW_WORDS],
    /// Other system threads use the atomic fields while the holder has a `&mut`. This stops Rust assuming that none does.
    _shared: PhantomPinned,
}

crate::constants! {
    /// Having seen that Sp is not below SpLim, code may push this many bytes.
    SMALL_FRAME = 256;
    /// Code may push this many bytes with no check, in order to call the collector.
    COLLECTOR_FRAME = 256;
    STACK_RESERVE = 1024;

    UNMASKED = 0;
    MASKED_UNINTERRUPTIBLY = 1;
    MASKED = 3;

    BASE_PENDING_EXCEPTIONS = offset_of!(Registers, pending_exceptions);
    BASE_HP_LIMIT = offset_of!(Registers, hp_limit);
    BASE_HP = offset_of!(Registers, hp);
    BASE_SP = offset_of!(Registers, sp);
    BASE_SP_LIMIT = offset_of!(Registers, sp_limit);
    BASE_YOUNG_START = offset_of!(Registers, young_start);
    BASE_YOUNG_SIZE = offset_of!(Registers, young_size);
    BASE_LARGEST_FRAME = offset_of!(Registers, largest_frame);
    BASE_MASKING_STATE = offset_of!(Registers, masking_state);
    BASE_COST_CENTRES = offset_of!(Registers, cost_centres);
    BASE_OVERFLOW = offset_of!(Registers, overflow);
}
