//! Weak pointers, and the finalizers to run when their keys die.
//!
//! The functions here must be given a `Weak#`, whose layout `rhc_abi` has.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use crate::capability::Capability;
use crate::object::{load, store};
use rhc_abi::object::{WEAK_ACTION, WEAK_FINALIZERS, WEAK_KEY};
use std::collections::VecDeque;
use std::ffi::c_void;

/// Every weak pointer whose key may be alive.
#[derive(Default)]
pub struct WeakPointers {
    /// Those that are young, or have a young key or value.
    pub young: Vec<usize>,
    pub old: Vec<usize>,
    /// The finalizers in Haskell of those that have died, which no thread has started yet.
    pub due: VecDeque<usize>,
}

struct Finalizer {
    function: *const c_void,
    environment: Option<usize>,
    argument: usize,
    earlier: usize,
}

impl WeakPointers {
    /// Runs every C finalizer that has not run, for the end of the program.
    pub unsafe fn finalize_all(&mut self) {
        self.old.drain(..).chain(self.young.drain(..)).rev().for_each(|weak| _ = rhc_finalize_weak(weak));
    }
}

/// Gives 0, and does nothing, if the weak pointer is dead.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_add_finalizer(
    function: *const c_void,
    argument: usize,
    has_environment: usize,
    environment: usize,
    weak: usize,
) -> usize {
    if load(weak + WEAK_KEY) == 0 {
        return 0;
    }
    let environment = (has_environment != 0).then_some(environment);
    let finalizer = Finalizer { function, environment, argument, earlier: load(weak + WEAK_FINALIZERS) };
    store(weak + WEAK_FINALIZERS, Box::into_raw(Box::new(finalizer)) as usize);
    1
}

/// Kills a weak pointer, and runs its C finalizers from the last that was added. They must not call Haskell.
/// Gives its finalizer in Haskell, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rhc_finalize_weak(weak: usize) -> usize {
    let (mut next, action) = (load(weak + WEAK_FINALIZERS), load(weak + WEAK_ACTION));
    store(weak + WEAK_ACTION, 0);
    store(weak + WEAK_KEY, 0);
    store(weak + WEAK_FINALIZERS, 0);
    while next != 0 {
        let Finalizer { function, environment, argument, earlier } = *Box::from_raw(next as *mut Finalizer);
        match environment {
            Some(first) => std::mem::transmute::<*const c_void, extern "C" fn(usize, usize)>(function)(first, argument),
            None => std::mem::transmute::<*const c_void, extern "C" fn(usize)>(function)(argument),
        }
        next = earlier;
    }
    action
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_add_weak(capability: &mut Capability, weak: usize) {
    capability.weak_pointers.young.push(weak);
}

/// The next finalizer in Haskell to run, or 0.
#[unsafe(no_mangle)]
extern "C" fn rhc_next_finalizer(capability: &mut Capability) -> usize {
    capability.weak_pointers.due.pop_front().unwrap_or(0)
}
