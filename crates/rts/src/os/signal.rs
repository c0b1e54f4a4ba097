//! Signals that Haskell code handles. Each is written as a byte to a pipe, which a Haskell thread reads.

use super::{errno, set_errno};
use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

static PIPE: AtomicI32 = AtomicI32::new(-1);

extern "C" fn forward(signal: c_int) {
    let (interrupted, byte) = (errno(), signal as u8);
    // SAFETY: `write` may be called from a handler, and `byte` outlives the call.
    unsafe { libc::write(PIPE.load(Relaxed), (&raw const byte).cast(), 1) };
    set_errno(interrupted);
}

/// Gives the previous handler, or `SIG_ERR` with `errno` set. Writing to `pipe` must not block.
#[unsafe(no_mangle)]
extern "C" fn rhc_os_forward_signal(signal: c_int, pipe: c_int) -> libc::sighandler_t {
    PIPE.store(pipe, Relaxed);
    // SAFETY: `forward` has a handler's type, and does only what a handler may.
    unsafe { libc::signal(signal, forward as extern "C" fn(c_int) as libc::sighandler_t) }
}
