//! The `rhc` program: the driver, with the libraries and the runtime embedded.

use rhc_driver::Bundle;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PURGE_DELAY_MILLISECONDS: std::ffi::c_long = 25;

const BUNDLE: Bundle = Bundle {
    build_id: env!("RHC_BUILD_ID"),
    libraries: rhc_libraries::SOURCES,
    runtime_archive: include_bytes!(env!("RHC_RUNTIME_ARCHIVE")),
    runtime_source: include!(concat!(env!("OUT_DIR"), "/runtime_source.rs")),
    runtime_cmm: include!(concat!(env!("OUT_DIR"), "/runtime_cmm.rs")),
    prompt: rhc_repl::run,
    release_memory: || mimalloc::collect(true),
};

fn main() -> std::process::ExitCode {
    // A build is over before the usual delay is, so without this nothing that a module frees is given back.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, PURGE_DELAY_MILLISECONDS);
    // The allocator has refused huge pages for the whole process, but interpreted programs and child processes want them.
    _ = rustix::thread::disable_transparent_huge_pages(false);
    rhc_driver::run(&BUNDLE, std::env::args_os())
}
