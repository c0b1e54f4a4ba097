//! Finds the `.ghci` files that are safe to run.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// Whether only this user, or root, can change what is at `path`.
fn is_private(path: &Path) -> bool {
    // A process's own entry belongs to its user.
    let is_owner = |owner| owner == 0 || Path::new("/proc/self").metadata().is_ok_and(|own| own.uid() == owner);
    path.metadata().is_ok_and(|it| is_owner(it.uid()) && it.mode() & 0o022 == 0)
}

/// The user's files and then the current folder's, each once. Those that another user could change are `Err`.
pub fn scripts() -> Vec<Result<PathBuf, PathBuf>> {
    let home = std::env::home_dir().unwrap_or_default();
    let config = std::env::var_os("XDG_CONFIG_HOME").map_or(home.join(".config"), PathBuf::from);
    let places = [home.join(".ghc/ghci.conf"), config.join("ghc/ghci.conf"), home.join(".ghci"), "./.ghci".into()];
    let (mut seen, mut found) = (Vec::new(), Vec::new());
    for path in places {
        let Some(real) = path.canonicalize().ok().filter(|real| !seen.contains(real)) else { continue };
        // A link can be changed through its own folder, and its target through the target's.
        let is_safe = [Some(&*real), real.parent(), path.parent()].into_iter().flatten().all(is_private);
        found.push(if is_safe { Ok(path) } else { Err(path) });
        seen.push(real);
    }
    found
}
