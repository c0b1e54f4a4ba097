//! Builds the runtime archive, lists the runtime's Cmm files, and works out the build's identity.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).parent().ok_or("the package has no parent")?.to_owned();
    let workspace = crates.parent().ok_or("the package is not in the workspace")?;
    let (runtime, out) = (crates.join("rts"), PathBuf::from(env::var("OUT_DIR")?));

    let archive = build_runtime(&runtime, &workspace.join("Cargo.lock"), &out.join("runtime"))?;
    println!("cargo::rustc-env=RHC_RUNTIME_ARCHIVE={}", archive.display());

    fs::write(out.join("runtime_source.rs"), runtime_source(workspace)?)?;

    // Loaded code finds the compiler's own copy of the runtime by its symbols.
    for pattern in ["rhc_*", "hs_*", "rts*", "getNumberOfProcessors", "getMonotonicNSec"] {
        println!("cargo::rustc-link-arg-bin=rhc=-Wl,--export-dynamic-symbol={pattern}");
    }

    let mut sources = vec![workspace.join("Cargo.lock"), workspace.join("libraries"), runtime.join("cmm")];
    for folder in fs::read_dir(&crates)? {
        sources.push(folder?.path().join("src"));
    }
    sources.push(runtime.join("archive.rs"));
    sources.sort();
    let (mut identity, mut cmm) = (xxhash_rust::xxh3::Xxh3::new(), String::new());
    for source in sources.iter().filter(|source| source.exists()) {
        println!("cargo::rerun-if-changed={}", source.display());
        for entry in walkdir::WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                identity.update(path.strip_prefix(workspace)?.as_os_str().as_encoded_bytes());
                identity.update(&fs::read(&path)?);
            }
            if let Some(name) = path.file_name().filter(|_| path.starts_with(runtime.join("cmm")) && path.is_file()) {
                cmm += &format!("({name:?}, include_str!({path:?})),");
            }
        }
    }
    // A developer who pins the identity keeps the library cache across builds that do not change the libraries' code.
    println!("cargo::rerun-if-env-changed=RHC_PINNED_BUILD");
    if let Ok(name) = env::var("RHC_PINNED_BUILD") {
        identity.reset();
        identity.update(name.as_bytes());
    }
    println!("cargo::rustc-env=RHC_BUILD_ID={:016x}", identity.digest());
    Ok(fs::write(out.join("runtime_cmm.rs"), format!("&[{cmm}]"))?)
}

/// The manifest of the archive. Every program carries it, so it is optimised whatever the profile of this build.
fn archive_manifest(runtime: &Path) -> String {
    let root = runtime.join("archive.rs");
    format!(
        "[workspace]\n[package]\nname = 'runtime'\nedition = '2024'\n\
         [lib]\npath = {root:?}\ncrate-type = ['staticlib']\n\
         [dependencies]\nrhc-rts.path = {runtime:?}\n\
         [profile.release]\nlto = true\ncodegen-units = 1\npanic = 'abort'\nstrip = 'debuginfo'\n"
    )
}

/// The list of the files from which the archive can be built for another target.
fn runtime_source(workspace: &Path) -> Result<String> {
    let manifest = archive_manifest(Path::new("../source/crates/rts"));
    let mut list = format!("(\"archive/Cargo.toml\", {manifest:?}),");
    list += &format!("(\"archive/Cargo.lock\", include_str!({:?})),", workspace.join("Cargo.lock"));
    for part in ["Cargo.toml", "crates/abi", "crates/rts"] {
        for entry in walkdir::WalkDir::new(workspace.join(part)).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|suffix| suffix == "rs" || suffix == "toml") {
                list += &format!(
                    "({:?}, include_str!({path:?})),",
                    Path::new("source").join(path.strip_prefix(workspace)?)
                );
            }
        }
    }
    Ok(format!("&[{list}]"))
}

fn build_runtime(runtime: &Path, lock_file: &Path, folder: &Path) -> Result<PathBuf> {
    let manifest = archive_manifest(runtime);
    fs::create_dir_all(folder)?;
    // Rewriting the manifest would make cargo build it again.
    if fs::read_to_string(folder.join("Cargo.toml")).ok().as_ref() != Some(&manifest) {
        fs::write(folder.join("Cargo.toml"), manifest)?;
    }
    fs::write(folder.join("Cargo.lock"), fs::read(lock_file)?)?;

    let target = env::var("TARGET")?;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["build", "--release", "--offline", "--target", &target, "--manifest-path"])
        .arg(folder.join("Cargo.toml"));
    // Sharing the outer build's folder would wait for its lock for ever.
    cargo.arg("--target-dir").arg(folder.join("target")).env("CARGO_BUILD_BUILD_DIR", folder.join("target"));
    for variable in ["RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
        cargo.env_remove(variable);
    }
    if !cargo.status()?.success() {
        return Err("the runtime does not build".into());
    }
    Ok(folder.join("target").join(target).join("release/libruntime.a"))
}
