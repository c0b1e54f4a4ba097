//! Sorts the files on the command line by what is done with them.

use crate::failure::{Failure, Fallible};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Inputs<'a> {
    /// Source files and module names.
    pub haskell: Vec<&'a str>,
    /// C and assembly source.
    pub c: Vec<&'a Path>,
    pub objects: Vec<PathBuf>,
    pub libraries: Vec<PathBuf>,
}

impl<'a> Inputs<'a> {
    pub fn sort(words: &'a [String], object_suffix: &str) -> Fallible<Self> {
        if words.is_empty() {
            return Err(
                Failure::new("there is no Haskell source to compile").hint("try `rhc Main.hs`, or `rhc --help`")
            );
        }
        let mut inputs = Self::default();
        for word in words {
            match word.rsplit_once('.').map_or("", |(_, suffix)| suffix) {
                "c" | "s" => inputs.c.push(Path::new(word)),
                "a" | "so" => inputs.libraries.push(word.into()),
                suffix if suffix == "o" || suffix == object_suffix => inputs.objects.push(word.into()),
                _ => inputs.haskell.push(word),
            }
        }
        Ok(inputs)
    }
}

/// Refuses an output that is one of the files that the run reads.
pub fn protect(sources: impl Iterator<Item = PathBuf>, output: &Path) -> Fallible<()> {
    let mut existing = sources.filter(|path| path.extension().is_some()).filter_map(|path| path.canonicalize().ok());
    match output.canonicalize().is_ok_and(|output| existing.any(|source| source == output)) {
        true => Err(Failure::new(format!("the program would overwrite its own source `{}`", output.display()))),
        false => Ok(()),
    }
}
