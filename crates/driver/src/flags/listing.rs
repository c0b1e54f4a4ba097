//! The flags as the help, the manual page and the completions see them.

use super::switches::{SWITCHES, Toggle};
use super::table::{Action, FLAGS, Shape};
use super::{extension_names, optimiser, warnings};

pub struct Listed {
    pub topic: &'static str,
    pub name: String,
    pub shape: Shape,
    pub help: &'static str,
    /// A pragma may give it.
    pub is_dynamic: bool,
}

impl Listed {
    /// What goes between the name and the value, and what the value is called.
    pub fn value(&self) -> (&'static str, &'static str) {
        match self.shape {
            Shape::Alone => ("", ""),
            Shape::Joined(what) => ("", what),
            Shape::Separate(what) | Shape::Either(what) => (" ", what),
        }
    }
}

/// The flags that have a line of help, with those of a topic together.
pub fn listed() -> Vec<Listed> {
    let flags = FLAGS.iter().filter(|flag| !flag.help.is_empty()).map(|flag| Listed {
        topic: flag.topic,
        name: flag.names[0].into(),
        shape: flag.shape,
        help: flag.help,
        is_dynamic: matches!(flag.action, Action::Dynamic(_)),
    });
    let switches = SWITCHES.iter().map(|switch| Listed {
        topic: "Switches, each with an opposite that starts with -fno-",
        name: format!("-f{}", switch.name),
        shape: Shape::Alone,
        help: switch.help,
        is_dynamic: matches!(switch.toggle, Toggle::Dynamic(_)),
    });
    flags.chain(switches).collect()
}

/// Dynamic flags that need no line each, under their topics.
pub fn families() -> [(&'static str, Vec<String>); 2] {
    let (dumps, switches) =
        optimiser::flags().filter(|flag| !flag.starts_with("-fno-")).partition(|flag| flag.starts_with("-ddump-"));
    [("Optimisations, to switch on or with -fno- off, after -O", switches), ("Dumps of Core after one pass", dumps)]
}

/// Every flag in full, with those for each extension and warning.
pub fn spellings() -> Vec<String> {
    let extensions = extension_names().into_iter().map(|name| format!("-X{name}"));
    let warnings = warnings::names().chain(["error"]).flat_map(|name| [format!("-W{name}"), format!("-Wno-{name}")]);
    let mut all: Vec<_> = super::names().into_iter().chain(extensions).chain(warnings).collect();
    all.sort_unstable();
    all.dedup();
    all
}
