//! The project's own chores.

mod bench;
mod dist;
mod notices;

use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is in the workspace")?;
    let (words, usage): (Vec<_>, _) = (std::env::args_os().skip(1).collect(), [bench::USAGE, dist::USAGE].join("\n\n"));
    let arguments = lexopt::Parser::from_args(words.iter().skip(1));
    match words.first().and_then(|task| task.to_str()) {
        _ if words.iter().any(|word| word == "--help" || word == "-h") => println!("{usage}"),
        Some("bench") => bench::run(root, arguments)?,
        Some("dist") => dist::run(root, arguments)?,
        _ => bail!(usage),
    }
    Ok(())
}

/// What a command prints, if it succeeds.
fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn release_build(root: &Path) -> Result<PathBuf> {
    let target = root.join("target");
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root).args(["build", "--release", "--locked", "--package", "rhc", "--target-dir"]).arg(&target);
    output_of(cargo.env_remove("RHC_PINNED_BUILD")).map(|_| target.join("release/rhc"))
}
