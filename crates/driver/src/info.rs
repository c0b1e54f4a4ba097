//! `--info` and `--print-*`: what build tools ask about the compiler.

use crate::failure::{Failure, Fallible};
use crate::flags::Flags;
use crate::packages::{library_folder, publish_global, quote};
use crate::{Bundle, GHC_VERSION, c_compiler};

const PLATFORM: &str = "x86_64-unknown-linux";

/// The keys are GHC's. cabal takes one that is absent for `NO`.
const FACTS: &[(&str, &str)] = &[
    ("Project name", "rhc"),
    ("Project version", GHC_VERSION),
    ("Project Version Int", "906"),
    ("rhc version", env!("CARGO_PKG_VERSION")),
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
    ("Build platform", PLATFORM),
    ("Host platform", PLATFORM),
    ("target word size", "8"),
    ("target word big endian", "NO"),
    ("Leading underscore", "NO"),
    ("Have interpreter", "YES"),
    ("Support SMP", "NO"),
    ("RTS ways", "thr p thr_p"),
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

fn target_facts(flags: &Flags) -> [(&'static str, &'static str); 9] {
    let (target, is_portable) = (flags.module.target, flags.backend.has_unregisterised_abi());
    let (platform, answer) = (target.triple.trim_end_matches("-gnu"), |holds| if holds { "YES" } else { "NO" });
    let architecture = match target.architecture {
        "x86_64" => "ArchX86_64",
        "aarch64" => "ArchAArch64",
        _ => "ArchJavaScript",
    };
    [
        ("C compiler command", target.c_compiler),
        ("cross compiling", answer(!target.is_host())),
        ("Target platform", platform),
        ("target platform string", platform),
        ("target os", if target.has_machine_code { "OSLinux" } else { "OSGhcjs" }),
        ("target arch", architecture),
        ("Unregisterised", answer(is_portable)),
        ("Tables next to code", answer(!is_portable)),
        ("Have native code generator", answer(target.has_native_generator)),
    ]
}

fn facts(bundle: &Bundle, flags: &Flags) -> Fallible<Vec<(&'static str, String)>> {
    let folders = [("LibDir", library_folder(bundle)?), ("Global Package DB", publish_global(bundle)?)];
    let folders = folders.map(|(key, folder)| (key, folder.display().to_string()));
    Ok(FACTS.iter().chain(&target_facts(flags)).map(|&(key, value)| (key, value.into())).chain(folders).collect())
}

/// A Haskell list of pairs.
pub fn all(bundle: &Bundle, flags: &Flags) -> Fallible<String> {
    let pairs: Vec<_> =
        facts(bundle, flags)?.iter().map(|(key, value)| format!("({},{})", quote(key), quote(value))).collect();
    Ok(format!(" [{}\n ]\n", pairs.join("\n ,")))
}

/// The fact whose key is `name`, in lower case and with hyphens.
pub fn one(bundle: &Bundle, flags: &Flags, name: &str) -> Fallible<String> {
    let found = facts(bundle, flags)?.into_iter().find(|(key, _)| key.to_lowercase().replace(' ', "-") == name);
    let unknown =
        || Failure::new(format!("there is no flag `--print-{name}`")).hint("`--info` shows what can be printed");
    found.map(|(_, value)| value + "\n").ok_or_else(unknown)
}
