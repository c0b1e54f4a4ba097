//! Writes files so that they appear whole or not at all, and never in the place of a source.

pub mod sources;

use crate::failure::{Attempt, Failure, Fallible};
use rustix::fs::{AtFlags, CWD, Mode, OFlags};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// Makes the folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Fallible<()> {
    sources::refuse_name(path)?;
    write_source(path, bytes)
}

/// Like `write`, for generated Haskell or C, whose name is that of a source.
pub fn write_source(path: &Path, bytes: &[u8]) -> Fallible<()> {
    fs::create_dir_all(folder_of(path)).or_cannot("create the folder of", path)?;
    replace(path, 0o666, bytes)
}

/// Like `write_source`, but leaves a file that is already right alone, and so keeps its time.
pub fn update(path: &Path, bytes: &[u8]) -> Fallible<()> {
    if fs::read(path).is_ok_and(|existing| existing == bytes) { Ok(()) } else { write_source(path, bytes) }
}

/// The folder must exist.
pub fn write_executable(path: &Path, bytes: &[u8]) -> Fallible<()> {
    sources::refuse_name(path)?;
    replace(path, 0o777, bytes)
}

/// What a tool writes to the path that it is given. That is out of sight, since the tool may be killed half way.
pub fn made_by(name: &Path, tool: impl FnOnce(&Path) -> Fallible<()>) -> Fallible<Vec<u8>> {
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", name)?;
    let scratch = folder.path().join(name.file_name().unwrap_or("output".as_ref()));
    tool(&scratch)?;
    fs::read(&scratch).or_cannot("read what was made for", name)
}

/// Removes an output, if it is there.
pub fn remove(path: &Path) -> Fallible<()> {
    sources::refuse_name(path)?;
    sources::refuse_input(path)?;
    if path.exists() { fs::remove_file(path).or_cannot("remove", path) } else { Ok(()) }
}

fn replace(path: &Path, mode: u32, bytes: &[u8]) -> Fallible<()> {
    sources::refuse_input(path)?;
    // Renaming would replace a device such as /dev/null rather than write to it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(Failure::new(format!("cannot write `{}`: it exists and is not a regular file", path.display())));
    }
    // Some file systems, such as NFS, have no unnamed files.
    let written = replace_by_unnamed(path, mode, bytes).or_else(|_| replace_by_named(path, mode, bytes));
    // The whole error would name the temporary file.
    written.map_err(|error| error.kind()).or_cannot("write", path)
}

/// The file has no name until it is whole, so a killed process leaves no part of it.
fn replace_by_unnamed(path: &Path, mode: u32, bytes: &[u8]) -> io::Result<()> {
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let mut file = File::from(rustix::fs::open(folder_of(path), flags, Mode::from_raw_mode(mode))?);
    file.write_all(bytes)?;
    let descriptor = format!("/proc/self/fd/{}", file.as_raw_fd());
    let name = |name: &Path| Ok(rustix::fs::linkat(CWD, &descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    // A link cannot take the place of a file.
    name(path).or_else(|_| Ok(temporary().make_in(folder_of(path), name)?.persist(path)?))
}

fn replace_by_named(path: &Path, mode: u32, bytes: &[u8]) -> io::Result<()> {
    let mut file = temporary().permissions(Permissions::from_mode(mode)).tempfile_in(folder_of(path))?;
    file.write_all(bytes)?;
    Ok(file.into_temp_path().persist(path)?)
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".rhc");
    builder
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The same path in a form that no tool takes for a flag or a response file.
pub fn as_operand(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// Stands for what the file holds, and is zero if it cannot be read.
pub fn fingerprint(path: &Path) -> u128 {
    fs::read(path).map_or(0, |bytes| rhc_iface::fingerprint(&bytes))
}

/// Without a leading `./`, as GHC shows it in messages and call stacks.
pub fn tidy(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != std::path::Component::CurDir).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_make_and_replace_a_file_and_leave_nothing_else() {
        for replace in
            [replace, |path: &Path, mode, bytes: &[u8]| replace_by_named(path, mode, bytes).or_cannot("", "")]
        {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("program");
            for (mode, text) in [(0o600, "first"), (0o700, "second")] {
                replace(&path, mode, text.as_bytes()).unwrap();
                assert_eq!(fs::read_to_string(&path).unwrap(), text);
                assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
                assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            }
        }
    }
}
