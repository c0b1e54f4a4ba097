//! The commands that load modules and run their programs.

use crate::context::{Entry, Text};

use crate::machine::{Done, refuse};
use crate::{Repl, say};
use rhc_driver::Failure;
use rhc_syntax::ast::{ExprKind, Literal};
use std::path::PathBuf;

/// Splits at spaces, except inside Haskell string literals. A Haskell list of strings is taken as it is.
pub fn words(argument: &str) -> Done<Vec<String>> {
    let parse = |text: &str| rhc_syntax::parse_expression(text, Default::default()).ok().map(|(expr, _)| expr.kind);
    let string = |kind: &ExprKind| match kind {
        ExprKind::Literal(Literal::String(codes)) => codes.iter().map(|&code| char::from_u32(code)).collect(),
        _ => None,
    };
    let malformed = || Failure::new(format!("`{argument}` is neither words and strings nor a list of strings"));
    if argument.starts_with('[') {
        return Ok(match parse(argument) {
            Some(ExprKind::List(items)) => items.iter().map(|item| string(&item.kind)).collect(),
            Some(ExprKind::Con(_)) => Some(Vec::new()),
            _ => None,
        }
        .ok_or_else(malformed)?);
    }
    let (mut words, mut rest) = (Vec::new(), argument.trim());
    while !rest.is_empty() {
        let plain = rest.find(char::is_whitespace).unwrap_or(rest.len());
        let quoted = |(end, _): (usize, _)| Some((string(&parse(&rest[..=end])?)?, end + 1));
        let (word, length) = match rest.starts_with('"') {
            true => rest.match_indices('"').skip(1).find_map(quoted).ok_or_else(malformed)?,
            false => (rest[..plain].to_owned(), plain),
        };
        words.push(word);
        rest = rest[length..].trim_start();
    }
    Ok(words)
}

pub fn expand_home(path: &str) -> PathBuf {
    let within_home = path.strip_prefix("~/").or((path == "~").then_some(""));
    within_home.zip(std::env::home_dir()).map_or(path.into(), |(rest, home)| home.join(rest))
}

fn targets(argument: &str) -> Done<Vec<String>> {
    Ok(words(argument)?.iter().map(|word| expand_home(word.trim_start_matches('*')).display().to_string()).collect())
}

fn count(modules: usize) -> String {
    let names = ["no modules", "one module", "two modules", "three modules", "four modules", "five modules"];
    names.get(modules).map_or(format!("{modules} modules"), |name| (*name).into())
}

impl Repl<'_> {
    pub fn load(&mut self, argument: &str) -> Done {
        self.targets = targets(argument)?;
        self.session.unload();
        self.reload()
    }

    pub fn add(&mut self, argument: &str) -> Done {
        let added = targets(argument)?;
        self.targets.retain(|target| !added.contains(target));
        self.targets.splice(0..0, added);
        self.reload()
    }

    pub fn remove(&mut self, argument: &str) -> Done {
        let removed = targets(argument)?;
        self.targets.retain(|target| !removed.contains(target));
        self.reload()
    }

    /// Compiles what has changed. All that was defined at the prompt is lost, since it may refer to old code.
    pub fn reload(&mut self) -> Done {
        let result = self.load_targets();
        if self.session.flags.verbosity > 0 && !self.is_batch {
            let verdict = if result.is_ok() { "Ok" } else { "Failed" };
            let result = result.map_err(|trouble| self.complain(&trouble));
            say(format!("{verdict}, {} loaded.", count(self.session.modules().len())));
            return result.or(Err(Failure::rendered(String::new()).into()));
        }
        result
    }

    pub fn load_targets(&mut self) -> Done {
        self.reset_debugger()?;
        let result = self.session.load(&self.targets);
        let Self { session, context, settings, .. } = self;
        (context.defined, context.default) = Default::default();
        if settings.printer.take().is_some_and(|(_, name)| rhc_span::builtin::prompt_number(name.module()).is_some()) {
            session.flags.prompt.printer = None;
        }
        context.entries.retain(|entry| {
            let is_open = || session.loaded(entry.import.module.symbol).is_some_and(|it| it.top_level.is_some());
            !entry.is_automatic && session.can_import(&entry.import) && (!entry.is_opened || is_open())
        });
        // An import list may name what a module no longer exports.
        for entry in std::mem::take(&mut self.context.entries) {
            let mut draft = self.draft(&Text::argument(""), Vec::new());
            draft.parsed.header.imports.push(entry.import.clone());
            let is_valid = entry.import.items.is_none() || self.session.scope(draft).is_ok();
            self.context.entries.extend(is_valid.then_some(entry));
        }
        let modules = self.session.modules();
        if let Some(first) =
            self.targets.iter().find_map(|target| modules.iter().find(|it| it.is(target))).or(modules.last())
        {
            let entry = Entry::of_module(first.module.name(), first.top_level.is_some());
            self.context.add(Entry { is_automatic: true, ..entry });
        }
        Ok(result?)
    }

    pub fn change_folder(&mut self, argument: &str) -> Done {
        let folder = expand_home(words(argument)?.first().map_or("~", String::as_str));
        if let Err(error) = std::env::set_current_dir(&folder) {
            return refuse(format!("cannot change to `{}`: {error}", folder.display()));
        }
        if self.targets.is_empty() {
            return Ok(());
        }
        say("Warning: the loaded modules are unloaded, because the search path has changed.");
        self.targets.clear();
        self.load_targets()
    }

    /// `:run action argument ...`
    pub fn run_action(&mut self, argument: &str) -> Done {
        let (action, arguments) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
        self.machine.set_command_line(&self.settings.program, &words(arguments.trim())?)?;
        let result = self.run_silently(&Text::argument(action));
        self.machine.set_command_line(&self.settings.program, &self.settings.arguments)?;
        result
    }
}
