//! The classes of characters in Haskell's lexical grammar.

use unicode_general_category::{GeneralCategory::*, get_general_category};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Small,
    Large,
    /// May continue a name but not start one.
    Continuing,
    Symbol,
    Space,
    /// Brackets, quotes and the like.
    Graphic,
    Invisible,
}

#[inline]
pub fn class(c: char) -> Class {
    match c {
        'a'..='z' | '_' => Class::Small,
        'A'..='Z' => Class::Large,
        '0'..='9' | '\'' => Class::Continuing,
        '(' | ')' | ',' | ';' | '[' | ']' | '`' | '{' | '}' | '"' => Class::Graphic,
        '!'..='~' => Class::Symbol,
        ' ' | '\t'..='\r' => Class::Space,
        _ => unicode_class(c),
    }
}

fn unicode_class(c: char) -> Class {
    match get_general_category(c) {
        LowercaseLetter | OtherLetter => Class::Small,
        UppercaseLetter | TitlecaseLetter => Class::Large,
        ModifierLetter | NonspacingMark | DecimalNumber | LetterNumber | OtherNumber => Class::Continuing,
        ConnectorPunctuation | DashPunctuation | OtherPunctuation | MathSymbol | CurrencySymbol | ModifierSymbol
        | OtherSymbol => Class::Symbol,
        SpaceSeparator => Class::Space,
        SpacingMark | EnclosingMark | OpenPunctuation | ClosePunctuation | InitialPunctuation | FinalPunctuation => {
            Class::Graphic
        }
        _ => Class::Invisible,
    }
}

#[inline]
pub fn is_name_part(c: char) -> bool {
    matches!(class(c), Class::Small | Class::Large | Class::Continuing)
}

pub fn is_symbol(c: char) -> bool {
    class(c) == Class::Symbol
}

/// Whether a name is written with symbols, like `>>=`.
pub fn is_operator(name: &str) -> bool {
    name.starts_with(is_symbol)
}

/// Whether a name is spelt like a constructor.
pub fn is_constructor_name(name: &str) -> bool {
    name.starts_with(|c| matches!(c, ':' | '(' | '[') || class(c) == Class::Large)
}

/// The length of the prefix of `text` whose characters all satisfy `test`.
#[inline]
pub fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
