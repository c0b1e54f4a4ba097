//! The properties of characters. Arguments are code points, and may be surrogates.

use unicode_general_category::{GeneralCategory, get_general_category};

/// The position of a character's category in Haskell's `GeneralCategory`.
#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_category(code: u32) -> usize {
    use GeneralCategory::*;
    #[rustfmt::skip]
    const IN_ORDER: [GeneralCategory; 29] = [
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
        NonspacingMark, SpacingMark, EnclosingMark, DecimalNumber, LetterNumber, OtherNumber,
        ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation,
        InitialPunctuation, FinalPunctuation, OtherPunctuation,
        MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
        SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
    ];
    let category = char::from_u32(code).map_or(Surrogate, get_general_category);
    IN_ORDER.iter().position(|&known| known == category).unwrap_or(IN_ORDER.len())
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_is_upper_case(code: u32) -> usize {
    char::from_u32(code).is_some_and(char::is_uppercase).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_is_lower_case(code: u32) -> usize {
    char::from_u32(code).is_some_and(char::is_lowercase).into()
}

/// Rust has Unicode's full case mappings, and Haskell wants the one-to-one ones. They agree wherever
/// the full mapping is one character.
fn simple<I: ExactSizeIterator<Item = char>>(code: u32, full: fn(char) -> I) -> usize {
    let mapped = char::from_u32(code).map(full).filter(|mapped| mapped.len() == 1);
    mapped.and_then(|mut mapped| mapped.next()).map_or(code, u32::from) as usize
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_to_upper(code: u32) -> usize {
    match code {
        // Greek vowels with an iota below, whose full mappings spell the iota out.
        0x1F80..=0x1F87 | 0x1F90..=0x1F97 | 0x1FA0..=0x1FA7 => code as usize + 8,
        0x1FB3 | 0x1FC3 | 0x1FF3 => code as usize + 9,
        _ => simple(code, char::to_uppercase),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_to_lower(code: u32) -> usize {
    // The full mapping of a capital I with a dot keeps the dot.
    if code == 0x130 { b'i'.into() } else { simple(code, char::to_lowercase) }
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_to_title(code: u32) -> usize {
    match code {
        // Digraphs come in threes: upper, title and lower case.
        0x1C4..=0x1CC => 0x1C5 + (code as usize - 0x1C4) / 3 * 3,
        0x1F1..=0x1F3 => 0x1F2,
        // Georgian capitals do not begin words.
        0x10D0..=0x10FF => code as usize,
        _ => rhc_char_to_upper(code),
    }
}
