//! Starting and ending the runtime.

use crate::calls::run_bound;
use crate::capability::Capability;
use crate::gate;
use crate::gc::Extent;
use crate::options::{Options, Refusal};
use crate::os::{events, process};
use crate::policy::Policy;
use crate::program::Program;
use std::ffi::{CStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::SeqCst};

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
    // SAFETY: the list ends with a null, and it and its strings last.
    unsafe { process::begin(list(&[0][..arguments.len().min(1)]).as_ptr()) };
    // SAFETY: they are strings.
    let texts: Vec<&[u8]> = arguments.iter().map(|&argument| unsafe { CStr::from_ptr(argument) }.to_bytes()).collect();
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
    let own = (0..texts.len()).filter(|index| kept.binary_search(index).is_err()).map(|index| texts[index]);
    let kept = list(&kept);
    // SAFETY: as for the first list.
    unsafe { process::begin(kept.as_ptr()) };
    options.publish();
    let policy = Policy::from_environment(&options).unwrap_or_else(|problem| process::fail(&problem, 1));
    let capability = Box::into_raw(Capability::new(*program, options, policy));
    // SAFETY: the capability is never freed, and nothing else knows of it yet.
    unsafe {
        crate::ticker::watch(&(*capability).registers.hp_limit);
        (*capability).start_profile(&texts, own);
    }
    CAPABILITY.store(capability, SeqCst);
    Some(kept)
}

/// Runs the `IO` action `main`, and ends the process.
///
/// # Safety
/// The runtime has started, and `main` is a static closure.
pub unsafe fn run_main(main: usize) -> ! {
    // Writing to a closed pipe is then an error that the program can handle.
    // SAFETY: the call takes no address.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    events::catch_interrupt();
    crate::coverage::begin();
    gate::acquire();
    // SAFETY: the capability is held, and `main_frame` has one closure.
    unsafe {
        run_bound(capability(), true, |capability| vec![capability.program.main_frame, main]);
        shut_down(&mut *capability());
    }
    process::exit(0)
}

/// # Safety
/// The caller holds the capability, no thread is running, and none will again.
unsafe fn shut_down(capability: &mut Capability) {
    // SAFETY: each step needs only that.
    unsafe {
        // So that the report has a sample of what is live.
        if capability.options.report.is_some() {
            capability.collect(Extent::Major, 0);
        }
        capability.weak_pointers.finalize_all();
        capability.report();
        capability.finish_profile();
        crate::coverage::finish();
    }
}

/// Once it has been called as often as `hs_init`, writes out what is buffered and runs the C finalizers.
#[unsafe(no_mangle)]
extern "C" fn hs_exit() {
    match STARTS.fetch_update(SeqCst, SeqCst, |starts| starts.checked_sub(1)) {
        Ok(1) => {
            let capability = capability();
            gate::acquire();
            // SAFETY: the capability is held from here on, and `flush_frame` has no fields.
            unsafe {
                run_bound(capability, false, |it| vec![it.program.flush_frame]);
                shut_down(&mut *capability);
            }
            // It stays held, so threads that are in C never come back.
            CAPABILITY.store(std::ptr::null_mut(), SeqCst);
            // CAFs point into this heap, so another start must not make a new one.
            STARTS.store(usize::MAX / 2, SeqCst);
        }
        Ok(_) => {}
        Err(_) => process::fail("hs_exit was called without hs_init", 1),
    }
}

/// Ends the program from a safe foreign call, after running the finalizers.
#[unsafe(no_mangle)]
extern "C" fn rhc_exit(status: c_int) -> ! {
    gate::acquire();
    // SAFETY: the capability is held from here on.
    unsafe { shut_down(&mut *capability()) };
    process::exit(status)
}

/// The bytes that the option `-K` (for 0) or `-M` allows, where 0 is no limit. It is an unsafe foreign call.
///
/// # Safety
/// The caller holds the capability.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_limit(of_heap: usize) -> usize {
    // SAFETY: nothing else uses the capability during an unsafe foreign call.
    unsafe {
        let options = &(*capability()).options;
        if of_heap != 0 { options.heap_limit.unwrap_or(0) } else { options.stack_limit }
    }
}
