//! Makes the cache's folders private, and keeps one from being removed while a compiler uses it.

use crate::failure::{Attempt, Failure, Fallible};
use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::SystemTime;

/// In each folder that may be removed. Its time is that of the last use, and a running compiler holds a shared lock on it.
const MARKER: &str = "used-by-rhc";

const PRIVATE: u32 = 0o700;

pub fn unusable(folder: &Path, reason: impl std::fmt::Display) -> Failure {
    let failure = Failure::new(format!("cannot use the cache `{}`: {reason}", folder.display()));
    failure.hint("set RHC_CACHE_DIR to a folder of your own that you can write to")
}

/// Makes a folder that only this user can enter. What is in it goes into programs, so another user's is refused.
pub fn make_private(folder: &Path) -> Fallible<()> {
    let made = DirBuilder::new().recursive(true).mode(PRIVATE).create(folder);
    let found = made.and_then(|()| folder.symlink_metadata()).map_err(|error| unusable(folder, error))?;
    if found.uid() != rustix::process::geteuid().as_raw() {
        return Err(unusable(folder, "it belongs to another user"));
    }
    if found.mode() & 0o077 != 0 {
        fs::set_permissions(folder, Permissions::from_mode(PRIVATE)).or_cannot("make private", folder)?;
    }
    Ok(())
}

/// Marks a folder as in use until it is dropped.
pub struct Claim {
    /// A cache that is read-only has none.
    _lock: Option<File>,
}

impl Claim {
    pub fn new(folder: &Path) -> Fallible<Self> {
        // Bounded, since on a file system that does not count links every marker looks removed.
        for _ in 0..3 {
            make_private(folder)?;
            match lock_marker(folder) {
                // The folder was removed while this waited.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                marker => return Ok(Self { _lock: marker.ok() }),
            }
        }
        Ok(Self { _lock: None })
    }
}

fn lock_marker(folder: &Path) -> io::Result<File> {
    let marker = File::options().create(true).append(true).open(folder.join(MARKER))?;
    marker.lock_shared()?;
    if marker.metadata()?.nlink() == 0 {
        return Err(ErrorKind::NotFound.into());
    }
    _ = marker.set_modified(SystemTime::now());
    Ok(marker)
}

/// None for a folder that is not rhc's.
pub fn last_use(folder: &Path) -> Option<SystemTime> {
    fs::metadata(folder.join(MARKER)).and_then(|marker| marker.modified()).ok()
}

/// Removes a folder unless it is in use, and says whether it did.
pub fn remove_unclaimed(folder: &Path) -> io::Result<bool> {
    let marker = File::open(folder.join(MARKER))?;
    if marker.try_lock().is_err() {
        return Ok(false);
    }
    // The marker goes last: a compiler that came after it would use files that are about to vanish.
    for entry in fs::read_dir(folder)? {
        match entry? {
            entry if entry.file_name() == MARKER => {}
            entry if entry.file_type()?.is_dir() => fs::remove_dir_all(entry.path())?,
            entry => fs::remove_file(entry.path())?,
        }
    }
    fs::remove_file(folder.join(MARKER))?;
    // That compiler may have begun to fill it again.
    _ = fs::remove_dir(folder);
    Ok(true)
}
