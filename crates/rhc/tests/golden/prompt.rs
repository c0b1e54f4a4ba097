//! The interactive prompt, fed from a file and from a terminal.

use crate::sandbox::{COMPILER, Sandbox, compare, succeed};
use libtest_mimic::Failed;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

const FLAGS: [&str; 4] = ["--interactive", "-v0", "-ignore-dot-ghci", "-dlint"];

/// Only a hang takes this long, even where the libraries must first be built.
const PATIENCE: Duration = Duration::from_secs(600);

pub fn script(case: &Path) -> Result<(), Failed> {
    let sandbox = Sandbox::holding(case.parent().ok_or("the case has no folder")?)?;
    compare(&case.with_extension("stdout"), &succeed(sandbox.compiler().args(FLAGS).stdin(File::open(case)?))?)
}

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    fn open(sandbox: &Sandbox) -> Result<Self, Failed> {
        let pair = nix::pty::openpty(None, None)?;
        // `setsid` makes it the controlling terminal, so that Ctrl-C is a signal.
        let mut command = sandbox.command("setsid");
        command.args(["--ctty", COMPILER]).args(FLAGS).env("TERM", "xterm").env("XDG_STATE_HOME", sandbox.path());
        let child =
            command.stdin(pair.slave.try_clone()?).stdout(pair.slave.try_clone()?).stderr(pair.slave).spawn()?;
        let (keyboard, (sender, screen)) = (File::from(pair.master), channel());
        let mut output = keyboard.try_clone()?;
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        Ok(Self { child, keyboard, screen, unread: String::new() })
    }

    fn wait_for(&mut self, text: &str) -> Result<(), Failed> {
        while !self.unread.contains(text) {
            let more = self.screen.recv_timeout(PATIENCE).map_err(|_| format!("no {text:?} in {:?}", self.unread))?;
            self.unread += &String::from_utf8_lossy(&more);
        }
        self.unread = self.unread.split_once(text).map(|(_, rest)| rest.into()).unwrap_or_default();
        Ok(())
    }

    fn press(&mut self, keys: &str, answer: &str) -> Result<(), Failed> {
        self.keyboard.write_all(keys.as_bytes())?;
        self.wait_for(answer)
    }

    fn at_prompt(&mut self, keys: &str, answer: &str) -> Result<(), Failed> {
        self.wait_for("ghci> ")?;
        self.press(keys, answer)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Completion, history and Ctrl-C.
pub fn terminal() -> Result<(), Failed> {
    const UP: &str = "\x1b[A";
    const CTRL_C: &str = "\x03";
    let sandbox = Sandbox::empty()?;
    fs::write(sandbox.path().join("Pantry.hs"), "module Pantry where\nmarmalade :: Int\nmarmalade = 4100\n")?;
    let mut terminal = Terminal::open(&sandbox)?;
    terminal.at_prompt(":loa\t Pan\t\r", "\n")?;
    terminal.at_prompt("let kept = marma\t + 11\r", "\n")?;
    terminal.at_prompt("fromInteg\tr\t kept :: Double\r", "4111.0")?;
    terminal.at_prompt("half typed", "typed")?;
    terminal.press(CTRL_C, "\n")?;
    terminal.at_prompt(&format!("{UP}\r"), "4111.0")?;
    terminal.at_prompt("let spin :: () -> (); spin unit = spin unit\r", "\n")?;
    for endless in ["print (spin ())", "print (length [1 :: Integer ..])", "Control.Concurrent.threadDelay 900000000"] {
        terminal.at_prompt(&format!("print (kept * 2) >> {endless}\r"), "8222")?;
        terminal.press(CTRL_C, "Interrupted.")?;
    }
    terminal.at_prompt("kept * 3 - 2\r", "12331")?;
    terminal.at_prompt("\x04", "\n")?;
    assert!(terminal.child.wait()?.success());

    let mut later = Terminal::open(&sandbox)?;
    later.at_prompt(UP, "kept * 3 - 2")
}
