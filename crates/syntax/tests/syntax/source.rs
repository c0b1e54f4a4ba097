//! Decoding, literate source, line marks and the pragmas at the top of a file.

use rhc_span::Span;
use rhc_syntax::{Extension, FileOption, Language, Source, decode, file_options, parse_header, unlit};

#[test]
fn marks_and_line_ends_are_cleaned() {
    assert_eq!(decode(b"\xef\xbb\xbfa\r\nb\xff\n"), "a\nb\0\n");
}

#[test]
fn literate_source_keeps_its_lines_and_columns() {
    assert_eq!(unlit("Prose\n\n> a = 1\n\n\\begin{code}\nb = 2\n\\end{code}\n").unwrap(), "\n\n  a = 1\n\n\nb = 2\n\n");
    for faulty in ["Prose\n> a = 1\n", "\\begin{code}\n", "\\end{code}\n"] {
        assert!(unlit(faulty).is_err());
    }
}

#[test]
fn line_marks_move_positions() {
    let text = "a\n# 10 \"B.h\" 1\nb\n{-# LINE 20 \"C.y\" #-}\n\tcd\ne";
    let source = Source::new("A.hs", text.to_owned());
    let place = |part: &str| {
        text.rfind(part).map(|start| source.describe(Span::new(start as u32, (start + part.len()) as u32)))
    };
    let places = ["a", "b", "cd", "d\ne"].map(|part| place(part).unwrap());
    assert_eq!(places, ["A.hs:1:1", "B.h:10:1", "C.y:20:9-10", "C.y:(20,10)-(21,1)"]);
}

#[test]
fn pragmas_are_read_up_to_the_first_token() {
    let text = "#!/bin/rhc\n-- c\n{-# language A, {- c -}\n B #-}{-# OPTIONS_GHC -O \"a b\" #-}\nx\n{-# LANGUAGE C #-}";
    let options: Vec<_> = file_options(text).unwrap().into_iter().map(|(_, option)| option).collect();
    let language = |name: &str| FileOption::Language(name.into());
    assert_eq!(options, [language("A"), language("B"), FileOption::Flags(vec!["-O".into(), "a b".into()])]);
    assert!(file_options("{-# LANGUAGE A B #-}").is_err());
}

#[test]
fn the_header_is_read_without_the_rest() {
    for text in ["module M where\nimport A\nimport B\nf ) \"", "module M where { import A; import B; f = ) }"] {
        let (header, errors) = parse_header(text, Language::default().extensions());
        assert_eq!((header.imports.len(), errors), (2, vec![]));
    }
}

#[test]
fn switching_an_extension_off_leaves_what_it_implied() {
    let mut extensions = Language::Haskell2010.extensions();
    extensions.set(Extension::TypeFamilyDependencies, true);
    extensions.set(Extension::TypeFamilies, false);
    assert!(extensions.has(Extension::MonoLocalBinds) && !extensions.has(Extension::TypeFamilies));
}
