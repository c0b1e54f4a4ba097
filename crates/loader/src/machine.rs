//! Starts the runtime that is linked into this process, and runs loaded closures on it.

use crate::region::Use;
use crate::{Loader, Result};
use rhc_abi::WORD;
use rhc_rts::hosted;
use std::ffi::{CString, OsString};
use std::os::unix::ffi::OsStrExt;

pub use hosted::Host;

/// The runtime, once it has started. There is one in a process.
#[derive(Clone, Copy)]
pub struct Machine {
    /// The functions of `GHC.Host` that run an action, and a program.
    serve: usize,
    serve_main: usize,
}

impl Machine {
    /// The loader must have the runtime's Cmm objects and those of base. `options` are as for `-with-rtsopts`.
    pub fn start(loader: &mut Loader, options: &str, arguments: &[OsString]) -> Result<Self> {
        let program = loader.address("stg_program")? as *const rhc_rts::Program;
        let serve = loader.address("base_GHCziHost_serve_closure")?;
        let serve_main = loader.address("base_GHCziHost_serveMain_closure")?;
        let text = |bytes: &[u8]| CString::new(bytes).map_err(|error| error.to_string());
        let lasting = |argument: &OsString| Ok(text(argument.as_bytes())?.into_raw().cast_const());
        let arguments = arguments.iter().map(lasting).collect::<Result<Vec<_>>>()?;
        // The arguments are all the program's, and it has system threads, as under GHCi.
        let options = text(format!("ignore 1 {options}").as_bytes())?;
        // SAFETY: `cmm/start.cmm` lays out the table, and the arguments are never freed.
        unsafe { hosted::start(&*program, &options, &arguments) };
        Ok(Self { serve, serve_main })
    }

    /// A new stable pointer to the closure with this symbol.
    pub fn stable_pointer(self, loader: &mut Loader, symbol: &str) -> Result<usize> {
        let closure = loader.address(symbol)?;
        // SAFETY: the runtime has started. See Note [Loaded code is trusted].
        Ok(unsafe { hosted::stable_pointer(closure) })
    }

    /// Makes `symbol` an indirection to what a stable pointer stands for, and frees that pointer.
    pub fn bind(self, loader: &mut Loader, symbol: &str, pointer: usize) -> Result<()> {
        let caf = loader.region.allocate(Use::Data, rhc_abi::object::CAF_SELF + WORD, WORD)?;
        // SAFETY: the runtime has started, and those are fresh zeros that last.
        unsafe { hosted::fill_caf(caf, pointer) }.ok_or("the stable pointer has been freed")?;
        loader.define(symbol, caf);
        Ok(())
    }

    /// Runs the `IO ()` that a stable pointer stands for, and frees that pointer. An error is the text of an exception.
    pub fn run(self, action: usize, host: &mut Host) -> Result<()> {
        // SAFETY: the runtime has started. See Note [Loaded code is trusted].
        unsafe { hosted::run(self.serve, action, host) }
    }

    /// Likewise for `main`, whose end is that of the process. Nothing may be loaded afterwards.
    pub fn run_main(self, main: usize) -> ! {
        // SAFETY: as for `run`.
        unsafe { hosted::run_main(self.serve_main, main) }
    }
}
