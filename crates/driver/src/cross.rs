//! The Rust half of the runtime for another target: building it from its embedded source, and finding it again.

use crate::failure::{Attempt, Failure, Fallible};
use crate::target::Target;
use crate::{Bundle, files};
use std::borrow::Cow;
use std::path::PathBuf;
use std::process::Command;

/// Where the archive for this build's runtime is registered.
fn place(bundle: &Bundle, target: &Target) -> Fallible<PathBuf> {
    let home = crate::packages::data_home().ok_or_else(|| Failure::new("there is no home folder for the runtime"))?;
    let source: String = bundle.runtime_source.iter().flat_map(|&(path, text)| [path, text]).collect();
    let version = rhc_iface::fingerprint(source.as_bytes()) as u64;
    Ok(home.join(format!("rhc/runtimes/{}-{version:016x}.a", target.name)))
}

pub fn runtime_archive(bundle: &Bundle, target: &Target) -> Fallible<Cow<'static, [u8]>> {
    if target.is_host() {
        return Ok(bundle.runtime_archive.into());
    }
    std::fs::read(place(bundle, target)?).map(Into::into).map_err(|_| {
        Failure::new(format!("the runtime has not been built for {}", target.name))
            .hint(format!("run `rhc --build-runtime --target={}`", target.name))
    })
}

/// `--build-runtime`
pub fn build_runtime(bundle: &Bundle, target: &Target) -> Fallible<String> {
    if target.is_host() || !target.has_machine_code {
        return Err(
            Failure::new(format!("the runtime for {} is part of rhc", target.name)).hint("`--target` names another")
        );
    }
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", target.name)?;
    bundle
        .runtime_source
        .iter()
        .try_for_each(|(path, text)| files::write(&folder.path().join(path), text.as_bytes()))?;
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--ignore-rust-version", "--target-dir=target", "--target", target.triple]);
    let needs = format!("it needs `cargo`, and Rust's standard library for {}", target.triple);
    match cargo.current_dir(folder.path().join("archive")).status() {
        Ok(status) if status.success() => {}
        _ => return Err(Failure::new(format!("cannot build the runtime for {}", target.name)).hint(needs)),
    }
    let (built, place) =
        (folder.path().join("archive/target").join(target.triple).join("release/libruntime.a"), place(bundle, target)?);
    files::write(&place, &std::fs::read(&built).or_cannot("read", &built)?)?;
    Ok(format!("The runtime for {} is in {}\n", target.name, place.display()))
}
