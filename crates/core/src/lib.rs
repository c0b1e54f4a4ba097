//! The Core language, with its printer and lint.
