//! The runtime system: memory, stacks, big numbers, and the way to the operating system.
//!
//! What must run on the Haskell stack is in `cmm/`. This half names no Cmm or Haskell symbol, so that
//! the compiler itself can link it: it is handed a [`Program`] at start-up.

pub mod bignat;
mod blocks;
mod capability;
pub mod float;
mod gc;
mod heap;
mod object;
pub mod os;
mod policy;
mod stable;
mod stack;
mod start;
pub mod unicode;
mod weak;

pub use start::{Program, run_program};
