//! The flags that say how far a file is taken, and what is left of it.

use rhc_span::Symbol;
use std::path::PathBuf;

/// The last thing that is made of each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Preprocessed,
    Assembly,
    Object,
}

impl Stop {
    /// The C compiler's flag is the same.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Preprocessed => "-E",
            Self::Assembly => "-S",
            Self::Object => "-c",
        }
    }
}

/// Where one sort of output file goes.
#[derive(Clone, Debug)]
pub struct Products {
    /// By default, beside the source.
    pub folder: Option<PathBuf>,
    pub suffix: String,
    /// The suffix of the copy that `-dynamic-too` asks for.
    pub dynamic_suffix: String,
    /// Whether they outlast the link.
    pub are_kept: bool,
}

impl Products {
    pub(super) fn new(suffix: &str) -> Self {
        Self { folder: None, suffix: suffix.into(), dynamic_suffix: format!("dyn_{suffix}"), are_kept: true }
    }
}

/// The files that are not written unless a flag asks.
#[derive(Clone, Debug, Default)]
pub struct Kept {
    pub preprocessed: bool,
    pub assembly: bool,
    /// All code suits a shared library, so these are copies.
    pub dynamic: bool,
}

/// For `-M`.
#[derive(Clone, Debug)]
pub struct MakefileFlags {
    pub path: PathBuf,
    /// What comes before `o` and `hi` in the names of each way's files.
    pub suffixes: Vec<String>,
    pub excluded: Vec<Symbol>,
    pub has_packages: bool,
    pub has_includes: bool,
}

impl Default for MakefileFlags {
    fn default() -> Self {
        Self { path: "Makefile".into(), suffixes: vec![], excluded: vec![], has_packages: false, has_includes: false }
    }
}
