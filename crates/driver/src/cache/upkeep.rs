//! Keeps the cache within its bounds, shows it and clears it. Only folders that rhc has marked are touched.

use super::claim::{last_use, remove_unclaimed};
use super::root;
use crate::failure::{Attempt, Fallible};
use indicatif::{HumanBytes, HumanDuration};
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const BUILDS_KEPT: usize = 4;
const LIMIT_VARIABLE: &str = "RHC_CACHE_LIMIT";
const DEFAULT_LIMIT_MIB: u64 = 1024;

fn limit() -> Fallible<u64> {
    let given = std::env::var(LIMIT_VARIABLE).ok().filter(|text| !text.is_empty());
    let mebibytes = given.map_or(Ok(DEFAULT_LIMIT_MIB), |text| text.parse().map_err(|_| "it is not a number of MiB"));
    Ok(mebibytes.or_cannot("understand", LIMIT_VARIABLE)?.saturating_mul(1 << 20))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_type().is_ok_and(|sort| sort.is_dir())).map(|entry| entry.path())
}

/// The marked folders within these, the most recently used first.
fn marked(parents: impl IntoIterator<Item = PathBuf>) -> Vec<(SystemTime, PathBuf)> {
    let folders = parents.into_iter().flat_map(|parent| entries(&parent));
    let mut found: Vec<_> = folders.filter_map(|folder| Some((last_use(&folder)?, folder))).collect();
    found.sort_unstable_by_key(|&(time, _)| Reverse(time));
    found
}

fn builds(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    marked([root.to_owned()]).into_iter().map(|(_, build)| build)
}

fn size(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    files.filter(|file| file.is_file()).map(|file| file.len()).sum()
}

/// Removes what was used longest ago. A folder that cannot be removed only wastes space, so that is no error.
pub fn trim() -> Fallible<()> {
    let (root, limit) = (root()?, limit()?);
    builds(&root).skip(BUILDS_KEPT).for_each(|build| _ = remove_unclaimed(&build));
    let mut total = 0;
    for (_, way) in marked(builds(&root)) {
        total += size(&way);
        if total > limit {
            _ = remove_unclaimed(&way);
        }
    }
    Ok(())
}

/// `--show-cache`
pub fn show(build_id: &str) -> Fallible<String> {
    let root = root()?;
    let total = HumanBytes(builds(&root).map(|build| size(&build)).sum());
    let mut text = format!("{} holds {total}, and its limit is {}\n", root.display(), HumanBytes(limit()?));
    for (time, way) in marked(builds(&root)) {
        let owner = if way.starts_with(root.join(build_id)) { "this rhc" } else { "another rhc" };
        let (name, age) = (way.file_name().unwrap_or_default().display(), time.elapsed().unwrap_or_default());
        text += &format!(
            "{:>12}  {name} of {owner}, used {} ago\n",
            HumanBytes(size(&way)).to_string(),
            HumanDuration(age)
        );
    }
    Ok(text)
}

/// `--clear-cache`
pub fn clear() -> Fallible<String> {
    let (root, mut freed, mut kept) = (root()?, 0, String::new());
    for build in builds(&root) {
        let bytes = size(&build);
        match remove_unclaimed(&build).or_cannot("remove", &build)? {
            true => freed += bytes,
            false => kept += &format!("Kept {}, which a running compiler uses\n", build.display()),
        }
    }
    // Any compiler may use the headers.
    for headers in entries(&root).filter(|folder| kept.is_empty() && crate::headers::is_folder(folder)) {
        freed += size(&headers);
        fs::remove_dir_all(&headers).or_cannot("remove", &headers)?;
    }
    Ok(format!("Removed {} from {}\n{kept}", HumanBytes(freed), root.display()))
}
