//! The licences of the crates that are compiled into rhc.

use crate::output_of;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

const PREFACE: &str = "\
rhc contains Rust's standard library (MIT OR Apache-2.0) and the crates below, unchanged.
The source of each is published under its name and version, and in its repository.
";

pub fn text(root: &Path) -> Result<String> {
    let cargo = |arguments: &str| output_of(Command::new("cargo").current_dir(root).args(arguments.split(' ')));
    let used = cargo("tree --locked --package rhc --edges normal,no-proc-macro --prefix none --format {p}")?;
    let used: BTreeSet<_> = used.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: serde_json::Value =
        serde_json::from_str(&cargo("metadata --locked --format-version 1 --filter-platform host-tuple")?)?;
    let (mut list, mut owners) = (String::new(), BTreeMap::<_, Vec<_>>::new());
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        // The workspace's own crates are listed with their paths, and so do not match.
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(&*name) {
            list += &format!("{name}  {}  {}\n", field("license"), field("repository"));
            for text in licence_files(Path::new(field("manifest_path")).parent().context("a package has a folder")?)? {
                owners.entry(text).or_default().push(name.clone());
            }
        }
    }
    let texts: String =
        owners.iter().map(|(text, names)| format!("\n==== {} ====\n\n{text}\n", names.join(", "))).collect();
    Ok(format!("{PREFACE}\n{list}{texts}"))
}

/// With those of any C library that the package carries.
fn licence_files(package: &Path) -> Result<BTreeSet<String>> {
    let mut texts = BTreeSet::new();
    for entry in walkdir::WalkDir::new(package) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence = ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_licence && entry.file_type().is_file() {
            texts.insert(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}
