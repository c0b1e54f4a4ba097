//! Resolves every name of a module, nests its operators by fixity, and sorts its declarations by dependency.

mod binding;
mod declaration;
mod entity;
mod export;
mod expression;
mod fixity;
mod import;
mod instance;
mod lookup;
mod module;
mod pattern;
mod prompt;
mod quote;
mod record;
mod renamer;
mod safety;
mod scope;
mod splice;
mod statement;
mod suggest;
mod top_level;
mod type_groups;
mod types;
mod unused;
mod warnings;

pub use entity::{Entity, Exports, Sort, label};
pub use import::implicit_prelude;
pub use module::{Context, Options, Renamed, rename};
pub use prompt::{Prompt, TopLevel};
pub use renamer::Renamer;
pub use scope::Scope;
pub use splice::Splicer;
pub use suggest::nearest;
