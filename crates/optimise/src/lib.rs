//! The Core-to-Core optimiser.

mod call_arity;
mod cse;
mod demand;
mod float_in;
mod float_out;
mod globals;
mod guards;
mod liberate_case;
mod liveness;
mod loop_breakers;
mod occurrence;
mod plan;
mod requested_copies;
mod simplify;
mod size;
mod spec_constr;
mod specialise;
mod static_arguments;
mod streams;
mod switches;
mod term;
mod tidy;
mod unfolding;
mod worker_wrapper;

pub use float_out::Floats;
pub use plan::{CoreToDo, Plan, optimise, plan};
pub use switches::{Level, Switch, Switches};
pub use tidy::tidy;
