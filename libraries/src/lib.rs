//! The Haskell source of the bundled packages.

/// Each file's path, such as `base/Data/List.hs`, and its text.
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
