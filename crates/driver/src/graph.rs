//! The modules of a build, and the results that they pass to their importers.

// Note [Two results for each module]
// An importer can be renamed and type-checked as soon as its imports have been, while they are still being optimised.
// So a module publishes its `Types` first and its `Code` later. In a chain of modules, checking then runs ahead of
// code generation on another core. Each result is published only after the same result of all its dependencies.

use rhc_core::{Rule, ValueInfo};
use rhc_iface::{Dependency, Interface, Part, Section};
use rhc_rename::Exports;
use rhc_span::Name;
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[derive(Default)]
pub struct Graph(FxHashMap<Dependency, Node>);

pub struct Node {
    pub dependencies: Vec<Dependency>,
    /// `None` if the module failed or was given up.
    pub types: OnceLock<Option<Types>>,
    pub code: OnceLock<Option<Code>>,
}

pub struct Types {
    pub part: Part,
    exports: OnceLock<Arc<Exports>>,
}

pub struct Code {
    pub part: Part,
    pub object: Option<PathBuf>,
    // Decoded Core is never freed, so each entry is decoded once for all importers.
    values: Mutex<FxHashMap<Name, &'static ValueInfo<'static>>>,
    rules: Mutex<FxHashMap<Name, &'static [Rule<'static>]>>,
}

impl Code {
    pub fn new(part: Part, object: Option<PathBuf>) -> Self {
        Self { part, object, values: Mutex::default(), rules: Mutex::default() }
    }

    pub fn value(&self, name: Name) -> Option<&'static ValueInfo<'static>> {
        remembered(&self.values, name, || Some(Box::leak(self.part.get(Section::Values, Some(name))?)))
    }

    pub fn rules(&self, head: Name) -> &'static [Rule<'static>] {
        remembered(&self.rules, head, || Some(Vec::leak(self.part.get(Section::Rules, Some(head))?)))
            .unwrap_or_default()
    }
}

fn remembered<T: Copy>(table: &Mutex<FxHashMap<Name, T>>, name: Name, decode: impl FnOnce() -> Option<T>) -> Option<T> {
    let mut table = table.lock().unwrap_or_else(PoisonError::into_inner);
    table.get(&name).copied().or_else(|| Some(*table.entry(name).or_insert(decode()?)))
}

impl Types {
    pub fn new(part: Part) -> Self {
        Self { part, exports: OnceLock::new() }
    }

    pub fn exports(&self) -> Arc<Exports> {
        self.exports.get_or_init(|| Arc::new(self.part.get(Section::Exports, None).unwrap_or_default())).clone()
    }
}

impl Node {
    pub fn pending(dependencies: Vec<Dependency>) -> Self {
        Self { dependencies, types: OnceLock::new(), code: OnceLock::new() }
    }

    pub fn loaded(Interface { header, types, code }: Interface, object: PathBuf) -> Self {
        let code = Code::new(code, header.object.map(|_| object));
        Self { dependencies: header.dependencies, types: Some(Types::new(types)).into(), code: Some(code).into() }
    }

    /// The types of a module that is known to have been checked.
    pub fn types(&self) -> &Types {
        self.types.get().and_then(Option::as_ref).expect("a module is checked before its importers")
    }

    /// The code of a module that is known to have been compiled.
    pub fn code(&self) -> &Code {
        self.code.get().and_then(Option::as_ref).expect("a module is compiled before its importers")
    }
}

impl Graph {
    pub fn contains(&self, key: Dependency) -> bool {
        self.0.contains_key(&key)
    }

    pub fn insert(&mut self, key: Dependency, node: Node) {
        self.0.insert(key, node);
    }

    /// All that `key` depends on, directly or not, in an order that the imports alone decide.
    pub fn closure(&self, key: Dependency) -> Vec<Dependency> {
        let (mut found, mut seen) = (vec![key], FxHashSet::default());
        let mut next = 0;
        while let Some(&current) = found.get(next) {
            found.extend(self[current].dependencies.iter().filter(|&&dependency| seen.insert(dependency)));
            next += 1;
        }
        found.split_off(1)
    }

    /// Every object file, in the order of the modules' names.
    pub fn objects(&self) -> Vec<PathBuf> {
        let mut nodes: Vec<_> = self.0.iter().collect();
        nodes.sort_unstable_by_key(|&(key, _)| key);
        nodes.into_iter().filter_map(|(_, node)| node.code().object.clone()).collect()
    }
}

impl std::ops::Index<Dependency> for Graph {
    type Output = Node;

    fn index(&self, key: Dependency) -> &Node {
        &self.0[&key]
    }
}
