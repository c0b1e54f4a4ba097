//! The root of the archive that programs link with. It alone names a symbol of the runtime's Cmm.

use std::ffi::{c_char, c_int};

unsafe extern "C" {
    static stg_program: rhc_rts::Program;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn main(_count: c_int, arguments: *const *const c_char) -> c_int {
    // SAFETY: C passes `main` a null-terminated list of strings, and `cmm/start.cmm` lays out the table.
    unsafe { rhc_rts::run_program(arguments, &stg_program) }
}
