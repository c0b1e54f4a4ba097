//! `--show-iface` and `--abi-hash`, which read interface files.

use crate::Bundle;
use crate::cache::Cache;
use crate::failure::{Attempt, Fallible};
use crate::flags::Flags;
use crate::graph::{Graph, Node};
use crate::libraries::{Libraries, is_bundled};
use crate::one_shot::read_interface;
use crate::summary::{describe, module_path};
use crate::usage;
use rhc_core::ValueInfo;
use rhc_iface::{Dependency, Interface, Section, fingerprint};
use rhc_span::{Module, Name};
use rhc_types::{Among, Declaration, InstanceHead};
use std::fmt::Write;
use std::path::Path;

/// Stands for all that importers of the modules can see.
pub fn abi_hash(bundle: &Bundle, flags: &Flags) -> Fallible<String> {
    let mut parts = Vec::new();
    for name in &flags.inputs {
        let key = Dependency { module: Module::new(flags.unit, name.as_str().into()), is_boot: false };
        let Interface { types, code, .. } = read_interface(key, flags, bundle.build_id)?;
        parts.extend([types, code].iter().flat_map(|part| part.fingerprint().to_le_bytes()));
    }
    Ok(format!("{:032x}\n", fingerprint(&parts)))
}

pub fn show_interface(bundle: &Bundle, path: &Path, flags: &Flags) -> Fallible<String> {
    let interface = Interface::decode(bundle.build_id, &std::fs::read(path).or_cannot("read", path)?);
    let interface =
        interface.ok_or("it is damaged, or this build of rhc did not write it").or_cannot("understand", path)?;
    let (header, node) = (interface.header.clone(), Node::archived(interface));
    let (types, code) = (&node.types().part, &node.code().part);
    let mut text = format!("interface {} of {}\n", describe(header.key), header.key.module.unit());
    _ = writeln!(text, "  types: {:032x}\n  code: {:032x}", types.fingerprint(), code.fingerprint());
    let mut section = |title: &str, lines: Vec<String>| {
        _ = writeln!(text, "{title}:");
        lines.iter().flat_map(|lines| lines.lines()).for_each(|line| _ = writeln!(text, "  {line}"));
    };
    section("exports", node.types().exports().names().map(|name| name.to_string()).collect());
    let imports: std::collections::BTreeSet<_> =
        header.dependencies.iter().map(|&key| format!("{}:{}", key.module.unit(), describe(key))).collect();
    section("imports", imports.into_iter().collect());
    section("files", header.files.iter().map(|(path, _)| path.display().to_string()).collect());
    let entry = |(question, _)| match question {
        usage::Question::Entry(section, name) => Some(format!("{name} ({section:?})")),
        _ => None,
    };
    section("uses", usage::decode(&node.record().usages).into_iter().filter_map(entry).collect());

    let declared = rhc_types::Interface { declarations: types.all(Section::Declarations), instances: Vec::new() };
    section("declarations", vec![rhc_typecheck::dump(&declared, &Nearby::load(bundle, path, &header, flags)?)]);
    let unfolding = |(name, value): (Name, ValueInfo)| {
        Some(format!("{} = {}", name.symbol(), rhc_core::print_expr(value.unfolding?.expr)))
    };
    section("unfoldings", code.all(Section::Values).into_iter().filter_map(unfolding).collect());
    Ok(text)
}

/// The imported interfaces that can be found. The printer needs them only to leave out kind arguments.
struct Nearby(Graph);

impl Nearby {
    fn load(bundle: &Bundle, path: &Path, header: &rhc_iface::Header, flags: &Flags) -> Fallible<Self> {
        let mut flags = Flags { unit: header.key.module.unit(), ..flags.clone() };
        let depth = Path::new(&module_path(header.key.module.name())).components().count();
        flags.search_path.extend(path.ancestors().nth(depth).map(Path::to_owned));
        let (mut graph, mut waiting, mut bundled) = (Graph::default(), header.dependencies.clone(), Vec::new());
        while let Some(key) = waiting.pop() {
            if is_bundled(key.module.unit()) {
                bundled.push(key);
            } else if !graph.contains(key)
                && let Ok(interface) = read_interface(key, &flags, bundle.build_id)
            {
                waiting.extend(&interface.header.dependencies);
                graph.insert(key, Node::archived(interface));
            }
        }
        Cache::new(bundle.build_id, &Libraries::new(bundle)?, &flags)?.provide(&mut graph, &bundled, &flags)?;
        Ok(Self(graph))
    }
}

impl rhc_types::Imports for Nearby {
    fn declaration(&self, name: Name) -> Option<Declaration> {
        let key = Some(Dependency { module: name.module(), is_boot: false }).filter(|&key| self.0.contains(key))?;
        self.0[key].types().part.get(Section::Declarations, Some(name))
    }

    fn instances(&self, _: Name) -> Vec<InstanceHead> {
        Vec::new()
    }

    fn note_search(&self, _: Name, _: Among) {}

    fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)> {
        Vec::new()
    }
}
