//! Takes one module from its source to its files, unless those are up to date.

use crate::backend::Backend;
use crate::check::{Checked, check};
use crate::failure::Fallible;
use crate::flags::{Flags, Products, Stop};
use crate::generate::{Product, generate};
use crate::graph::{Code, Compiled, Node, Record, Types};
use crate::log::Log;
use crate::schedule::Schedule;
use crate::summary::{Summary, boot_suffix};
use crate::visible::Visible;
use crate::{files, initialiser, recompile, splice, stubs, usage};
use rhc_iface::{CStubs, Header, Inputs, Interface, Part, PartWriter, fingerprint};
use rhc_span::builtin;
use std::fs;
use std::path::Path;
use std::sync::Arc;

pub struct Job<'a> {
    schedule: &'a Schedule<'a>,
    index: usize,
    summary: &'a Summary,
    node: &'a Node,
    visible: Visible<'a>,
}

impl<'a> Job<'a> {
    pub fn new(schedule: &'a Schedule<'a>, index: usize, summary: &'a Summary) -> Self {
        let (node, visible) = (&schedule.graph[summary.key], Visible::new(schedule.graph, summary.key));
        Self { schedule, index, summary, node, visible }
    }

    /// It succeeds without publishing code if an import fails, since that module reports the failure.
    pub fn run(&self, log: &mut Log) -> Fallible<()> {
        let Self { schedule, index, summary, visible, .. } = self;
        let inputs = recompile::inputs(summary, schedule.flags, self.is_program_root());
        let mut reason = None;
        if let Some(old) = self.earlier() {
            reason = recompile::own_change(&old.record.header, inputs, summary);
            if reason.is_none() {
                if !schedule.await_code(*index) {
                    return Ok(());
                }
                reason = recompile::imported_change(&old.record, schedule.graph, summary.key);
            }
            if reason.is_none() {
                return self.reuse(old);
            }
        }
        schedule.announce(*index, reason);
        summary.includes.iter().for_each(|path| visible.note_file(path));
        if rhc_typecheck::runs_splices(summary.extensions) && !schedule.await_code(*index) {
            return Ok(());
        }
        let Checked { types, program, exported, foreign_objects, top_level, breakpoint_flags, static_pointers } =
            check(summary, schedule.flags, schedule.graph, visible, log)?;
        self.publish_types(types);
        log.end();

        if !schedule.await_code(*index) {
            return Ok(());
        }

        // The primitives are compiled where they are used.
        let has_code = !summary.key.is_boot && summary.key.module != builtin::prim_module();
        let backend = self.backend();
        let (mut code, mut object, mut c_stubs) = (Code::new(PartWriter::default().finish(), None), None, None);
        if has_code && backend.generates_code() {
            let exported = exported.into_iter().filter(|_| !self.is_program_root()).collect();
            stubs::check_supported(&program, summary, backend)?;
            let initialiser = initialiser::source(&program, &static_pointers, summary, visible, backend)?;
            c_stubs = stubs::describe(&program.stubs, &initialiser, summary)?;
            code.static_pointers = if backend.spt_is_dynamic() { static_pointers } else { Vec::new() };
            let product;
            (code.part, product) = generate(program, &exported, summary, visible, backend, log)?;
            match (product, &c_stubs) {
                (Product::Bytecode(mut unit), _) => {
                    Arc::get_mut(&mut unit)
                        .into_iter()
                        .for_each(|unit| unit.objects.extend_from_slice(&foreign_objects));
                    code.bytecode = Some(unit);
                }
                (Product::Object(haskell), None) => object = Some(haskell),
                (Product::Object(haskell), Some(c_stubs)) => {
                    object = Some(stubs::merge(c_stubs, &haskell, summary)?);
                    stubs::write_header(c_stubs, summary)?;
                    stubs::append_to_texts(c_stubs, summary)?;
                }
            }
        }
        log.begin("Write");
        if let Some(object) = object.as_mut().filter(|_| !foreign_objects.is_empty()) {
            *object = splice::merge(object, &foreign_objects, summary)?;
        }
        self.write(inputs, &code.part, object.as_deref(), c_stubs)?;
        code.object = object.map(|_| summary.object_path.clone());
        (code.top_level, code.breakpoint_flags) = (top_level, breakpoint_flags);
        _ = self.node.code.set(Some(code));
        log.end();
        Ok(())
    }

    /// Under `-fno-code`, what a splice may run is interpreted.
    fn backend(&self) -> Backend {
        let Schedule { flags, run_by_splices, .. } = self.schedule;
        if !flags.backend.generates_code() && run_by_splices.contains(&self.summary.key) {
            Backend::BYTECODE
        } else {
            self.summary.flags.backend
        }
    }

    /// Only the entry point of a main module that nothing imports is needed, which lets the rest be optimised better.
    fn is_program_root(&self) -> bool {
        let run = self.schedule.flags;
        self.summary.key.module.name() == run.main_module
            && !run.is_one_shot()
            && !run.is_interactive()
            && !self.schedule.is_imported(self.index)
    }

    fn writes_interface(&self) -> bool {
        let Flags { writes_interfaces, backend, .. } = *self.schedule.flags;
        backend.writes_files() || (writes_interfaces && !backend.interprets())
    }

    /// The results of an earlier build into the same graph, or else those in the module's files.
    fn earlier(&self) -> Option<Compiled> {
        let Summary { key, flags, interface_path, object_path, .. } = self.summary;
        // `make` runs `-c` because of the files' times, and expects them to change.
        if flags.forces_recompilation
            || self.schedule.flags.is_bundled
            || self.schedule.flags.is_one_shot()
            || !flags.dumps.is_empty()
            || self.backend() != flags.backend
        {
            return None;
        }
        self.schedule.graph.take_earlier(*key).or_else(|| {
            let bytes = self.writes_interface().then(|| fs::read(interface_path))?.ok()?;
            let interface = Interface::decode(self.schedule.build_id, &bytes).filter(|old| old.header.key == *key)?;
            Some(Compiled::new(interface, object_path.clone()))
        })
    }

    fn reuse(&self, Compiled { mut record, types, code }: Compiled) -> Fallible<()> {
        record.header.stubs.iter().try_for_each(|stubs| stubs::write_header(stubs, self.summary))?;
        // Bringing this up to date spares the next build the questions.
        let imports = self.schedule.graph.imports_fingerprint(self.summary.key);
        if std::mem::replace(&mut record.header.imports, imports) != imports {
            self.write_interface(&record, &types.part, &code.part)?;
        }
        _ = self.node.record.set(record);
        self.publish_types(types.part);
        _ = self.node.code.set(Some(code));
        Ok(())
    }

    fn publish_types(&self, part: Part) {
        _ = self.node.types.set(Some(Types::new(part)));
        self.schedule.unblock_importers(self.index);
    }

    fn write(&self, inputs: Inputs, code: &Part, object: Option<&[u8]>, stubs: Option<CStubs>) -> Fallible<()> {
        let run = self.schedule.flags;
        if let Some(object) = object.filter(|_| run.stop().and_then(Stop::intermediate).is_none()) {
            self.write_product(&self.summary.object_path, &run.objects, object)?;
        }
        let header = Header {
            key: self.summary.key,
            way: run.way(),
            dependencies: self.summary.dependencies.clone(),
            inputs,
            files: self.visible.files(),
            imports: self.schedule.graph.imports_fingerprint(self.summary.key),
            object: object.map(|object| (object.len() as u64, fingerprint(object))),
            stubs,
        };
        // The bundled modules and the prompt's are built once, so what they use is of no interest.
        let usages = if run.is_bundled || self.summary.typed.is_some() { Vec::new() } else { self.visible.usages() };
        let record = self.node.record.get_or_init(|| Record { header, usages: usage::encode(&usages) });
        self.write_interface(record, &self.node.types().part, code)
    }

    fn write_interface(&self, Record { header, usages }: &Record, types: &Part, code: &Part) -> Fallible<()> {
        if !self.writes_interface() {
            return Ok(());
        }
        let interface =
            Interface { header: header.clone(), usages: usages.clone(), types: types.clone(), code: code.clone() };
        let bytes = interface.encode(self.schedule.build_id);
        self.write_product(&self.summary.interface_path, &self.schedule.flags.interfaces, &bytes)
    }

    fn write_product(&self, path: &Path, products: &Products, bytes: &[u8]) -> Fallible<()> {
        if self.schedule.flags.kept.dynamic {
            files::write(
                &path.with_extension(products.dynamic_suffix.clone() + boot_suffix(self.summary.key.is_boot)),
                bytes,
            )?;
        }
        files::write(path, bytes)
    }
}
