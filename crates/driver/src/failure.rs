//! Why a run stops.

use crate::render::{Style, unlocated};
use std::fmt::Display;
use std::path::Path;

pub type Fallible<T> = Result<T, Failure>;

/// The text for standard error, and the exit status.
#[derive(Clone, Debug)]
pub struct Failure {
    text: String,
    sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    /// About no place in a source file.
    Unlocated,
    Rendered,
    Crash,
    /// The user's code has asked for this status.
    Exit(u8),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self { text: format!("{message}\n"), sort: Sort::Unlocated }
    }

    pub fn rendered(text: String) -> Self {
        Self { text, sort: Sort::Rendered }
    }

    pub fn exit(status: u8) -> Self {
        Self { text: String::new(), sort: Sort::Exit(status) }
    }

    /// A fault of the compiler, not of its input.
    pub fn crash(doing: &str, details: impl Display) -> Self {
        let advice = "This is a bug in rhc, not in your program. Please report it, with the input that caused it.";
        Self { text: format!("rhc: internal error while {doing}\n{details}\n{advice}\n"), sort: Sort::Crash }
    }

    pub fn hint(mut self, hint: impl Display) -> Self {
        self.text += &format!("  = help: {hint}\n");
        self
    }

    /// The same status with no text, once that has been shown.
    pub fn already_shown(&self) -> Self {
        Self { text: String::new(), sort: self.sort }
    }

    pub fn text(&self, style: Style) -> String {
        if self.sort == Sort::Unlocated && !self.text.is_empty() {
            unlocated(&self.text, true, style)
        } else {
            self.text.clone()
        }
    }

    /// The words alone, for a message that has a place of its own.
    pub fn reason(&self) -> String {
        self.text.trim_end().to_owned()
    }

    /// 1 as in GHC, or `EX_SOFTWARE`.
    pub fn status(&self) -> u8 {
        match self.sort {
            Sort::Crash => 70,
            Sort::Exit(status) => status,
            _ => 1,
        }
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
