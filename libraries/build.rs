//! Lists the packages' source files for `include_str!`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed={}", root.display());
    let mut list = String::from("&[\n");
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "hs" || extension == "hs-boot") {
            writeln!(list, "({:?}, include_str!({path:?})),", path.strip_prefix(&root)?)?;
        }
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("sources.rs"), list + "]")?;
    Ok(())
}
