//! STG to Cmm: the eval/apply machine that `rhc_abi` describes.

mod call;
mod closure;
mod expr;
mod foreign;
mod heap;
mod marker;
mod module;
mod primop;
mod procedure;
mod profile;
mod runtime;
mod speculate;

pub use closure::standard_thunk;
pub use profile::PROFILED_MARK;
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

#[derive(Clone, Copy, Default)]
pub struct Options<'o> {
    pub yields: Yields,
    /// See Note [The profiled way].
    pub is_profiled: bool,
    /// For a line table: where the top-level binding with this name is defined.
    pub lines: Option<&'o Lines<'o>>,
}

pub type Lines<'l> = dyn Fn(&str) -> Option<rhc_cmm::Line> + 'l;

/// Fails if the program is past one of the machine's limits.
pub fn generate(program: &rhc_stg::Program, options: Options) -> Result<rhc_cmm::Program, String> {
    module::Generator::new(program, options).generate()
}
