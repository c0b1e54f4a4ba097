//! GHC's flags that tune its optimiser or its messages. They cannot change what a program means, and rhc ignores them.

/// Each is `-fNAME` or `-fno-NAME`.
#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    "asm-shortcutting", "block-layout-cfg", "building-cabal-package", "case-folding", "case-merge",
    "cmm-elim-common-blocks", "diagnostics-show-caret", "dicts-cheap", "dicts-strict", "dmd-tx-dict-sel",
    "do-eta-reduction", "eager-blackholing", "error-spans", "excess-precision", "exitification",
    "expose-all-unfoldings", "helpful-errors", "hide-source-paths", "ignore-interface-pragmas", "inline-generics",
    "inline-generics-aggressively", "late-dmd-anal", "late-specialise", "local-float-out", "loopification",
    "omit-interface-pragmas", "polymorphic-specialisation", "pre-inlining", "print-equality-relations",
    "print-expanded-synonyms", "print-explicit-coercions", "print-explicit-kinds",
    "print-explicit-runtime-reps", "print-potential-instances", "print-typechecker-elaboration", "print-unicode-syntax",
    "regs-graph", "regs-iterative", "show-error-context", "show-hole-constraints", "show-provenance-of-hole-fits",
    "show-type-of-hole-fits", "show-valid-hole-fits", "show-warning-groups", "solve-constant-dicts",
    "sort-valid-hole-fits", "spec-constr-keen", "specialise-aggressively", "specialize-aggressively", "split-sections",
    "stg-cse", "unclutter-valid-hole-fits", "worker-wrapper-cbv",
];

/// Each is `-fNAME=N` or `-fno-NAME`.
#[rustfmt::skip]
const LIMITS: &[&str] = &[
    "constraint-solver-iterations", "liberate-case-threshold", "max-errors", "max-inline-alloc-size",
    "max-pmcheck-models", "max-relevant-binds", "max-simplifier-iterations", "max-uncovered-patterns",
    "max-valid-hole-fits", "max-worker-args", "proc-alignment", "simpl-tick-factor", "simplifier-phases",
    "spec-constr-count", "spec-constr-recursive", "spec-constr-threshold", "unfolding-case-scaling",
    "unfolding-case-threshold", "unfolding-creation-threshold", "unfolding-dict-discount", "unfolding-fun-discount",
    "unfolding-use-threshold", "binary-blob-threshold", "dmd-unbox-width", "float-lam-args", "history-size",
    "max-inline-memcpy-insns", "max-inline-memset-insns", "max-pmcheck-iterations", "max-refinement-hole-fits",
    "refinement-level-hole-fits", "stg-lift-lams-non-rec-args", "stg-lift-lams-rec-args", "strictness-before",
    "unfolding-keeness-factor",
];

#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "-dlinear-core-lint", "-dno-debug-output", "-dno-typeable-binds",
    "-haddock", "-msse2", "-msse4.2", "-no-haddock", "-no-rtsopts-suggestions",
    "-split-sections",
];

/// More switches, about checks, debugging information, editors' files, linking and the order of messages.
#[rustfmt::skip]
const MORE_SWITCHES: &[&str] = &[
    "abstract-refinement-hole-fits", "alignment-sanitisation", "block-layout-weightless", "catch-nonexhaustive-cases",
    "cmm-control-flow", "cmm-static-pred", "compact-unwind", "core-constant-folding", "defer-diagnostics",
    "distinct-constructor-tables", "dump-with-ways", "embed-manifest", "enable-th-splice-warnings",
    "expose-internal-symbols", "external-dynamic-refs", "external-interpreter", "family-application-cache",
    "fast-pap-calls", "float-all-lams", "fun-to-thunk", "gen-manifest", "ignore-hpc-changes", "ignore-optim-changes",
    "info-table-map", "info-table-map-with-fallback", "info-table-map-with-stack", "keep-cafs", "link-rts",
    "local-float-out-top-level", "num-constant-folding", "opt-coercion", "optimal-applicative-do", "PIC", "PIE",
    "prefer-byte-code", "print-axiom-incomps", "prof-count-entries",
    "print-redundant-promotion-ticks", "reverse-errors", "shared-implib",
    "show-docs-of-hole-fits", "show-hole-matches-of-hole-fits", "show-type-app-of-hole-fits",
    "show-type-app-vars-of-hole-fits", "show-valid-substitutions", "sort-by-size-hole-fits",
    "sort-by-subsumption-hole-fits", "stg-lift-lams-known", "use-rpaths", "validate-ide-info",
    "write-ide-info", "write-if-simplified-core",
];

/// Flags with no opposite, each with whether a value follows it.
#[rustfmt::skip]
const PLAIN: &[(&str, bool)] = &[
    ("-debug", false), ("-distrust", true), ("-distrust-all-packages", false), ("-dylib-install-name", true),
    ("-dynload", true), ("-eventlog", false), ("-fclear-plugins", false), ("-ghcversion-file", true),
    ("-haddock-opts", true), ("-hide-all-plugin-packages", false), ("-hiedir", true), ("-hiesuf", true),
    ("-keep-tmp-files", false), ("-mavx", false), ("-mavx2", false), ("-mbmi", false), ("-mbmi2", false),
    ("-msse", false), ("-msse3", false), ("-msse4", false), ("-no-auto-link-packages", false),
    ("-pgmc-supports-no-pie", false), ("-pgml-supports-no-pie", false), ("-Rghc-timing", false), ("-split-objs", false),
    ("-this-package-name", true), ("-tmpdir", true), ("-trust", true),
];

/// How many words after the argument belong to it, if it is one of `PLAIN` or sets the size of GHC's own heap.
pub fn values_after(argument: &str) -> Option<usize> {
    let name = argument.split_once(['=', ' ']).map_or(argument, |(name, _)| name);
    let is_heap_size = argument.strip_prefix("-H").is_some_and(|size| size.starts_with(char::is_numeric));
    let found = PLAIN.iter().find(|(plain, _)| *plain == name);
    found.map(|&(_, has_value)| usize::from(has_value && name == argument)).or(is_heap_size.then_some(0))
}

/// One on each line.
pub fn list() -> String {
    let switches = SWITCHES.iter().chain(MORE_SWITCHES).map(|name| format!("-f[no-]{name}\n"));
    let others = OTHERS.iter().chain(PLAIN.iter().map(|(name, _)| name)).chain(&["-HSIZE", "-d[no-]suppress-*"]);
    let mut lines: Vec<_> = switches.chain(others.map(|name| format!("{name}\n"))).collect();
    lines.extend(LIMITS.iter().map(|name| format!("-f{name}=N\n")));
    lines.sort_unstable();
    lines.concat()
}

pub fn is_accepted(argument: &str) -> bool {
    let is_limit = |setting: &str| {
        let name = setting.trim_end_matches(|c: char| c.is_ascii_digit());
        name != setting && LIMITS.contains(&name.strip_suffix('=').unwrap_or(name))
    };
    match (argument.strip_prefix("-fno-"), argument.strip_prefix("-f")) {
        (Some(name), _) | (_, Some(name)) if MORE_SWITCHES.contains(&name) => true,
        (Some(name), _) if SWITCHES.contains(&name) || LIMITS.contains(&name) => true,
        (_, Some(setting)) if SWITCHES.contains(&setting) || is_limit(setting) => true,
        _ => {
            OTHERS.contains(&argument) || argument.starts_with("-dsuppress-") || argument.starts_with("-dno-suppress-")
        }
    }
}
