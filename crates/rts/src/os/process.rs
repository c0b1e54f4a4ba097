//! The process: its arguments, environment, clocks and end.

use super::{errno, file, system_call, terminal};
use std::ffi::{CStr, OsString, c_char, c_int};
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// C's `argv`.
static ARGUMENTS: AtomicPtr<*const c_char> = AtomicPtr::new(ptr::null_mut());

unsafe extern "C" {
    static environ: *const *const c_char;
}

/// # Safety
/// `arguments` is a null-terminated list of strings that lasts as long as the process.
pub unsafe fn begin(arguments: *const *const c_char) {
    ARGUMENTS.store(arguments.cast_mut(), Relaxed);
}

/// The program's name, without its folder.
pub fn name() -> &'static [u8] {
    // SAFETY: `begin` was promised a list, which has at least its terminator, and strings that stay valid.
    let path = unsafe { Some(rhc_os_argument(0)).filter(|path| !path.is_null()).map(|path| CStr::from_ptr(path)) };
    path.and_then(|path| path.to_bytes().rsplit(|&byte| byte == b'/').next()).unwrap_or_default()
}

/// A file in the current folder that is named after the program.
pub fn named_file(suffix: &str) -> PathBuf {
    OsString::from_vec([name(), suffix.as_bytes()].concat()).into()
}

pub fn write_report(path: &Path, text: &str) {
    std::fs::write(path, text).unwrap_or_else(|error| cannot_write(path, error));
}

pub fn cannot_write(path: &Path, error: std::io::Error) -> ! {
    fail(&format!("cannot write {}: {error}", path.display()), 1)
}

/// Ends the process with a message from the runtime itself.
pub fn fail(message: &str, status: c_int) -> ! {
    let line = [name(), b": ", message.as_bytes(), b"\n"].concat();
    // SAFETY: the address and the size are those of one vector.
    unsafe { file::rhc_os_write(libc::STDERR_FILENO, line.as_ptr(), line.len()) };
    exit(status)
}

pub fn out_of_memory() -> ! {
    fail("out of memory", 251)
}

pub fn heap_exhausted(limit: usize) -> ! {
    fail(&format!("Heap exhausted; the limit is {limit} bytes. Use `+RTS -M<size>' to increase it."), 251)
}

pub fn physical_memory() -> usize {
    // SAFETY: the calls take no address.
    let [pages, size] = unsafe { [libc::sysconf(libc::_SC_PHYS_PAGES), libc::sysconf(libc::_SC_PAGESIZE)] };
    usize::try_from(pages.saturating_mul(size)).unwrap_or(usize::MAX)
}

/// A negative status names a signal to die of.
pub fn exit(status: c_int) -> ! {
    terminal::restore();
    if status < 0 {
        // SAFETY: the calls take no address.
        unsafe {
            libc::signal(-status, libc::SIG_DFL);
            libc::raise(-status);
        }
    }
    std::process::exit(if status < 0 { 255 } else { status })
}

/// # Safety
/// The list is null, or no entry before this one is.
unsafe fn entry(list: *const *const c_char, index: usize) -> *const c_char {
    // SAFETY: the list ends with a null, so the entry is part of it.
    unsafe { if list.is_null() { ptr::null() } else { list.add(index).read() } }
}

/// # Safety
/// No earlier index gives null.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_argument(index: usize) -> *const c_char {
    // SAFETY: `begin` was promised such a list.
    unsafe { entry(ARGUMENTS.load(Relaxed), index) }
}

/// # Safety
/// No earlier index gives null, and no other system thread is changing the environment.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_environment(index: usize) -> *const c_char {
    // SAFETY: the C library keeps it as such a list.
    unsafe { entry(environ, index) }
}

/// # Safety
/// Each text ends with a zero. As in C, no other system thread may be using the environment.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_set_env(name: *const c_char, value: *const c_char) -> i64 {
    // SAFETY: that is what `setenv` needs, and it copies them.
    unsafe { system_call(|| libc::setenv(name, value, 1).into()) }
}

/// # Safety
/// As for [`rhc_os_set_env`].
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_unset_env(name: *const c_char) -> i64 {
    // SAFETY: that is what `unsetenv` needs.
    unsafe { system_call(|| libc::unsetenv(name).into()) }
}

pub fn nanoseconds(clock: libc::clockid_t) -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call is given room for its result.
    unsafe { libc::clock_gettime(clock, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_os_cpu_time() -> i64 {
    nanoseconds(libc::CLOCK_PROCESS_CPUTIME_ID)
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_os_monotonic_time() -> i64 {
    nanoseconds(libc::CLOCK_MONOTONIC)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_errno() -> i64 {
    errno().into()
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_reset_errno() {
    super::set_errno(0);
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_error_text(number: c_int) -> *const c_char {
    // SAFETY: any number is allowed, and the text lasts until this thread's next call.
    unsafe { libc::strerror(number) }
}
