//! A function's control flow, with its expressions as text.

use crate::text;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Local(pub u32);

/// A block, a loop or a place to resume at.
pub type Label = u32;

pub struct Function {
    pub name: String,
    /// A void one has no name.
    pub params: Vec<Option<Local>>,
    pub body: Vec<Statement>,
    pub makes_calls: bool,
    pub has_again: bool,
    /// No label is this great.
    pub labels: Label,
}

/// No body of a statement runs off its end.
pub enum Statement {
    Assign(Local, String),
    Effect(String),
    /// If `test` holds, saves the live variables and returns. It assigns `result`, and so does resuming.
    Suspend {
        site: Label,
        test: String,
        result: Option<Local>,
    },
    Return(String),
    /// Starts the function again, with its parameters as they now are.
    Again,
    Break(Label),
    Continue(Label),
    Block(Label, Vec<Statement>),
    Loop(Label, Vec<Statement>),
    If(String, Vec<Statement>),
    /// Goes on if no case matches.
    Switch(String, Vec<(String, Vec<Statement>)>),
}

impl fmt::Display for Local {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

/// Those that an expression mentions.
pub fn locals(code: &str) -> impl Iterator<Item = Local> {
    text::names(code).filter_map(|(_, name)| name.strip_prefix('v')?.parse().ok().map(Local))
}

impl Statement {
    pub fn is_deeper_than(&self, depth: usize) -> bool {
        let any = |body: &[Self]| depth == 0 || body.iter().any(|inner| inner.is_deeper_than(depth - 1));
        match self {
            Self::Block(_, body) | Self::Loop(_, body) | Self::If(_, body) => any(body),
            Self::Switch(_, cases) => cases.iter().any(|(_, body)| any(body)),
            _ => false,
        }
    }

    pub fn can_suspend(&self) -> bool {
        let any = |body: &[Self]| body.iter().any(Self::can_suspend);
        match self {
            Self::Suspend { .. } => true,
            Self::Block(_, body) | Self::Loop(_, body) | Self::If(_, body) => any(body),
            Self::Switch(_, cases) => cases.iter().any(|(_, body)| any(body)),
            _ => false,
        }
    }
}
