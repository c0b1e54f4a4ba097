//! Sorts the files on the command line by what is done with them.

use crate::failure::{Failure, Fallible};
use crate::flags::Flags;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Inputs<'a> {
    /// Source files and module names.
    pub haskell: Vec<&'a str>,
    /// C, C++ and assembly source.
    pub c: Vec<&'a Path>,
    /// Cmm, and the C or LLVM IR that a back end made.
    pub intermediate: Vec<&'a Path>,
    pub javascript: Vec<&'a Path>,
    pub objects: Vec<PathBuf>,
    pub libraries: Vec<PathBuf>,
}

impl<'a> Inputs<'a> {
    pub fn sort(flags: &'a Flags) -> Fallible<Self> {
        if flags.inputs.is_empty() {
            return Err(
                Failure::new("there is no Haskell source to compile").hint("try `rhc Main.hs`, or `rhc --help`")
            );
        }
        let mut inputs = Self::default();
        for word in &flags.inputs {
            let suffix = flags.suffix_of(Path::new(word));
            // `Main` names a module, and also the program that is made of it.
            if !suffix.is_empty() {
                crate::files::sources::protect(Path::new(word));
            }
            match suffix {
                // `Data.C` is a module unless there is such a file.
                "C" | "S" if !Path::new(word).is_file() => inputs.haskell.push(word),
                suffix if crate::c_compiler::language(suffix).is_some() => inputs.c.push(Path::new(word)),
                "js" => inputs.javascript.push(Path::new(word)),
                "a" | "so" => inputs.libraries.push(word.into()),
                suffix if ["o", "dyn_o", &flags.objects.suffix].contains(&suffix) => inputs.objects.push(word.into()),
                suffix if crate::emit::is_intermediate(suffix) => inputs.intermediate.push(Path::new(word)),
                suffix @ ("hsig" | "lhsig" | "bkp") => {
                    return Err(Failure::new(format!(
                        "cannot compile `{word}`: rhc does not support `.{suffix}` files"
                    )));
                }
                _ => inputs.haskell.push(word),
            }
        }
        crate::javascript::check_inputs(&inputs, flags).map(|()| inputs)
    }
}
