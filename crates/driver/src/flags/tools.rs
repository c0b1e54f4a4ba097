//! The flags that choose the programs that rhc runs, and pass them arguments.

use std::process::Command;

#[derive(Clone, Debug, Default)]
pub struct Tool {
    /// From `-pgm`.
    pub program: Option<String>,
    /// From `-opt`.
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Tools {
    pub unlit: Tool,
    /// Its arguments include `-D`, `-U` and `-I`, and go to the C compiler too.
    pub cpp: Tool,
    /// The user's own preprocessor, which `-F` switches on.
    pub filter: Tool,
    pub c: Tool,
    pub cxx: Tool,
    pub assembler: Tool,
    pub llvm_optimiser: Tool,
    pub llvm_compiler: Tool,
}

impl Tool {
    /// The chosen program, or else the usual one, with no arguments yet.
    pub fn command(&self, usual: &str) -> Command {
        Command::new(self.program.as_deref().unwrap_or(usual))
    }
}
