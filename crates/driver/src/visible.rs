//! What one module sees of the others: the interfaces of all that it imports, directly or not.

use crate::graph::{Graph, Node};
use crate::libraries::PACKAGES;
use rhc_core::{Rule, ValueInfo};
use rhc_iface::{Dependency, Section};
use rhc_span::{Module, Name};
use rhc_types::{Declaration, InstanceHead};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

pub struct Visible<'a> {
    /// A real module hides its boot file.
    by_module: FxHashMap<Module, &'a Node>,
    /// The same, without the module's own boot file, whose instances the module declares again.
    others: Vec<&'a Node>,
    /// Those of `others` that are not bundled.
    program: Vec<&'a Node>,
}

impl<'a> Visible<'a> {
    pub fn new(graph: &'a Graph, key: Dependency) -> Self {
        let closure = graph.closure(key);
        let mut chosen = FxHashMap::default();
        for &dependency in &closure {
            *chosen.entry(dependency.module).or_insert(true) &= dependency.is_boot;
        }
        let kept = closure.into_iter().filter(|dependency| chosen[&dependency.module] == dependency.is_boot);
        let by_module = kept.clone().map(|dependency| (dependency.module, &graph[dependency])).collect();
        let others = kept.filter(|dependency| dependency.module != key.module);
        let is_bundled = |module: Module| PACKAGES.iter().any(|(name, _)| module.unit().as_str() == *name);
        let program = others.clone().filter(|dependency| !is_bundled(dependency.module));
        let node = |dependency| &graph[dependency];
        Self { by_module, others: others.map(node).collect(), program: program.map(node).collect() }
    }

    /// Stands for all the interfaces. They must be complete.
    pub fn fingerprint(&self) -> u128 {
        let mut modules: Vec<_> = self.by_module.iter().collect();
        modules.sort_unstable_by_key(|&(module, _)| module);
        let parts = modules.into_iter().flat_map(|(_, node)| [&node.types().part, &node.code().part]);
        rhc_iface::fingerprint(&parts.flat_map(|part| part.fingerprint().to_le_bytes()).collect::<Vec<_>>())
    }

    /// An entry from the code part of the module that defines `name`.
    pub fn code_entry<T: DeserializeOwned>(&self, section: Section, name: Name) -> Option<T> {
        self.by_module.get(&name.module())?.code().part.get(section, Some(name))
    }
}

impl rhc_types::Imports for Visible<'_> {
    fn declaration(&self, name: Name) -> Option<Declaration> {
        self.by_module.get(&name.module())?.types().part.get(Section::Declarations, Some(name))
    }

    fn instances(&self, class_or_family: Name) -> Vec<InstanceHead> {
        let of_node = |node: &&Node| node.types().part.get::<Vec<_>>(Section::Instances, Some(class_or_family));
        self.others.iter().filter_map(of_node).flatten().collect()
    }

    fn program_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        self.program.iter().flat_map(|node| node.types().part.all(Section::Instances)).collect()
    }
}

impl rhc_core::Imports for Visible<'_> {
    fn value(&self, name: Name) -> Option<&'static ValueInfo<'static>> {
        self.by_module.get(&name.module())?.code().value(name)
    }

    fn rules(&self, head: Name) -> Vec<&'static Rule<'static>> {
        self.others.iter().flat_map(|node| node.code().rules(head)).collect()
    }
}
