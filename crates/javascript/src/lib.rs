//! The JavaScript back end: STG to objects of JavaScript, and those and the runtime to one script.
//!
//! Note [Calls that can be suspended]
//! A Haskell call is a JavaScript call, and gives `undefined` to say "save yourself, and tell your caller the same":
//!
//!     if ((v2 = g(v1)) === undefined) return save(f_resume, 1, v3);
//!
//! That moves the live variables of each frame to the thread's own stack, from which the scheduler resumes the frames one by
//! one, in a second copy of each function that can start after any call. A tail call saves nothing. Every function that
//! calls spends `fuel` by the size of its frame, and suspends when none is left. So the engine's stack stays shallow, and
//! lets go of dead variables. Raising, waiting and changing threads all begin by suspending.
//!
//! Note [Values in JavaScript]
//! | A constructor | `{t: tag, a, b, ...}`, but one like `I#`, alone in its type with one scalar field, is that field |
//! | A function or a thunk | A `Closure` or a `Thunk`, which holds its free variables, so that no scope is shared |
//! | A 64-bit integer | Its signed value: a number if that is exact, and otherwise a BigInt |
//! | An address | An index into `memory`, where the contents of byte arrays are too |
//! | Several results | The first is returned, and the others are in `results` |

mod closure;
mod expr;
mod link;
mod liveness;
mod module;
mod object;
mod primop;
mod print;
mod runtime;
mod syntax;
mod text;

pub use link::link;
pub use module::{Import, Stub, generate};
pub use object::symbols;
pub use runtime::RUNTIME;
