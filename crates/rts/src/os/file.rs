//! Files and other descriptors.

use super::system_call;
use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Haskell allows a file one writer or many readers. Otherwise `readFile f >>= writeFile f` would
/// empty the file before it was read.
struct Lock {
    descriptor: c_int,
    file: (libc::dev_t, libc::ino_t),
    writes: bool,
}

fn locks() -> MutexGuard<'static, Vec<Lock>> {
    static LOCKS: Mutex<Vec<Lock>> = Mutex::new(Vec::new());
    LOCKS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn status(descriptor: c_int) -> Result<libc::stat, i64> {
    let mut status = MaybeUninit::uninit();
    // SAFETY: `fstat` is given room for its result, and has filled that when it succeeds.
    unsafe {
        match system_call(|| libc::fstat(descriptor, status.as_mut_ptr()).into()) {
            0 => Ok(status.assume_init()),
            error => Err(error),
        }
    }
}

/// # Safety
/// The path ends with a zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_open(path: *const c_char, mode: usize) -> i64 {
    let (flags, permissions) = match mode {
        0 => (libc::O_RDONLY, 0),
        1 => (libc::O_WRONLY | libc::O_CREAT, 0o666),
        2 => (libc::O_WRONLY | libc::O_CREAT | libc::O_APPEND, 0o666),
        3 => (libc::O_RDWR | libc::O_CREAT, 0o666),
        _ => (libc::O_RDWR | libc::O_CREAT | libc::O_EXCL, if mode == 4 { 0o600 } else { 0o666 }),
    };
    // SAFETY: the path ends with a zero.
    let opened =
        system_call(|| unsafe { libc::open(path, flags | libc::O_NOCTTY, permissions as libc::c_uint) }.into());
    if opened >= 0
        && let Err(error) = claim(opened as c_int, mode != 0, mode == 1)
    {
        rhc_os_close(opened as c_int);
        return error;
    }
    opened
}

/// Locks a regular file, and only then empties it.
fn claim(descriptor: c_int, writes: bool, empties: bool) -> Result<(), i64> {
    let status = status(descriptor)?;
    match status.st_mode & libc::S_IFMT {
        libc::S_IFDIR => return Err((-libc::EISDIR).into()),
        libc::S_IFREG => {}
        _ => return Ok(()),
    }
    let (file, mut locks) = ((status.st_dev, status.st_ino), locks());
    if locks.iter().any(|lock| lock.file == file && (writes || lock.writes)) {
        return Err((-libc::EBUSY).into());
    }
    locks.push(Lock { descriptor, file, writes });
    match if empties { rhc_os_truncate(descriptor, 0) } else { 0 } {
        0 => Ok(()),
        error => Err(error),
    }
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_close(descriptor: c_int) -> i64 {
    locks().retain(|lock| lock.descriptor != descriptor);
    // SAFETY: the handle that owns the descriptor is giving it up. Linux closes it even when interrupted.
    if unsafe { libc::close(descriptor) } == 0 || super::errno() == libc::EINTR { 0 } else { (-super::errno()).into() }
}

/// 1 if the descriptor is ready in time, and 0 if not.
fn wait(descriptor: c_int, events: i16, milliseconds: c_int) -> i64 {
    let mut request = libc::pollfd { fd: descriptor, events, revents: 0 };
    // SAFETY: the list has the one entry that the count says.
    system_call(|| unsafe { libc::poll(&mut request, 1, milliseconds) }.into())
}

/// Reads or writes, and waits if the descriptor was inherited in non-blocking mode.
fn transfer(descriptor: c_int, events: i16, mut call: impl FnMut() -> isize) -> i64 {
    loop {
        let result = system_call(|| call() as i64);
        if result != (-libc::EAGAIN).into() || wait(descriptor, events, -1) < 0 {
            return result;
        }
    }
}

/// # Safety
/// There is room for `count` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_read(descriptor: c_int, bytes: *mut u8, count: usize) -> i64 {
    // SAFETY: `read` writes no more than that.
    unsafe { transfer(descriptor, libc::POLLIN, || libc::read(descriptor, bytes.cast(), count)) }
}

/// # Safety
/// There are `count` bytes.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn rhc_os_write(descriptor: c_int, bytes: *const u8, count: usize) -> i64 {
    let mut done = 0;
    while done < count {
        // SAFETY: these are the last of them.
        let write = || unsafe { libc::write(descriptor, bytes.add(done).cast(), count - done) };
        match transfer(descriptor, libc::POLLOUT, write) {
            error @ ..0 => return error,
            written => done += written as usize,
        }
    }
    0
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_wait_for_input(descriptor: c_int, milliseconds: i64) -> i64 {
    wait(descriptor, libc::POLLIN, milliseconds.clamp(-1, c_int::MAX.into()) as c_int)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_seek(descriptor: c_int, offset: i64, origin: usize) -> i64 {
    let whence = [libc::SEEK_SET, libc::SEEK_CUR, libc::SEEK_END][origin];
    // SAFETY: the call takes no address.
    system_call(|| unsafe { libc::lseek(descriptor, offset, whence) })
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_size(descriptor: c_int) -> i64 {
    status(descriptor).map_or_else(|error| error, |status| status.st_size)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_truncate(descriptor: c_int, size: i64) -> i64 {
    // SAFETY: the call takes no address.
    system_call(|| unsafe { libc::ftruncate(descriptor, size) }.into())
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_kind(descriptor: c_int) -> i64 {
    match status(descriptor).map(|status| status.st_mode & libc::S_IFMT) {
        Ok(libc::S_IFREG) => 0,
        // SAFETY: the call takes no address.
        Ok(libc::S_IFCHR) if unsafe { libc::isatty(descriptor) } == 1 => 1,
        Ok(libc::S_IFBLK) => 2,
        Ok(_) => 3,
        Err(error) => error,
    }
}

/// A pipe that is ready takes `PIPE_BUF` bytes without blocking.
///
/// # Safety
/// There are `count` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_os_write_some(descriptor: c_int, bytes: *const u8, count: usize) -> i64 {
    match wait(descriptor, libc::POLLOUT, 0) {
        // SAFETY: these are the first of them.
        1 => system_call(|| unsafe { libc::write(descriptor, bytes.cast(), count.min(libc::PIPE_BUF)) } as i64),
        other => other,
    }
}

#[unsafe(no_mangle)]
extern "C" fn rhc_os_duplicate(descriptor: c_int, target: c_int) -> i64 {
    locks().retain(|lock| lock.descriptor != target || target == descriptor);
    // SAFETY: the calls take no address, and the handle that owns `target` is giving up what that was open on.
    system_call(|| unsafe { if target < 0 { libc::dup(descriptor) } else { libc::dup2(descriptor, target) } }.into())
}
