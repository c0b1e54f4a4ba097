//! Takes one module from its source to its files, unless those are up to date.

use crate::check::{Checked, check};
use crate::failure::Fallible;

use crate::generate::generate;
use crate::graph::{Code, Node, Types};
use crate::log::Log;
use crate::schedule::Schedule;
use crate::summary::Summary;
use crate::visible::Visible;
use crate::{files, stubs};
use rhc_iface::{CStubs, Header, Interface, Part, PartWriter, fingerprint};
use rhc_span::builtin;
use std::fs;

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
        let source = self.source_fingerprint();
        if let Some(old) = self.previous_interface(source) {
            if !schedule.await_code(*index) {
                return Ok(());
            }
            if old.header.imports == visible.fingerprint() {
                old.header.stubs.iter().try_for_each(|stubs| stubs::write_header(stubs, summary))?;
                self.publish_types(old.types);
                self.publish_code(old.code, old.header.object.is_some());
                return Ok(());
            }
        }
        schedule.announce(*index);
        log.skip_lap();
        let Checked { types, program, exported } = check(summary, schedule.flags, schedule.graph, visible, log)?;
        self.publish_types(types);

        if !schedule.await_code(*index) {
            return Ok(());
        }
        log.skip_lap();

        // The primitives are compiled where they are used.
        let has_code = !summary.key.is_boot && summary.key.module != builtin::prim_module();
        let (code, object, c_stubs) = match schedule.flags.backend.emitter().filter(|_| has_code) {
            Some(emitter) => {
                let exported = exported.into_iter().filter(|_| !self.is_program_root()).collect();
                let c_stubs = stubs::describe(&program.stubs, summary)?;
                let (code, mut object) = generate(program, &exported, summary, visible, emitter, log)?;
                if let Some(c_stubs) = &c_stubs {
                    object = stubs::merge(c_stubs, &object, summary)?;
                    stubs::write_header(c_stubs, summary)?;
                }
                (code, Some(object), c_stubs)
            }
            None => (PartWriter::default().finish(), None, None),
        };
        self.write(source, &code, object.as_deref(), c_stubs)?;
        self.publish_code(code, object.is_some());
        log.lap("Write");
        Ok(())
    }

    /// Only the entry point of a main module that nothing imports is needed, which lets the rest be optimised better.
    fn is_program_root(&self) -> bool {
        let run = self.schedule.flags;
        self.summary.key.module.name() == run.main_module
            && !run.is_one_shot()
            && !self.schedule.is_imported(self.index)
    }

    fn source_fingerprint(&self) -> u128 {
        let (Summary { key, path, flags, source, .. }, run) = (self.summary, self.schedule.flags);
        let main = (key.module.name() == run.main_module).then_some((run.main_function, self.is_program_root()));
        // The path is in the messages of failed matches.
        let settings = format!("{:?}", (key.module.unit(), main, run.backend.way(), flags.influence(), path));
        fingerprint(settings.as_bytes()) ^ fingerprint(source.text().as_bytes())
    }

    fn writes_interface(&self) -> bool {
        self.schedule.flags.writes_interfaces || self.schedule.flags.backend.generates_code()
    }

    /// The interface from an earlier run, if nothing but the imported interfaces could have changed since.
    fn previous_interface(&self, source: u128) -> Option<Interface> {
        let Summary { flags, interface_path, object_path, dependencies, .. } = self.summary;
        // `make` runs `-c` because of the files' times, and expects them to change.
        let is_forced = flags.forces_recompilation || self.schedule.flags.is_one_shot();
        if is_forced || !flags.dumps.is_empty() || !self.writes_interface() {
            return None;
        }
        let old = Interface::decode(self.schedule.build_id, &fs::read(interface_path).ok()?)?;
        let is_intact = |(_, expected)| fs::read(object_path).is_ok_and(|object| fingerprint(&object) == expected);
        (old.header.source == source
            && old.header.dependencies == *dependencies
            && old.header.object.is_none_or(is_intact)
            && old.header.stubs.as_ref().is_none_or(|stubs| stubs::are_current(stubs, self.summary)))
        .then_some(old)
    }

    fn publish_types(&self, part: Part) {
        _ = self.node.types.set(Some(Types::new(part)));
        self.schedule.unblock_importers(self.index);
    }

    fn publish_code(&self, part: Part, has_object: bool) {
        _ = self.node.code.set(Some(Code::new(part, has_object.then(|| self.summary.object_path.clone()))));
    }

    fn write(&self, source: u128, code: &Part, object: Option<&[u8]>, stubs: Option<CStubs>) -> Fallible<()> {
        if let Some(object) = object {
            files::write(&self.summary.object_path, object)?;
        }
        if !self.writes_interface() {
            return Ok(());
        }
        let header = Header {
            dependencies: self.summary.dependencies.clone(),
            source,
            imports: self.visible.fingerprint(),
            object: object.map(|object| (object.len() as u64, fingerprint(object))),
            stubs,
        };
        let bytes = Interface::encode(self.schedule.build_id, &header, &self.node.types().part, code);
        files::write(&self.summary.interface_path, &bytes)
    }
}
