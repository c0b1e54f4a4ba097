//! The flags that are `-fNAME` or `-fno-NAME`, apart from the optimiser's.

use super::table::Action;
use super::{Flags, ModuleFlags};
use rhc_codegen::Yields;

pub struct Switch {
    pub name: &'static str,
    pub help: &'static str,
    pub toggle: Toggle,
}

#[derive(Clone, Copy)]
pub enum Toggle {
    Static(fn(&mut Flags, bool)),
    Dynamic(fn(&mut ModuleFlags, bool)),
}

macro_rules! switches {
    ($($scope:ident $name:literal, $help:literal, |$flags:pat_param, $is_on:pat_param| $effect:expr;)*) => {
        pub const SWITCHES: &[Switch] =
            &[$(Switch { name: $name, help: $help, toggle: Toggle::$scope(|$flags, $is_on| $effect) }),*];
    };
}

switches! {
    Static "keep-going", "After an error, compile all that does not depend on it", |f, on| f.keeps_going = on;
    Static "write-interface", "With -fno-code, write interfaces", |f, on| f.writes_interfaces = on;
    Static "diagnostics-as-json", "Write each error and warning as a line of JSON", |f, on| f.reports_as_json = on;
    Static "print-bind-result", "At the prompt, show what a statement binds", |f, on| f.prompt.prints_bind_result = on;
    Static "print-explicit-foralls", "At the prompt, show the quantifiers of types", |f, on| f.prompt.prints_foralls = on;
    Static "it", "At the prompt, bind `it` to each result (the default)", |f, on| f.prompt.binds_it = on;
    Static "implicit-import-qualified", "At the prompt, a qualified name needs no import (the default)",
        |f, on| f.prompt.qualifies_implicitly = on;
    Static "break-points", "Let the debugger stop in loaded modules (the default)", |f, on| f.prompt.has_breakpoints = on;
    Static "break-on-exception", "Stop in the debugger at every exception", |f, on| f.prompt.stops_on_exception = on;
    Static "break-on-error", "Stop there at one that nothing catches", |f, on| f.prompt.stops_on_error = on;
    Dynamic "force-recomp", "Compile modules that are up to date", |f, on| f.forces_recompilation = on;
    Dynamic "version-macros", "Define MIN_VERSION_base and the like (the default)", |f, on| f.has_version_macros = on;
    Dynamic "defer-type-errors", "Make type errors fail at run time", |f, on| f.defer_errors(on);
    Dynamic "defer-typed-holes", "Make holes fail at run time", |f, on| f.defers_typed_holes = on;
    Dynamic "defer-out-of-scope-variables", "Make names that are not in scope fail at run time",
        |f, on| f.defers_scope_errors = on;
    Dynamic "ignore-asserts", "Make `assert` do nothing, as -O does", |f, on| f.ignores_asserts = Some(on);
    Dynamic "prof-late", "With -prof, give a cost centre to each top-level definition that optimising leaves",
        |f, on| f.measures.has_late_centres = on;
    Dynamic "prof-cafs", "With -prof, give each CAF its own cost centre", |f, on| f.measures.names_cafs = on;
    Dynamic "hpc", "Count how often each expression is evaluated, for coverage", |f, on| f.measures.has_coverage = on;
    Dynamic "omit-yields", "Preempt threads only where they allocate (the default), or else in every function",
        |f, on| f.yields = if on { Yields::Omitted } else { Yields::Everywhere };
    Dynamic "yield-in-loops", "Preempt them in loops too, as in the libraries",
        |f, on| f.yields = if on { Yields::InLoops } else { Yields::Omitted };
}

/// GHC's old spellings of extensions.
#[rustfmt::skip]
const EXTENSIONS: &[(&str, &str)] = &[
    ("allow-incoherent-instances", "IncoherentInstances"), ("allow-overlapping-instances", "OverlappingInstances"),
    ("allow-undecidable-instances", "UndecidableInstances"), ("arrows", "Arrows"), ("bang-patterns", "BangPatterns"),
    ("extended-default-rules", "ExtendedDefaultRules"), ("ffi", "ForeignFunctionInterface"),
    ("fi", "ForeignFunctionInterface"), ("implicit-params", "ImplicitParams"), ("implicit-prelude", "ImplicitPrelude"),
    ("monomorphism-restriction", "MonomorphismRestriction"), ("scoped-type-variables", "ScopedTypeVariables"),
    ("th", "TemplateHaskell"),
    ("glasgow-exts", "ConstrainedClassMethods DeriveDataTypeable DeriveFoldable DeriveFunctor DeriveGeneric \
        DeriveTraversable EmptyDataDecls ExistentialQuantification ExplicitNamespaces FlexibleContexts \
        FlexibleInstances ForeignFunctionInterface FunctionalDependencies GeneralizedNewtypeDeriving ImplicitParams \
        InterruptibleFFI KindSignatures LiberalTypeSynonyms MagicHash MultiParamTypeClasses ParallelListComp \
        PatternGuards PostfixOperators RankNTypes RecursiveDo ScopedTypeVariables StandaloneDeriving TypeOperators \
        TypeSynonymInstances UnboxedTuples UnicodeSyntax UnliftedFFITypes"),
];

/// The name in a switch, and whether it is on.
pub fn split(flag: &str) -> Option<(&str, bool)> {
    let setting = flag.strip_prefix("-f")?;
    Some(setting.strip_prefix("no-").map_or((setting, true), |name| (name, false)))
}

fn find(flag: &str) -> Option<(Toggle, bool)> {
    let (name, is_on) = split(flag)?;
    SWITCHES.iter().find(|switch| switch.name == name).map(|switch| (switch.toggle, is_on))
}

fn extensions(flag: &str) -> Option<(&'static str, bool)> {
    let (name, is_on) = split(flag)?;
    EXTENSIONS.iter().find(|(old, _)| *old == name).map(|&(_, extensions)| (extensions, is_on))
}

/// The action takes the whole flag as its value.
pub fn recognise(flag: &str) -> Option<Action> {
    match find(flag) {
        Some((Toggle::Static(_), _)) => Some(Action::Static(|flags, flag| {
            if let Some((Toggle::Static(set), is_on)) = find(flag) {
                set(flags, is_on);
            }
            Ok(())
        })),
        Some((Toggle::Dynamic(_), _)) => Some(Action::Dynamic(|flags, flag| {
            if let Some((Toggle::Dynamic(set), is_on)) = find(flag) {
                set(flags, is_on);
            }
            Ok(())
        })),
        None => extensions(flag).map(|_| Action::Dynamic(set_extensions)),
    }
}

fn set_extensions(flags: &mut ModuleFlags, flag: &str) -> Result<(), String> {
    let (names, is_on) = extensions(flag).unwrap_or_default();
    flags.remarks.push(("deprecated-flags", format!("`{flag}` is deprecated: use `-X` or a `LANGUAGE` pragma")));
    names.split(' ').try_for_each(|name| flags.set_language(&format!("{}{name}", if is_on { "" } else { "No" })))
}
