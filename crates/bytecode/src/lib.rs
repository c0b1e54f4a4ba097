//! The bytecode back end: STG to bytecode, its assembler, and the interpreter. `docs/interpreter.md` describes them.

mod assemble;
mod generate;
mod interpreter;
mod lint;
mod print;
mod slots;
mod syntax;

pub use assemble::assemble;
pub use generate::generate;
pub use interpreter::interpreter_source;
pub use lint::lint;
pub use syntax::*;

/// The code of an interpreted module, which is never written to a file.
pub struct Unit {
    pub module: rhc_span::Module,
    /// For the loader: the assembled bytecode, and the native stubs that it calls.
    pub objects: Vec<Vec<u8>>,
}
