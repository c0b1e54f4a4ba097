//! Calls from C: exported functions, and the function pointers that `wrapper` imports make.
//!
//! Either way the Haskell side is a function of type `Addr# -> IO ()`. It reads each argument from an
//! eight-byte cell at that address, and writes its result to the first.

use crate::calls::call_haskell;
use crate::capability::Capability;
use crate::gate;
use crate::machine::{PAGE, STUB_CODE, WORD_ARGUMENTS, enter_callback, publish_code};
use crate::os::process;
use std::ffi::{CStr, c_char};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Of a stub, and of its record, which is one page further on.
const STUB: usize = 32;
const FLOAT_ARGUMENTS: usize = 8;

#[repr(C)]
pub struct Record {
    entry: unsafe extern "C" fn(),
    /// A stable pointer, or 0 if the stub is free.
    function: usize,
    /// A letter for each argument: `f` for a float or double, and any other for a word.
    signature: *const c_char,
}

/// What C code hands over without holding the capability.
pub struct Shared {
    /// The closures of exported functions, which C may call at any time.
    pub exported: Vec<usize>,
    /// Stable pointers to free at the next collection.
    pub released: Vec<usize>,
    free_stubs: Vec<usize>,
}

pub fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: Mutex<Shared> =
        Mutex::new(Shared { exported: Vec::new(), released: Vec::new(), free_stubs: Vec::new() });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stable(pointer: usize) -> impl FnOnce(&Capability) -> usize {
    move |capability| {
        capability
            .stable_pointers
            .get(pointer)
            .unwrap_or_else(|| process::fail("a freed function pointer was called", 1))
    }
}

/// It may be called before the runtime has started.
///
/// # Safety
/// The closure is static: the collector follows it from now on.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_keep_closure(closure: usize) {
    shared().exported.push(closure);
}

/// # Safety
/// As for [`call_haskell`], with a closure that has been kept.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_call_haskell(closure: usize, cells: *mut u64) {
    // SAFETY: the contract is the same.
    unsafe {
        call_haskell(|_| closure, cells);
    }
}

/// Runs a function on a new system thread, and frees its stable pointer.
///
/// # Safety
/// The function has the type `Addr# -> IO ()`, and ignores its cells.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_fork_system_thread(function: usize) {
    gate::spawn_system_thread(move || {
        // SAFETY: such a function needs no cells.
        unsafe { call_haskell(stable(function), std::ptr::null_mut()) };
        hs_free_stable_ptr(function);
    });
}

/// A page of stubs, which is never writable and executable at once, and a page for their records.
fn new_stubs() -> impl Iterator<Item = usize> {
    // SAFETY: the system chooses addresses that nothing else has, and each stub is written inside the first page.
    unsafe {
        let (writable, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        let page = libc::mmap(std::ptr::null_mut(), 2 * PAGE, writable, flags, -1, 0);
        if page == libc::MAP_FAILED {
            process::out_of_memory();
        }
        let stubs = (page as usize..page as usize + PAGE).step_by(STUB);
        stubs.clone().for_each(|stub| (stub as *mut [u8; STUB_CODE.len()]).write(STUB_CODE));
        publish_code(page as usize, page as usize + PAGE);
        if libc::mprotect(page, PAGE, libc::PROT_READ | libc::PROT_EXEC) != 0 {
            process::fail("the system does not allow the executable memory that a `wrapper` import needs", 1);
        }
        stubs
    }
}

/// A C function that calls what a stable pointer stands for, and that owns the pointer.
///
/// # Safety
/// The function is as for [`call_haskell`]. The signature is its own, and lasts.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_make_callback(function: usize, signature: *const c_char) -> usize {
    let free = &mut shared().free_stubs;
    if free.is_empty() {
        free.extend(new_stubs());
    }
    let stub = free.pop().expect("a page has stubs");
    // SAFETY: a stub's record is in the writable page after it, and nothing calls a free stub.
    unsafe { ((stub + PAGE) as *mut Record).write(Record { entry: enter_callback, function, signature }) };
    stub
}

/// # Safety
/// The address is null or that of a function, which is not called again.
#[unsafe(no_mangle)]
unsafe extern "C" fn hs_free_fun_ptr(stub: usize) {
    // SAFETY: code can be read, and what starts as a stub does has a record a page further on.
    unsafe {
        if stub == 0 || (stub as *const [u8; STUB_CODE.len()]).read() != STUB_CODE {
            process::fail("freeHaskellFunPtr was given a function that no `wrapper` import made", 1);
        }
        let function = std::mem::take(&mut (*((stub + PAGE) as *mut Record)).function);
        if function != 0 {
            hs_free_stable_ptr(function);
            shared().free_stubs.push(stub);
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn hs_free_stable_ptr(pointer: usize) {
    shared().released.push(pointer);
}

/// A system thread's state here ends with the thread, so there is nothing to free sooner.
#[unsafe(no_mangle)]
extern "C" fn hs_thread_done() {}

/// # Safety
/// `enter_callback` calls it, with a stub's record and the arguments that C passed.
pub unsafe extern "C" fn run_callback(
    record: *const Record,
    registers: &[u64; WORD_ARGUMENTS + FLOAT_ARGUMENTS],
    stack: *const u64,
) -> u64 {
    // SAFETY: the signature lasts, and says how many arguments are on the stack. Each has a cell, and so has the result.
    unsafe {
        let (words, floats) = registers.split_at(WORD_ARGUMENTS);
        let (mut words, mut floats, mut stacked) = (words.iter(), floats.iter(), 0);
        let argument = |&letter: &u8| {
            if letter == b'f' { floats.next() } else { words.next() }.copied().unwrap_or_else(|| {
                stacked += 1;
                stack.add(stacked - 1).read()
            })
        };
        let mut cells: Vec<u64> =
            CStr::from_ptr((*record).signature).to_bytes().iter().map(argument).chain([0]).collect();
        call_haskell(stable((*record).function), cells.as_mut_ptr());
        cells[0]
    }
}
