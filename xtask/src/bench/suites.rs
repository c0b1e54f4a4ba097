//! What is measured: the programs of `bench/run`, and builds of those that `bench/shapes.py` generates.

use super::measure::{Compiler, Cost, measure, run_program};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::{TempDir, tempdir};

/// Each shape that can grow, and its usual size.
#[rustfmt::skip]
const SHAPES: &[(&str, u32)] = &[
    ("record", 80), ("strict_fields", 100), ("constructors", 400), ("deriving", 8), ("generic", 60), ("do_block", 250),
    ("list_literal", 1000), ("string_literal", 1_500_000), ("big_case", 600), ("guards", 200), ("patterns", 200),
    ("type_list", 70), ("modules", 30), ("project", PROJECT_MODULES),
];
const PROJECT_MODULES: u32 = 60;
/// The module of that project which only `Main` imports.
const LEAF: &str = "Area/Part55.hs";

/// Two costs side by side: rhc's and GHC's, or rhc's at ten times the size and at the usual one.
pub struct Row {
    pub name: String,
    pub costs: [Cost; 2],
}

impl Row {
    pub fn ratio(&self, of: fn(&Cost) -> f64) -> f64 {
        of(&self.costs[0]) / of(&self.costs[1])
    }
}

pub struct Bench {
    pub folder: PathBuf,
    pub rhc: Compiler,
    pub ghc: Compiler,
    pub runs: usize,
}

/// A generated program, and what it prints.
struct Generated {
    folder: TempDir,
    output: String,
}

impl Generated {
    fn build(&self, compiler: &Compiler, flag: &str) -> Result<Cost> {
        let cost = compiler.build(self.folder.path(), flag)?;
        if flag != "-fno-code" {
            run_program(self.folder.path(), Stdio::null(), &self.output)?;
        }
        Ok(cost)
    }
}

impl Bench {
    /// The two sides take turns, and each turn gives a cost for each of the `names`.
    fn compare(&self, names: &[&str], mut turn: impl FnMut(usize) -> Result<Vec<Cost>>) -> Result<Vec<Row>> {
        eprintln!("Measuring {}", names[0]);
        let mut turn = |side| turn(side).with_context(|| format!("in `{}`", names[0]));
        let mut best = [turn(0)?, turn(1)?];
        for side in (1..self.runs).flat_map(|_| [0, 1]) {
            best[side].iter_mut().zip(turn(side)?).for_each(|(best, cost)| *best = best.best(cost));
        }
        let row = |(index, &name): (usize, &&str)| Row { name: name.into(), costs: [best[0][index], best[1][index]] };
        Ok(names.iter().enumerate().map(row).collect())
    }

    fn compiler(&self, side: usize) -> &Compiler {
        [&self.rhc, &self.ghc][side]
    }

    fn generate(&self, shape: &str, size: u32) -> Result<Generated> {
        let folder = tempdir()?;
        let mut python = Command::new("python3");
        python.arg(self.folder.join("shapes.py")).args([shape, ".", &size.to_string()]);
        Ok(Generated { output: measure(&mut python, folder.path())?.1, folder })
    }

    pub fn programs(&self) -> Result<Vec<Row>> {
        let mut sources = vec![];
        for entry in fs::read_dir(self.folder.join("run"))? {
            sources.extend(Some(entry?.path()).filter(|path| path.extension().is_some_and(|suffix| suffix == "hs")));
        }
        sources.sort();
        let mut rows = vec![];
        for source in sources {
            let (folders, expected) = ([tempdir()?, tempdir()?], fs::read_to_string(source.with_extension("stdout"))?);
            for (side, folder) in folders.iter().enumerate() {
                fs::copy(&source, folder.path().join("Main.hs"))?;
                self.compiler(side).build(folder.path(), "-O2")?;
            }
            rows.extend(self.compare(&[&source.file_stem().unwrap_or_default().to_string_lossy()], |side| {
                let input = File::open(source.with_extension("stdin"))?;
                Ok(vec![run_program(folders[side].path(), input.into(), &expected)?])
            })?);
        }
        Ok(rows)
    }

    pub fn builds(&self) -> Result<Vec<Row>> {
        let project = || self.generate("project", PROJECT_MODULES);
        // This fills the library cache.
        project()?.build(&self.rhc, "-O0")?;
        let hello = |compiler: &Compiler| Ok(vec![self.generate("hello", 1)?.build(compiler, "-O")?]);
        let mut rows = self.compare(&["hello -O"], |side| hello(self.compiler(side)))?;
        rows.extend(self.compare(&["hello -O, empty cache"], |side| {
            let (mut compiler, empty) = (self.compiler(side).clone(), tempdir()?);
            compiler.cache = Some(empty.path().into());
            hello(&compiler)
        })?);
        for flag in ["-fno-code", "-O0", "-O2"] {
            let build = |side| Ok(vec![project()?.build(self.compiler(side), flag)?]);
            rows.extend(self.compare(&[&format!("project {flag}")], build)?);
        }
        rows.extend(self.compare(&["project -O", "project -O, no change", "project -O, one edit"], |side| {
            let (mut project, compiler) = (project()?, self.compiler(side));
            let (whole, unchanged) = (project.build(compiler, "-O")?, project.build(compiler, "-O")?);
            let leaf = project.folder.path().join(LEAF);
            fs::write(&leaf, fs::read_to_string(&leaf)?.replace("\nstamp = 0\n", "\nstamp = 1\n"))?;
            project.output = project.output.replace("\n0\n", "\n1\n");
            Ok(vec![whole, unchanged, project.build(compiler, "-O")?])
        })?);
        Ok(rows)
    }

    pub fn growth(&self) -> Result<Vec<Row>> {
        let mut rows = vec![];
        for &(shape, size) in SHAPES {
            let build = |size| Ok(vec![self.generate(shape, size)?.build(&self.rhc, "-O")?]);
            // This fills the library cache.
            build(size)?;
            rows.extend(self.compare(&[shape], |side| build([10 * size, size][side]))?);
        }
        Ok(rows)
    }
}
