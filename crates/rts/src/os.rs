//! The functions through which the libraries reach the operating system. `GHC.IO.System` describes each.
//!
//! One that can fail returns the negated error number. An address comes with the size, or the
//! terminating zero, that its description promises.

pub(crate) mod events;
mod file;
pub(crate) mod process;
mod signal;
mod terminal;

use std::ffi::c_int;

#[unsafe(no_mangle)]
extern "C" fn rhc_os_architecture() -> *const std::ffi::c_char {
    crate::machine::ARCHITECTURE.as_ptr()
}

pub(crate) fn set_errno(number: c_int) {
    // SAFETY: this is the address of the calling thread's own error number.
    unsafe { libc::__errno_location().write(number) };
}

pub(crate) fn errno() -> c_int {
    std::io::Error::last_os_error().raw_os_error().unwrap_or(0)
}

/// The result of a system call that fails with -1. It is repeated if a signal interrupts it.
fn system_call(mut call: impl FnMut() -> i64) -> i64 {
    loop {
        match call() {
            -1 if errno() == libc::EINTR => {}
            -1 => return -i64::from(errno()),
            result => return result,
        }
    }
}
