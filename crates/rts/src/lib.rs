//! The runtime system: memory, threads, big numbers, and the way to the operating system.
//!
//! What must run on the Haskell stack is in `cmm/`. This half names no Cmm or Haskell symbol, so that
//! the compiler itself can link it: it is handed a [`Program`] at start-up.
//!
//! Note [The runtime's contract]
//! An `unsafe fn` says what it needs, and each unsafe operation why it is sound. But in the modules that work on the
//! Haskell heap nearly every line reads or writes a raw object, for one reason, so they cite this instead:
//! - The caller holds the capability alone (Note [System threads take turns]). An `extern` function whose first
//!   argument is a capability is given the Base register.
//! - An address that is said to be an object, a frame or a cost-centre stack is that of a live and well-formed one, as
//!   `rhc_abi` lays it out. Generated code and `cmm/` see to that, and `RHC_GC_VERIFY` checks it.
//! - A function that may collect is called with `sp` and `hp` stored, and with every live pointer in a frame.

mod bignat;
mod blocks;
mod callback;
mod calls;
mod capability;
mod coverage;
mod fingerprint;
mod float;
mod gate;
mod gc;
mod ghc_names;
mod heap;
mod inspect;
mod machine;
mod object;
mod options;
mod os;
mod policy;
mod profile;
mod program;
mod stable;
mod stack;
mod start;
pub mod static_pointers;
mod statistics;
mod text;
mod thread;
mod ticker;
mod unicode;
mod weak;

pub use program::Program;
pub use start::{run_main, start};
pub use thread::hosted;
