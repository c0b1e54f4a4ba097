//! Names, source spans and diagnostics: what every stage shares.

pub mod builtin;
pub mod codec;
mod diagnostic;
mod graph;
mod intern;
mod name;

pub use diagnostic::{Diagnostic, Label, Severity, Span};
pub use graph::{Component, components};
pub use name::{Module, Name, Namespace, Symbol};

/// Runs one step of a recursion whose depth follows the input, growing the stack when it is nearly used up.
#[inline]
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 8 << 20, step)
}

/// Declares well-known names as functions that intern them on first use:
/// `known_names! { "base" "GHC.Base" { bind = Value ">>=", monad = Type "Monad" } }`.
#[macro_export]
macro_rules! known_names {
    ($($package:literal $module:literal { $($function:ident = $space:ident $text:literal),* $(,)? })*) => {$($(
        pub fn $function() -> $crate::Name {
            static NAME: std::sync::OnceLock<$crate::Name> = std::sync::OnceLock::new();
            *NAME.get_or_init(|| {
                $crate::Name::new($crate::Module::named($package, $module), $crate::Namespace::$space, $text.into())
            })
        }
    )*)*};
}
