//! Removes from the cache the folders of builds of rhc that are no longer used.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// In each build's folder. Its time is that of the last use, and a running compiler holds a shared lock on it.
const MARKER: &str = "used-by-rhc";

const BUILDS_KEPT: usize = 4;

/// Marks a build's folder as in use until the file is dropped.
pub fn claim(build: &Path) -> io::Result<File> {
    fs::create_dir_all(build)?;
    let marker = File::options().create(true).append(true).open(build.join(MARKER))?;
    marker.lock_shared()?;
    _ = marker.set_modified(SystemTime::now());
    Ok(marker)
}

/// Only folders with a marker are touched. One that cannot be removed only wastes space, so that is no error.
pub fn remove_old_builds(root: &Path) {
    let last_use = |build: &Path| fs::metadata(build.join(MARKER)).and_then(|marker| marker.modified()).ok();
    let folders = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut builds: Vec<_> = folders.filter_map(|build| Some((last_use(&build)?, build))).collect();
    builds.sort_unstable();
    for (_, build) in builds.into_iter().rev().skip(BUILDS_KEPT) {
        if let Ok(marker) = File::open(build.join(MARKER))
            && marker.try_lock().is_ok()
        {
            _ = fs::remove_dir_all(build);
        }
    }
}
