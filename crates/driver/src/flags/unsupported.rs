//! GHC's flags that would change what a program means or what is made, and that rhc cannot honour.

#[rustfmt::skip]
const FEATURES: &[(&str, &[&str])] = &[
    ("compiler plugins", &["-fplugin", "-fplugin-opt", "-fplugin-library", "-plugin-package", "-plugin-package-id", "--frontend"]),
    ("Backpack", &["--backpack", "-instantiated-with", "-this-component-id"]),
    ("several home units in one run", &["-unit", "-working-dir", "-hidden-module", "-reexported-module"]),
    ("checking the trust of packages", &["-fpackage-trust"]),
    ("lazy tuple patterns by default", &["-firrefutable-tuples"]),
    ("checking the bounds of primitives", &["-fcheck-prim-bounds"]),
    ("ticky-ticky counters", &["-ticky"]),
    ("choosing cost centres by their callers", &["-fprof-callers"]),
    ("frameworks", &["-framework", "-framework-path"]),
    ("merging objects", &["--merge-objs"]),
];

/// What the flag asks for, if it is one of them.
pub fn feature(argument: &str) -> Option<&'static str> {
    let name = argument.split_once('=').map_or(argument, |(name, _)| name);
    FEATURES.iter().find(|(_, flags)| flags.contains(&name)).map(|&(feature, _)| feature)
}
