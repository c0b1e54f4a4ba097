//! The `rhc` program: the driver, with the libraries and the runtime embedded.

use rhc_driver::Bundle;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    // Huge pages add a quarter to the peak memory of a build, and save little time.
    mimalloc::option_set_enabled(mimalloc::sys::mi_option_allow_thp, false);
    rhc_driver::run(&BUNDLE, std::env::args_os())
}
