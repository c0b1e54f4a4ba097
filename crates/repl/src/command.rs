//! The table of commands, and the commands that run other commands.

use crate::debugger::Pace;
use crate::load::{expand_home, words};
use crate::machine::{Done, refuse};
use crate::reader::Lines;
use crate::{Repl, generated, say};
use rhc_driver::Attempt;
use rhc_typecheck::Showing;

pub struct Command {
    pub name: &'static str,
    arguments: &'static str,
    help: &'static str,
    run: fn(&mut Repl, &str) -> Done,
}

const fn command(
    name: &'static str,
    arguments: &'static str,
    help: &'static str,
    run: fn(&mut Repl, &str) -> Done,
) -> Command {
    Command { name, arguments, help, run }
}

/// A prefix means the first command that it fits, as in GHCi: `:t` is `:type` and `:s` is `:set`.
#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    command("load", "MODULE...", "Loads modules or files, and all that they import", |it, text| it.load(text)),
    command("add", "MODULE...", "Loads these too", |it, text| it.add(text)),
    command("reload", "", "Compiles what has changed", |it, _| it.reload()),
    command("module", "[+|-] [*]MODULE...", "Sets, adds to or takes from what is in scope", |it, text| it.change_modules(text)),
    command("main", "ARGUMENT...", "Runs `main`", |it, text| it.run_action(&format!("main {text}"))),
    command("run", "ACTION ARGUMENT...", "Runs an action as a program", |it, text| it.run_action(text)),
    command("type", "[+d] EXPRESSION", "Shows a type; with +d, after defaulting", |it, text| it.show_type(text)),
    command("kind", "TYPE", "Shows a kind", |it, text| it.show_kind(text, false)),
    command("kind!", "TYPE", "Shows a kind, and reduces the type", |it, text| it.show_kind(text, true)),
    command("info", "NAME...", "Shows declarations and instances", |it, text| it.show_info(text, false)),
    command("info!", "NAME...", "The same, with instances for types out of scope", |it, text| it.show_info(text, true)),
    command("instances", "TYPE", "Lists the classes that a type is in", |it, text| it.show_instances(text)),
    command("set", "FLAG...", "Sets flags, or +m, +s, +t, args, prog, prompt, editor, stop", |it, text| it.set(text)),
    command("seti", "FLAG...", "Sets flags for the prompt alone", |it, text| it.set_for_prompt(text)),
    command("show", "SUBJECT", "Shows bindings, modules, imports, breaks, context and more", |it, text| it.show(text)),
    command("unset", "FLAG...", "Undoes `:set`", |it, text| it.unset(text)),
    command("unadd", "MODULE...", "Undoes `:add`", |it, text| it.remove(text)),
    command("break", "[MODULE] LINE [COLUMN] | NAME", "Sets a breakpoint", |it, text| it.set_breakpoints(text)),
    command("browse", "[[*]MODULE]", "Lists what a module exports or, with *, defines", |it, text| it.browse(text)),
    command("continue", "", "Goes on from a stop", |it, _| it.resume(Pace::Run)),
    command("cd", "FOLDER", "Changes the folder", |it, text| it.change_folder(text)),
    command("cmd", "ACTION", "Runs the commands that an `IO String` gives", |it, text| it.run_generated(text)),
    command("complete", "repl \"TEXT\"", "Lists completions, for editors", |it, text| it.list_completions(text)),
    command("def", "NAME FUNCTION", "Defines a command as a `String -> IO String`", |it, text| it.define_macro(text, false)),
    command("def!", "NAME FUNCTION", "The same, even if it exists", |it, text| it.define_macro(text, true)),
    command("undef", "NAME...", "Undoes `:def`", |it, text| it.remove_macros(text)),
    command("script", "FILE", "Runs the lines of a file", |it, text| it.script(text)),
    command("edit", "[FILE]", "Edits a file, and reloads", |it, text| it.edit(text)),
    command("delete", "NUMBER... | *", "Deletes breakpoints", |it, text| it.change_breakpoints(text, None)),
    command("disable", "NUMBER... | *", "Turns breakpoints off", |it, text| it.change_breakpoints(text, Some(false))),
    command("enable", "NUMBER... | *", "Turns breakpoints on", |it, text| it.change_breakpoints(text, Some(true))),
    command("step", "[EXPRESSION]", "Stops at the next site", |it, text| it.go(text, Pace::Step)),
    command("steplocal", "", "Stops at the next site of this definition", |it, _| it.resume(Pace::StepLocal)),
    command("stepmodule", "", "Stops at the next site of this module", |it, _| it.resume(Pace::StepModule)),
    command("trace", "[EXPRESSION]", "Runs, and keeps a history", |it, text| it.go(text, Pace::Trace)),
    command("help", "", "Shows this", |_, _| help()),
    command("history", "[COUNT]", "Lists the sites before a stop", |it, text| it.show_history(text)),
    command("back", "[COUNT]", "Moves back in the history", |it, text| it.travel(text, 1)),
    command("force", "NAME...", "Evaluates a value and shows it", |it, text| it.show_values(text, Showing::Evaluating)),
    command("forward", "[COUNT]", "Moves forward in the history", |it, text| it.travel(text, -1)),
    command("list", "[NAME | [MODULE] LINE]", "Shows source, by default around the stop", |it, text| it.list(text)),
    command("print", "NAME...", "Shows a value, and names its thunks", |it, text| it.print_values(text)),
    command("sprint", "NAME...", "Shows a value, with `_` for thunks", |it, text| it.show_values(text, Showing::Plainly)),
    command("abandon", "", "Gives up the stopped statement", |it, _| it.abandon()),
    command("quit", "", "Leaves", |it, _| it.quit()),
];

/// Scripts and macros may run each other this deep.
const MOST_NESTED: usize = 100;

fn help() -> Done {
    say("Type an expression, a statement, an import, declarations, or one of these. A prefix will do.\n");
    let line = |usage: String, help: &str| say(format!("  {usage:<38}{help}"));
    COMMANDS.iter().for_each(|it| line(format!(":{} {}", it.name, it.arguments), it.help));
    line(":! COMMAND".into(), "Runs a shell command");
    line(":{ LINES :}".into(), "Takes several lines as one input");
    line(":".into(), "Repeats the last command");
    Ok(())
}

impl Repl<'_> {
    /// `line` is what follows the colon.
    pub fn command(&mut self, line: &str) -> Done {
        let line = if line.trim().is_empty() { self.last_command.clone() } else { line.trim().to_owned() };
        self.last_command.clone_from(&line);
        if let Some(script) = line.strip_prefix('!') {
            return shell(script, &[]);
        }
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let (name, argument) = (if name == "?" { "help" } else { name }, argument.trim());
        // `::name` is the built-in command, even if a macro hides it.
        let macros = self.macros.iter().filter(|_| !name.starts_with(':'));
        let name = name.trim_start_matches(':');
        let (stem, bang) = name.strip_suffix('!').map_or((name, false), |stem| (stem, true));
        let fits = |full: &str| full.starts_with(stem) && full.ends_with('!') == bang;
        let built_in = COMMANDS.iter().find(|it| it.name == name).or(COMMANDS.iter().find(|it| fits(it.name)));
        let own = macros.clone().find(|(own, _)| *own == name || built_in.is_some_and(|it| it.name == *own));
        match (own.or(macros.clone().find(|(own, _)| built_in.is_none() && fits(own))), built_in) {
            _ if name.is_empty() => Ok(()),
            (Some((_, &function)), _) => self.run_lines(Lines::of_text(&self.machine.expand(function, argument)?)),
            (None, Some(command)) => (command.run)(self, argument),
            (None, None) => refuse(format!("there is no command `:{name}`; `:help` lists them")),
        }
    }

    fn quit(&mut self) -> Done {
        self.has_quit = true;
        Ok(())
    }

    pub fn run_lines(&mut self, lines: Lines) -> Done {
        if self.sources.len() > MOST_NESTED {
            self.sources.clear();
            return refuse(format!("scripts and macros are nested more than {MOST_NESTED} deep"));
        }
        self.sources.push(lines);
        Ok(())
    }

    fn script(&mut self, argument: &str) -> Done {
        let [path] = &words(argument)?[..] else { return refuse("`:script` needs one file") };
        self.run_lines(Lines::of_file(&expand_home(path))?)
    }

    fn run_generated(&mut self, argument: &str) -> Done {
        let function = self.compile_macro(generated::as_command(), argument)?;
        let commands = self.machine.expand(function, "");
        self.machine.release([function])?;
        self.run_lines(Lines::of_text(&commands?))
    }

    fn define_macro(&mut self, argument: &str, replaces: bool) -> Done {
        let Some((name, function)) = argument.split_once(char::is_whitespace) else {
            self.macros.keys().for_each(say);
            return if argument.is_empty() { Ok(()) } else { refuse("`:def` needs a function after the name") };
        };
        if !replaces && (self.macros.contains_key(name) || COMMANDS.iter().any(|command| command.name == name)) {
            return refuse(format!("there is already a command `:{name}`; `:def!` replaces it"));
        }
        let function = self.compile_macro(generated::as_macro(), function)?;
        Ok(self.machine.release(self.macros.insert(name.into(), function))?)
    }

    fn remove_macros(&mut self, argument: &str) -> Done {
        argument.split_whitespace().try_for_each(|name| match self.macros.remove(name) {
            Some(function) => Ok(self.machine.release([function])?),
            None => refuse(format!("`:def` has not defined `:{name}`")),
        })
    }

    fn edit(&mut self, argument: &str) -> Done {
        let Some(editor) = &self.settings.editor else { return refuse("no editor is known; `:set editor` names one") };
        let last = || self.session.modules().last().map(|loaded| loaded.path.clone());
        let file = words(argument)?.first().map(|word| expand_home(word)).or_else(last);
        let Some(file) = file.or(self.targets.first().map(Into::into)) else { return refuse("`:edit` needs a file") };
        shell(&format!("{editor} \"$1\""), &["sh".as_ref(), file.as_os_str()])?;
        self.reload()
    }
}

fn shell(script: &str, arguments: &[&std::ffi::OsStr]) -> Done {
    std::process::Command::new("sh").args(["-c", script]).args(arguments).status().or_cannot("run", "sh")?;
    Ok(())
}
