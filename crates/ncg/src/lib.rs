//! The native code generator for x86-64.
