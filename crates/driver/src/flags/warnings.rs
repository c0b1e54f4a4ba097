//! Which warnings are shown, and which are errors.

// These are all of GHC's warnings. docs/warnings.md says which of them rhc gives.
#[rustfmt::skip]
const DEFAULT: &[&str] = &[
    "alternative-layout-rule-transitional", "ambiguous-fields", "deferred-out-of-scope-variables",
    "deferred-type-errors", "deprecated-flags", "inconsistent-flags", "deprecations", "deriving-defaults", "dodgy-foreign-imports",
    "duplicate-exports", "empty-enumerations", "forall-identifier", "gadt-mono-local-binds", "inaccessible-code",
    "inline-rule-shadowing", "loopy-superclass-solve", "misplaced-pragmas", "missed-extra-shared-lib",
    "missing-fields", "missing-methods", "missing-space-after-bang", "noncanonical-monad-instances",
    "noncanonical-monoid-instances", "operator-whitespace-ext-conflict", "overflowed-literals",
    "overlapping-patterns", "partial-type-signatures", "rules-under-safe", "simplifiable-class-constraints",
    "splice-reports", "star-binder", "star-is-type", "tabs", "type-equality-requires-operators", "typed-holes",
    "unicode-bidirectional-format-characters", "unrecognised-pragmas", "unrecognised-warning-flags",
    "unsupported-calling-conventions", "unsupported-llvm-version", "wrong-do-bind",
];

/// The warnings that `-W` adds to the default ones.
#[rustfmt::skip]
const EXTRA: &[&str] = &[
    "dodgy-exports", "dodgy-imports", "incomplete-patterns", "unbanged-strict-patterns", "unused-foralls",
    "unused-imports", "unused-local-binds", "unused-matches", "unused-pattern-binds", "unused-top-binds",
];

/// The warnings that `-Wall` adds to those.
#[rustfmt::skip]
const ALL: &[&str] = &[
    "hi-shadowing", "incomplete-uni-patterns", "missing-pattern-synonym-signatures", "missing-signatures",
    "name-shadowing", "orphans", "redundant-record-wildcards", "trustworthy-safe", "type-defaults",
    "unused-do-bind", "unused-record-wildcards",
];

#[rustfmt::skip]
const COMPAT: &[&str] = &[
    "compat-unqualified-imports", "noncanonical-monoid-instances", "semigroup", "star-is-type",
    "type-equality-out-of-scope",
];

/// The warnings that are shown only by name, or by `-Weverything`. GHC 9.6.6 lists `incomplete-record-updates`
/// under `-Wall` but never gives it, and what it builds with `-Wall -Werror` must build here too.
#[rustfmt::skip]
const OPTIONAL: &[&str] = &[
    "all-missed-specialisations", "all-missed-specializations", "auto-orphans", "cpp-undef", "deriving-typeable",
    "dropped-rules", "duplicate-constraints", "identities", "implicit-kind-vars", "implicit-lift",
    "implicit-prelude", "incomplete-record-updates", "inferred-safe-imports", "invalid-haddock",
    "missed-specialisations", "missed-specializations", "missing-deriving-strategies", "missing-export-lists",
    "missing-exported-pattern-synonym-signatures", "missing-exported-signatures", "missing-exported-sigs",
    "missing-home-modules", "missing-import-lists", "missing-kind-signatures", "missing-local-signatures",
    "missing-local-sigs", "missing-monadfail-instances", "missing-safe-haskell-mode", "monomorphism-restriction",
    "noncanonical-monadfail-instances", "operator-whitespace", "partial-fields", "prepositive-qualified-module",
    "redundant-bang-patterns", "redundant-constraints", "redundant-strictness-flags", "safe", "unsafe",
    "unticked-promoted-constructors", "unused-packages", "unused-type-patterns",
];

const GROUPS: &[&str] = &["all", "compat", "default", "everything", "extra", "unused-binds", "warnings-deprecations"];

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    [DEFAULT, EXTRA, ALL, COMPAT, OPTIONAL, GROUPS].into_iter().flatten().copied()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    Hide,
    Show,
    Fail,
}

/// Settings in the order in which they were given, each for a warning or a group. The last that applies wins.
#[derive(Clone, Debug, Default)]
pub struct Warnings {
    shown: Vec<(String, bool)>,
    fatal: Vec<(String, bool)>,
}

fn covers(group: &str, warning: &str) -> bool {
    match group {
        "everything" => true,
        "all" => ALL.contains(&warning) || covers("extra", warning),
        "extra" => EXTRA.contains(&warning) || covers("default", warning),
        "default" => DEFAULT.contains(&warning),
        "compat" => COMPAT.contains(&warning),
        "unused-binds" => matches!(warning, "unused-top-binds" | "unused-local-binds" | "unused-pattern-binds"),
        "warnings-deprecations" => warning == "deprecations",
        _ => group == warning,
    }
}

impl Warnings {
    /// Applies what follows `-W`, or gives back the name in it that is no warning's.
    pub fn apply<'a>(&mut self, setting: &'a str) -> Result<(), &'a str> {
        let (group, shown, fatal) = match setting.split_once('=').unwrap_or((setting, "everything")) {
            ("", _) => ("extra", Some(true), None),
            ("not", _) => ("everything", Some(false), None),
            ("warn" | "no-error", group) => (group, None, Some(false)),
            ("error", group) => (group, (setting != "error").then_some(true), Some(true)),
            _ => (setting.strip_prefix("no-").unwrap_or(setting), Some(!setting.starts_with("no-")), None),
        };
        self.shown.extend(shown.map(|is_on| (group.to_owned(), is_on)));
        self.fatal.extend(fatal.map(|is_on| (group.to_owned(), is_on)));
        if names().any(|name| name == group) { Ok(()) } else { Err(group) }
    }

    /// The warnings that are worth looking for.
    pub fn wanted(&self) -> Vec<&'static str> {
        names().filter(|warning| self.treatment(warning) != Treatment::Hide).collect()
    }

    pub fn treatment(&self, warning: &str) -> Treatment {
        let last =
            |settings: &[(String, bool)]| settings.iter().rfind(|(group, _)| covers(group, warning)).map(|it| it.1);
        match (last(&self.shown).unwrap_or(covers("default", warning)), last(&self.fatal)) {
            (false, _) => Treatment::Hide,
            (true, Some(true)) => Treatment::Fail,
            (true, _) => Treatment::Show,
        }
    }
}
