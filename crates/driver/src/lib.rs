//! Flags, the compilation manager and the linker.
