//! What the compiler says while it works: warnings, dumps and timings.

use crate::failure::{Failure, Fallible};
use crate::flags::{Dump, ModuleFlags};
use std::fmt::{Display, Write as _};
use std::io::Write as _;
use std::time::Instant;

// A closed pipe, as in `rhc --help | head`, is no reason to stop.
pub fn to_stdout(text: &str) {
    _ = std::io::stdout().write_all(text.as_bytes());
}

/// Prints what the run was for. Unlike a remark, that must not be lost in silence.
pub fn answer(text: &str) -> Fallible<()> {
    let mut out = std::io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(|error| Failure::new(format!("cannot write to standard output: {error}"))),
    }
}

pub fn to_stderr(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}

/// The output about one module, held back so that modules compiled in parallel appear whole and in order.
#[derive(Default)]
pub struct Transcript {
    pub dumps: String,
    pub warnings: String,
}

pub struct Log<'a> {
    pub flags: &'a ModuleFlags,
    pub subject: String,
    pub transcript: Transcript,
    /// The latest to begin, which an internal error names.
    pub pass: String,
    /// Given while that pass is being timed.
    started: Option<Instant>,
}

impl<'a> Log<'a> {
    pub fn new(flags: &'a ModuleFlags, subject: String) -> Self {
        Self { flags, subject, transcript: Transcript::default(), pass: "Check for changes".into(), started: None }
    }

    pub fn dump<T: Display>(&mut self, dump: Dump, contents: impl FnOnce() -> T) {
        if self.flags.dumps.contains(&dump) {
            self.end();
            let (title, contents) = (dump.title(), contents());
            _ = writeln!(self.transcript.dumps, "==================== {title} ====================\n{contents}");
        }
    }

    /// Ends the current pass and starts another.
    pub fn begin(&mut self, pass: impl Display) {
        self.end();
        self.pass = pass.to_string();
        self.started = self.flags.dumps.contains(&Dump::Timings).then(Instant::now);
    }

    /// Charges the time from now until the next pass to nothing.
    pub fn end(&mut self) {
        if let Some(started) = self.started.take() {
            let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
            _ = writeln!(self.transcript.dumps, "{} [{}]: time={milliseconds:.3}", self.pass, self.subject);
        }
    }
}
