//! Running a compiler or a program, and what that costs.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    /// Seconds.
    pub wall: f64,
    pub cpu: f64,
    /// The peak of the largest process, in MiB.
    pub memory: f64,
}

impl Cost {
    pub fn best(self, other: Self) -> Self {
        Self { wall: self.wall.min(other.wall), cpu: self.cpu.min(other.cpu), memory: self.memory.min(other.memory) }
    }
}

/// Runs `command` in `folder`, and gives its cost and output. It must succeed.
pub fn measure(command: &mut Command, folder: &Path) -> Result<(Cost, String)> {
    let output = folder.join("stdout");
    command.current_dir(folder).env("LC_ALL", "C.UTF-8").stdout(File::create(&output)?);
    let start = Instant::now();
    let used = command.spawn().with_context(|| format!("cannot start {}", command.get_program().display()))?.wait4()?;
    let wall = start.elapsed().as_secs_f64();
    ensure!(used.status.success(), "{command:?} ended with {}", used.status);
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok((Cost { wall, cpu, memory: used.rusage.maxrss as f64 / f64::from(1 << 20) }, fs::read_to_string(output)?))
}

/// Runs the program that was built in `folder`, which must print `expected`.
pub fn run_program(folder: &Path, input: Stdio, expected: &str) -> Result<Cost> {
    let (cost, output) = measure(Command::new(folder.join("main")).stdin(input), folder)?;
    ensure!(output == expected, "the program printed {output:?}, and not {expected:?}");
    Ok(cost)
}

#[derive(Clone)]
pub struct Compiler {
    program: PathBuf,
    /// Where rhc keeps its compiled libraries.
    pub cache: Option<PathBuf>,
}

impl Compiler {
    pub fn new(program: &Path, cache: Option<&Path>) -> Result<Self> {
        // It runs in other folders. A bare name is left to PATH.
        let program = if program.components().count() > 1 { std::path::absolute(program)? } else { program.into() };
        Ok(Self { program, cache: cache.map(Path::to_owned) })
    }

    pub fn version(&self) -> Result<String> {
        let folder = tempfile::tempdir()?;
        Ok(measure(Command::new(&self.program).arg("--numeric-version"), folder.path())?.1.trim().to_owned())
    }

    /// Builds `Main.hs` as `main`, with every core.
    pub fn build(&self, folder: &Path, flag: &str) -> Result<Cost> {
        let mut command = Command::new(&self.program);
        command.args(["-v0", "-w", "-j", flag, "Main.hs", "-o", "main"]);
        command.envs(self.cache.iter().map(|cache| ("RHC_CACHE_DIR", cache)));
        Ok(measure(&mut command, folder)?.0)
    }
}
