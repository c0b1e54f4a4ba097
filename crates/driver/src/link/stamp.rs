//! Remembers what a link read and wrote, so that it need not be repeated.

use crate::cache::Cache;
use crate::files;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Outputs share this many files in the cache, which bounds it. Two that collide are only linked more often.
const SLOTS: u128 = 256;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    pub arguments: u128,
    /// The output, and each file that the linker read or looked for in vain, with its [`state`].
    pub files: BTreeMap<PathBuf, u128>,
}

/// Stands for what a file holds. Those of the cache never change, and there are too many to read.
pub fn state(path: &Path, cache_folder: &Path) -> u128 {
    match path.starts_with(cache_folder) {
        true => path.metadata().map_or(0, |file| file.len().into()),
        false => files::fingerprint(path),
    }
}

fn slot(output: &Path, cache: &Cache) -> PathBuf {
    let hash = rhc_iface::fingerprint(output.as_os_str().as_encoded_bytes());
    cache.folder.join(format!("links/{}", hash % SLOTS))
}

impl Stamp {
    /// `output` is absolute.
    pub fn is_current(output: &Path, arguments: u128, cache: &Cache) -> bool {
        let old = std::fs::read(slot(output, cache)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        old.is_some_and(|old: Self| {
            old.arguments == arguments && old.files.iter().all(|(path, was)| state(path, &cache.folder) == *was)
        })
    }

    /// A stamp that cannot be written only costs a link.
    pub fn save(&self, output: &Path, cache: &Cache) {
        if let Ok(bytes) = serde_json::to_vec(self) {
            _ = files::write(&slot(output, cache), &bytes);
        }
    }
}
