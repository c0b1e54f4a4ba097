//! Starting and ending the runtime, and the ways between C and Haskell code.

use crate::capability::Capability;
use crate::gate;
use crate::gc::Extent;
use crate::options::{Options, Refusal};
use crate::os::{events, process};
use crate::policy::Policy;
use crate::thread::{Slot, run_next};
use rhc_abi::Registers;
use rhc_abi::object::THREAD_SIZE;
use std::ffi::{CStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::SeqCst};

/// What the runtime needs to know of the linked code. `stg_program` in `cmm/start.cmm` has these fields.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Program {
    /// `rhc_enter_haskell`, or in the unregisterised ABI its trampoline.
    pub enter: Option<unsafe extern "C" fn(base: *mut Registers, result: usize)>,
    pub stop_frame: usize,
    pub underflow_frame: usize,
    /// Has the size of an update frame, and does nothing.
    pub skip_frame: usize,
    /// The first frames of threads, with `main`, with an action, with a function and its cells, and with nothing.
    pub main_frame: usize,
    pub action_frame: usize,
    pub call_frame: usize,
    pub finalizers_frame: usize,
    pub flush_frame: usize,
    /// Holds an exception, and raises it.
    pub raise_frame: usize,
    /// Pauses, and then passes on the result of a foreign call.
    pub pause_frame: usize,

    pub blackhole_info: usize,
    pub indirection_info: usize,
    pub suspension_info: usize,
    pub thread_info: usize,
    pub byte_array_info: usize,
    pub small_array_info: usize,
    pub char_info: usize,
    pub int_info: usize,

    /// The value of an empty `MVar#`, and the result of a wait that has no other.
    pub empty: usize,
    pub done: usize,
    /// A static object that leads to every closure that the runtime names.
    pub closures: usize,
    pub non_termination: usize,
    pub blocked_on_mvar: usize,
    pub blocked_on_stm: usize,
    pub stack_overflow: usize,
    pub heap_overflow: usize,
    pub allocation_limit_exceeded: usize,
    pub user_interrupt: usize,
}

/// For C code, which has no Base register.
static CAPABILITY: AtomicPtr<Capability> = AtomicPtr::new(std::ptr::null_mut());
/// The calls of `hs_init` that `hs_exit` has not matched.
static STARTS: AtomicUsize = AtomicUsize::new(0);

pub fn capability() -> *mut Capability {
    let capability = CAPABILITY.load(SeqCst);
    if capability.is_null() {
        process::fail("Haskell code was called before hs_init, or after hs_exit", 1);
    }
    capability
}

/// Starts the runtime, unless it has started. Gives the arguments without the runtime's options, and a null after them.
///
/// # Safety
/// `arguments` are strings that last, and `program` describes code that follows the ABI.
pub unsafe fn start(
    program: &Program,
    link_options: &CStr,
    arguments: &[*const c_char],
) -> Option<&'static [*const c_char]> {
    if STARTS.fetch_add(1, SeqCst) > 0 {
        return None;
    }
    let list = |indices: &[usize]| {
        &*indices.iter().map(|&index| arguments[index]).chain([std::ptr::null()]).collect::<Vec<_>>().leak()
    };
    process::begin(list(&[0][..arguments.len().min(1)]).as_ptr());
    let texts: Vec<&[u8]> = arguments.iter().map(|&argument| CStr::from_ptr(argument).to_bytes()).collect();
    let variable = std::env::var_os("GHCRTS").unwrap_or_default();
    let (options, kept) = match Options::parse(link_options.to_bytes(), variable.as_bytes(), &texts) {
        Ok(parsed) => parsed,
        Err(Refusal::Error(problem)) => process::fail(&problem, 1),
        Err(Refusal::Describe) => {
            println!(
                " [(\"RTS\", \"rhc\")\n ,(\"Word size\", \"64\")\n ,(\"Flag -with-rtsopts\", {:?})\n ]",
                link_options.to_string_lossy().splitn(3, ' ').nth(2).unwrap_or_default()
            );
            process::exit(0)
        }
    };
    let kept = list(&kept);
    process::begin(kept.as_ptr());
    options.publish();
    let policy = Policy::from_environment(&options).unwrap_or_else(|problem| process::fail(&problem, 1));
    let capability = Box::into_raw(Capability::new(*program, options, policy));
    crate::ticker::watch(&(*capability).registers.hp_limit);
    let own = (0..texts.len()).filter(|&index| !kept.contains(&arguments[index])).map(|index| texts[index]);
    (*capability).start_profile(&texts, own);
    CAPABILITY.store(capability, SeqCst);
    Some(kept)
}

/// Runs the `IO` action `main`, and ends the process.
///
/// # Safety
/// The runtime has started, and `main` is a static closure.
pub unsafe fn run_main(main: usize) -> ! {
    // Writing to a closed pipe is then an error that the program can handle.
    libc::signal(libc::SIGPIPE, libc::SIG_IGN);
    events::catch_interrupt();
    crate::coverage::begin();
    gate::acquire();
    run_bound(capability(), true, |capability| vec![capability.program.main_frame, main]);
    shut_down(&mut *capability());
    process::exit(0)
}

unsafe fn shut_down(capability: &mut Capability) {
    // So that the report has a sample of what is live.
    if capability.options.report.is_some() {
        capability.collect(Extent::Major, 0);
    }
    capability.weak_pointers.finalize_all();
    capability.report();
    capability.finish_profile();
    crate::coverage::finish();
}

/// Runs a new thread to its end, on this system thread. `frame` gives its first frame.
unsafe fn run_bound(capability: *mut Capability, is_main: bool, frame: impl FnOnce(&Capability) -> Vec<usize>) {
    (*capability).ensure_nursery(THREAD_SIZE);
    let slot = (*capability).spawn_bound(&frame(&*capability));
    if is_main {
        (*capability).threads.main = Some(slot);
    }
    let outer = gate::replace_innermost_call(Some(slot));
    enter_haskell(capability);
    gate::replace_innermost_call(outer);
    (*capability).retire();
}

/// Holds the capability for `action`, from C code that does not.
pub unsafe fn with_capability<T>(action: impl FnOnce(*mut Capability) -> T) -> T {
    let capability = capability();
    gate::acquire();
    let result = action(capability);
    gate::release((*capability).successor());
    result
}

/// Applies a function of type `Addr# -> IO ()`, which `function` finds, to `cells`.
pub unsafe fn call_haskell(function: impl FnOnce(&Capability) -> usize, cells: *mut u64) {
    with_capability(|capability| {
        run_bound(capability, false, |it| vec![it.program.call_frame, function(it), cells as usize])
    });
}

/// The life of a worker, which is given the capability as it starts.
pub fn work() {
    // SAFETY: the system thread that started this one gave up the capability, with no thread running.
    unsafe { enter_haskell(capability()) }
}

/// Once it has been called as often as `hs_init`, writes out what is buffered and runs the C finalizers.
#[unsafe(no_mangle)]
unsafe extern "C" fn hs_exit() {
    match STARTS.fetch_update(SeqCst, SeqCst, |starts| starts.checked_sub(1)) {
        Ok(1) => {
            let capability = capability();
            gate::acquire();
            run_bound(capability, false, |it| vec![it.program.flush_frame]);
            shut_down(&mut *capability);
            // It stays held, so threads that are in C never come back.
            CAPABILITY.store(std::ptr::null_mut(), SeqCst);
            // CAFs point into this heap, so another start must not make a new one.
            STARTS.store(usize::MAX / 2, SeqCst);
        }
        Ok(_) => {}
        Err(_) => process::fail("hs_exit was called without hs_init", 1),
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_suspend(capability: *mut Capability) -> Slot {
    let (errno, slot) = (crate::os::errno(), (*capability).begin_foreign_call());
    gate::release((*capability).successor());
    crate::os::set_errno(errno);
    slot
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_resume(slot: Slot) -> *mut Capability {
    let errno = crate::os::errno();
    gate::acquire();
    (*capability()).end_foreign_call(slot, errno);
    capability()
}

/// Collects the whole heap, or the young objects, from a safe foreign call.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_collect(whole_heap: usize) {
    with_capability(|it| (*it).collect(if whole_heap != 0 { Extent::Major } else { (*it).heap.next_extent() }, 0));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hs_perform_gc() {
    rhc_collect(1);
}

/// Ends the program from a safe foreign call, after running the finalizers.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_exit(status: c_int) -> ! {
    gate::acquire();
    shut_down(&mut *capability());
    process::exit(status)
}

/// The bytes that the option `-K` (for 0) or `-M` allows, where 0 is no limit. It is an unsafe foreign call.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_limit(of_heap: usize) -> usize {
    let options = &(*capability()).options;
    if of_heap != 0 { options.heap_limit.unwrap_or(0) } else { options.stack_limit }
}

/// Runs the next thread, and comes back when Haskell code leaves.
unsafe fn enter_haskell(capability: *mut Capability) {
    let enter = (*capability).program.enter.expect("the program's table has the way in");
    enter(capability.cast(), run_next(capability));
}
