//! Runs the compiler under this name.

#[path = "../launcher.rs"]
mod launcher;

use launcher::main;
