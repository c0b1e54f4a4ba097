//! Which warnings are shown, and which are errors.

const DEFAULT: &[&str] = &[
    "deferred-type-errors",
    "deprecations",
    "missing-fields",
    "missing-methods",
    "overlapping-patterns",
    "partial-type-signatures",
    "typed-holes",
];

/// The warnings that are shown only by name, or by `-Weverything`.
const OPTIONAL: &[&str] = &["dropped-rules", "partial-fields"];

/// The warnings that `-W` adds to the default ones.
const EXTRA: &[&str] = &[
    "dodgy-exports",
    "dodgy-imports",
    "incomplete-patterns",
    "unbanged-strict-patterns",
    "unused-foralls",
    "unused-imports",
    "unused-local-binds",
    "unused-matches",
    "unused-pattern-binds",
    "unused-top-binds",
    "unused-type-patterns",
];

/// The warnings that `-Wall` adds to those.
const ALL: &[&str] = &[
    "incomplete-record-updates",
    "incomplete-uni-patterns",
    "missing-pattern-synonym-signatures",
    "missing-signatures",
    "name-shadowing",
    "orphans",
    "redundant-record-wildcards",
    "star-is-type",
    "trustworthy-safe",
    "type-defaults",
    "unused-do-bind",
    "unused-record-wildcards",
    "wrong-do-bind",
];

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
        "unused-binds" => matches!(warning, "unused-top-binds" | "unused-local-binds" | "unused-pattern-binds"),
        "warnings-deprecations" => warning == "deprecations",
        _ => group == warning,
    }
}

impl Warnings {
    pub fn show(&mut self, group: &str, is_on: bool) {
        self.shown.push((group.to_owned(), is_on));
    }

    /// Applies what follows `-W`. Like GHC, it tolerates names that it does not know.
    pub fn apply(&mut self, setting: &str) {
        match setting.split_once('=').unwrap_or((setting, "everything")) {
            ("", _) => self.show("extra", true),
            ("not", _) => self.show("everything", false),
            ("warn" | "no-error", group) => self.fatal.push((group.to_owned(), false)),
            ("error", group) => {
                self.shown.extend((setting != "error").then(|| (group.to_owned(), true)));
                self.fatal.push((group.to_owned(), true));
            }
            _ => self.show(setting.strip_prefix("no-").unwrap_or(setting), !setting.starts_with("no-")),
        }
    }

    /// The warnings that are worth looking for.
    pub fn wanted(&self) -> Vec<&'static str> {
        [DEFAULT, EXTRA, ALL, OPTIONAL]
            .concat()
            .into_iter()
            .filter(|warning| self.treatment(warning) != Treatment::Hide)
            .collect()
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
