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

pub use runtime::runtime_source;

/// Fails if the program is past one of the machine's limits.
pub fn generate(program: &rhc_stg::Program) -> Result<rhc_cmm::Program, String> {
    module::Generator::new(program).generate()
}
