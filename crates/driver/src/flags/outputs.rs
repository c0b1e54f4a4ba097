//! The flags that say how far a file is taken, and what is left of it.

use super::Dump;
use rhc_span::Symbol;
use std::path::{Path, PathBuf};

/// The last thing that is made of each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Preprocessed,
    C,
    Assembly,
    Object,
}

impl Stop {
    /// The C compiler's flag is the same, where it has one.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Preprocessed => "-E",
            Self::Assembly => "-S",
            Self::C => "-C",
            Self::Object => "-c",
        }
    }

    pub fn intermediate(self) -> Option<Intermediate> {
        match self {
            Self::C => Some(Intermediate::C),
            Self::Assembly => Some(Intermediate::Assembly),
            Self::Preprocessed | Self::Object => None,
        }
    }
}

/// A text on the way from Cmm to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intermediate {
    Llvm,
    C,
    /// Before the mangler.
    RawAssembly,
    Assembly,
}

impl Intermediate {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Llvm => "ll",
            Self::C => "hc",
            Self::RawAssembly => "raw_s",
            Self::Assembly => "s",
        }
    }

    pub fn dump(self) -> Option<Dump> {
        match self {
            Self::Llvm => Some(Dump::Llvm),
            Self::Assembly => Some(Dump::Assembly),
            Self::C | Self::RawAssembly => None,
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
    pub texts: Vec<Intermediate>,
    /// All code suits a shared library, so these are copies.
    pub dynamic: bool,
}

impl Kept {
    /// They go beside the source.
    pub fn paths(&self, source: &Path) -> Vec<(Intermediate, PathBuf)> {
        self.texts.iter().map(|&sort| (sort, source.with_extension(sort.suffix()))).collect()
    }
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
