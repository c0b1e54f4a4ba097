//! Writes files so that they appear whole or not at all.

use crate::failure::{Attempt, Failure, Fallible};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Has `fill` write a temporary file beside `path`, and then renames it. The folder must exist.
pub fn replace(path: &Path, mode: u32, fill: impl FnOnce(&Path) -> Fallible<()>) -> Fallible<()> {
    // Renaming would replace a device such as /dev/null rather than write to it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(Failure::new(format!("cannot write `{}`: it exists and is not a regular file", path.display())));
    }
    let mut builder = tempfile::Builder::new();
    let temporary = builder.prefix(".rhc").permissions(Permissions::from_mode(mode)).tempfile_in(folder_of(path));
    let temporary = temporary.map_err(|error| error.kind()).or_cannot("write", path)?.into_temp_path();
    fill(&temporary)?;
    temporary.persist(path).map_err(|error| error.error).or_cannot("write", path)
}

/// Makes the folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Fallible<()> {
    fs::create_dir_all(folder_of(path)).or_cannot("create the folder of", path)?;
    replace(path, 0o666, |temporary| fs::write(temporary, bytes).or_cannot("write", path))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Like `write`, but leaves a file that is already right alone, and so keeps its time.
pub fn update(path: &Path, bytes: &[u8]) -> Fallible<()> {
    if fs::read(path).is_ok_and(|existing| existing == bytes) { Ok(()) } else { write(path, bytes) }
}

/// The same path in a form that no tool takes for a flag or a response file.
pub fn as_operand(path: &Path) -> std::path::PathBuf {
    Path::new(".").join(path)
}

/// Stands for what the file holds, and is zero if it cannot be read.
pub fn fingerprint(path: &Path) -> u128 {
    fs::read(path).map_or(0, |bytes| rhc_iface::fingerprint(&bytes))
}

/// Without a leading `./`, as GHC shows it in messages and call stacks.
pub fn tidy(path: &Path) -> std::path::PathBuf {
    path.components().filter(|part| *part != std::path::Component::CurDir).collect()
}
