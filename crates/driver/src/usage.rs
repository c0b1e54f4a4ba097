//! What a module asked of its imports while it was compiled.

// Note [Recompile when an answer changes]
// The passes are functions of the source, the flags and what `Visible` answers. So each question is kept in the
// interface, with a fingerprint of its answer, and the module is up to date if all the answers are still the same.
//     module A (f, g)        module B where { import A (f); h = f 1 }
// B asks what A exports as `f` and for its type, and with -O for its unfolding. An edit to `g` changes none of these.

use rhc_iface::{Dependency, Part, PartWriter, Section};
use rhc_span::{Module, Name, Symbol};
use rhc_types::Among;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Question {
    /// What a module exports, or only under the names of an import list.
    Exports(Dependency, Option<Vec<Symbol>>),
    /// All that the module's own boot file declares.
    Boot(Dependency),
    /// An entry of the module that defines the name.
    Entry(Section, Name),
    /// Whether a bundled module is among the imports. Its entries change only with the compiler.
    Bundled(Module),
    Instances(Name, Among),
    FamilyInstances,
    Rules(Name),
    /// The code of a module and of all that it imports, because a splice ran it.
    Code(Dependency),
}

/// A question, and the fingerprint of its answer.
pub type Usage = (Question, u64);

pub fn encode(usages: &[Usage]) -> Part {
    let mut writer = PartWriter::default();
    writer.add(Section::Usages, None, &usages);
    writer.finish()
}

pub fn decode(part: &Part) -> Vec<Usage> {
    part.get(Section::Usages, None).unwrap_or_default()
}

impl Question {
    /// Why a module is compiled again, if the answer has changed.
    pub fn change(&self) -> String {
        match self {
            Self::Exports(Dependency { module, .. }, _) => format!("{module} changed"),
            Self::Boot(Dependency { module, .. }) => format!("{module}[boot] changed"),
            Self::Entry(_, name) => format!("{} changed", name.module()),
            Self::Bundled(module) => format!("{module} added or removed"),
            Self::Instances(owner, _) => format!("Instances of {} changed", owner.symbol()),
            Self::FamilyInstances => "Family instances changed".into(),
            Self::Rules(head) => format!("Rules for {} changed", head.symbol()),
            Self::Code(Dependency { module, .. }) => format!("Code of {module} changed"),
        }
    }
}
