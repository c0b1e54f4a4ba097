//! Weak pointers, and the C functions to call when their keys die.
//!
//! A `Weak#` is an object of three words that the collector does not treat as pointers: the key, which is
//! 0 once it is dead, the value, and its finalizers. The functions here must be given such an object.

use crate::object::{load, store};
use rhc_abi::WORD;
use std::ffi::c_void;

/// `cmm/variables.cmm` has these offsets too.
pub const KEY: usize = WORD;
pub const VALUE: usize = 2 * WORD;
/// Null, or a boxed [`Finalizer`].
const FINALIZERS: usize = 3 * WORD;

/// Every weak pointer whose key may be alive.
#[derive(Default)]
pub struct WeakPointers {
    /// Those that are young, or have a young key or value.
    pub young: Vec<usize>,
    pub old: Vec<usize>,
}

struct Finalizer {
    function: *const c_void,
    environment: Option<usize>,
    argument: usize,
    earlier: usize,
}

impl WeakPointers {
    /// Runs every finalizer that has not run, for the end of the program.
    pub unsafe fn finalize_all(&mut self) {
        self.old.drain(..).chain(self.young.drain(..)).rev().for_each(|weak| rhc_finalize_weak(weak));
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
    if load(weak + KEY) == 0 {
        return 0;
    }
    let environment = (has_environment != 0).then_some(environment);
    let finalizer = Finalizer { function, environment, argument, earlier: load(weak + FINALIZERS) };
    store(weak + FINALIZERS, Box::into_raw(Box::new(finalizer)) as usize);
    1
}

/// Kills a weak pointer, and runs its finalizers from the last that was added. They must not call Haskell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rhc_finalize_weak(weak: usize) {
    let mut next = load(weak + FINALIZERS);
    store(weak + KEY, 0);
    store(weak + FINALIZERS, 0);
    while next != 0 {
        let Finalizer { function, environment, argument, earlier } = *Box::from_raw(next as *mut Finalizer);
        match environment {
            Some(first) => std::mem::transmute::<*const c_void, extern "C" fn(usize, usize)>(function)(first, argument),
            None => std::mem::transmute::<*const c_void, extern "C" fn(usize)>(function)(argument),
        }
        next = earlier;
    }
}
