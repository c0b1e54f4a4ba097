//! What the runtime must write in assembly: the ways into and out of registerised code, and the stubs of callbacks.
//!
//! Each processor supplies:
//! - `rhc_enter_haskell(base, result)`, which loads the machine's registers from `base` and returns `result` to the top
//!   frame. It comes back when Haskell code jumps to `rhc_leave_haskell`.
//! - `heap_bits()`, the logarithm of how much address space the heap reserves.
//! - `STUB_CODE`, which goes to the address that is `PAGE` bytes after its own, and passes where that was.
//! - `enter_callback`, where a stub goes. It saves C's argument registers for `run_callback`, and returns the result in
//!   both the registers that C may expect it in.

#[cfg_attr(target_arch = "aarch64", path = "machine/aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "machine/x86_64.rs")]
mod processor;

pub use processor::*;
