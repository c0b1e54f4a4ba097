//! Cmm, the portable assembly language between STG and the back ends: its syntax tree, printer,
//! parser and lint, and the passes that lower it. `docs/cmm.md` describes the text.

mod builder;
mod convention;
mod expr;
mod fold;
pub mod graph;
mod info;
mod label;
mod lint;
mod parse;
mod pass;
mod print;
mod program;
mod spelling;

pub use builder::Builder;
pub use convention::{Convention, Location};
pub use expr::{BinOp, Expr, Local, Memory, Reg, Type, UnOp};
pub use info::Info;
pub use label::{Label, Part, ZEncoded, constructor_of_symbol, z_decode};
pub use lint::lint;
pub use parse::parse;
pub use pass::{Lowering, lower, reference_table_source};
pub use program::{
    Block, BlockId, CafUses, CallKind, Contents, Data, Exit, Group, Intrinsic, Line, Proc, Program, ReturnPoint, Stmt,
};
