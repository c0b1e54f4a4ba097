//! `--info` and `--print-*`: what build tools ask about the compiler.

use crate::failure::{Failure, Fallible};
use crate::packages::{library_folder, publish_global, quote};
use crate::{Bundle, GHC_VERSION, c_compiler};

const PLATFORM: &str = "x86_64-unknown-linux";

/// The keys are GHC's. cabal takes one that is absent for `NO`.
const FACTS: &[(&str, &str)] = &[
    ("Project name", "rhc"),
    ("Project version", GHC_VERSION),
    ("Project Version Int", "906"),
    ("rhc version", env!("CARGO_PKG_VERSION")),
    ("C compiler command", c_compiler::PROGRAM),
    ("C compiler flags", ""),
    ("C compiler link flags", ""),
    ("C++ compiler command", c_compiler::CXX_PROGRAM),
    ("C++ compiler flags", ""),
    ("Haskell CPP command", c_compiler::PROGRAM),
    ("Haskell CPP flags", "-E -undef -traditional"),
    ("ld command", "ld"),
    ("ld flags", ""),
    ("ar command", "ar"),
    ("ar flags", "q"),
    ("ar supports at file", "YES"),
    ("ar supports -L", "NO"),
    ("cross compiling", "NO"),
    ("Build platform", PLATFORM),
    ("Host platform", PLATFORM),
    ("Target platform", PLATFORM),
    ("target platform string", PLATFORM),
    ("target os", "OSLinux"),
    ("target arch", "ArchX86_64"),
    ("target word size", "8"),
    ("target word big endian", "NO"),
    ("Unregisterised", "NO"),
    ("Tables next to code", "YES"),
    ("Leading underscore", "NO"),
    ("Have interpreter", "YES"),
    ("Have native code generator", "YES"),
    ("Support SMP", "NO"),
    ("RTS ways", "thr"),
    ("Support dynamic-too", "YES"),
    ("Support parallel --make", "YES"),
    ("Support reexported-modules", "YES"),
    ("Support thinning and renaming package flags", "YES"),
    ("Support Backpack", "NO"),
    ("Requires unified installed package IDs", "YES"),
    ("Uses package keys", "YES"),
    ("Uses unit IDs", "YES"),
    ("GHC Dynamic", "NO"),
    ("GHC Profiled", "NO"),
    ("Debug on", "NO"),
];

fn facts(bundle: &Bundle) -> Fallible<Vec<(&'static str, String)>> {
    let folders = [("LibDir", library_folder(bundle)?), ("Global Package DB", publish_global(bundle)?)];
    let folders = folders.map(|(key, folder)| (key, folder.display().to_string()));
    Ok(FACTS.iter().map(|&(key, value)| (key, value.into())).chain(folders).collect())
}

/// A Haskell list of pairs.
pub fn all(bundle: &Bundle) -> Fallible<String> {
    let pairs: Vec<_> =
        facts(bundle)?.iter().map(|(key, value)| format!("({},{})", quote(key), quote(value))).collect();
    Ok(format!(" [{}\n ]\n", pairs.join("\n ,")))
}

/// The fact whose key is `name`, in lower case and with hyphens.
pub fn one(bundle: &Bundle, name: &str) -> Fallible<String> {
    let found = facts(bundle)?.into_iter().find(|(key, _)| key.to_lowercase().replace(' ', "-") == name);
    let unknown =
        || Failure::new(format!("there is no flag `--print-{name}`")).hint("`--info` shows what can be printed");
    found.map(|(_, value)| value + "\n").ok_or_else(unknown)
}
