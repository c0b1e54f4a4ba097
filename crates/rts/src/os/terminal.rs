//! The settings of terminals, which are put back when the program ends.

use super::system_call;
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

/// How each standard stream was before the program first changed it.
static ORIGINAL: Mutex<Vec<(c_int, libc::termios)>> = Mutex::new(Vec::new());

fn apply(descriptor: c_int, settings: &libc::termios) -> i64 {
    // SAFETY: the settings are a valid structure.
    system_call(|| unsafe { libc::tcsetattr(descriptor, libc::TCSANOW, settings) }.into())
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_terminal_flag(descriptor: c_int, which: usize, value: i64) -> i64 {
    let mut settings = MaybeUninit::uninit();
    // SAFETY: `tcgetattr` is given room for its result, and has filled that when it succeeds.
    let mut settings = unsafe {
        match system_call(|| libc::tcgetattr(descriptor, settings.as_mut_ptr()).into()) {
            0 => settings.assume_init(),
            error => return error,
        }
    };
    let flag = [libc::ECHO, libc::ICANON][which];
    let was_set = settings.c_lflag & flag != 0;
    if value < 0 || (value != 0) == was_set {
        return was_set.into();
    }
    let mut original = ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner);
    if descriptor <= libc::STDERR_FILENO && original.iter().all(|&(known, _)| known != descriptor) {
        original.push((descriptor, settings));
    }
    settings.c_lflag ^= flag;
    if settings.c_lflag & libc::ICANON == 0 {
        (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
    }
    match apply(descriptor, &settings) {
        0 => was_set.into(),
        error => error,
    }
}

pub(super) fn restore() {
    // The streams may be one terminal, so its first settings go back last.
    for (descriptor, settings) in ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner).drain(..).rev() {
        apply(descriptor, &settings);
    }
}
