//! Turns a panic into a report that blames the compiler.

use crate::failure::{Failure, Fallible};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};

/// Not thread-local, because a pool may resume a panic on another thread.
static DETAILS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        let details = match Backtrace::capture() {
            backtrace if backtrace.status() == BacktraceStatus::Captured => format!("{panic}\n{backtrace}"),
            _ => panic.to_string(),
        };
        DETAILS.lock().unwrap_or_else(PoisonError::into_inner).push(details);
    }));
}

pub fn contain<T>(doing: &str, work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    std::panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Failure::crash(doing, DETAILS.lock().unwrap_or_else(PoisonError::into_inner).pop().unwrap_or_default()))
    })
}
