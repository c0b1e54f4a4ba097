//! What the runtime needs to know of the linked code.

use rhc_abi::Registers;

/// `stg_program` in `cmm/start.cmm` has these fields.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Program {
    /// `rhc_enter_haskell`, or in the unregisterised ABI its trampoline.
    pub enter: Option<unsafe extern "C" fn(base: *mut Registers, result: usize)>,
    pub stop_frame: usize,
    pub underflow_frame: usize,
    /// Has the size of an update frame, and does nothing.
    pub skip_frame: usize,
    /// The first frames of threads, with `main`, with an action, with a function and its cells, and with nothing.
    pub main_frame: usize,
    pub action_frame: usize,
    pub call_frame: usize,
    pub finalizers_frame: usize,
    pub flush_frame: usize,
    /// Holds an exception, and raises it.
    pub raise_frame: usize,
    /// Pauses, and then passes on the result of a foreign call.
    pub pause_frame: usize,

    pub blackhole_info: usize,
    pub indirection_info: usize,
    pub suspension_info: usize,
    pub thread_info: usize,
    pub byte_array_info: usize,
    pub small_array_info: usize,
    pub char_info: usize,
    pub int_info: usize,

    /// The value of an empty `MVar#`, and the result of a wait that has no other.
    pub empty: usize,
    pub done: usize,
    /// A static object that leads to every closure that the runtime names.
    pub closures: usize,
    pub non_termination: usize,
    pub blocked_on_mvar: usize,
    pub blocked_on_stm: usize,
    pub stack_overflow: usize,
    pub heap_overflow: usize,
    pub allocation_limit_exceeded: usize,
    pub user_interrupt: usize,
}
