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
    lap_start: Instant,
}

impl<'a> Log<'a> {
    pub fn new(flags: &'a ModuleFlags, subject: String) -> Self {
        Self { flags, subject, transcript: Transcript::default(), lap_start: Instant::now() }
    }

    pub fn dump<T: Display>(&mut self, dump: Dump, contents: impl FnOnce() -> T) {
        if self.flags.dumps.contains(&dump) {
            _ = writeln!(
                self.transcript.dumps,
                "==================== {} ====================\n{}",
                dump.title(),
                contents()
            );
            self.skip_lap();
        }
    }

    /// Charges the time since the last lap to `pass`.
    pub fn lap(&mut self, pass: impl Display) {
        if self.flags.dumps.contains(&Dump::Timings) {
            let milliseconds = self.lap_start.elapsed().as_secs_f64() * 1000.0;
            _ = writeln!(self.transcript.dumps, "{pass} [{}]: time={milliseconds:.3}", self.subject);
            self.skip_lap();
        }
    }

    /// Charges the time since the last lap to nothing.
    pub fn skip_lap(&mut self) {
        self.lap_start = Instant::now();
    }
}
