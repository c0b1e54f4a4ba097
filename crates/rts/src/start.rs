//! Starting a program: the table that describes it, and the way into and out of Haskell code.

use crate::capability::Capability;
use crate::os::process;
use crate::policy::Policy;
use rhc_abi::Registers;
use rhc_abi::capability::{BASE_HP, BASE_SP, BASE_SP_LIMIT, SPILL_BYTES};
use std::arch::naked_asm;
use std::ffi::c_char;

/// What the runtime needs to know of the linked code. `stg_program` in `cmm/start.cmm` has these fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Program {
    /// The code that runs `main`.
    pub run_main: usize,
    pub stop_frame: usize,
    pub underflow_frame: usize,
    /// Has the size of an update frame, and does nothing.
    pub skip_frame: usize,
    pub blackhole_info: usize,
    pub indirection_info: usize,
    pub char_info: usize,
    pub int_info: usize,
    /// A static object that leads to the exceptions that the runtime raises.
    pub exceptions: usize,
}

/// Runs `main`, and ends the process.
///
/// # Safety
/// `arguments` is C's `argv`, and `program` describes code that follows the ABI.
pub unsafe fn run_program(arguments: *const *const c_char, program: &Program) -> ! {
    process::begin(arguments);
    let policy = Policy::from_environment().unwrap_or_else(|problem| process::fail(&problem, 1));
    let capability = Box::into_raw(Capability::new(*program, policy));
    enter_haskell(capability.cast(), program.run_main);
    (*capability).weak_pointers.finalize_all();
    process::exit(0)
}

/// Keeps the C stack aligned, given the return address and the six saved registers.
const C_FRAME: usize = SPILL_BYTES + 8;

/// Loads the machine's registers from `base` and jumps to `code`. Returns when that jumps to [`rhc_leave_haskell`].
#[unsafe(naked)]
unsafe extern "C" fn enter_haskell(base: *mut Registers, code: usize) {
    naked_asm!(
        "push rbx; push rbp; push r12; push r13; push r14; push r15",
        "sub rsp, {frame}",
        "mov r13, rdi",
        "mov rbp, [r13 + {sp}]; mov r15, [r13 + {sp_limit}]; mov r12, [r13 + {hp}]",
        "jmp rsi",
        frame = const C_FRAME,
        sp = const BASE_SP,
        sp_limit = const BASE_SP_LIMIT,
        hp = const BASE_HP,
    )
}

#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_leave_haskell() {
    naked_asm!(
        "mov [r13 + {sp}], rbp; mov [r13 + {hp}], r12",
        "add rsp, {frame}",
        "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx",
        "ret",
        frame = const C_FRAME,
        sp = const BASE_SP,
        hp = const BASE_HP,
    )
}
