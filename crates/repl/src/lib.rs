//! The interactive prompt, its debugger, and `-e`.

mod command;
mod context;
mod debugger;
mod editor;
mod generated;
mod load;
mod machine;
mod query;
mod reader;
mod settings;
mod startup;
mod statement;

use context::{Context, Text};
use debugger::{Debugger, Pace};
use editor::Editor;
use machine::{Done, Handle, Machine, Trouble};
use reader::Lines;
use rhc_driver::{Failure, Fallible, Session};
use settings::Settings;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

struct Repl<'a> {
    session: Session<'a>,
    machine: Machine,
    context: Context,
    settings: Settings,
    debugger: Debugger,
    /// What `:reload` loads.
    targets: Vec<String>,
    macros: BTreeMap<String, Handle>,
    /// The scripts and macros in progress, the innermost last. With none, the standard input is read.
    sources: Vec<Lines>,
    /// Given if the standard input is a terminal.
    editor: Option<Editor>,
    line_number: usize,
    last_command: String,
    /// Under `-e`, where the first failure is the last.
    is_batch: bool,
    /// Set by a Ctrl-C that came while no Haskell code ran.
    is_interrupted: Arc<AtomicBool>,
    has_quit: bool,
}

// A closed pipe is no reason to stop. Haskell writes to the same descriptor, so nothing may wait in a buffer.
fn say_part(text: impl Display) {
    let mut stdout = std::io::stdout();
    _ = write!(stdout, "{text}").and_then(|()| stdout.flush());
}

fn say(text: impl Display) {
    say_part(format_args!("{text}\n"));
}

/// Runs the prompt, or the inputs of `-e`, and gives the exit status.
pub fn run(session: Session) -> Fallible<u8> {
    let (machine, expressions) = (Machine(session.evaluator()?), session.flags.prompt.expressions.clone());
    let mut repl = Repl {
        targets: session.first_targets()?,
        session,
        machine,
        context: Context::default(),
        settings: Settings::default(),
        debugger: Debugger::default(),
        macros: BTreeMap::new(),
        sources: Vec::new(),
        editor: None,
        line_number: 0,
        last_command: String::new(),
        is_batch: !expressions.is_empty(),
        is_interrupted: Arc::default(),
        has_quit: false,
    };
    machine.set_command_line(&repl.settings.program, &[])?;
    let result = if repl.is_batch { repl.batch(&expressions) } else { repl.converse() };
    Ok(match result {
        Ok(()) => 0,
        Err(Trouble::Exited(status)) => status as u8,
        Err(Trouble::Failed(failure)) => return Err(failure),
        Err(trouble) => {
            repl.complain(&trouble);
            if matches!(trouble, Trouble::Interrupted) { 130 } else { 1 }
        }
    })
}

impl Repl<'_> {
    fn batch(&mut self, expressions: &[String]) -> Done {
        self.read_start_up_files()?;
        if !self.targets.is_empty() {
            self.reload()?;
        }
        expressions.iter().try_for_each(|expression| self.run_to_end(Lines::of_input(expression)))
    }

    fn converse(&mut self) -> Done {
        let is_talkative = self.session.flags.verbosity > 0;
        if is_talkative {
            say(format!("rhc {}, standing in for GHCi 9.6.6. Type :? for help.", env!("CARGO_PKG_VERSION")));
        }
        self.machine.unbuffer()?;
        // While Haskell code runs, the runtime has a handler of its own.
        signal_hook::flag::register(signal_hook::consts::SIGINT, self.is_interrupted.clone()).map_err(Failure::new)?;
        self.editor = std::io::stdin().is_terminal().then(Editor::new).transpose()?;
        self.read_start_up_files()?;
        if !self.targets.is_empty() {
            self.reload().unwrap_or_else(|trouble| self.complain(&trouble));
        }
        while !self.has_quit {
            self.step().unwrap_or_else(|trouble| self.complain(&trouble));
        }
        if is_talkative {
            say("Leaving rhc.");
        }
        Ok(())
    }

    fn read_start_up_files(&mut self) -> Done {
        let flags = self.session.flags.prompt.clone();
        let found = if flags.reads_dot_ghci { startup::scripts() } else { Vec::new() };
        for script in found.into_iter().chain(flags.scripts.into_iter().map(Ok)) {
            match script {
                Ok(path) => {
                    self.run_to_end(Lines::of_file(&path)?)?;
                    if self.session.flags.verbosity > 0 && !self.is_batch {
                        say(format!("Loaded GHCi configuration from {}", path.display()));
                    }
                }
                Err(path) => {
                    let failure =
                        Failure::new(format!("`{}` is ignored: another user could change it", path.display()));
                    self.complain(&failure.hint("`chmod go-w` the file and its folder").into());
                }
            }
        }
        Ok(())
    }

    fn run_to_end(&mut self, lines: Lines) -> Done {
        self.run_lines(lines)?;
        while !self.sources.is_empty() && !self.has_quit {
            match self.step() {
                Err(trouble) if !self.is_batch => self.complain(&trouble),
                result => result?,
            }
        }
        Ok(())
    }

    /// Reads one input and does what it says.
    fn step(&mut self) -> Done {
        let Some(text) = self.next_input()? else {
            self.has_quit = self.sources.pop().is_none();
            return Ok(());
        };
        let result = self.perform(&text);
        if self.is_interrupted.swap(false, Ordering::Relaxed) || matches!(result, Err(Trouble::Interrupted)) {
            self.sources.clear();
        }
        let live = self.context.defined.iter().chain(self.debugger.hidden()).map(|defined| defined.module);
        self.session.forget_inputs(&live.chain(self.debugger.pending()).collect());
        result
    }

    fn perform(&mut self, text: &Text) -> Done {
        if let Some(command) = text.typed().trim_start().strip_prefix(':') {
            return self.command(command);
        }
        let start = Instant::now();
        let result = self.evaluate(text, Pace::Run);
        if self.settings.shows_time && !text.typed().trim().is_empty() {
            say(format!("({:.2} secs)", start.elapsed().as_secs_f64()));
        }
        result
    }

    fn complain(&self, trouble: &Trouble) {
        let text = match trouble {
            Trouble::Failed(failure) => failure.text(self.session.flags.style()),
            Trouble::Raised(text) if self.is_batch => format!("{}: {text}\n", self.settings.program),
            Trouble::Raised(text) => format!("*** Exception: {text}\n"),
            Trouble::Exited(0) => "*** Exception: ExitSuccess\n".into(),
            Trouble::Exited(status) => format!("*** Exception: ExitFailure {status}\n"),
            Trouble::Interrupted => "Interrupted.\n".into(),
        };
        _ = std::io::stderr().write_all(text.as_bytes());
    }
}
