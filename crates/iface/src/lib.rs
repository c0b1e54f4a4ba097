//! Interface files.
