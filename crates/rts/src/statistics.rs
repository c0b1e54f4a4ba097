//! What collections have cost, for `+RTS -s` and `GHC.Stats`. Times are in nanoseconds.

use crate::capability::Capability;
use crate::gc::Extent;
use crate::options::Report;
use crate::os::process::{rhc_os_cpu_time, rhc_os_monotonic_time};
use std::io::Write;
use std::os::unix::ffi::OsStrExt;

#[derive(Clone, Copy, Default)]
pub struct Times {
    cpu: i64,
    elapsed: i64,
}

impl Times {
    fn now() -> Self {
        Self { cpu: rhc_os_cpu_time(), elapsed: rhc_os_monotonic_time() }
    }

    fn since(start: Self) -> Self {
        let now = Self::now();
        Self { cpu: now.cpu - start.cpu, elapsed: now.elapsed - start.elapsed }
    }
}

#[derive(Clone, Copy, Default)]
struct Collection {
    generation: usize,
    allocated: usize,
    copied: usize,
    live: usize,
    large: usize,
    in_use: usize,
    times: Times,
}

#[derive(Clone, Copy, Default)]
struct Generation {
    count: usize,
    times: Times,
    longest: i64,
}

#[derive(Default)]
pub struct Statistics {
    started: i64,
    generations: [Generation; 2],
    last: Collection,
    allocated_at_last: usize,
    copied: usize,
    /// These two are sampled at major collections.
    most_live: usize,
    total_live: usize,
    most_large: usize,
    most_in_use: usize,
}

impl Statistics {
    pub fn new() -> Self {
        Self { started: rhc_os_monotonic_time(), ..Self::default() }
    }

    /// In collection, and in all.
    fn times(&self) -> [Times; 2] {
        let [minor, major] = self.generations.map(|generation| generation.times);
        let collecting = Times { cpu: minor.cpu + major.cpu, elapsed: minor.elapsed + major.elapsed };
        [collecting, Times::since(Times { cpu: 0, elapsed: self.started })]
    }
}

impl Capability {
    /// The clocks and the size of the old generation, if statistics are kept.
    pub fn begin_collection(&self) -> Option<(Times, usize)> {
        self.options.keeps_statistics.then(|| (Times::now(), self.heap.old_bytes))
    }

    pub fn end_collection(&mut self, start: Option<(Times, usize)>, extent: Extent) {
        let Some((start, old_before)) = start else { return };
        let (allocated, heap, all) = (self.allocated(), &self.heap, &mut self.statistics);
        let is_major = extent == Extent::Major;
        all.last = Collection {
            generation: is_major.into(),
            allocated: allocated - std::mem::replace(&mut all.allocated_at_last, allocated),
            copied: heap.survivors.size + heap.old_bytes - if is_major { 0 } else { old_before },
            live: heap.survivors.size + heap.old_size(),
            large: heap.old_large.bytes,
            in_use: heap.in_use(),
            times: Times::since(start),
        };
        let (last, generation) = (all.last, &mut all.generations[usize::from(is_major)]);
        generation.count += 1;
        generation.times = Times {
            cpu: generation.times.cpu + last.times.cpu,
            elapsed: generation.times.elapsed + last.times.elapsed,
        };
        generation.longest = generation.longest.max(last.times.elapsed);
        all.copied += last.copied;
        (all.most_large, all.most_in_use) = (all.most_large.max(last.large), all.most_in_use.max(last.in_use));
        if is_major {
            (all.most_live, all.total_live) = (all.most_live.max(last.live), all.total_live + last.live);
        }
    }

    /// Writes what `-s` or `-t` asked for.
    pub fn report(&self) {
        let Some(Report { is_one_line, path }) = &self.options.report else { return };
        let text = if *is_one_line { self.one_line() } else { self.summary() };
        let written = match &path[..] {
            [] => std::io::stderr().write_all(text.as_bytes()),
            _ => std::fs::write(std::ffi::OsStr::from_bytes(path), text),
        };
        if let Err(error) = written {
            crate::os::process::fail(&format!("cannot write the statistics: {error}"), 1);
        }
    }

    fn megabytes_in_use(&self) -> usize {
        self.statistics.most_in_use.max(self.heap.in_use()).div_ceil(1 << 20)
    }

    fn one_line(&self) -> String {
        let (all, [collecting, total]) = (&self.statistics, self.statistics.times());
        let [minor, major] = all.generations.map(|generation| generation.count);
        format!(
            "<<rhc: {} bytes, {} GCs, {}/{} avg/max bytes residency ({major} samples), {}M in use, {} MUT ({} elapsed), {} GC ({} elapsed) :rhc>>\n",
            self.allocated(),
            minor + major,
            all.total_live / major.max(1),
            all.most_live,
            self.megabytes_in_use(),
            seconds(total.cpu - collecting.cpu),
            seconds(total.elapsed - collecting.elapsed),
            seconds(collecting.cpu),
            seconds(collecting.elapsed),
        )
    }

    fn summary(&self) -> String {
        let (all, [collecting, total]) = (&self.statistics, self.statistics.times());
        let mut text = format!(
            "{:>16} bytes allocated in the heap\n{:>16} bytes copied during GC\n\
             {:>16} bytes maximum residency ({} sample(s))\n{:>16} MiB total memory in use\n\n",
            grouped(self.allocated()),
            grouped(all.copied),
            grouped(all.most_live),
            all.generations[1].count,
            self.megabytes_in_use(),
        );
        for (number, Generation { count, times, longest }) in all.generations.into_iter().enumerate() {
            let [cpu, elapsed, longest] = [times.cpu, times.elapsed, longest].map(seconds);
            text += &format!(
                "  Gen  {number} {count:>9} colls, {cpu:>8}s ({elapsed:>8}s elapsed), longest pause {longest}s\n"
            );
        }
        let running = Times { cpu: total.cpu - collecting.cpu, elapsed: total.elapsed - collecting.elapsed };
        for (name, times) in [("\n  MUT  ", running), ("  GC   ", collecting), ("  Total", total)] {
            text += &format!("{name}   time {:>8}s  ({:>8}s elapsed)\n", seconds(times.cpu), seconds(times.elapsed));
        }
        let [cpu, elapsed] = [running.cpu * 100 / total.cpu.max(1), running.elapsed * 100 / total.elapsed.max(1)];
        text + &format!("\n  Productivity {cpu}% of total user, {elapsed}% of total elapsed\n")
    }
}

fn seconds(nanoseconds: i64) -> String {
    let milliseconds = nanoseconds.max(0) / 1_000_000;
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

pub fn grouped(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// Fills in the numbers that `GHC.Stats` lists, or gives 0 if they are not kept. It is an unsafe foreign call.
///
/// # Safety
/// The caller holds the capability.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_statistics(numbers: &mut [i64; 20]) -> usize {
    // SAFETY: nothing else uses it during an unsafe foreign call.
    let capability = unsafe { &*crate::start::capability() };
    let (all, last) = (&capability.statistics, capability.statistics.last);
    let ([collecting, total], [minor, major]) = (all.times(), all.generations.map(|generation| generation.count));
    let sizes = [
        minor + major,
        major,
        all.allocated_at_last,
        all.most_live,
        all.most_large,
        all.most_in_use,
        all.total_live,
        all.copied,
        last.generation,
        last.allocated,
        last.live,
        last.large,
        last.in_use,
        last.copied,
    ];
    let times = [collecting, total, last.times].into_iter().flat_map(|times| [times.cpu, times.elapsed]);
    numbers
        .iter_mut()
        .zip(sizes.map(|size| size as i64).into_iter().chain(times))
        .for_each(|(place, number)| *place = number);
    capability.options.keeps_statistics.into()
}
