//! `rhc-pkg`, `rhci` and `runrhc`: each runs the `rhc` beside it, which goes by the name that it was called by.

use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

pub fn launch() -> ExitCode {
    let name = env!("CARGO_BIN_NAME");
    let compiler = std::env::current_exe().map(|path| path.with_file_name("rhc"));
    let exec = |compiler| Command::new(compiler).arg0(name).args(std::env::args_os().skip(1)).exec();
    eprintln!("{name}: cannot run the `rhc` in its folder: {}", compiler.map_or_else(|error| error, exec));
    ExitCode::FAILURE
}
