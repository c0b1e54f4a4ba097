//! Tests of the renamer. A snapshot holds the last module as renamed, with its exports, or its errors.

mod modules;
mod scopes;
mod unused;

use rhc_rename::{Exports, Options, rename};
use rhc_span::{Module, Symbol};
use rhc_syntax::{Extension, FileOption, Language, Source, file_options, parse_module, print_group};
use std::collections::HashMap;
use std::sync::Arc;

/// Renames the modules in order, with no Prelude. All but the last must be valid.
fn renamed(texts: &[&str]) -> String {
    outcome(texts, &["deprecations"])
}

fn outcome(texts: &[&str], warnings: &[&'static str]) -> String {
    let mut known: HashMap<Symbol, Arc<Exports>> = HashMap::new();
    let mut outcome = String::new();
    for &text in texts {
        let mut extensions = Language::default().extensions();
        for (_, option) in file_options(text).unwrap() {
            if let FileOption::Language(name) = option {
                let (extension, is_on) = Extension::parse(&name).unwrap();
                extensions.set(extension, is_on);
            }
        }
        let (parsed, errors) = parse_module(text, extensions);
        assert_eq!(errors, []);
        let name = parsed.header.name.map_or("M".into(), |name| name.symbol);
        let imported: Vec<_> =
            parsed.header.imports.iter().map(|import| known[&import.module.symbol].clone()).collect();
        let module = Module::new("main".into(), name);
        let (result, mut diagnostics) = rename(
            parsed,
            &imported,
            Options {
                module,
                extensions,
                is_boot: false,
                is_bundled: false,
                defers_scope_errors: false,
                warnings: warnings.to_vec(),
                main: None,
                wired_in: vec![],
                prompt: None,
            },
        );
        diagnostics.extend(result.iter().flat_map(|result| result.unused_names()));
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        let source = Source::new(name.as_str(), text.to_owned());
        outcome.clear();
        for diagnostic in diagnostics {
            let code = diagnostic.code.map_or("-".into(), |code| code.to_string());
            let hints: String = diagnostic.hints.iter().map(|hint| format!(" ({hint})")).collect();
            outcome += &format!("{} {code} {}{hints}\n", source.describe(diagnostic.span), diagnostic.message);
        }
        if let Some(result) = result {
            if warnings == ["deprecations"] {
                outcome += &print_group(&result.group);
                outcome.extend(result.exports.names().map(|name| format!("exports {name}\n")));
            }
            known.insert(name, Arc::new(result.exports));
        }
    }
    outcome
}
