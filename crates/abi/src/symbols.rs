//! The symbols that generated code expects from the runtime.
//!
//! Besides these, each out-of-line primop `name#` is the Cmm procedure `stg_namezh` (Z-encoded),
//! which takes and returns the values that are not void.

/// `extern "C" fn(base)`, which does not collect: continues the stack in a new chunk, with room for
/// `largest_frame`. It reads and writes `sp` and `sp_limit` only.
pub const GROW_STACK: &str = "rhc_grow_stack";

/// `extern "C" fn(base, object)`: adds an updated thunk (perhaps static) or a mutable object to the
/// remembered set, and zeroes the `CLEAN` word of the latter. It does not collect.
pub const REMEMBER: &str = "rhc_remember";

/// `extern "C" fn(base) -> token`, before a safe foreign call.
pub const SUSPEND: &str = "rhc_suspend";

/// `extern "C" fn(token) -> base`, after a safe foreign call.
pub const RESUME: &str = "rhc_resume";

/// `extern "C" fn(base, result)`, the way from C into Haskell code, and the label that such code jumps to to come back.
pub const ENTER_HASKELL: &str = "rhc_enter_haskell";
pub const LEAVE_HASKELL: &str = "rhc_leave_haskell";

/// The info pointer of a `MutVar#`.
pub const MUT_VAR_INFO: &str = "stg_mut_var_info";

// The rest are defined by the Cmm that the code generator supplies.

/// `(word bytes)`: called after `bytes` were added to Hp and a check failed. Returns with them allocated.
pub const COLLECT: &str = "stg_gc";

/// `(ptr thunk, word bytes)`: likewise, but gives the bytes back and enters the thunk again.
pub const COLLECT_AND_ENTER: &str = "stg_gc_enter";

pub const UPDATE_FRAME: &str = "stg_update_frame";
pub const INDIRECTION_INFO: &str = "stg_indirection_info";
