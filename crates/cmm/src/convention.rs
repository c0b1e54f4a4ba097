//! Where arguments and results are passed.

use crate::{Expr, Type};
use rhc_abi::WORD;
use rhc_abi::capability::{BASE_OVERFLOW, FLOAT_REGISTERS, WORD_REGISTERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Word(usize),
    Float(usize),
    /// An index into the register table's overflow area.
    Overflow(usize),
}

/// Assigns locations to the values of one call, from left to right.
#[derive(Default)]
pub struct Convention {
    words: usize,
    floats: usize,
    overflow: usize,
}

impl Convention {
    pub fn assign(&mut self, ty: Type) -> Location {
        let (count, location): (_, fn(usize) -> Location) = match ty.is_float() {
            false if self.words < WORD_REGISTERS => (&mut self.words, Location::Word),
            true if self.floats < FLOAT_REGISTERS => (&mut self.floats, Location::Float),
            _ => (&mut self.overflow, Location::Overflow),
        };
        *count += 1;
        location(*count - 1)
    }
}

pub(crate) fn overflow_address(index: usize) -> Expr {
    Expr::base(BASE_OVERFLOW + index * WORD)
}
