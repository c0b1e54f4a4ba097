//! The functions of GHC's runtime that packages import by name.

use crate::object::load;
use crate::options::{rhc_is_threaded, rhc_processors};
use rhc_abi::object::{BYTE_ARRAY_PAYLOAD, THREAD_NUMBER};

/// A foreign call passes any heap object as it does a byte array: by the address of what would be its contents.
///
/// # Safety
/// The object is a `ThreadId#`.
#[unsafe(export_name = "rts_getThreadId")]
unsafe extern "C" fn thread_number(contents: usize) -> usize {
    // SAFETY: this is the address of its number.
    unsafe { load(contents - BYTE_ARRAY_PAYLOAD + THREAD_NUMBER) }
}

#[unsafe(export_name = "rtsSupportsBoundThreads")]
extern "C" fn supports_bound_threads() -> usize {
    rhc_is_threaded()
}

#[unsafe(export_name = "getNumberOfProcessors")]
extern "C" fn processors() -> usize {
    rhc_processors()
}

#[unsafe(export_name = "getMonotonicNSec")]
extern "C" fn monotonic_time() -> i64 {
    crate::os::process::rhc_os_monotonic_time()
}
