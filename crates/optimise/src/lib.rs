//! The Core-to-Core optimiser.

mod cse;
mod demand;
mod float_in;
mod float_out;
mod globals;
mod liveness;
mod loop_breakers;
mod occurrence;
mod plan;
mod simplify;
mod size;
mod spec_constr;
mod specialise;
mod streams;
mod term;
mod tidy;
mod unfolding;
mod worker_wrapper;

pub use float_out::Floats;
pub use plan::{CoreToDo, Level, optimise, plan};
pub use tidy::tidy;
