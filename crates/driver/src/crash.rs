//! Turns a panic into a report that blames the compiler.

use crate::failure::{Failure, Fallible};
use crate::log::Log;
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
    std::panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(report(doing)))
}

/// For the work on one module. The report names the pass that had begun.
pub fn contain_pass<T>(log: &mut Log, work: impl FnOnce(&mut Log) -> Fallible<T>) -> Fallible<T> {
    let outcome = std::panic::catch_unwind(AssertUnwindSafe(|| work(log)));
    outcome
        .unwrap_or_else(|_| Err(report(&format!("compiling the module {}, in the pass `{}`", log.subject, log.pass))))
}

fn report(doing: &str) -> Failure {
    Failure::crash(doing, DETAILS.lock().unwrap_or_else(PoisonError::into_inner).pop().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use crate::flags::Flags;
    use crate::log::Log;

    #[test]
    fn a_panic_is_blamed_on_rhc_with_its_module_and_pass() {
        let flags = Flags::default();
        let work = |log: &mut Log| {
            ["Parse", "Rename"].into_iter().for_each(|pass| log.begin(pass));
            panic!("a mistake")
        };
        let failure = super::contain_pass::<()>(&mut Log::new(&flags.module, "Data.Shape".into()), work).unwrap_err();
        let text = failure.reason();
        assert!(text.starts_with("rhc: internal error while compiling the module Data.Shape, in the pass `Rename`"));
        assert!(text.contains("a bug in rhc, not in your program"));
        assert_eq!(failure.status(), 70);
    }
}
