//! Types, the declarations that an interface holds, and the elaborated tree.
//!
//! Types are reference-counted and belong to one thread: modules exchange them only as encoded interfaces.

mod declaration;
pub mod elaborated;
mod imports;
mod print;
mod substitute;
mod ty;
pub mod wired;

pub use declaration::*;
pub use imports::{Among, Breakpoint, Imports, Interface};
pub use print::{Printer, is_operator, visible_arguments};
pub use substitute::{Telescope, Variables};
pub use ty::{Binder, Definition, Flags, Flavour, Level, Literal, Meta, Shape, Skolem, Type, Visibility};
