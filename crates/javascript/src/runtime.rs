//! The runtime's source, and how it is cut into definitions for the linker.
//!
//! Its files share one scope. Each declaration starts in the first column, and a comment has its lines to itself.

use crate::object::{Definition, Stage};
use crate::text::{global, names};
use rhc_span::{Module, Name, Namespace};

macro_rules! files {
    ($($name:literal)*) => { &[$((concat!($name, ".js"), include_str!(concat!("../runtime/", $name, ".js")))),*] };
}

/// Each file's name and text, in the order in which their constants are made.
pub const RUNTIME: &[(&str, &str)] = files!(
    "host" "integers" "bits" "floats" "memory" "closures" "arrays" "threads" "scheduler" "exceptions" "mvars" "stm"
    "weak" "collector" "bignat" "unicode" "md5" "errors" "descriptors" "input" "files" "posix" "process" "libc" "pointers" "foreign"
);

/// Drops comments and indentation, and puts the closure from base for each `haskell("Module.name")`.
pub fn prepare(source: &str) -> Vec<String> {
    let mut declarations: Vec<String> = Vec::new();
    for line in source.lines().filter(|line| !["//", "/*", "*"].iter().any(|it| line.trim_start().starts_with(it))) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            declarations.push(String::new());
        }
        let Some(text) = declarations.last_mut().filter(|_| !line.is_empty()) else { continue };
        let mut rest = line.trim_start();
        while let Some((before, after)) = rest.split_once("haskell(\"")
            && let Some((qualified, after)) = after.split_once("\")")
            && let Some((module, name)) = qualified.rsplit_once('.')
        {
            text.extend([before, &global(Name::new(Module::named("base", module), Namespace::Value, name.into()))]);
            rest = after;
        }
        text.extend([rest, "\n"]);
    }
    declarations
}

pub fn definition(declaration: &str) -> Option<Definition<'_>> {
    let (_, name) = names(declaration).nth(1)?;
    Some(Definition { name, stage: Stage::Runtime, code: declaration.trim_end(), patch: "" })
}
