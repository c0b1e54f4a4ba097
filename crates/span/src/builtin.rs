//! The names behind built-in syntax: lists, tuples and the function arrow.

use crate::{Module, Name, Namespace};
use std::sync::OnceLock;

/// The most components that a tuple may have, as in GHC.
pub const MAX_TUPLE: usize = 64;

crate::known_names! {
    "ghc-prim" "GHC.Types" { list = Type "List", nil = Constructor "[]", cons = Constructor ":" }
    "ghc-prim" "GHC.Prim" { function = Type "FUN" }
    "ghc-prim" "GHC.Tuple.Prim" { unit_type = Type "()", unit = Constructor "()" }
}

/// `()`, `(,)`, `(,,)` and so on. There is no tuple of one.
pub fn tuple(namespace: Namespace, arity: usize) -> Name {
    static NAMES: [[OnceLock<Name>; MAX_TUPLE + 1]; 3] = [const { [const { OnceLock::new() }; MAX_TUPLE + 1] }; 3];
    let make = || {
        let text = format!("({})", ",".repeat(arity.saturating_sub(1)));
        Name::new(unit().module(), namespace, text.as_str().into())
    };
    NAMES[namespace as usize].get(arity).map_or_else(make, |name| *name.get_or_init(make))
}

/// `(##)`, `(#_#)` for one component, `(#,#)` and so on.
pub fn unboxed_tuple(namespace: Namespace, arity: usize) -> Name {
    let inside = if arity == 1 { "_".into() } else { ",".repeat(arity.saturating_sub(1)) };
    Name::new(prim_module(), namespace, format!("(#{inside}#)").as_str().into())
}

/// The type constructor `(#|#)`, `(#||#)` and so on.
pub fn unboxed_sum(arity: usize) -> Name {
    Name::new(prim_module(), Namespace::Type, format!("(#{}#)", "|".repeat(arity - 1)).as_str().into())
}

/// The module that an input at the prompt becomes.
pub fn prompt_module(number: u32) -> Module {
    Module::named("interactive", &format!("Ghci{number}"))
}

pub fn prompt_number(module: Module) -> Option<u32> {
    module.name().as_str().strip_prefix("Ghci").filter(|_| module.unit().as_str() == "interactive")?.parse().ok()
}

pub fn prim_module() -> Module {
    function().module()
}

/// The number of components, if `name` is a tuple type or constructor.
pub fn tuple_arity(name: Name) -> Option<usize> {
    let commas = name.symbol().as_str().strip_prefix('(').filter(|_| name.module() == unit().module())?.len() - 1;
    Some(if commas == 0 { 0 } else { commas + 1 })
}

/// The number of components, if `name` is an unboxed tuple type or constructor.
pub fn unboxed_tuple_arity(name: Name) -> Option<usize> {
    match name.symbol().as_str().strip_prefix("(#")?.strip_suffix("#)")? {
        "" => Some(0),
        "_" => Some(1),
        commas => commas.starts_with(',').then_some(commas.len() + 1),
    }
}
