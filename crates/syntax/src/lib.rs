//! Haskell's surface syntax: the tree, and the way from source text to it.

pub mod ast;
mod clue;
mod extension;
mod lexer;
mod options;
mod parser;
mod print;
mod source;
mod spelling;

pub use clue::extension_clue;
pub use extension::{Extension, Extensions, Language};
pub use lexer::class::{is_constructor_name, is_operator};
pub use options::{FileOption, file_options};
pub use parser::{Input, Parsed, ends_in_block, foreign_kind, parse_expression, parse_input, parse_type, qualifiers};
pub use parser::{parse_header, parse_module};
pub use print::{print_group, print_module, print_spliced, quoted};
pub use source::{Position, Source, decode, unlit};
pub use spelling::{is_valid_name, plain_spelling, unique_spelling};
