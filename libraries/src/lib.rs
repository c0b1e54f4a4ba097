//! The Haskell source of the bundled packages.
