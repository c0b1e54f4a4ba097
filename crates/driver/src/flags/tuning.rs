//! GHC's flags that tune its optimiser or its messages. They cannot change what a program means, and rhc ignores them.

/// Each is `-fNAME` or `-fno-NAME`.
#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    "asm-shortcutting", "block-layout-cfg", "building-cabal-package", "call-arity", "case-folding", "case-merge",
    "cmm-elim-common-blocks", "cmm-sink", "cpr-anal", "cross-module-specialise", "cross-module-specialize",
    "diagnostics-show-caret", "dicts-cheap", "dicts-strict", "dmd-tx-dict-sel", "do-eta-reduction",
    "do-lambda-eta-expansion", "eager-blackholing", "error-spans", "excess-precision", "exitification",
    "expose-all-unfoldings", "float-in", "helpful-errors", "hide-source-paths", "ignore-interface-pragmas",
    "inline-generics", "inline-generics-aggressively", "late-dmd-anal", "late-specialise", "liberate-case",
    "local-float-out", "loopification", "omit-interface-pragmas", "polymorphic-specialisation", "pre-inlining",
    "print-equality-relations", "print-expanded-synonyms", "print-explicit-coercions", "print-explicit-foralls",
    "print-explicit-kinds", "print-explicit-runtime-reps", "print-potential-instances",
    "print-typechecker-elaboration", "print-unicode-syntax", "regs-graph", "regs-iterative", "show-error-context",
    "show-hole-constraints", "show-provenance-of-hole-fits", "show-type-of-hole-fits", "show-valid-hole-fits",
    "show-warning-groups", "solve-constant-dicts", "sort-valid-hole-fits", "spec-constr", "spec-constr-keen",
    "specialise", "specialise-aggressively", "specialize", "specialize-aggressively", "split-sections",
    "static-argument-transformation", "stg-cse", "stg-lift-lams", "strictness", "unbox-small-strict-fields",
    "unbox-strict-fields", "unclutter-valid-hole-fits", "worker-wrapper", "worker-wrapper-cbv",
];

/// Each is `-fNAME=N` or `-fno-NAME`.
#[rustfmt::skip]
const LIMITS: &[&str] = &[
    "constraint-solver-iterations", "liberate-case-threshold", "max-errors", "max-inline-alloc-size",
    "max-pmcheck-models", "max-relevant-binds", "max-simplifier-iterations", "max-uncovered-patterns",
    "max-valid-hole-fits", "max-worker-args", "proc-alignment", "simpl-tick-factor", "simplifier-phases",
    "spec-constr-count", "spec-constr-recursive", "spec-constr-threshold", "unfolding-case-scaling",
    "unfolding-case-threshold", "unfolding-creation-threshold", "unfolding-dict-discount", "unfolding-fun-discount",
    "unfolding-use-threshold",
];

#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "-dlinear-core-lint", "-dno-debug-output", "-dno-typeable-binds", "-fenable-rewrite-rules", "-fno-prof-auto",
    "-g", "-g0", "-g1", "-g2", "-g3", "-haddock", "-msse2", "-msse4.2", "-no-haddock", "-no-rtsopts-suggestions",
    "-split-sections",
];

pub fn is_accepted(argument: &str) -> bool {
    let is_limit = |setting: &str| {
        let name = setting.trim_end_matches(|c: char| c.is_ascii_digit());
        name != setting && LIMITS.contains(&name.strip_suffix('=').unwrap_or(name))
    };
    match (argument.strip_prefix("-fno-"), argument.strip_prefix("-f")) {
        (Some(name), _) if SWITCHES.contains(&name) || LIMITS.contains(&name) => true,
        (_, Some(setting)) if SWITCHES.contains(&setting) || is_limit(setting) => true,
        _ => {
            OTHERS.contains(&argument) || argument.starts_with("-dsuppress-") || argument.starts_with("-dno-suppress-")
        }
    }
}
