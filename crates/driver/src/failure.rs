//! Why a run stops.

use std::fmt::Display;
use std::path::Path;

pub type Fallible<T> = Result<T, Failure>;

/// The text for standard error, and the exit status.
#[derive(Clone, Debug)]
pub struct Failure {
    text: String,
    is_crash: bool,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::rendered(format!("rhc: error: {message}\n"))
    }

    pub fn rendered(text: String) -> Self {
        Self { text, is_crash: false }
    }

    /// A fault of the compiler, not of its input.
    pub fn crash(doing: &str, details: impl Display) -> Self {
        let advice = "This is a bug in rhc, not in your program. Please report it, with the input that caused it.";
        Self { text: format!("rhc: internal error while {doing}\n{details}\n{advice}\n"), is_crash: true }
    }

    pub fn hint(mut self, hint: impl Display) -> Self {
        self.text += &format!("  = help: {hint}\n");
        self
    }

    /// The same status with no text, once that has been shown.
    pub fn already_shown(&self) -> Self {
        Self { text: String::new(), is_crash: self.is_crash }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// 1 as in GHC, or `EX_SOFTWARE`.
    pub fn status(&self) -> u8 {
        if self.is_crash { 70 } else { 1 }
    }
}

pub trait Attempt<T> {
    /// Turns an error into "cannot `action` `path`: why".
    fn or_cannot(self, action: &str, path: impl AsRef<Path>) -> Fallible<T>;
}

impl<T, E: Display> Attempt<T> for Result<T, E> {
    fn or_cannot(self, action: &str, path: impl AsRef<Path>) -> Fallible<T> {
        self.map_err(|error| Failure::new(format!("cannot {action} `{}`: {error}", path.as_ref().display())))
    }
}
