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

/// Up to three characters, 21 bits each and the first lowest.
fn packed(characters: impl DoubleEndedIterator<Item = char>) -> u64 {
    characters.rev().fold(0, |later, c| later << 21 | u64::from(c))
}

/// Unicode's full case mappings, which may make several characters of one: 0 is lower case, 1 upper case,
/// 2 title case and 3 folding.
#[unsafe(no_mangle)]
pub extern "C" fn rhc_char_full_case(code: u32, mapping: usize) -> u64 {
    let Some(c) = char::from_u32(code) else { return code.into() };
    match (mapping, c) {
        (0, _) => packed(c.to_lowercase()),
        (1, _) | (2, '\u{149}') => packed(c.to_uppercase()),
        (2, _)
            if c.to_uppercase().len() == 1
                || matches!(c, '\u{1F80}'..='\u{1FAF}' | 'ᾳ' | 'ᾼ' | 'ῃ' | 'ῌ' | 'ῳ' | 'ῼ') =>
        {
            rhc_char_to_title(code) as u64
        }
        (2, _) => {
            // An iota that the upper case spells out goes back below its vowel.
            let lowered =
                |part: char| if part == '\u{399}' { '\u{345}' } else { part.to_lowercase().next().unwrap_or(part) };
            packed(c.to_uppercase().enumerate().map(|(index, part)| if index == 0 { part } else { lowered(part) }))
        }
        // A dotless i folds to itself, and Cherokee to its capitals.
        (_, 'ı') => code.into(),
        (_, '\u{13A0}'..='\u{13FD}' | '\u{AB70}'..='\u{ABBF}') => packed(c.to_uppercase()),
        _ => packed(c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase)),
    }
}
