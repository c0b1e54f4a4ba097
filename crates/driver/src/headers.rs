//! The C headers that packages expect of their compiler. They are in the executable, and are written out when needed.

use crate::failure::Fallible;
use crate::{cache, files};
use std::path::PathBuf;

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

/// Its name depends only on the headers' text.
pub fn folder() -> Fallible<PathBuf> {
    let identity = HEADERS.iter().fold(0, |sum, (_, text)| sum ^ rhc_iface::fingerprint(text.as_bytes()) as u32);
    Ok(cache::root()?.join(format!("include-{identity:08x}")))
}

/// Writes the headers, and gives their folder.
pub fn publish() -> Fallible<PathBuf> {
    let folder = folder()?;
    HEADERS.iter().try_for_each(|(name, text)| files::update(&folder.join(name), text.as_bytes()))?;
    Ok(folder)
}
