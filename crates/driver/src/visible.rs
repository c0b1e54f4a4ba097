//! What one module sees of the others: the interfaces of all that it imports, directly or not.
//! Each question is noted, for Note [Recompile when an answer changes].

use crate::graph::{Graph, Node};
use crate::libraries::is_bundled;
use crate::usage::{Question, Usage};
use rhc_core::{Rule, ValueInfo};
use rhc_iface::{Dependency, Part, Section};
use rhc_rename::Exports;
use rhc_span::codec::fingerprint;
use rhc_span::{Module, Name};
use rhc_syntax::ast::Import;
use rhc_types::{Among, Declaration, InstanceHead};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::de::DeserializeOwned;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Visible<'a> {
    graph: &'a Graph,
    /// A real module hides its boot file.
    by_module: FxHashMap<Module, &'a Node>,
    /// The same, without the module's own boot file, whose instances the module declares again.
    others: Vec<&'a Node>,
    /// Those of `others` that are not bundled.
    program: Vec<&'a Node>,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    /// With the answer's fingerprint, where that came at no cost.
    questions: FxHashMap<Question, Option<u64>>,
    /// For each class or family whose instances were read, the fingerprint of each group of them.
    instances: FxHashMap<Name, FxHashMap<Among, u64>>,
    files: Vec<(PathBuf, u128)>,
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
        let program = others.clone().filter(|dependency| !is_bundled(dependency.module.unit()));
        let node = |dependency| &graph[dependency];
        let (others, program) = (others.map(node).collect(), program.map(node).collect());
        Self { graph, by_module, others, program, notes: Mutex::default() }
    }

    /// The exports of the module `key`, which `import` names.
    pub fn exports(&self, import: &Import, key: Dependency) -> Arc<Exports> {
        let items = import.items.as_ref().filter(|_| !import.is_hiding);
        self.note(match is_bundled(key.module.unit()) {
            true => Question::Bundled(key.module),
            false => Question::Exports(key, items.map(|items| items.iter().map(|item| item.name.symbol).collect())),
        });
        self.graph[key].types().exports()
    }

    /// The exports of any of the modules, for a splice. That depends on all their code, so nothing is noted.
    pub fn exports_of(&self, module: Module) -> Option<Arc<Exports>> {
        Some(self.by_module.get(&module)?.types().exports())
    }

    pub fn all_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        self.others.iter().flat_map(|node| node.types().part.all(Section::Instances)).collect()
    }

    /// An entry from the code part of the module that defines `name`.
    pub fn code_entry<T: DeserializeOwned>(&self, section: Section, name: Name) -> Option<T> {
        self.definer(section, name)?.code().part.get(section, Some(name))
    }

    /// Makes the module depend on the answer to a question, such as `Question::Code` for what a splice runs.
    pub fn note(&self, question: Question) {
        self.notes().questions.entry(question).or_default();
    }

    /// Makes the module depend on what the file holds now, or on its absence.
    pub fn note_file(&self, path: &Path) {
        let file = (path.to_owned(), crate::files::fingerprint(path));
        self.notes().files.push(file);
    }

    pub fn files(&self) -> Vec<(PathBuf, u128)> {
        self.notes().files.clone()
    }

    /// All that has been asked, in a fixed order. The imports must have their code.
    pub fn usages(&self) -> Vec<Usage> {
        let mut questions: Vec<_> = self.notes().questions.clone().into_iter().collect();
        questions.sort_unstable();
        let complete = |(question, known): (Question, Option<u64>)| {
            let answer = known.unwrap_or_else(|| self.answer(&question));
            (question, answer)
        };
        questions.into_iter().map(complete).collect()
    }

    /// The fingerprint of today's answer, which is zero if there is none.
    pub fn answer(&self, question: &Question) -> u64 {
        match *question {
            Question::Exports(key, ref labels) => self.graph[key].types().exports().fingerprint(labels.as_deref()),
            Question::Boot(key) => self.graph[key].types().part.fingerprint() as u64,
            Question::Entry(section, name) => {
                (self.by_module.get(&name.module())).and_then(|node| node.entry_fingerprint(section, name)).unwrap_or(0)
            }
            Question::Bundled(module) => self.by_module.contains_key(&module).into(),
            Question::Instances(owner, among) => {
                if !self.notes().instances.contains_key(&owner) {
                    rhc_types::Imports::instances(self, owner);
                }
                self.notes().instances[&owner].get(&among).copied().unwrap_or(0)
            }
            Question::FamilyInstances => fingerprint(&self.family_instances()),
            Question::Rules(head) => rules_fingerprint(&self.others, head),
            Question::Code(key) if self.graph.contains(key) => self.graph.fingerprint(key) as u64,
            Question::Code(_) => 0,
        }
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The module that defines `name`, whose entry is about to be read.
    fn definer(&self, section: Section, name: Name) -> Option<&'a Node> {
        let module = name.module();
        self.note(if is_bundled(module.unit()) { Question::Bundled(module) } else { Question::Entry(section, name) });
        self.by_module.get(&module).copied()
    }

    fn family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        let of_part = |part: &'a Part| {
            let families: Vec<Name> = part.get(Section::Families, None).unwrap_or_default();
            families.into_iter().filter_map(|family| Some((family, part.get(Section::Instances, Some(family))?)))
        };
        self.program.iter().flat_map(|node| of_part(&node.types().part)).collect()
    }
}

fn rules_fingerprint(nodes: &[&Node], head: Name) -> u64 {
    let each = nodes.iter().filter_map(|node| node.code().part.entry_fingerprint(Section::Rules, Some(head)));
    each.fold(0, |earlier, rules| FxBuildHasher.hash_one((earlier, rules)))
}

impl rhc_types::Imports for Visible<'_> {
    fn declaration(&self, name: Name) -> Option<Declaration> {
        self.definer(Section::Declarations, name)?.types().part.get(Section::Declarations, Some(name))
    }

    fn instances(&self, class_or_family: Name) -> Vec<InstanceHead> {
        let of_node = |node: &&Node| node.types().part.get::<Vec<_>>(Section::Instances, Some(class_or_family));
        let heads: Vec<InstanceHead> = self.others.iter().filter_map(of_node).flatten().collect();
        let mut groups = FxHashMap::<Among, u64>::default();
        for InstanceHead { name, constructors } in &heads {
            for among in [Among::All, Among::EndingIn(constructors.last().copied().flatten())] {
                let group = groups.entry(among).or_default();
                *group = FxBuildHasher.hash_one((*group, name, constructors));
            }
        }
        self.notes().instances.insert(class_or_family, groups);
        heads
    }

    fn note_search(&self, class_or_family: Name, among: Among) {
        self.note(Question::Instances(class_or_family, among));
    }

    fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        let instances = self.family_instances();
        self.notes().questions.insert(Question::FamilyInstances, Some(fingerprint(&instances)));
        instances
    }
}

impl rhc_core::Imports for Visible<'_> {
    fn value(&self, name: Name) -> Option<&'static ValueInfo<'static>> {
        self.definer(Section::Values, name)?.code().value(name)
    }

    fn rules(&self, head: Name) -> Vec<&'static Rule<'static>> {
        let nodes: Vec<_> = self.others.iter().copied().filter(|node| !node.code().rules(head).is_empty()).collect();
        self.notes().questions.insert(Question::Rules(head), Some(rules_fingerprint(&nodes, head)));
        nodes.iter().flat_map(|node| node.code().rules(head)).collect()
    }
}
