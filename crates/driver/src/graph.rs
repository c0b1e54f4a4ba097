//! The modules of a build, and the results that they pass to their importers.

// Note [Two results for each module]
// An importer can be renamed and type-checked as soon as its imports have been, while they are still being optimised.
// So a module publishes its `Types` first and its `Code` later. In a chain of modules, checking then runs ahead of
// code generation on another core. Each result is published only after the same result of all its dependencies.

use rhc_core::{Rule, ValueInfo};
use rhc_iface::{Dependency, Header, Interface, Part, PartWriter, Section, fingerprint};
use rhc_rename::{Exports, TopLevel};
use rhc_span::{Name, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::PathBuf;
use std::sync::atomic::AtomicU8;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[derive(Default)]
pub struct Graph {
    nodes: FxHashMap<Dependency, Node>,
    /// The finished nodes that `insert` has replaced. Building into the same graph again reuses those that are up to date.
    earlier: Mutex<FxHashMap<Dependency, Compiled>>,
    /// See Note [The host graph].
    pub host: Option<Box<Graph>>,
}

pub struct Node {
    pub dependencies: Vec<Dependency>,
    /// `None` if the module failed or was given up.
    pub types: OnceLock<Option<Types>>,
    pub code: OnceLock<Option<Code>>,
    /// Set just before the code.
    pub record: OnceLock<Record>,
    fingerprint: OnceLock<u128>,
}

/// What a module was made from.
pub struct Record {
    pub header: Header,
    pub usages: Part,
}

/// All the results of a module.
pub struct Compiled {
    pub record: Record,
    pub types: Types,
    pub code: Code,
}

impl Compiled {
    pub fn new(Interface { header, usages, types, code }: Interface, object: PathBuf) -> Self {
        let code = Code::new(code, header.object.map(|_| object));
        Self { record: Record { header, usages }, types: Types::new(types), code }
    }
}

pub struct Types {
    pub part: Part,
    exports: OnceLock<Arc<Exports>>,
}

pub struct Code {
    pub part: Part,
    pub object: Option<PathBuf>,
    pub bytecode: Option<Arc<rhc_bytecode::Unit>>,
    /// What the prompt sees of an interpreted module.
    pub top_level: Option<Arc<TopLevel>>,
    pub breakpoint_flags: &'static [AtomicU8],
    /// Those that the evaluator must put in the runtime's table, as it loads the code.
    pub static_pointers: Vec<Name>,
    // Decoded Core is never freed, so each entry is decoded once for all importers.
    values: Mutex<FxHashMap<Name, &'static ValueInfo<'static>>>,
    rules: Mutex<FxHashMap<Name, &'static [Rule<'static>]>>,
}

impl Code {
    pub fn new(part: Part, object: Option<PathBuf>) -> Self {
        Self {
            part,
            object,
            bytecode: None,
            top_level: None,
            breakpoint_flags: &[],
            static_pointers: Vec::new(),
            values: Mutex::default(),
            rules: Mutex::default(),
        }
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
        let (types, code, record, fingerprint) = Default::default();
        Self { dependencies, types, code, record, fingerprint }
    }

    pub fn loaded(interface: Interface, object: PathBuf) -> Self {
        let Compiled { record, types, code } = Compiled::new(interface, object);
        let pending = Self::pending(record.header.dependencies.clone());
        Self { types: Some(types).into(), code: Some(code).into(), record: record.into(), ..pending }
    }

    /// A module whose code is in no file of its own.
    pub fn archived(interface: Interface) -> Self {
        let mut node = Self::loaded(interface, PathBuf::new());
        node.code.get_mut().into_iter().flatten().for_each(|code| code.object = None);
        node
    }

    pub fn entry_fingerprint(&self, section: Section, name: Name) -> Option<u64> {
        let part = if section == Section::Declarations { &self.types().part } else { &self.code().part };
        part.entry_fingerprint(section, Some(name))
    }

    /// A module that has types and nothing else.
    pub fn declared(key: Dependency, types: Part) -> Self {
        let (way, dependencies, inputs, files, imports, object, stubs) = Default::default();
        let (header, empty) =
            (Header { key, way, dependencies, inputs, files, imports, object, stubs }, PartWriter::default().finish());
        Self::loaded(Interface { header, usages: empty.clone(), types, code: empty }, PathBuf::new())
    }

    fn into_compiled(self) -> Option<Compiled> {
        Some(Compiled {
            record: self.record.into_inner()?,
            types: self.types.into_inner()??,
            code: self.code.into_inner()??,
        })
    }

    /// The record of a module that is known to have been compiled.
    pub fn record(&self) -> &Record {
        self.record.get().expect("a module is compiled before its importers")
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
        self.nodes.contains_key(&key)
    }

    pub fn insert(&mut self, key: Dependency, node: Node) {
        let replaced = self.nodes.insert(key, node).and_then(Node::into_compiled);
        self.earlier.get_mut().unwrap_or_else(PoisonError::into_inner).extend(replaced.map(|old| (key, old)));
    }

    pub fn get(&self, key: Dependency) -> Option<&Node> {
        self.nodes.get(&key)
    }

    pub fn remove(&mut self, key: Dependency) {
        self.nodes.remove(&key);
        self.take_earlier(key);
    }

    /// Cuts a finished module off from its imports, so that those can be removed.
    pub fn detach(&mut self, key: Dependency) {
        self.fingerprint(key);
        self.nodes.get_mut(&key).into_iter().for_each(|node| node.dependencies = Vec::new());
    }

    pub fn take_earlier(&self, key: Dependency) -> Option<Compiled> {
        self.earlier.lock().unwrap_or_else(PoisonError::into_inner).remove(&key)
    }

    /// Changes when the interface or the code of a compiled module does, or that of anything that it imports.
    pub fn fingerprint(&self, key: Dependency) -> u128 {
        let node = &self[key];
        *node.fingerprint.get_or_init(|| {
            let Header { inputs, files, object, .. } = &node.record().header;
            // Code that is in no file is known by what it was made from.
            let made_from = || rhc_span::codec::fingerprint(&(inputs, files)).into();
            let code = object.map_or_else(made_from, |(_, object)| object);
            let parts = [node.types().part.fingerprint(), node.code().part.fingerprint()];
            fingerprint([code, parts[0], parts[1], self.imports_fingerprint(key)].map(u128::to_le_bytes).as_flattened())
        })
    }

    pub fn imports_fingerprint(&self, key: Dependency) -> u128 {
        // An installed module depends on real modules in place of boot files, and those may lead back to it.
        let imports = self[key].record.get().map_or(&self[key].dependencies, |record| &record.header.dependencies);
        let each = imports
            .iter()
            .filter(|&&import| self.contains(import))
            .map(|&import| rhc_span::with_stack(|| self.fingerprint(import)));
        fingerprint(&each.flat_map(u128::to_le_bytes).collect::<Vec<_>>())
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

    pub fn units(&self) -> FxHashSet<Symbol> {
        self.nodes.keys().map(|key| key.module.unit()).collect()
    }

    /// Every object file, in the order of the modules' names.
    pub fn objects(&self) -> Vec<PathBuf> {
        let mut nodes: Vec<_> = self.nodes.iter().collect();
        nodes.sort_unstable_by_key(|&(key, _)| key);
        nodes.into_iter().filter_map(|(_, node)| node.code().object.clone()).collect()
    }
}

impl std::ops::Index<Dependency> for Graph {
    type Output = Node;

    fn index(&self, key: Dependency) -> &Node {
        &self.nodes[&key]
    }
}
