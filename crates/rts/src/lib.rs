//! The runtime system: memory, threads, big numbers, and the way to the operating system.
//!
//! What must run on the Haskell stack is in `cmm/`. This half names no Cmm or Haskell symbol, so that
//! the compiler itself can link it: it is handed a [`Program`] at start-up.

pub mod bignat;
mod blocks;
mod callback;
mod capability;
mod coverage;
pub mod fingerprint;
pub mod float;
mod gate;
mod gc;
mod ghc_names;
mod heap;
mod inspect;
mod machine;
mod object;
mod options;
pub mod os;
mod policy;
mod profile;
mod stable;
mod stack;
mod start;
pub mod static_pointers;
mod statistics;
mod thread;
mod ticker;
pub mod unicode;
mod weak;

pub use start::{Program, run_main, start};
pub use thread::hosted;
