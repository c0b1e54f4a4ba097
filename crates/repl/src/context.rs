//! What is in scope at the prompt: imports, opened modules, and what earlier inputs defined.

use crate::Repl;
use crate::machine::{Done, refuse};
use rhc_driver::{Draft, Fallible};
use rhc_rename::{Exports, Prompt};
use rhc_span::{Module, Name, Namespace, Span, Symbol, builtin};
use rhc_syntax::ast::{self, Decl, Header, Import, ModuleName};
use rhc_syntax::{Extension, Extensions, Parsed};
use std::sync::Arc;

#[derive(Clone)]
pub struct Entry {
    pub import: Import,
    /// How `:show imports` writes it.
    pub text: String,
    /// `*M`: all of the module's top level, and not just its exports.
    pub is_opened: bool,
    /// Loading added it, and the next load takes it away.
    pub is_automatic: bool,
}

/// An input that defined something.
#[derive(Clone)]
pub struct Defined {
    pub module: Module,
    pub exports: Arc<Exports>,
    /// It has no types or instances, so it is of no more use once its names are shadowed.
    pub is_only_variables: bool,
}

#[derive(Default)]
pub struct Context {
    pub entries: Vec<Entry>,
    /// The oldest first.
    pub defined: Vec<Defined>,
    /// The latest `default` declaration.
    pub default: Option<Decl>,
    modules_made: u32,
}

/// The text of an input, which starts with a pragma that says where it was typed.
#[derive(Clone)]
pub struct Text(pub String);

impl Text {
    pub fn new(file: &str, line: usize, text: &str) -> Self {
        Self(format!("{{-# LINE {line} \"{}\" #-}}\n{text}", file.replace('\\', "\\\\").replace('"', "\\\"")))
    }

    /// The argument of a command.
    pub fn argument(text: &str) -> Self {
        Self::new("<interactive>", 1, text)
    }

    pub fn typed(&self) -> &str {
        self.0.split_once('\n').map_or("", |(_, typed)| typed)
    }

    pub fn span(&self) -> Span {
        Span::new((self.0.len() - self.typed().trim_start().len()) as u32, self.0.trim_end().len() as u32)
    }
}

pub fn plain_import(name: Symbol) -> Import {
    let (span, (package, alias, items)) = (Span::default(), Default::default());
    let [is_source, is_safe, is_qualified, is_implicit, is_hiding] = [false; 5];
    let module = ModuleName { span, symbol: name };
    Import { span, module, package, is_source, is_safe, is_qualified, is_implicit, alias, is_hiding, items }
}

impl Entry {
    pub fn of_module(name: Symbol, is_opened: bool) -> Self {
        let text = if is_opened { format!(":module +*{name}") } else { format!("import {name}") };
        Self { import: plain_import(name), text, is_opened, is_automatic: false }
    }
}

impl Context {
    pub fn new_module(&mut self) -> Module {
        self.modules_made += 1;
        builtin::prompt_module(self.modules_made)
    }

    pub fn add(&mut self, entry: Entry) {
        self.entries.retain(|other| other.text != entry.text);
        self.entries.push(entry);
    }

    pub fn define(&mut self, new: Defined) {
        let is_shadowed = |old: Name| new.exports.names().any(|name| name.symbol() == old.symbol());
        self.defined.retain(|old| !old.is_only_variables || !old.exports.names().all(is_shadowed));
        self.defined.push(new);
    }

    /// The variables, types and classes that no later input has shadowed, the oldest first.
    pub fn bindings(&self) -> Vec<Name> {
        let mut seen = rustc_hash::FxHashSet::default();
        let entities = self.defined.iter().rev().flat_map(|defined| defined.exports.entities().iter().rev());
        let mut names: Vec<_> = entities
            .filter(|entity| seen.insert((entity.name.namespace(), entity.name.symbol())) && entity.parent.is_none())
            .map(|entity| entity.name)
            .collect();
        names.reverse();
        names
    }

    /// Whether Prelude is in scope without being asked for.
    pub fn implies_prelude(&self, extensions: Extensions) -> bool {
        let replaces_it = |entry: &Entry| entry.is_opened || entry.import.module.symbol.as_str() == "Prelude";
        extensions.has(Extension::ImplicitPrelude) && !self.entries.iter().any(replaces_it)
    }
}

impl Repl<'_> {
    pub fn extensions(&self) -> Extensions {
        self.session.prompt_flags.extensions()
    }

    pub fn parse<T>(&self, text: &Text, parse: fn(&str, Extensions) -> Parsed<T>) -> Fallible<T> {
        let (tree, diagnostics) = match parse(&text.0, self.extensions()) {
            Ok((tree, warnings)) => (Some(tree), warnings),
            Err(errors) => (None, errors),
        };
        self.session.report(&text.0, &diagnostics)?;
        Ok(tree.expect("errors are a failure"))
    }

    /// A new module with these declarations, which sees what the prompt sees.
    pub fn draft(&mut self, text: &Text, mut decls: Vec<Decl>) -> Draft {
        let Self { session, context, .. } = self;
        let (module, flags) = (context.new_module(), session.prompt_flags.clone());
        let (opened, imported): (Vec<_>, Vec<_>) = context.entries.iter().partition(|entry| entry.is_opened);
        let mut imports: Vec<_> = imported.into_iter().map(|entry| entry.import.clone()).collect();
        imports.extend(context.implies_prelude(flags.extensions()).then(|| plain_import("Prelude".into())));
        let mut qualifiers = rhc_syntax::qualifiers(&text.0, flags.extensions());
        qualifiers.retain(|&name| {
            session.flags.prompt.qualifies_implicitly && imports.iter().all(|import| import.alias != Some(name))
        });
        let implicit = qualifiers.into_iter().map(|name| Import { is_qualified: true, ..plain_import(name) });
        imports.extend(implicit.filter(|import| session.can_import(import)));

        let opened: Vec<_> = opened.iter().filter_map(|entry| session.loaded(entry.import.module.symbol)).collect();
        let earlier: Vec<_> = context.defined.iter().rev().map(|old| (old.module, old.exports.clone())).collect();
        let seen = opened.iter().map(|loaded| loaded.module).chain(earlier.iter().map(|&(module, _)| module)).collect();
        let opened = opened.iter().filter_map(|loaded| loaded.top_level.clone()).collect();
        if !decls.iter().any(|decl| matches!(decl, Decl::Default(_))) {
            decls.extend(context.default.clone());
        }
        let name = Some(ModuleName { span: text.span(), symbol: module.name() });
        let parsed = ast::Module { header: Header { name, imports, ..Header::default() }, decls, warnings: Vec::new() };
        let prompt = Prompt { opened, earlier, ..Prompt::default() };
        Draft { module, text: text.0.clone(), parsed, prompt, seen, flags, is_tentative: false }
    }

    /// Adds imports, if they are all valid.
    pub fn import(&mut self, text: &Text, imports: Vec<Import>) -> Done {
        let mut draft = self.draft(text, Vec::new());
        draft.parsed.header.imports.extend(imports.iter().cloned());
        self.session.scope(draft)?;
        for import in imports {
            let text = text.0[import.span.range()].split_whitespace().collect::<Vec<_>>().join(" ");
            self.context.add(Entry { import, text, is_opened: false, is_automatic: false });
        }
        Ok(())
    }

    /// `:module [+|-] [*]M ...`
    pub fn change_modules(&mut self, argument: &str) -> Done {
        let sign = argument.chars().next().filter(|sign| "+-".contains(*sign));
        let mut entries = Vec::new();
        for word in argument[sign.map_or(0, char::len_utf8)..].split_whitespace() {
            let entry = Entry::of_module(word.trim_start_matches('*').into(), word.starts_with('*'));
            let name = entry.import.module.symbol;
            if sign != Some('-') && !self.session.can_import(&entry.import) {
                return refuse(format!("there is no module `{name}` in the packages or among those loaded"));
            }
            if entry.is_opened && self.session.loaded(name).is_none_or(|loaded| loaded.top_level.is_none()) {
                return refuse(format!("`{name}` is not interpreted, so only its exports can be in scope"));
            }
            entries.push(entry);
        }
        let is_named = |old: &Entry| entries.iter().any(|new| new.import.module.symbol == old.import.module.symbol);
        match sign {
            None => self.context.entries.clear(),
            Some('-') => self.context.entries.retain(|old| !is_named(old)),
            _ => {}
        }
        entries.into_iter().filter(|_| sign != Some('-')).for_each(|entry| self.context.add(entry));
        Ok(())
    }

    /// The entities that a name, as the user wrote it, could mean.
    pub fn meanings(&mut self, word: &str) -> Done<Vec<Name>> {
        let bare = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let bare = bare.filter(|bare| !bare.trim_matches(',').is_empty()).unwrap_or(word);
        let mut split = 0;
        while let Some(dot) = bare[split..].find('.').filter(|_| bare[split..].starts_with(char::is_uppercase)) {
            split += dot + 1;
        }
        let found = match (&bare[..split.saturating_sub(1)], &bare[split..]) {
            (_, "[]") => vec![builtin::list()],
            (_, ":") => vec![builtin::cons()],
            (_, "->") => vec![builtin::function()],
            (_, "()") => vec![builtin::unit_type()],
            (_, tuple) if tuple.starts_with("(,") => vec![builtin::tuple(Namespace::Type, tuple.len() - 1)],
            (qualifier, symbol) => {
                let draft = self.draft(&Text::argument(bare), Vec::new());
                self.session.scope(draft)?.meanings((split > 0).then(|| qualifier.into()), symbol.into())
            }
        };
        if found.is_empty() { refuse(format!("`{word}` is not in scope")) } else { Ok(found) }
    }

    /// The one variable that a name means.
    pub fn variable(&mut self, word: &str) -> Done<Name> {
        let mut names = self.meanings(word)?;
        names.retain(|name| name.namespace() == Namespace::Value);
        match names[..] {
            [name] => Ok(name),
            [] => refuse(format!("`{word}` is not a variable")),
            _ => refuse(format!("`{word}` is ambiguous")),
        }
    }
}
