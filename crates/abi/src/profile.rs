//! What profiled code shares with the runtime.
//!
//! Note [The profiled way]
//! A register holds the current cost-centre stack. Entering a cost centre sets it, and code sets it back after every
//! call, so a tail call stays one. Each constructor, function and thunk that compiled code allocates has one more word
//! at its end, the stack that made it. So no field moves, and the collector sees only a larger object. A thunk runs on
//! its own stack, and a local function on its caller's with its own on top: in `f xs = map (\x -> g x) xs`, `g` is
//! called from `f`, whoever forces the list.

use core::mem::offset_of;

/// The start of a cost-centre stack. Stacks are never freed.
#[derive(Default)]
#[repr(C)]
pub struct Counters {
    /// The address of the cost centre on top.
    pub centre: usize,
    pub entries: usize,
    /// In bytes, without the words that only profiling needs.
    pub allocated: usize,
    /// The stack from which a function that was made on this one was last called, and the stack that it then ran on.
    pub last_caller: usize,
    pub last_callee: usize,
}

/// A module's cache for one cost centre.
#[repr(C)]
pub struct Site {
    /// Its label, module and place in the source, each ended by a zero byte.
    pub description: usize,
    /// 0 until it is first entered.
    pub centre: usize,
    /// The stack from which it was last entered, and the stack that this gave.
    pub parent: usize,
    pub child: usize,
}

pub const STACK_CENTRE: usize = offset_of!(Counters, centre);
pub const STACK_ENTRIES: usize = offset_of!(Counters, entries);
pub const STACK_ALLOCATED: usize = offset_of!(Counters, allocated);
pub const STACK_LAST_CALLER: usize = offset_of!(Counters, last_caller);
pub const STACK_LAST_CALLEE: usize = offset_of!(Counters, last_callee);
pub const SITE_CENTRE: usize = offset_of!(Site, centre);
pub const SITE_PARENT: usize = offset_of!(Site, parent);
pub const SITE_CHILD: usize = offset_of!(Site, child);

/// `extern "C" fn(stack, site)`: fills the site for this parent.
pub const ENTER_CENTRE: &str = "rhc_enter_cost_centre";

/// `extern "C" fn(stack, site) -> stack`: the stack of a CAF that `stack` evaluates.
pub const ENTER_CAF: &str = "rhc_enter_caf";

/// `extern "C" fn(caller, own)`: fills `last_caller` and `last_callee` of `own`.
pub const ENTER_FUNCTION: &str = "rhc_enter_function";
