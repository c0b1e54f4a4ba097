//! A scratch folder for one case, and comparison with the files that hold what is expected.

use libtest_mimic::Failed;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

pub const COMPILER: &str = env!("CARGO_BIN_EXE_rhc");

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn empty() -> Result<Self, Failed> {
        Ok(Self(tempfile::tempdir()?))
    }

    /// A folder with a copy of the file `case`, or of the contents of the folder.
    pub fn holding(case: &Path) -> Result<Self, Failed> {
        let folder = tempfile::tempdir()?;
        let base = if case.is_dir() { case } else { case.parent().ok_or("the case has no folder")? };
        for entry in walkdir::WalkDir::new(case) {
            let source = entry?.into_path();
            let copy = folder.path().join(source.strip_prefix(base)?);
            if source.is_dir() { fs::create_dir_all(copy)? } else { _ = fs::copy(&source, copy)? }
        }
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The libraries are built once for all the cases, with the lints on, in a cache under `target/`.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null()).env("LC_ALL", "C.UTF-8");
        command.env("RHC_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("RHC_LIBRARY_FLAGS", "-dlint").env_remove("RHC_LIBRARY_DIR").env_remove("RHC_GC_STRESS");
        command.env("XDG_DATA_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("data"));
        command.env("HC", COMPILER).env("HC_FLAGS", "-dlint");
        command
    }

    pub fn compiler(&self) -> Command {
        self.command(COMPILER)
    }
}

/// Runs a command that must succeed, and gives what it printed.
pub fn succeed(command: &mut Command) -> Result<Vec<u8>, Failed> {
    let Output { status, stdout, stderr } = command.output()?;
    if status.success() {
        return Ok(stdout);
    }
    Err(format!("{status}, from {command:?}:\n{}", String::from_utf8_lossy(&[stdout, stderr].concat())).into())
}

/// With `RHC_BLESS` set, it rewrites the file instead.
pub fn compare(expected: &Path, actual: &[u8]) -> Result<(), Failed> {
    if std::env::var_os("RHC_BLESS").is_some() {
        return Ok(fs::write(expected, actual)?);
    }
    let wanted = fs::read(expected).map_err(|error| format!("cannot read {}: {error}", expected.display()))?;
    if wanted == actual {
        return Ok(());
    }
    let (wanted, actual) = (String::from_utf8_lossy(&wanted), String::from_utf8_lossy(actual));
    let same = wanted.lines().zip(actual.lines()).take_while(|(left, right)| left == right).count();
    let [wanted, actual] = [wanted, actual].map(|text| text.lines().nth(same).unwrap_or("<the end>").to_owned());
    Err(format!("{}, line {}:\n  expected {wanted}\n       got {actual}", expected.display(), same + 1).into())
}
