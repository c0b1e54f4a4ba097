//! STG to Cmm: the eval/apply machine that `rhc_abi` describes.

mod call;
mod closure;
mod expr;
mod foreign;
mod heap;
mod module;
mod primop;
mod procedure;
mod runtime;
mod speculate;

pub use closure::standard_thunk;
pub use runtime::{RUBBISH, STATIC_BYTES_INFO, generic_application, runtime_source};

/// Where code tests the heap limit even if it allocates nothing, so that it can be preempted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Yields {
    #[default]
    Omitted,
    InLoops,
    /// On entry to every function too.
    Everywhere,
}

/// Fails if the program is past one of the machine's limits.
pub fn generate(program: &rhc_stg::Program, yields: Yields) -> Result<rhc_cmm::Program, String> {
    module::Generator::new(program, yields).generate()
}
