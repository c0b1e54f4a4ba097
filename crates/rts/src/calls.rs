//! The ways from C into Haskell code, and back out for a safe foreign call. See Note [System threads take turns].

use crate::capability::Capability;
use crate::gate;
use crate::gc::Extent;
use crate::start::capability;
use crate::thread::{Slot, run_next};
use rhc_abi::object::THREAD_SIZE;

/// Runs a new thread to its end, on this system thread. `frame` gives its first frame.
///
/// # Safety
/// The caller holds the capability, no thread is running, and the frame is well formed.
pub unsafe fn run_bound(capability: *mut Capability, is_main: bool, frame: impl FnOnce(&Capability) -> Vec<usize>) {
    // SAFETY: the nursery has room for the thread, and no reference to the capability is held while others may have it.
    unsafe {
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
}

/// Holds the capability for `action`, from C code that does not.
///
/// # Safety
/// `action` leaves no thread running, and keeps no reference to the capability.
pub unsafe fn with_capability<T>(action: impl FnOnce(*mut Capability) -> T) -> T {
    let capability = capability();
    gate::acquire();
    let result = action(capability);
    // SAFETY: this system thread holds it.
    gate::release(unsafe { (*capability).successor() });
    result
}

/// Applies a function of type `Addr# -> IO ()`, which `function` finds, to `cells`.
///
/// # Safety
/// It has that type, and there is a cell for each argument and for the result.
pub unsafe fn call_haskell(function: impl FnOnce(&Capability) -> usize, cells: *mut u64) {
    // SAFETY: the capability is held, and `call_frame` has these two fields.
    unsafe {
        with_capability(|capability| {
            run_bound(capability, false, |it| vec![it.program.call_frame, function(it), cells as usize])
        });
    }
}

/// The life of a worker, which is given the capability as it starts.
///
/// # Safety
/// This system thread has been given it, with no thread running.
pub unsafe fn work() {
    // SAFETY: the contract is the same.
    unsafe { enter_haskell(capability()) }
}

/// # Safety
/// It is given the Base register, with every live pointer in a frame.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_suspend(capability: *mut Capability) -> Slot {
    // SAFETY: the capability is held until `release`, and is not used afterwards.
    unsafe {
        let (errno, slot) = (crate::os::errno(), (*capability).begin_foreign_call());
        gate::release((*capability).successor());
        crate::os::set_errno(errno);
        slot
    }
}

/// # Safety
/// The slot is what `rhc_suspend` last gave this system thread.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_resume(slot: Slot) -> *mut Capability {
    let errno = crate::os::errno();
    gate::acquire();
    // SAFETY: the capability is held, and that thread is in a foreign call.
    unsafe { (*capability()).end_foreign_call(slot, errno) };
    capability()
}

/// Collects the whole heap, or the young objects, from a safe foreign call.
#[unsafe(no_mangle)]
extern "C" fn rhc_collect(whole_heap: usize) {
    // SAFETY: whoever gave up the capability left every live pointer in a frame, and collecting runs no thread.
    unsafe {
        with_capability(|it| (*it).collect(if whole_heap != 0 { Extent::Major } else { (*it).heap.next_extent() }, 0));
    }
}

#[unsafe(no_mangle)]
extern "C" fn hs_perform_gc() {
    rhc_collect(1);
}

/// Runs the next thread, and comes back when Haskell code leaves.
///
/// # Safety
/// The caller holds the capability, and no thread is running.
unsafe fn enter_haskell(capability: *mut Capability) {
    // SAFETY: `run_next` leaves a thread in the registers, which is what the way in expects.
    unsafe {
        let enter = (*capability).program.enter.expect("the program's table has the way in");
        enter(capability.cast(), run_next(capability));
    }
}
