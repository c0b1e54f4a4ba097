//! The C headers that packages expect of their compiler. They are in the executable, and are written out when needed.

use crate::failure::Fallible;
use crate::{cache, files};
use std::path::{Path, PathBuf};

macro_rules! headers {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("include/", $name)))),*] };
}

const HEADERS: &[(&str, &str)] = headers![
    "HsBase.h",
    "HsBaseConfig.h",
    "HsFFI.h",
    "HsUnixConfig.h",
    "MachDeps.h",
    "Rts.h",
    "ghcautoconf.h",
    "ghcconfig.h",
    "ghcplatform.h",
    "ghcversion.h"
];

const FOLDER_PREFIX: &str = "include-";

/// Its name depends only on the headers' text.
pub fn folder() -> Fallible<PathBuf> {
    let identity = HEADERS.iter().fold(0, |sum, (_, text)| sum ^ rhc_iface::fingerprint(text.as_bytes()) as u32);
    Ok(cache::root()?.join(format!("{FOLDER_PREFIX}{identity:08x}")))
}

/// Whether some build of rhc made this folder.
pub fn is_folder(folder: &Path) -> bool {
    let identity = folder.file_name().and_then(|name| name.to_str()?.strip_prefix(FOLDER_PREFIX));
    identity.is_some_and(|digits| digits.len() == 8 && u32::from_str_radix(digits, 16).is_ok())
}

/// Writes the headers, and gives their folder.
pub fn publish() -> Fallible<PathBuf> {
    let folder = folder()?;
    cache::claim::make_private(&folder)?;
    HEADERS.iter().try_for_each(|(name, text)| files::update(&folder.join(name), text.as_bytes()))?;
    Ok(folder)
}
