//! `cargo xtask dist` makes the release archive.

use crate::{notices, output_of, release_build};
use anyhow::{Context, Result, bail};
use lexopt::prelude::*;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const USAGE: &str = "\
Usage: cargo xtask dist [OPTION]...

Makes the release archive, and prints its path. It needs GNU tar.

  --out DIR    Where to put it (default: target/dist)
  --rhc PATH   The rhc to pack (default: a release build of this tree)";

const OTHER_NAMES: [&str; 3] = ["rhci", "runrhc", "rhc-pkg"];

/// The arguments with which rhc writes each of these files.
const GENERATED: [(&str, &[&str]); 4] = [
    ("share/man/man1/rhc.1", &["--man-page"]),
    ("share/bash-completion/completions/rhc", &["--completions", "bash"]),
    ("share/zsh/site-functions/_rhc", &["--completions", "zsh"]),
    ("share/fish/vendor_completions.d/rhc.fish", &["--completions", "fish"]),
];

pub fn run(root: &Path, mut arguments: lexopt::Parser) -> Result<()> {
    let (mut out, mut rhc) = (root.join("target/dist"), None);
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("out") => out = arguments.value()?.into(),
            Long("rhc") => rhc = Some(PathBuf::from(arguments.value()?)),
            _ => bail!("{}\n\n{USAGE}", argument.unexpected()),
        }
    }
    let rhc = rhc.map_or_else(|| release_build(root), Ok)?;
    let name = format!("rhc-{}-{}-{}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, std::env::consts::OS);
    let stage = tempfile::tempdir()?;
    lay_out(root, &rhc, &stage.path().join(&name))?;

    fs::create_dir_all(&out)?;
    let archive = std::path::absolute(out.join(format!("{name}.tar.gz")))?;
    let mut tar = Command::new("tar");
    tar.args(["--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=a+rX,go-w"]);
    output_of(tar.arg("--file").arg(&archive).arg(name).current_dir(stage.path()))?;
    println!("{}", archive.display());
    Ok(())
}

/// The folder is laid out as a prefix, such as `~/.local`.
fn lay_out(root: &Path, rhc: &Path, prefix: &Path) -> Result<()> {
    let place = |path: &Path| -> Result<PathBuf> {
        let path = prefix.join(path);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        Ok(path)
    };
    let program = place("bin/rhc".as_ref())?;
    fs::copy(rhc, &program).with_context(|| format!("cannot copy {}", rhc.display()))?;
    for (path, arguments) in GENERATED {
        fs::write(place(path.as_ref())?, output_of(Command::new(&program).args(arguments))?)?;
    }
    for name in OTHER_NAMES {
        symlink("rhc", prefix.join("bin").join(name))?;
        symlink("rhc.1", prefix.join(format!("share/man/man1/{name}.1")))?;
    }
    // These two shells look for a file that is named after the command.
    symlink("rhc", prefix.join("share/bash-completion/completions/rhci"))?;
    symlink("rhc.fish", prefix.join("share/fish/vendor_completions.d/rhci.fish"))?;

    let documents = Path::new("share/doc/rhc");
    for part in ["README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"] {
        for entry in walkdir::WalkDir::new(root.join(part)) {
            let path = entry?.into_path();
            if path.is_file() {
                fs::copy(&path, place(&documents.join(path.strip_prefix(root)?))?)?;
            }
        }
    }
    Ok(fs::write(place(&documents.join("THIRD-PARTY"))?, notices::text(root)?)?)
}
