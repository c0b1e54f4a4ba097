//! The Core language, with its printer and lint.
//!
//! Core has representations and no types. Its nodes are immutable, live in the module's [`Arena`] and are shared
//! freely; an unfolding from an interface is an `Expr<'static>` and mixes with them.

mod arena;
mod demand;
mod expr;
mod leak;
mod lint;
mod literal;
mod marker;
mod print;
mod program;
mod walk;

pub use arena::Arena;
pub use demand::{Demand, Outcome, ResultShape, Shape, Signature};
pub use expr::{
    Alt, Binder, Binding, ConKind, DataCon, Expr, Field, ForeignCall, ForeignTarget, Join, Node, Occurrence, Pattern,
    Var,
};
pub use lint::lint;
pub use literal::Literal;
pub use marker::{Marker, describe_cost_centre, source_name};
pub use print::{print_expr, print_program, print_rules};
pub use program::{
    Activation, Guidance, Imports, Inline, InlineKind, Interface, Phase, Program, Rule, Specialisation, TopBinding,
    Unfolding, ValueInfo,
};
pub use rhc_prim::{PrimOp, Rep};
