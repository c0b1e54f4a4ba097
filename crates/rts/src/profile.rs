//! Time and heap profiles: what the options ask for, and when samples are taken. Times are in nanoseconds.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

mod census;
mod report;
mod stacks;

use crate::capability::Capability;
use crate::object::{header_of, is_tagged, load, name, pointers, untag};
use crate::os::process::{self, nanoseconds, rhc_os_cpu_time};
use census::HeapProfile;
use stacks::Stack;
use std::ffi::{CStr, OsString};
use std::io::Write;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Shorter sleeps would mostly measure the sampler.
const SHORTEST_TICK: i64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requests {
    /// The program was built with `-prof`.
    pub is_profiled: bool,
    pub format: Option<Format>,
    pub bands: Option<Bands>,
    /// Of the files' names. By default, the program's.
    pub stem: Option<Vec<u8>>,
    pub tick_interval: i64,
    pub census_interval: i64,
    pub longest_name: usize,
    pub shows_exceptions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    /// With ticks and bytes.
    Detailed,
    Json,
}

/// How a heap profile divides what is live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bands {
    Kind,
    Description,
    Stack,
    Module,
}

impl Default for Requests {
    fn default() -> Self {
        Self {
            is_profiled: false,
            format: None,
            bands: None,
            stem: None,
            tick_interval: 1_000_000,
            census_interval: 100_000_000,
            longest_name: 25,
            shows_exceptions: false,
        }
    }
}

pub struct Profiler {
    run: Run,
    /// Where the time profile goes.
    path: PathBuf,
    heap: Option<HeapProfile>,
    /// The processor time of collections, which profiles leave out.
    collecting: i64,
}

/// How the program was started.
struct Run {
    /// With its name, and without the runtime's options.
    arguments: Vec<String>,
    runtime_arguments: Vec<String>,
}

/// What is kept during a collection.
#[derive(Clone, Copy)]
pub struct Pause {
    pub takes_census: bool,
    start: i64,
    stack: usize,
}

impl Run {
    fn command(&self) -> String {
        let (name, arguments) = self.arguments.split_at(1);
        [name, &["+RTS".into()], &self.runtime_arguments, &["-RTS".into()], arguments].concat().join(" ")
    }
}

fn date() -> String {
    let mut text = [0u8; 64];
    // SAFETY: each call is given room for its result, and zeros are a valid `tm`.
    unsafe {
        let (now, mut parts) = (libc::time(std::ptr::null_mut()), std::mem::zeroed());
        libc::localtime_r(&now, &mut parts);
        libc::strftime(text.as_mut_ptr().cast(), text.len() - 1, c"%a %b %e %H:%M %Y".as_ptr(), &parts);
    }
    CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().into_owned()
}

/// Charges the current stack with the processor time since the last look, so waiting costs nothing.
fn sample(current: &AtomicUsize, interval: i64) {
    let spent = || rhc_os_cpu_time() - nanoseconds(libc::CLOCK_THREAD_CPUTIME_ID);
    let mut last = spent();
    loop {
        std::thread::sleep(Duration::from_nanos(interval as u64));
        let (stack, now) = (current.load(Relaxed), spent().max(last));
        // SAFETY: the register holds 0 or a stack, and only the atomic field is touched.
        if let Some(time) = (stack != 0).then(|| unsafe { &(*(stack as *const Stack)).time }) {
            time.fetch_add((now - last) as usize, Relaxed);
        }
        last = now;
    }
}

impl Capability {
    /// `own` are the arguments among `all` that are for the runtime.
    ///
    /// # Safety
    /// The capability lasts as long as the process.
    pub unsafe fn start_profile<'a>(&mut self, all: &[&'a [u8]], own: impl Iterator<Item = &'a [u8]>) {
        let requests = &mut self.options.profile;
        if requests.is_profiled {
            self.registers.cost_centres.store(stacks::start(), Relaxed);
        }
        if requests.format.is_none() && requests.bands.is_none() {
            return;
        }
        let (own, text) = (own.collect::<Vec<_>>(), |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
        let given = all.iter().skip(1).filter(|&&argument| !own.iter().any(|&it| std::ptr::eq(it, argument)));
        let options = own.iter().filter(|it| !it.ends_with(b"RTS"));
        let run = Run {
            arguments: [&process::name()].into_iter().chain(given).map(|it| text(it)).collect(),
            runtime_arguments: options.map(|it| text(it)).collect(),
        };
        // The program may change its folder.
        let file = |suffix: &str| {
            let path =
                OsString::from_vec([requests.stem.as_deref().unwrap_or(process::name()), suffix.as_bytes()].concat());
            std::path::absolute(&path).unwrap_or(path.into())
        };
        let (path, heap) = (file(".prof"), requests.bands.map(|bands| HeapProfile::new(file(".hp"), bands, &run)));
        if requests.format.is_some() {
            process::write_report(&path, "");
            requests.tick_interval = requests.tick_interval.max(SHORTEST_TICK);
            let (current, interval) = (&*std::ptr::from_ref(&self.registers.cost_centres), requests.tick_interval);
            if let Err(error) = std::thread::Builder::new().spawn(move || sample(current, interval)) {
                process::fail(&format!("cannot start the profiler's thread: {error}"), 1);
            }
        }
        self.profiler = Some(Box::new(Profiler { run, path, heap, collecting: 0 }));
    }

    /// Before a collection.
    pub fn pause_profile(&mut self) -> Option<Pause> {
        let (profiler, start) = (self.profiler.as_ref()?, rhc_os_cpu_time());
        let due = profiler.heap.as_ref().map(|heap| heap.last_sample + self.options.profile.census_interval);
        let takes_census = due.is_some_and(|due| start - profiler.collecting >= due);
        Some(Pause { takes_census, start, stack: self.registers.cost_centres.swap(0, Relaxed) })
    }

    /// # Safety
    /// The collection is over, and nothing has been allocated since.
    pub unsafe fn resume_profile(&mut self, Pause { takes_census, start, stack }: Pause) {
        let Some(mut profiler) = self.profiler.take() else { return };
        self.threads.running.into_iter().for_each(|slot| self.threads[slot].cost_centres = stack);
        if let Some(heap) = profiler.heap.as_mut().filter(|_| takes_census) {
            heap.census(self, start - profiler.collecting);
        }
        profiler.collecting += rhc_os_cpu_time() - start;
        self.profiler = Some(profiler);
        self.registers.cost_centres.store(stack, Relaxed);
    }

    /// # Safety
    /// No Haskell code is running.
    pub unsafe fn finish_profile(&mut self) {
        let Some(Profiler { run, path, heap, collecting }) = self.profiler.take().map(|it| *it) else { return };
        self.registers.cost_centres.store(0, Relaxed);
        heap.into_iter().for_each(|mut heap| heap.write_sample(rhc_os_cpu_time() - collecting, []));
        if let Some(format) = self.options.profile.format {
            process::write_report(&path, &report::write(format, &run, self.options.profile.tick_interval));
        }
    }

    /// For `-xc`.
    ///
    /// # Safety
    /// The program is profiled, and `exception` is a live object.
    pub unsafe fn show_exception(&self, exception: usize) {
        let value = |pointer| Some(crate::gc::past_indirections(pointer)).filter(|&it| is_tagged(it)).map(untag);
        // The last field of `SomeException`.
        let inner = value(exception).and_then(|it| value(load(pointers(it, header_of(it)).words().last()?)));
        let kind =
            inner.and_then(|it| name(load(it))).map_or("THUNK".into(), |it| census::without_unit(&it).to_owned());
        let trace = Stack::at(self.registers.cost_centres.load(Relaxed)).trace();
        _ = writeln!(
            std::io::stderr(),
            "*** Exception (reporting due to +RTS -xc): ({kind}), stack trace: \n  {trace}"
        );
    }
}
