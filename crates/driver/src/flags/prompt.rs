//! The flags of the interactive prompt, and changing flags while it runs.

use super::{Action, Flags, recognise};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct PromptFlags {
    /// The values of `-e`.
    pub expressions: Vec<String>,
    pub reads_dot_ghci: bool,
    pub scripts: Vec<PathBuf>,
    /// The name of what is used in the place of `print`.
    pub printer: Option<String>,
    pub prints_bind_result: bool,
    pub prints_foralls: bool,
    pub binds_it: bool,
    /// `Data.List.sort` needs no import.
    pub qualifies_implicitly: bool,
    pub has_breakpoints: bool,
    pub stops_on_error: bool,
    pub stops_on_exception: bool,
    pub history_size: usize,
}

impl Default for PromptFlags {
    fn default() -> Self {
        Self {
            expressions: Vec::new(),
            reads_dot_ghci: true,
            scripts: Vec::new(),
            printer: None,
            prints_bind_result: false,
            prints_foralls: false,
            binds_it: true,
            qualifies_implicitly: true,
            has_breakpoints: true,
            stops_on_error: false,
            stops_on_exception: false,
            history_size: 50,
        }
    }
}

impl Flags {
    /// The settings that hold for as long as the process runs.
    fn fixed(&self) -> String {
        let Self { mode, output, unit, module, link, prompt, forced_suffix, .. } = self;
        let abi = (module.target, self.backend.has_unregisterised_abi());
        format!("{:?}", (mode, output, unit, abi, link.product, &prompt.expressions, &prompt.scripts, forced_suffix))
    }

    /// These flags with the words of `:set` applied.
    pub fn changed(&self, words: &[String]) -> Result<Self, String> {
        let (mut flags, mut rest) = (self.clone(), words.iter().map(String::as_str));
        flags.module.remarks.clear();
        while let Some(word) = rest.next() {
            let (action, value) = recognise(word, &mut rest)?;
            let result = match action {
                Action::Static(apply) => apply(&mut flags, value),
                Action::Dynamic(apply) => apply(&mut flags.module, value),
            };
            if flags.fixed() != self.fixed() || word.starts_with("--") {
                return Err(format!("`{word}` is static: it can only be given on the command line"));
            }
            result.map_err(|reason| format!("`{word}`: {reason}"))?;
        }
        flags.module.suit(flags.backend);
        Ok(flags)
    }
}
