//! `cargo xtask bench` measures rhc beside GHC, and can write the results into the manual.

mod chart;
mod measure;
mod report;
mod suites;

use crate::release_build;
use anyhow::{Context, Result, bail, ensure};
use lexopt::prelude::*;
use measure::Compiler;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use suites::Bench;

pub const USAGE: &str = "\
Usage: cargo xtask bench [OPTION]... [run | compile | growth]...

Measures rhc beside GHC, and prints the results. It needs python3, which generates the larger programs.

  --write      Put the results into docs/performance.md, and draw its chart
  --runs N     Take the best of N runs (default: 3)
  --ghc PATH   The GHC to compare with (default: ghc)
  --rhc PATH   The rhc to measure (default: a release build of this tree)";

const SUITES: [&str; 3] = ["run", "compile", "growth"];

pub fn run(root: &Path, mut arguments: lexopt::Parser) -> Result<()> {
    let (mut ghc, mut rhc, mut runs, mut writes, mut chosen) = (PathBuf::from("ghc"), None, 3, false, vec![]);
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("ghc") => ghc = arguments.value()?.into(),
            Long("rhc") => rhc = Some(PathBuf::from(arguments.value()?)),
            Long("runs") => runs = arguments.value()?.parse::<NonZeroUsize>()?.get(),
            Long("write") => writes = true,
            Value(word) => chosen.push(word.string()?),
            _ => bail!("{}\n\n{USAGE}", argument.unexpected()),
        }
    }
    ensure!(chosen.iter().all(|suite| SUITES.contains(&suite.as_str())), USAGE);
    ensure!(chosen.is_empty() || !writes, "--write needs all the suites");

    let (ghc, cache) = (Compiler::new(&ghc, None)?, tempfile::tempdir()?);
    let setting = report::setting(&ghc.version().context("GHC is needed, on PATH or given by --ghc")?, runs)?;
    let rhc = Compiler::new(&rhc.map_or_else(|| release_build(root), Ok)?, Some(cache.path()))?;
    let bench = Bench { folder: root.join("bench"), rhc, ghc, runs };
    let wants = |suite: &str| chosen.is_empty() || chosen.iter().any(|it| it == suite);
    let programs = if wants("run") { bench.programs()? } else { vec![] };
    let builds = if wants("compile") { bench.builds()? } else { vec![] };
    let growth = if wants("growth") { bench.growth()? } else { vec![] };
    let results = report::results(&setting, &programs, &builds, &growth);
    println!("{results}");
    if writes {
        let page = root.join("docs/performance.md");
        chart::draw(&page.with_extension("svg"), &programs, &builds)?;
        let results =
            format!("![rhc's time over GHC's, for each program and build below](performance.svg)\n\n{results}");
        fs::write(&page, report::with_results(&fs::read_to_string(&page)?, &results)?)?;
    }
    Ok(())
}
