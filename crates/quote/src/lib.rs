//! Template Haskell's view of syntax. One generic [`Tree`] stands for any value of `Language.Haskell.TH.Syntax`.
//!
//! `quote` makes one from renamed syntax, `unquote` makes parsed syntax from one, and `wire` carries it to and from a
//! running splice.

mod name;
mod quote;
mod tree;
mod unquote;
mod wire;

pub use name::{global_name, spelt_global, unique_name};
pub use quote::{Hole, Quoter};
pub use tree::Tree;
pub use unquote::{Uniques, Unquoter};
