//! Builds the runtime archive, embeds the runtime's source, and works out the build's identity.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Every program carries the archive, so it is optimised whatever the profile of this build.
const ARCHIVE_MANIFEST: &str = "\
[workspace]
[package]
name = 'runtime'
edition = '2024'
[lib]
path = '../source/crates/rts/archive.rs'
crate-type = ['staticlib']
[dependencies]
rhc-rts.path = '../source/crates/rts'
[profile.release]
lto = true
codegen-units = 1
panic = 'abort'
strip = 'debuginfo'
";

/// Where the sources are: in a checkout, or in packages that cargo has unpacked apart.
struct Layout {
    workspace: Option<PathBuf>,
    lock_file: PathBuf,
    abi: PathBuf,
    runtime: PathBuf,
}

fn main() -> Result<()> {
    let folder = |variable| env::var(variable).map(PathBuf::from);
    let (own, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    let is_packaged = own.join("Cargo.toml.orig").exists();
    let workspace = own.ancestors().nth(2).filter(|_| !is_packaged).map(Path::to_owned);
    let lock_file = workspace.as_ref().unwrap_or(&own).join("Cargo.lock");
    let layout =
        Layout { workspace, lock_file, abi: folder("DEP_RHC_ABI_SOURCE")?, runtime: folder("DEP_RHC_RTS_SOURCE")? };

    let project = runtime_project(&layout)?;
    fs::write(out.join("runtime_source.rs"), format!("&{project:?}"))?;
    let archive = build_runtime(&project, &out.join("runtime"))?;
    println!("cargo::rustc-env=RHC_RUNTIME_ARCHIVE={}", archive.display());
    fs::write(out.join("runtime_cmm.rs"), format!("&{:?}", texts(&layout.runtime.join("cmm"), &["cmm"])?))?;

    // Loaded code finds the compiler's own copy of the runtime by its symbols.
    for pattern in ["rhc_*", "hs_*", "rts*", "getNumberOfProcessors", "getMonotonicNSec"] {
        println!("cargo::rustc-link-arg-bin=rhc=-Wl,--export-dynamic-symbol={pattern}");
    }
    println!("cargo::rustc-env=RHC_BUILD_ID={:016x}", identity(&layout)?);
    Ok(())
}

fn files(root: &Path) -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", root.display());
    let entries = walkdir::WalkDir::new(root).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// The path within `folder`, and the text, of each file with one of the suffixes.
fn texts(folder: &Path, suffixes: &[&str]) -> Result<Vec<(PathBuf, String)>> {
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|own| suffixes.iter().any(|suffix| own == *suffix));
    let read = |path: PathBuf| Ok((path.strip_prefix(folder)?.to_owned(), fs::read_to_string(&path)?));
    files(folder)?.into_iter().filter(is_wanted).map(read).collect()
}

/// The files of a Cargo project that makes the archive, here or later for another target.
fn runtime_project(layout: &Layout) -> Result<Vec<(PathBuf, String)>> {
    let mut project = vec![
        ("archive/Cargo.toml".into(), ARCHIVE_MANIFEST.into()),
        ("archive/Cargo.lock".into(), fs::read_to_string(&layout.lock_file)?),
    ];
    if let Some(workspace) = &layout.workspace {
        project.push(("source/Cargo.toml".into(), fs::read_to_string(workspace.join("Cargo.toml"))?));
    }
    for (place, folder) in [("source/crates/abi", &layout.abi), ("source/crates/rts", &layout.runtime)] {
        for (path, text) in texts(folder, &["rs", "toml"])? {
            // Packaging takes the paths out of a manifest.
            let text = text.replace("[dependencies.rhc-abi]\n", "[dependencies.rhc-abi]\npath = '../abi'\n");
            project.push((Path::new(place).join(path), text));
        }
    }
    Ok(project)
}

fn build_runtime(project: &[(PathBuf, String)], folder: &Path) -> Result<PathBuf> {
    for (path, text) in project {
        let path = folder.join(path);
        // Rewriting a file would make cargo build it again.
        if fs::read_to_string(&path).ok().as_ref() != Some(text) {
            fs::create_dir_all(path.parent().ok_or("a file has no folder")?)?;
            fs::write(path, text)?;
        }
    }
    let target = env::var("TARGET")?;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--release", "--target", &target, "--manifest-path"]).arg(folder.join("archive/Cargo.toml"));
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

/// A hash of all the sources. A package's lock file has a checksum of each of the others, whose versions are exact.
fn identity(layout: &Layout) -> Result<u64> {
    let mut sources = vec![layout.lock_file.clone()];
    if let Some(workspace) = &layout.workspace {
        sources.extend(["Cargo.toml", "libraries", "crates/javascript/runtime"].map(|part| workspace.join(part)));
        sources.extend(["cmm", "archive.rs"].map(|part| layout.runtime.join(part)));
        for folder in fs::read_dir(workspace.join("crates"))? {
            sources.extend(Some(folder?.path().join("src")).filter(|source| source.exists()));
        }
    }
    sources.sort();
    let mut identity = xxhash_rust::xxh3::Xxh3::new();
    for source in &sources {
        for path in files(source)? {
            identity.update(path.strip_prefix(source)?.as_os_str().as_encoded_bytes());
            identity.update(&fs::read(&path)?);
        }
    }
    // A developer who pins the identity keeps the library cache across builds that do not change the libraries' code.
    println!("cargo::rerun-if-env-changed=RHC_PINNED_BUILD");
    Ok(env::var("RHC_PINNED_BUILD").map_or(identity.digest(), |name| xxhash_rust::xxh3::xxh3_64(name.as_bytes())))
}
