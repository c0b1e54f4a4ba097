//! Line editing, history and completion.

use crate::command::COMMANDS;
use crate::context::Text;
use crate::load::words;
use crate::machine::{Done, Trouble, refuse};
use crate::settings::SUBJECTS;
use crate::{Repl, say};
use rhc_driver::{Failure, Fallible};
use rhc_rename::Scope;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config};
use std::path::PathBuf;

pub struct Editor {
    lines: rustyline::Editor<Completions, FileHistory>,
    history: Option<PathBuf>,
}

/// What can be completed at one prompt.
pub struct Completions {
    scope: Option<Scope>,
    modules: Vec<String>,
    commands: Vec<String>,
}

impl Editor {
    pub fn new() -> Fallible<Self> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000);
        let mut lines = config.and_then(|it| rustyline::Editor::with_config(it.build())).map_err(Failure::new)?;
        let state = std::env::var_os("XDG_STATE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = state.or_else(|| Some(std::env::home_dir()?.join(".local/state"))).map(|it| it.join("rhc"));
        // With no writable home, the history lasts until the prompt ends.
        let history = folder.filter(|it| std::fs::create_dir_all(it).is_ok()).map(|it| it.join("history"));
        history.iter().for_each(|path| _ = lines.load_history(path));
        Ok(Self { lines, history })
    }
}

impl Completions {
    /// Where the word before the end of `line` starts, and what it could become.
    fn of(&self, line: &str) -> (usize, Vec<String>) {
        let command = line.trim_start().split(' ').next().unwrap_or_default();
        let name = command.strip_prefix(':').and_then(|stem| COMMANDS.iter().find(|it| it.name.starts_with(stem)));
        let after = |is_inside: fn(char) -> bool| line.trim_end_matches(is_inside).len();
        let (word, name_start) = (after(|it| it != ' '), after(|it| it.is_alphanumeric() || "_'.".contains(it)));
        let (start, mut found) = match name.map_or(command, |command| command.name) {
            _ if command.starts_with(':') && line.trim_start() == command => (word, self.commands.clone()),
            "import" | "module" | "browse" if !line.contains('(') => (name_start, self.modules.clone()),
            "set" | "seti" | "unset" => (word, rhc_driver::flag_names()),
            "show" => (word, SUBJECTS.map(Into::into).into()),
            "load" | "add" | "unadd" | "cd" | "script" | "edit" => {
                let (start, files) = FilenameCompleter::new().complete_path(line, line.len()).unwrap_or_default();
                return (start, files.into_iter().map(|file| file.replacement).collect());
            }
            _ => {
                let prefix = &line[name_start..];
                (name_start, self.scope.iter().flat_map(|scope| scope.completions(prefix)).collect())
            }
        };
        found.retain(|candidate| candidate.starts_with(&line[start..]));
        found.sort_unstable();
        (start, found)
    }
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, found) = self.of(&line[..cursor]);
        Ok((start, found.into_iter().map(|text| Pair { display: text.clone(), replacement: text }).collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

impl Repl<'_> {
    fn completions(&mut self) -> Completions {
        let draft = self.draft(&Text::argument(""), Vec::new());
        let names = COMMANDS.iter().map(|command| command.name).chain(self.macros.keys().map(String::as_str));
        let commands = names.map(|name| format!(":{name}")).collect();
        Completions { commands, modules: self.session.module_names(), scope: self.session.scope(draft).ok() }
    }

    pub fn edit_line(&mut self, prompt: &str) -> Done<Option<String>> {
        let completions = self.completions();
        let Some(Editor { lines, history }) = &mut self.editor else { return Ok(None) };
        lines.set_helper(Some(completions));
        match lines.readline(prompt) {
            Ok(line) => {
                if lines.add_history_entry(&line).unwrap_or(false) {
                    history.iter().for_each(|path| _ = lines.append_history(path));
                }
                Ok(Some(line))
            }
            Err(ReadlineError::Interrupted) => Err(Trouble::Failed(Failure::rendered(String::new()))),
            Err(_) => Ok(None),
        }
    }

    /// `:complete repl [RANGE] "text"`, in GHCi's format.
    pub fn list_completions(&mut self, argument: &str) -> Done {
        let words = words(argument)?;
        let ([domain, text] | [domain, _, text]) = &words[..] else {
            return refuse("`:complete` needs `repl \"TEXT\"`");
        };
        if domain != "repl" {
            return refuse("`:complete` knows only the domain `repl`");
        }
        let range = if words.len() == 3 { words[1].as_str() } else { "" };
        let (first, last) = range.split_once('-').unwrap_or(("", range));
        let (start, found) = self.completions().of(text);
        let wanted = found.iter().take(last.parse().unwrap_or(usize::MAX));
        let shown: Vec<_> = wanted.skip(first.parse().unwrap_or(1usize).saturating_sub(1)).collect();
        say(format!("{} {} {}", shown.len(), found.len(), crate::settings::quoted(&text[..start])));
        shown.into_iter().for_each(|candidate| say(crate::settings::quoted(candidate)));
        Ok(())
    }
}
