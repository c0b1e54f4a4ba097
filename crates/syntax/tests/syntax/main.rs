//! Tests of the way from a file's bytes to its tree. A snapshot holds the printed tree, or the errors.

mod declarations;
mod errors;
mod expressions;
mod layout;
mod source;

use rhc_syntax::{Extension, Extensions, FileOption, Language, Source, file_options, parse_module, print_module};

fn extensions(text: &str) -> Extensions {
    let mut extensions = Language::default().extensions();
    for (_, option) in file_options(text).unwrap() {
        if let FileOption::Language(name) = option {
            let (extension, is_on) = Extension::parse(&name).unwrap();
            extensions.set(extension, is_on);
        }
    }
    extensions
}

/// The printed tree of a valid module, which must itself parse to the same tree.
fn parsed(text: &str) -> String {
    let print = |input: &str| {
        let (module, errors) = parse_module(input, extensions(text));
        assert_eq!(errors, [], "in {input}");
        print_module(&module)
    };
    let printed = print(text);
    assert_eq!(print(&printed), printed);
    printed
}

/// One line for each error.
fn refused(text: &str) -> String {
    let source = Source::new("T.hs", text.to_owned());
    let describe = |error: rhc_span::Diagnostic| {
        let code = error.code.map_or("-".into(), |code| code.to_string());
        let hints: String = error.hints.iter().map(|hint| format!(" ({hint})")).collect();
        format!("{} {code} {}{hints}\n", source.describe(error.span), error.message)
    };
    parse_module(text, extensions(text)).1.into_iter().map(describe).collect()
}
