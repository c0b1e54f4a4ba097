//! Bounds the depth of the tree, so that no later pass runs out of stack or takes unduly long.

use super::{Parse, Parser};
use rhc_span::{Diagnostic, with_stack};

/// Dropping a tree recurses, on a stack of a fixed size.
const MOST_LEVELS: u32 = 200_000;

/// Passes merge directly nested lambdas, cases and the like one at a time, which takes quadratic time.
const MOST_SCOPES: u32 = 5_000;

/// Each argument's type may hold those of all the later ones, as in `id id id`.
const MOST_ARGUMENTS: usize = 10_000;

#[derive(Default)]
pub(super) struct Nesting {
    /// The levels that enclose the current token.
    depth: u32,
    /// The levels of the tallest tree that has been read in the innermost one.
    height: u32,
    scopes: u32,
}

impl Parser<'_> {
    /// Reads something one level further in.
    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        let beside = std::mem::take(&mut self.nesting.height);
        self.nesting.depth += 1;
        let result = self.check_levels().and_then(|()| with_stack(|| parse(self)));
        self.nesting.depth -= 1;
        self.nesting.height = beside.max(self.nesting.height + 1);
        result
    }

    /// Counts a level that will enclose what has been read, as an operator does its left operand.
    pub(super) fn enclose(&mut self) -> Parse<()> {
        self.nesting.height += 1;
        self.check_levels()
    }

    /// Reads the inside of a lambda, a `case`, a `forall` or a lazy pattern.
    pub(super) fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        if self.nesting.scopes == MOST_SCOPES {
            return self.refuse(format!("this is inside more than {MOST_SCOPES} lambdas, `case`s, `forall`s or `~`s"));
        }
        self.nesting.scopes += 1;
        let result = with_stack(|| parse(self));
        self.nesting.scopes -= 1;
        result
    }

    pub(super) fn check_arguments(&self, count: usize) -> Parse<()> {
        if count <= MOST_ARGUMENTS {
            return Ok(());
        }
        self.refuse(format!("this application has more than {MOST_ARGUMENTS} arguments"))
    }

    fn check_levels(&self) -> Parse<()> {
        if self.nesting.depth + self.nesting.height <= MOST_LEVELS {
            return Ok(());
        }
        self.refuse(format!("this is nested more than {MOST_LEVELS} deep, counting each operator as a level"))
    }

    fn refuse<T>(&self, message: String) -> Parse<T> {
        let error = Diagnostic::error(self.token().span, message);
        Err(Box::new(error.hint("that is rhc's limit: split it into several definitions")))
    }
}
