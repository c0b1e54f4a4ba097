//! x86-64.

use crate::callback::run_callback;
use rhc_abi::Registers;
use rhc_abi::capability::{BASE_HP, BASE_SP, BASE_SP_LIMIT, SPILL_BYTES};
use std::arch::naked_asm;

pub const PAGE: usize = 4096;
pub const ARCHITECTURE: &std::ffi::CStr = c"x86_64";
/// How many integers C passes in registers.
pub const WORD_ARGUMENTS: usize = 6;

/// `lea r10, [rip + PAGE - 7]` and `jmp [r10]`.
pub const STUB_CODE: [u8; 10] = [0x4c, 0x8d, 0x15, 0xf9, 0x0f, 0, 0, 0x41, 0xff, 0x22];

/// The processor sees what is written to code by itself.
///
/// # Safety
/// None here, but it has the type of other processors' calls.
pub unsafe fn publish_code(_start: usize, _end: usize) {}

/// The heap's address space is a terabyte.
pub fn heap_bits() -> usize {
    40
}

/// # Safety
/// `base` has a thread in its registers, whose top frame takes `result`.
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_enter_haskell(base: *mut Registers, result: usize) {
    naked_asm!(
        "push rbx; push rbp; push r12; push r13; push r14; push r15",
        // Touching each page in turn lets an overflow of the C stack meet its guard page.
        ".rept {pages}; sub rsp, 4096; or qword ptr [rsp], 0; .endr",
        "mov r13, rdi; mov rbx, rsi",
        "mov rbp, [r13 + {sp}]; mov r15, [r13 + {sp_limit}]; mov r12, [r13 + {hp}]",
        "jmp qword ptr [rbp]",
        pages = const SPILL_BYTES / 4096,
        sp = const BASE_SP,
        sp_limit = const BASE_SP_LIMIT,
        hp = const BASE_HP,
    )
}

/// # Safety
/// Only Haskell code jumps here, with the C stack as `rhc_enter_haskell` left it.
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_leave_haskell() {
    naked_asm!(
        "mov [r13 + {sp}], rbp; mov [r13 + {hp}], r12",
        "add rsp, {spills}",
        "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx",
        "ret",
        spills = const SPILL_BYTES,
        sp = const BASE_SP,
        hp = const BASE_HP,
    )
}

/// The stub's record is in r10.
///
/// # Safety
/// Only a stub jumps here.
#[unsafe(naked)]
pub unsafe extern "C" fn enter_callback() {
    naked_asm!(
        "sub rsp, 120",
        "mov [rsp], rdi; mov [rsp + 8], rsi; mov [rsp + 16], rdx; mov [rsp + 24], rcx; mov [rsp + 32], r8; mov [rsp + 40], r9",
        "movsd [rsp + 48], xmm0; movsd [rsp + 56], xmm1; movsd [rsp + 64], xmm2; movsd [rsp + 72], xmm3",
        "movsd [rsp + 80], xmm4; movsd [rsp + 88], xmm5; movsd [rsp + 96], xmm6; movsd [rsp + 104], xmm7",
        "mov rdi, r10; mov rsi, rsp; lea rdx, [rsp + 128]",
        "call {run}",
        "movq xmm0, rax; add rsp, 120",
        "ret",
        run = sym run_callback,
    )
}
