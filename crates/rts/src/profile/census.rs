//! Counting what is live after a major collection, into a `.hp` file.
//!
//! The collector has just packed the small objects, so they are read in order. Large ones are found from the pointers
//! to them. An object that has no cost-centre stack, such as an array, goes with one that points to it.

use super::stacks::Stack;
use super::{Bands, Run, date};
use crate::capability::Capability;
use crate::heap::Heap;
use crate::object::{Area, cost_centres, frame_pointers, header, header_of, load, name, pointers, size, untag};
use crate::os::process;
use rhc_abi::{Header, Kind, WORD};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

pub struct HeapProfile {
    path: PathBuf,
    file: File,
    bands: Bands,
    pub last_sample: i64,
}

struct Census<'h> {
    heap: &'h Heap,
    is_by_stack: bool,
    /// Of the large objects and, if it matters, of the others that have no stack.
    owners: FxHashMap<usize, usize>,
    unscanned: Vec<usize>,
    /// By stack or by info pointer, which for the threads' own stacks is 0.
    bytes: FxHashMap<usize, usize>,
}

impl HeapProfile {
    pub(super) fn new(path: PathBuf, bands: Bands, run: &Run) -> Self {
        let file = File::create(&path).unwrap_or_else(|error| process::cannot_write(&path, error));
        let (mut profile, job) = (Self { path, file, bands, last_sample: 0 }, run.command().replace(['"', '\n'], "'"));
        profile.write(&format!("JOB \"{job}\"\nDATE \"{}\"\nSAMPLE_UNIT \"seconds\"\nVALUE_UNIT \"bytes\"\n", date()));
        profile.write_sample(0, []);
        profile
    }

    fn write(&mut self, text: &str) {
        self.file.write_all(text.as_bytes()).unwrap_or_else(|error| process::cannot_write(&self.path, error));
    }

    /// Each is written whole, so the file can be drawn while the program runs, or after it is killed.
    pub fn write_sample(&mut self, time: i64, bands: impl IntoIterator<Item = (String, usize)>) {
        self.last_sample = self.last_sample.max(time);
        let time = format!("{}.{:06}", self.last_sample / 1_000_000_000, self.last_sample / 1000 % 1_000_000);
        let lines: String = bands.into_iter().map(|(name, bytes)| format!("{name}\t{bytes}\n")).collect();
        self.write(&format!("BEGIN_SAMPLE {time}\n{lines}END_SAMPLE {time}\n"));
    }

    /// # Safety
    /// A major collection has just ended.
    pub unsafe fn census(&mut self, capability: &Capability, time: i64) {
        let is_by_stack = matches!(self.bands, Bands::Stack | Bands::Module);
        let (owners, unscanned, bytes) = Default::default();
        let mut census = Census { heap: &capability.heap, is_by_stack, owners, unscanned, bytes };
        for thread in capability.threads.slots().map(|slot| &capability.threads[slot]) {
            let words = thread.stack.all_frames().flat_map(|frame| frame_pointers(frame));
            words.for_each(|word| census.claim(load(word), thread.cost_centres));
            *census.bytes.entry(if is_by_stack { thread.cost_centres } else { 0 }).or_default() += thread.stack.bytes();
        }
        census.count();
        let mut bands = BTreeMap::<String, usize>::new();
        for (key, bytes) in census.bytes {
            let name = match self.bands {
                Bands::Kind | Bands::Description if key == 0 => "STACK".into(),
                Bands::Kind => kind_name(key),
                Bands::Description => description(key),
                _ if key == 0 => "SYSTEM".into(),
                Bands::Module => Stack::at(key).centre().module.clone(),
                Bands::Stack => stack_name(Stack::at(key), capability.options.profile.longest_name),
            };
            *bands.entry(name.replace(char::is_whitespace, "_")).or_default() += bytes;
        }
        self.write_sample(time, bands);
    }
}

unsafe fn small_objects(heap: &Heap) -> impl Iterator<Item = usize> {
    let chunks = heap.old.iter().map(|chunk| Area { start: chunk.run.start, size: chunk.filled_to - chunk.run.start });
    chunks.chain([heap.survivors]).flat_map(|area| {
        let within = move |object: usize| Some(object).filter(|&object| object < area.end());
        std::iter::successors(within(area.start), move |&object| within(object + size(object, header_of(object))))
    })
}

impl Census<'_> {
    fn is_large(&self, object: usize) -> bool {
        self.heap.blocks.state(object).is_some() && self.heap.is_pinned(object)
    }

    unsafe fn claim(&mut self, pointer: usize, owner: usize) {
        let object = untag(pointer);
        let is_wanted = match self.is_by_stack {
            true if !self.heap.survivors.contains(object) && self.heap.blocks.state(object).is_none() => false,
            true => cost_centres(object, header_of(object)) == 0,
            false => self.is_large(object),
        };
        if is_wanted && !self.owners.contains_key(&object) {
            self.owners.insert(object, owner);
            self.unscanned.push(object);
        }
    }

    unsafe fn scan(&mut self, object: usize, owner: usize) {
        pointers(object, header_of(object)).words().for_each(|word| self.claim(load(word), owner));
    }

    unsafe fn scan_claimed(&mut self) {
        while let Some(object) = self.unscanned.pop() {
            self.scan(object, self.owners[&object]);
        }
    }

    unsafe fn count(&mut self) {
        for object in small_objects(self.heap) {
            let own = cost_centres(object, header_of(object));
            if own != 0 || !self.is_by_stack {
                self.scan(object, own);
            }
        }
        self.scan_claimed();
        // What only the runtime holds may still lead to a large object.
        if self.is_by_stack {
            small_objects(self.heap).for_each(|object| self.claim(object, 0));
            self.scan_claimed();
        }
        let large: Vec<usize> = self.owners.keys().copied().filter(|&object| self.is_large(object)).collect();
        for object in small_objects(self.heap).chain(large) {
            let (header, own) = (header_of(object), cost_centres(object, header_of(object)));
            let key = match own {
                _ if !self.is_by_stack => load(object),
                0 => self.owners.get(&object).copied().unwrap_or(0),
                _ => own,
            };
            *self.bytes.entry(key).or_default() += size(object, header) - usize::from(own != 0) * WORD;
        }
    }
}

/// The names are GHC's.
unsafe fn kind_name(info: usize) -> String {
    let Header { kind, detail, .. } = header(info);
    let plain = match kind {
        Kind::Constructor => return name(info).unwrap_or("CONSTR".into()),
        Kind::Function if detail == 0 => "PAP",
        Kind::Function => "FUN",
        Kind::Thunk => "THUNK",
        Kind::Selector => "THUNK_SELECTOR",
        Kind::Indirection | Kind::Blackhole => "BLACKHOLE",
        Kind::ByteArray => "ARR_WORDS",
        Kind::Array => "MUT_ARR_PTRS",
        Kind::SmallArray => "SMALL_MUT_ARR_PTRS",
        Kind::MutVar => "MUT_VAR",
        Kind::MVar => "MVAR",
        Kind::Thread => "TSO",
        _ => "PRIM",
    };
    plain.into()
}

/// `Main.Link` for `main:Main.Link`.
pub fn without_unit(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, rest)| rest)
}

/// A constructor with no module, or the definition that a function or thunk is part of.
unsafe fn description(info: usize) -> String {
    let Some(name) = name(info) else { return kind_name(info) };
    if header(info).kind != Kind::Constructor {
        return name;
    }
    let mut rest = without_unit(&name);
    while let Some((_, after)) = rest.split_once('.').filter(|_| rest.starts_with(char::is_uppercase)) {
        rest = after;
    }
    rest.into()
}

fn stack_name(stack: &'static Stack, longest: usize) -> String {
    let label = |level: &Stack| match level.centre() {
        centre if centre.label == "CAF" => format!("{}.CAF", centre.module),
        centre => centre.label.clone(),
    };
    let mut path = stack.levels().map(label).collect::<Vec<_>>().join("/");
    if let Some((end, _)) = path.char_indices().nth(longest) {
        path.replace_range(end.., "...");
    }
    if path.is_empty() { "MAIN".into() } else { format!("({}){path}", stack.number) }
}
