//! The root of the archive that programs link with. It alone names symbols from outside the Rust half.

use std::ffi::{CStr, c_char, c_int};

// A program with a C `main` replaces the first and lacks the second. The link supplies the third if it has options.
std::arch::global_asm!(
    ".section .text.main, \"ax\"; .weak main; .type main, @function",
    #[cfg(target_arch = "x86_64")]
    "main: mov rdx, [rip + rhc_main_closure@GOTPCREL]; jmp {run}",
    #[cfg(target_arch = "aarch64")]
    ".p2align 2; main: adrp x2, :got:rhc_main_closure; ldr x2, [x2, :got_lo12:rhc_main_closure]; b {run}",
    ".weak rhc_main_closure",
    ".section .rodata.rhc_link_options, \"a\"; .weak rhc_link_options; .hidden rhc_link_options",
    "rhc_link_options: .asciz \"some 0\"",
    ".text",
    run = sym run,
);

unsafe extern "C" {
    static stg_program: rhc_rts::Program;
    static rhc_link_options: c_char;
}

unsafe extern "C" fn run(mut count: c_int, mut arguments: *const *const c_char, main: usize) -> ! {
    // SAFETY: these are the arguments of C's `main`, and the link defines the closure.
    unsafe {
        hs_init(&mut count, &mut arguments);
        rhc_rts::run_main(main)
    }
}

/// Both may be null. If not, the runtime's options are taken out of them.
#[unsafe(no_mangle)]
unsafe extern "C" fn hs_init(count: *mut c_int, arguments: *mut *const *const c_char) {
    // SAFETY: C passes what `main` was given, and `cmm/start.cmm` lays out the table.
    unsafe {
        let is_given = !count.is_null() && !arguments.is_null() && !(*arguments).is_null();
        let given =
            if is_given { std::slice::from_raw_parts(*arguments, *count as usize) } else { &[c"<unknown>".as_ptr()] };
        let kept = rhc_rts::start(&stg_program, CStr::from_ptr(&raw const rhc_link_options), given);
        if let (true, Some(kept)) = (is_given, kept) {
            (*count, *arguments) = (kept.len() as c_int - 1, kept.as_ptr());
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hs_init_with_rtsopts(count: *mut c_int, arguments: *mut *const *const c_char) {
    // SAFETY: the contract is the same.
    unsafe { hs_init(count, arguments) }
}
