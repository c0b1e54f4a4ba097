//! The interfaces of the bundled libraries, read from the folder of a cache that `RHC_FUZZ_LIBRARIES` names.

use rhc_iface::{Interface, Section};
use rhc_rename::Exports;
use rhc_span::{Name, Symbol};
use rhc_types::{Among, Declaration, InstanceHead};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

static FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::var_os("RHC_FUZZ_LIBRARIES").expect("RHC_FUZZ_LIBRARIES is set").into());

/// A cache has a folder for each build of rhc, and in that one for each way.
pub fn build_id() -> &'static str {
    FOLDER.parent().and_then(|build| build.file_name()?.to_str()).expect("RHC_FUZZ_LIBRARIES is a folder of a cache")
}

pub struct Library {
    interface: Interface,
    pub exports: Arc<Exports>,
}

pub fn find(module: Symbol) -> Option<&'static Library> {
    static READ: Mutex<BTreeMap<Symbol, &Library>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().expect("a panic ends the fuzzer");
    if let Some(library) = read.get(&module) {
        return Some(library);
    }
    let bytes = std::fs::read(FOLDER.join(module.as_str().replace('.', "/") + ".hi")).ok()?;
    let interface = Interface::decode(build_id(), &bytes).expect("the cache is whole");
    let exports = Arc::new(interface.types.get(Section::Exports, None)?);
    Some(read.entry(module).or_insert(Box::leak(Box::new(Library { interface, exports }))))
}

/// Some modules, and all that they import.
pub struct Visible(BTreeMap<Symbol, &'static Library>);

impl Visible {
    pub fn new(mut waiting: Vec<Symbol>) -> Option<Self> {
        let mut modules = BTreeMap::new();
        while let Some(module) = waiting.pop() {
            let library = find(module)?;
            if modules.insert(module, library).is_none() {
                waiting.extend(library.interface.header.dependencies.iter().map(|key| key.module.name()));
            }
        }
        Some(Self(modules))
    }
}

impl rhc_types::Imports for Visible {
    fn declaration(&self, name: Name) -> Option<Declaration> {
        self.0.get(&name.module().name())?.interface.types.get(Section::Declarations, Some(name))
    }

    fn instances(&self, owner: Name) -> Vec<InstanceHead> {
        let of_library = |library: &&Library| library.interface.types.get::<Vec<_>>(Section::Instances, Some(owner));
        self.0.values().filter_map(of_library).flatten().collect()
    }

    fn note_search(&self, _: Name, _: Among) {}

    fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        Vec::new()
    }
}
