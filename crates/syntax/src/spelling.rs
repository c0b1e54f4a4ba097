//! The spellings of names that splices make.

// Note [Unique names are spelt differently]
// The name that `newName "x"` makes is spliced as `x#3`, which no source can write, so ordinary scoping keeps it apart
// from every other `x`. Its binder also answers to the plain `x`, as in GHC, and at the top level the entity that
// it defines is plain `x`.

use crate::lexer::class::{Class, class, is_name_part, is_symbol};
use rhc_span::Symbol;

const RESERVED: &str = "case class data default deriving do else foreign if import in infix infixl infixr instance let \
    module newtype of then type where _ .. :: = \\ | <- -> =>";

pub fn unique_spelling(plain: Symbol, number: usize) -> Symbol {
    Symbol::new(&format!("{plain}#{number}"))
}

/// Undoes [`unique_spelling`].
pub fn plain_spelling(symbol: Symbol) -> Symbol {
    let stem = symbol.as_str().trim_end_matches(|c: char| c.is_ascii_digit());
    stem.strip_suffix('#').filter(|_| stem.len() < symbol.as_str().len()).map_or(symbol, Symbol::new)
}

/// Whether source text could have this as an unqualified name or operator.
pub fn is_valid_name(text: &str) -> bool {
    let is_word = text.starts_with(|c| matches!(class(c), Class::Small | Class::Large))
        && text.trim_end_matches('#').chars().all(is_name_part);
    let is_comment = text.len() > 1 && text.bytes().all(|byte| byte == b'-');
    let is_operator = !text.is_empty() && text.chars().all(is_symbol) && !is_comment;
    (is_word || is_operator) && !RESERVED.split(' ').any(|word| word == text)
}
