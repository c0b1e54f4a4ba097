//! The counters of modules that were compiled with `-fhpc`, and the `.tix` file in which they add up over runs.

use crate::os::process;
use std::ffi::{CStr, c_char};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Module {
    name: String,
    hash: u64,
    counters: usize,
    count: usize,
}

/// What a file says of a module.
#[derive(Debug, PartialEq, Eq)]
struct Record {
    /// As it is between the quotes.
    name: String,
    hash: u64,
    counts: Vec<u64>,
}

struct Coverage {
    modules: Vec<Module>,
    /// It is fixed at the start, since the program may change its folder.
    path: Option<PathBuf>,
}

fn coverage() -> MutexGuard<'static, Coverage> {
    static COVERAGE: Mutex<Coverage> = Mutex::new(Coverage { modules: Vec::new(), path: None });
    COVERAGE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A module's initialiser calls it. The name is escaped as in Haskell.
///
/// # Safety
/// The name ends with a zero, and there are so many counters, which last.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_add_counters(name: *const c_char, hash: u64, counters: *const u64, count: usize) {
    // SAFETY: it ends with a zero.
    let name = unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned();
    coverage().modules.push(Module { name, hash, counters: counters as usize, count });
}

fn parse(text: &str) -> Option<Vec<Record>> {
    let record = |text: &str| {
        let (name, rest) = text.split_once('"')?;
        let mut numbers =
            rest.split([' ', '\r', '\n', '\t', ',', '[', ']']).filter(|word| !word.is_empty()).map(str::parse);
        let (hash, count) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
        let counts = numbers.collect::<Result<Vec<u64>, _>>().ok()?;
        (counts.len() as u64 == count).then(|| Record { name: name.into(), hash, counts })
    };
    let list = text.trim().strip_prefix("Tix")?.trim_start().strip_prefix('[')?.strip_suffix(']')?;
    let mut records = list.split("TixModule \"");
    records.next().filter(|before| before.trim().is_empty())?;
    records.map(record).collect()
}

fn show(records: &[Record]) -> String {
    let show = |Record { name, hash, counts }: &Record| {
        let list: Vec<_> = counts.iter().map(u64::to_string).collect();
        format!(" TixModule \"{name}\" {hash} {} [{}]", counts.len(), list.join(","))
    };
    format!("Tix [{}]\n", records.iter().map(show).collect::<Vec<_>>().join(","))
}

impl Coverage {
    fn path(&mut self) -> PathBuf {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let in_folder = |folder: PathBuf| {
            _ = std::fs::create_dir_all(&folder);
            folder.join(process::named_file(&format!("-{}.tix", std::process::id())))
        };
        let choose = || {
            let path = variable("HPCTIXFILE").or_else(|| variable("HPCTIXDIR").map(in_folder));
            let path = path.unwrap_or_else(|| process::named_file(".tix"));
            path.canonicalize().or_else(|_| std::path::absolute(&path)).unwrap_or(path)
        };
        self.path.get_or_insert_with(choose).clone()
    }

    /// The counts of earlier runs. It ends the program if they are of other code.
    fn earlier(&mut self) -> Vec<Record> {
        let path = self.path();
        let refuse = |problem: &str| -> ! {
            process::fail(&format!("{} {problem}; remove it to start counting afresh", path.display()), 1)
        };
        let records = match std::fs::read_to_string(&path) {
            Ok(text) => parse(&text).unwrap_or_else(|| refuse("is not a coverage file")),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            Err(error) => refuse(&format!("cannot be read: {error}")),
        };
        for module in &self.modules {
            let differs =
                |it: &Record| it.name == module.name && (it.hash, it.counts.len()) != (module.hash, module.count);
            if records.iter().any(differs) {
                refuse(&format!("has the counts of another version of {}", module.name));
            }
        }
        records
    }
}

/// Finds out before the program runs whether its counts can be added.
pub fn begin() {
    let mut coverage = coverage();
    if !coverage.modules.is_empty() {
        coverage.earlier();
    }
}

/// # Safety
/// No Haskell code is running.
pub unsafe fn finish() {
    let mut coverage = coverage();
    if coverage.modules.is_empty() {
        return;
    }
    let path = coverage.path();
    // Runs that end at once take turns. The file is replaced, so the lock is on its folder, where the system allows one.
    let _turn = path.parent().map(|folder| File::open(folder).inspect(|folder| _ = folder.lock()));
    let mut records = coverage.earlier();
    for Module { name, hash, counters, count } in coverage.modules.drain(..) {
        // SAFETY: `rhc_add_counters` was promised these, and no code is counting.
        let counts = unsafe { std::slice::from_raw_parts(counters as *const u64, count) };
        match records.iter_mut().find(|record| record.name == name) {
            Some(record) => {
                record.counts.iter_mut().zip(counts).for_each(|(sum, &more)| *sum = sum.saturating_add(more))
            }
            None => records.push(Record { name, hash, counts: counts.to_vec() }),
        }
    }
    replace(&path, &show(&records)).unwrap_or_else(|error| process::cannot_write(&path, error));
}

/// The file has the counts of earlier runs too, which a full disk or a kill must not lose.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let outcome = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
    outcome.inspect_err(|_| _ = std::fs::remove_file(&draft))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_as_it_is_written_and_a_damaged_one_is_refused() {
        let record = |name: &str, counts: &[u64]| Record { name: name.into(), hash: 7, counts: counts.to_vec() };
        let records = [record("p-1/A.B", &[1, 0, 12]), record("Empty", &[])];
        let text = show(&records);
        assert_eq!(parse(&text).unwrap(), records);
        assert_eq!(parse(&text.replace(",12", "")), None);
        assert_eq!(parse(&text[..20]), None);
    }
}
