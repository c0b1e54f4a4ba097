//! `:set`, `:seti`, `:unset` and `:show`.

use crate::load::words;
use crate::machine::{Done, refuse};
use crate::{Repl, say};
use rhc_span::Name;
use rhc_syntax::{Extension, Language};

pub struct Settings {
    /// `+t`
    pub shows_types: bool,
    /// `+s`
    pub shows_time: bool,
    /// `+m`
    pub is_multi_line: bool,
    pub program: String,
    pub arguments: Vec<String>,
    pub prompt: String,
    pub continuation: String,
    pub editor: Option<String>,
    /// The command to run at each stop.
    pub on_stop: String,
    /// The value of `-interactive-print`, and what it meant when it was first needed.
    pub printer: Option<(String, Name)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shows_types: false,
            shows_time: false,
            is_multi_line: false,
            program: "<interactive>".into(),
            arguments: Vec::new(),
            prompt: "ghci> ".into(),
            continuation: "ghci| ".into(),
            editor: std::env::var("VISUAL").or(std::env::var("EDITOR")).ok(),
            on_stop: String::new(),
            printer: None,
        }
    }
}

/// The rest of the line, or what it says if it is a string literal.
fn phrase(argument: &str) -> Done<String> {
    Ok(if argument.starts_with('"') { words(argument)?.join(" ") } else { argument.into() })
}

/// The flag that undoes `flag`.
fn negation(flag: &str) -> Done<String> {
    let pairs = [("-XNo", "-X"), ("-X", "-XNo"), ("-fno-", "-f"), ("-f", "-fno-"), ("-Wno-", "-W"), ("-W", "-Wno-")];
    let negated = pairs.iter().find_map(|(from, to)| Some(format!("{to}{}", flag.strip_prefix(from)?)));
    negated.map_or_else(|| refuse(format!("`{flag}` cannot be unset")), Ok)
}

impl Repl<'_> {
    pub fn set(&mut self, argument: &str) -> Done {
        let (subject, rest) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
        let (settings, rest) = (&mut self.settings, rest.trim_start());
        match subject {
            "" => return self.show_options(),
            "args" => settings.arguments = words(rest)?,
            "prog" => settings.program = phrase(rest)?,
            "prompt" => settings.prompt = phrase(rest)?,
            "prompt-cont" => settings.continuation = phrase(rest)?,
            "editor" => settings.editor = Some(phrase(rest)?),
            "stop" => settings.on_stop = rest.into(),
            _ => return self.set_all(words(argument)?, true),
        }
        Ok(self.machine.set_command_line(&settings.program, &settings.arguments)?)
    }

    pub fn unset(&mut self, argument: &str) -> Done {
        let fresh = Settings::default();
        match argument {
            "args" | "stop" => self.set(argument),
            "prog" => self.set(&format!("prog {}", fresh.program)),
            "prompt" => self.set(&format!("prompt {}", fresh.prompt)),
            "prompt-cont" => self.set(&format!("prompt-cont {}", fresh.continuation)),
            _ => self.set_all(words(argument)?, false),
        }
    }

    fn set_all(&mut self, words: Vec<String>, is_on: bool) -> Done {
        let (options, mut flags): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| word.starts_with('+'));
        for option in options {
            *match option.as_str() {
                "+t" => &mut self.settings.shows_types,
                "+s" => &mut self.settings.shows_time,
                "+m" => &mut self.settings.is_multi_line,
                _ => return refuse(format!("there is no option `{option}`: there are `+m`, `+s` and `+t`")),
            } = is_on;
        }
        if !is_on {
            flags = flags.iter().map(|flag| negation(flag)).collect::<Done<_>>()?;
        }
        self.session.set(&flags)?;
        self.after_flags(&flags)
    }

    pub fn set_for_prompt(&mut self, argument: &str) -> Done {
        let flags = words(argument)?;
        if flags.is_empty() {
            return self.show("language");
        }
        self.session.set_for_prompt(&flags)?;
        self.after_flags(&flags)
    }

    fn after_flags(&mut self, flags: &[String]) -> Done {
        if flags.iter().any(|flag| flag.starts_with("-interactive-print")) {
            self.settings.printer = None;
            self.printer()?;
        }
        Ok(())
    }

    fn show_options(&mut self) -> Done {
        let Settings { is_multi_line, shows_time, shows_types, .. } = self.settings;
        let options = [("+m", is_multi_line), ("+s", shows_time), ("+t", shows_types)];
        let on: Vec<_> = options.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect();
        say(format!("options currently set: {}", if on.is_empty() { "none.".into() } else { on.join(" ") }));
        show_language(&self.session.flags.module);
        Ok(())
    }

    pub fn show(&mut self, subject: &str) -> Done {
        let Self { session, settings, context, .. } = self;
        match subject {
            "args" => {
                say(format!("[{}]", settings.arguments.iter().map(|it| quoted(it)).collect::<Vec<_>>().join(",")))
            }
            "prog" => say(quoted(&settings.program)),
            "editor" => say(quoted(settings.editor.as_deref().unwrap_or_default())),
            "stop" => say(quoted(&settings.on_stop)),
            "bindings" => return self.show_bindings(),
            "breaks" => self.show_breakpoints(),
            "context" => self.show_stops(),
            "targets" => self.targets.iter().for_each(say),
            "language" | "languages" => show_language(&session.prompt_flags),
            "modules" => session.modules().iter().for_each(|loaded| say(loaded.describe())),
            "imports" => {
                for entry in &context.entries {
                    say(format!("{}{}", entry.text, if entry.is_automatic { " -- added automatically" } else { "" }));
                }
                if context.implies_prelude(session.prompt_flags.extensions()) {
                    say("import Prelude -- implicit");
                }
            }
            "paths" => {
                say(format!(
                    "current working directory: \n  {}",
                    std::env::current_dir().unwrap_or_default().display()
                ));
                say("module import search paths:");
                session.flags.search_path.iter().for_each(|folder| say(format!("  {}", folder.display())));
            }
            _ => return refuse(format!("`:show` takes one of {}", SUBJECTS.join(", "))),
        }
        Ok(())
    }
}

pub const SUBJECTS: [&str; 12] = [
    "args", "bindings", "breaks", "context", "editor", "imports", "language", "modules", "paths", "prog", "stop",
    "targets",
];

pub fn quoted(text: &str) -> String {
    rhc_syntax::quoted('"', text.chars().map(u32::from))
}

fn show_language(flags: &rhc_driver::ModuleFlags) {
    let (language, extensions) = (flags.language(), flags.extensions());
    let name = Language::NAMES.iter().find(|(_, named)| *named == language).map_or("", |(name, _)| name);
    say(format!("base language is: {name}\nwith the following modifiers:"));
    for &extension in Extension::ALL.iter().filter(|&&it| extensions.has(it) != language.extensions().has(it)) {
        say(format!("  -X{}{}", if extensions.has(extension) { "" } else { "No" }, extension.name()));
    }
}
