//! AArch64, with the registers of LLVM's `ghccc`: Base is x19, Sp x20, Hp x21, the first argument x22 and SpLim x28.

use crate::callback::run_callback;
use rhc_abi::Registers;
use rhc_abi::capability::{BASE_HP, BASE_SP, BASE_SP_LIMIT, SPILL_BYTES};
use std::arch::naked_asm;

/// The largest that Linux uses.
pub const PAGE: usize = 65536;
pub const ARCHITECTURE: &std::ffi::CStr = c"aarch64";
/// How many integers C passes in registers.
pub const WORD_ARGUMENTS: usize = 8;

/// `adr x17, #PAGE`, `ldr x16, [x17]` and `br x16`.
pub const STUB_CODE: [u8; 12] = [0x11, 0x00, 0x08, 0x10, 0x30, 0x02, 0x40, 0xf9, 0x00, 0x02, 0x1f, 0xd6];

/// The heap's address space holds just the memory and the swap, since an emulator pays for each page that is reserved.
pub fn heap_bits() -> usize {
    // SAFETY: the structure is integers, for which zero is valid, and `sysinfo` only fills it.
    let system = unsafe {
        let mut system = std::mem::zeroed();
        libc::sysinfo(&mut system);
        system
    };
    let bytes = (system.totalram + system.totalswap) * u64::from(system.mem_unit);
    (bytes + bytes / 4).next_power_of_two().ilog2().clamp(30, 40) as usize
}

unsafe extern "C" {
    /// Makes the instruction cache agree with what has been written.
    #[link_name = "__clear_cache"]
    pub fn publish_code(start: usize, end: usize);
}

/// # Safety
/// `base` has a thread in its registers, whose top frame takes `result`.
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_enter_haskell(base: *mut Registers, result: usize) {
    naked_asm!(
        "stp x29, x30, [sp, #-160]!",
        "stp x19, x20, [sp, #16]; stp x21, x22, [sp, #32]; stp x23, x24, [sp, #48]; stp x25, x26, [sp, #64]",
        "stp x27, x28, [sp, #80]; stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]; stp d12, d13, [sp, #128]",
        "stp d14, d15, [sp, #144]",
        // Touching each page in turn lets an overflow of the C stack meet its guard page.
        ".rept {pages}; sub sp, sp, #4096; str xzr, [sp]; .endr",
        "mov x19, x0; mov x22, x1",
        "ldr x20, [x19, #{sp}]; ldr x28, [x19, #{sp_limit}]; ldr x21, [x19, #{hp}]",
        "ldr x16, [x20]; br x16",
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
        "str x20, [x19, #{sp}]; str x21, [x19, #{hp}]",
        "add sp, sp, #{spills}",
        "ldp x19, x20, [sp, #16]; ldp x21, x22, [sp, #32]; ldp x23, x24, [sp, #48]; ldp x25, x26, [sp, #64]",
        "ldp x27, x28, [sp, #80]; ldp d8, d9, [sp, #96]; ldp d10, d11, [sp, #112]; ldp d12, d13, [sp, #128]",
        "ldp d14, d15, [sp, #144]",
        "ldp x29, x30, [sp], #160",
        "ret",
        spills = const SPILL_BYTES,
        sp = const BASE_SP,
        hp = const BASE_HP,
    )
}

/// The stub's record is in x17.
///
/// # Safety
/// Only a stub jumps here.
#[unsafe(naked)]
pub unsafe extern "C" fn enter_callback() {
    naked_asm!(
        "stp x29, x30, [sp, #-144]!; mov x29, sp",
        "stp x0, x1, [sp, #16]; stp x2, x3, [sp, #32]; stp x4, x5, [sp, #48]; stp x6, x7, [sp, #64]",
        "stp d0, d1, [sp, #80]; stp d2, d3, [sp, #96]; stp d4, d5, [sp, #112]; stp d6, d7, [sp, #128]",
        "mov x0, x17; add x1, sp, #16; add x2, sp, #144",
        "bl {run}",
        "fmov d0, x0; ldp x29, x30, [sp], #144",
        "ret",
        run = sym run_callback,
    )
}
