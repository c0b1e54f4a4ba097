//! Changes source by whole words and lines. Most changes of single bytes get no further than the parser.

use fastrand::Rng;
use std::mem::discriminant;

#[rustfmt::skip]
const EXTENSIONS: &[&str] = &[
    "AllowAmbiguousTypes", "ApplicativeDo", "DataKinds", "DeepSubsumption", "DeriveAnyClass", "DuplicateRecordFields",
    "GADTs", "ImpredicativeTypes", "LinearTypes", "MonadComprehensions", "NoFieldSelectors", "NoMonomorphismRestriction",
    "NoPolyKinds", "OverloadedLists", "OverloadedStrings", "PartialTypeSignatures", "QuantifiedConstraints", "Strict",
    "TypeFamilies", "UndecidableInstances", "UnliftedDatatypes", "UnliftedNewtypes",
];

/// What may stand in for a word, which is `@`.
#[rustfmt::skip]
const CONTEXTS: &[&str] = &[
    "_", "()", "undefined", "(!@)", "(~@)", "[@]", "(@ @)", "(@, @)", "(# @, @ #)", "(@ -> @)", "(@ => @)", "(@ :: _)",
    "(forall a. @)", "(\\@ -> @)", "(let v = @ in v)", "(case @ of {})", "(do @)", "@ {}",
];

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Word { is_capital: bool },
    Space,
    Other,
}

fn class(text: &str) -> Class {
    match text.chars().next() {
        Some(c) if c.is_alphanumeric() || "_'#".contains(c) => Class::Word { is_capital: c.is_uppercase() },
        Some(c) if c.is_whitespace() => Class::Space,
        _ => Class::Other,
    }
}

fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let differs = |&(at, _): &(usize, char)| discriminant(&class(&text[at..])) != discriminant(&class(text));
        let (piece, rest) = text.split_at(text.char_indices().find(differs).map_or(text.len(), |(at, _)| at));
        pieces.push(piece);
        text = rest;
    }
    pieces
}

/// One change. Gives nothing if the text has no place for the change that was drawn.
pub fn mutate(text: &str, seed: u32) -> Option<String> {
    let mut random = Rng::with_seed(seed.into());
    let choice = random.u8(..10);
    let mut parts = if choice < 3 { text.split_inclusive('\n').collect() } else { pieces(text) };
    let is_code = |&at: &usize| choice < 3 || class(parts[at]) != Class::Space;
    let header = parts.iter().position(|part| part.starts_with("module")).unwrap_or(0);
    let places: Vec<_> = (header..parts.len()).filter(is_code).collect();
    let at = *random.choice(&places)?;
    let alike: Vec<_> = places.into_iter().filter(|&other| class(parts[other]) == class(parts[at])).collect();
    let (other, wrapped) = (random.choice(alike)?, random.choice(CONTEXTS)?.replace('@', parts[at]));
    match choice {
        0 | 1 | 3 => _ = parts.remove(at),
        2 => parts.insert(at, parts[other]),
        4 => parts.swap(at, other),
        5 | 6 => parts[at] = parts[other],
        7 | 8 => parts[at] = &wrapped,
        _ => return Some(format!("{{-# LANGUAGE {} #-}}\n{text}", random.choice(EXTENSIONS)?)),
    }
    Some(parts.concat())
}
