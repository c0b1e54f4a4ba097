//! Runtime options: from the link, then `GHCRTS`, then `+RTS` on the command line, as in GHC.

use crate::os::process;
use crate::profile::{Bands, Format, Requests};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

pub const USAGE: &str = "\
runtime options go between +RTS and -RTS, or in GHCRTS:
  -A<size>   Collect after allocating this much (by default it adapts, from 2m to 16m)
  -H<size>   Let the heap grow to this before a major collection
  -K<size>   Raise StackOverflow in a thread whose stack passes this (80% of memory)
  -M<size>   Raise HeapOverflow when more than this is live
  -N[<n>]    Set the number of capabilities, with -threaded. One core runs Haskell code
  -C<secs>   Change threads this often (0.02)
  -s[<file>] Write a summary of time and memory at the end, and -t a single line
  -T         Keep statistics for GHC.Stats
  -hT        Write a heap profile by constructor, to PROGRAM.hp
  -i<secs>   Take its samples this often (0.1); with 0, at every collection
  -po<stem>  Name the profiles <stem>.hp and <stem>.prof
  --info     Describe this runtime
and in a program that was built with -prof:
  -p         Write a time profile, to PROGRAM.prof; -P adds ticks and bytes, and -pj is JSON
  -V<secs>   Take its samples this often (0.001)
  -hc        Write a heap profile by cost-centre stack, -hm by module, and -hd by closure
  -L<n>      Cut the names of stacks there to this length (25)
  -xc        Show the cost-centre stack of each exception
A size is a number of bytes, or has k, m, g or w after it.";

/// These tune parts of GHC's runtime that this one lacks, and change no result.
const WITHOUT_EFFECT: [&str; 12] =
    ["-k", "-G", "-F", "-I", "-q", "-n", "-O", "-o", "-c", "-w", "-AL", "--nonmoving-gc"];

static CAPABILITIES: AtomicUsize = AtomicUsize::new(1);
static TIME_SLICE: AtomicUsize = AtomicUsize::new(0);
static IS_THREADED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub is_one_line: bool,
    /// Empty for standard error.
    pub path: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub is_threaded: bool,
    pub capabilities: usize,
    pub nursery: Option<usize>,
    pub suggested_heap: usize,
    pub stack_limit: usize,
    pub heap_limit: Option<usize>,
    /// In nanoseconds.
    pub time_slice: i64,
    pub report: Option<Report>,
    pub keeps_statistics: bool,
    pub profile: Requests,
}

/// Why a program does not start.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Error(String),
    /// `--info` was given.
    Describe,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            is_threaded: false,
            capabilities: 1,
            nursery: None,
            suggested_heap: 0,
            stack_limit: process::physical_memory() / 5 * 4,
            heap_limit: None,
            time_slice: 20_000_000,
            report: None,
            keeps_statistics: false,
            profile: Requests::default(),
        }
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn size(text: &str) -> Option<usize> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit: usize = match text[number.len()..].to_ascii_lowercase().as_str() {
        "" => 1,
        "w" => rhc_abi::WORD,
        "k" | "kb" => 1 << 10,
        "m" | "mb" => 1 << 20,
        "g" | "gb" => 1 << 30,
        _ => return None,
    };
    Some(decimal(number)? * unit as f64).filter(|&bytes| bytes < 2f64.powi(47)).map(|bytes| bytes as usize)
}

fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: u64 = format!("{whole}{fraction}").parse().ok()?;
    Some(digits as f64 / 10f64.powi(fraction.len() as i32))
}

impl Options {
    /// `linked` is the `-rtsopts` level, 1 or 0 for `-threaded` with a `p` after it for `-prof`, and the text of `-with-rtsopts`. Also gives
    /// the indices of the arguments that are the program's.
    pub fn parse(linked: &[u8], variable: &[u8], arguments: &[&[u8]]) -> Result<(Self, Vec<usize>), Refusal> {
        let mut linked = words(linked);
        let [level, way] = [(); 2].map(|()| linked.next().unwrap_or_default());
        let mut options = Self { is_threaded: way.starts_with(b"1"), ..Self::default() };
        options.profile.is_profiled = way.ends_with(b"p");
        linked.try_for_each(|word| options.set(word, b"all"))?;
        if level != b"ignoreAll" {
            words(variable).try_for_each(|word| options.set(word, if level == b"ignore" { b"all" } else { level }))?;
        }
        let (mut kept, mut is_inside, mut is_over) = (Vec::new(), false, level.starts_with(b"ignore"));
        for (index, &argument) in arguments.iter().enumerate() {
            match argument {
                _ if is_over || index == 0 => kept.push(index),
                b"--" | b"--RTS" => {
                    is_over = true;
                    kept.extend((argument == b"--").then_some(index));
                }
                b"+RTS" | b"-RTS" => is_inside = argument == b"+RTS",
                _ if is_inside => options.set(argument, level)?,
                _ => kept.push(index),
            }
        }
        Ok((options, kept))
    }

    fn set(&mut self, option: &[u8], level: &[u8]) -> Result<(), Refusal> {
        let text = String::from_utf8_lossy(option);
        let (flag, value) = text.split_at_checked(2).unwrap_or((&text, ""));
        let refuse = |message: String| Err(Refusal::Error(message));
        let bad = || Refusal::Error(format!("bad value in the runtime option {text}\n{USAGE}"));
        match flag {
            _ if level == b"none" => {
                return refuse("RTS options are disabled. Link with -rtsopts to enable them.".into());
            }
            _ if text == "--info" => return Err(Refusal::Describe),
            "-?" => return refuse(USAGE.into()),
            "-N" if !self.is_threaded => {
                return refuse(format!("the flag {text} requires the program to be built with -threaded"));
            }
            "-N" if value.is_empty() => self.capabilities = rhc_processors(),
            "-N" => self.capabilities = value.parse().ok().filter(|&count| count > 0).ok_or_else(bad)?,
            "-s" | "-t" if value.is_empty() || level == b"all" => {
                let path = if value == "stderr" { Vec::new() } else { option[2..].to_vec() };
                (self.report, self.keeps_statistics) = (Some(Report { is_one_line: flag == "-t", path }), true);
            }
            "-T" if value.is_empty() => self.keeps_statistics = true,
            "-p" | "-P" | "-h" | "-x" | "-L" | "-i" | "-V" if level == b"all" || self.profile.is_profiled => {
                return self.set_profile(flag, value, option).map_err(Refusal::Error);
            }
            _ if level != b"all" => {
                return refuse("Most RTS options are disabled. Link with -rtsopts to enable them.".into());
            }
            _ if WITHOUT_EFFECT.iter().any(|prefix| text.starts_with(prefix)) => {}
            "-A" => self.nursery = Some(size(value).filter(|&bytes| bytes >= 8192).ok_or_else(bad)?),
            "-H" if value.is_empty() => {}
            "-H" => self.suggested_heap = size(value).ok_or_else(bad)?,
            "-K" => {
                self.stack_limit =
                    Some(size(value).ok_or_else(bad)?).filter(|&bytes| bytes > 0).unwrap_or(Self::default().stack_limit)
            }
            "-M" => self.heap_limit = Some(size(value).filter(|&bytes| bytes > 0).ok_or_else(bad)?),
            "-C" if value.is_empty() => self.time_slice = 0,
            "-C" => self.time_slice = (decimal(value).ok_or_else(bad)?.min(1e6) * 1e9) as i64,
            _ => return refuse(format!("unknown RTS option: {text}\n{USAGE}")),
        }
        Ok(())
    }

    fn set_profile(&mut self, flag: &str, value: &str, option: &[u8]) -> Result<(), String> {
        let (profile, bad) = (&mut self.profile, || format!("bad value in the runtime option {flag}{value}\n{USAGE}"));
        let nanoseconds = || decimal(value).map(|seconds| (seconds.min(1e6) * 1e9) as i64).ok_or_else(bad);
        match (flag, value) {
            ("-p", _) if value.len() > 1 && value.starts_with('o') => profile.stem = Some(option[3..].to_vec()),
            ("-i", _) => profile.census_interval = nanoseconds()?,
            ("-V", _) => profile.tick_interval = nanoseconds()?,
            ("-h", "T") => profile.bands = Some(Bands::Kind),
            ("-h", "") if !profile.is_profiled => profile.bands = Some(Bands::Kind),
            ("-x", _) if value != "c" => return Err(format!("unknown RTS option: {flag}{value}\n{USAGE}")),
            _ if !profile.is_profiled => {
                return Err(format!("the flag {flag}{value} requires the program to be built with -prof"));
            }
            ("-p", "") => profile.format = Some(Format::Text),
            ("-P", "" | "a") | ("-p", "a") => profile.format = Some(Format::Detailed),
            ("-p" | "-P", "j") => profile.format = Some(Format::Json),
            ("-h", "" | "c" | "C") => profile.bands = Some(Bands::Stack),
            ("-h", "m" | "M") => profile.bands = Some(Bands::Module),
            ("-h", "d" | "D") => profile.bands = Some(Bands::Description),
            ("-h", _) => return Err(format!("there is no heap profile -h{value}; use -hc, -hm, -hd or -hT")),
            ("-L", _) => profile.longest_name = value.parse().ok().filter(|&length| length > 0).ok_or_else(bad)?,
            ("-x", _) => profile.shows_exceptions = true,
            _ => return Err(bad()),
        }
        Ok(())
    }

    /// Makes them known to the libraries.
    pub fn publish(&self) {
        IS_THREADED.store(self.is_threaded, Relaxed);
        TIME_SLICE.store(self.time_slice as usize, Relaxed);
        rhc_set_capabilities(self.capabilities);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_is_threaded() -> usize {
    IS_THREADED.load(Relaxed).into()
}

/// In nanoseconds.
#[unsafe(no_mangle)]
extern "C" fn rhc_time_slice() -> usize {
    TIME_SLICE.load(Relaxed)
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_capabilities() -> usize {
    CAPABILITIES.load(Relaxed)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_set_capabilities(count: usize) {
    CAPABILITIES.store(count.max(1), Relaxed);
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_processors() -> usize {
    // SAFETY: the call takes no address.
    usize::try_from(unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(linked: &str, variable: &str, line: &str) -> Result<(Options, Vec<usize>), Refusal> {
        Options::parse(linked.as_bytes(), variable.as_bytes(), &words(line.as_bytes()).collect::<Vec<_>>())
    }

    #[test]
    fn later_sources_win() {
        let (options, kept) = parse("all 1 -K1k -A1.5m -M1g", "-K2k -N3", "p a +RTS -K3w -RTS b --RTS +RTS").unwrap();
        assert_eq!((options.stack_limit, options.nursery, options.capabilities), (24, Some(3 << 19), 3));
        assert_eq!(kept, [0, 1, 5, 7]);
    }

    #[test]
    fn bad_or_forbidden_options_are_refused() {
        for (linked, line) in [
            ("some 0", "-K1m"),
            ("none 0", "-s"),
            ("all 0", "-N2"),
            ("all 0", "-K1x"),
            ("all 0", "-A-1"),
            ("all 0", "é"),
            ("all 0", "-p"),
            ("all 0", "-hc"),
            ("some 0", "-hT"),
            ("all 0p", "-hy"),
            ("all 0p", "-ix"),
        ] {
            assert!(matches!(parse(linked, "", &format!("p +RTS {line}")), Err(Refusal::Error(_))), "{linked}: {line}");
        }
    }
}
