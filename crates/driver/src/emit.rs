//! From Cmm to an object file, by way of whatever tools the back end needs.

mod llvm;

pub use llvm::{is_installed as has_llvm, version as llvm_version};

use crate::backend::{Backend, CodeOutput};
use crate::c_compiler::{self, feed};
use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::{Dump, Flags, Intermediate, Lint, ModuleFlags, Stop};
use crate::generate::lint;
use crate::log::Log;
use crate::render::render;
use rhc_cmm::{Lowering, Program};
use rhc_viac::Form;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Makes the object of one module or file, with the back end and the tools that its flags name.
pub struct Emitter<'e, 'l> {
    pub backend: Backend,
    /// Where each intermediate text goes, if a flag asks for it.
    pub kept: &'e [(Intermediate, PathBuf)],
    pub log: &'e mut Log<'l>,
}

impl Emitter<'_, '_> {
    fn refuse(&self, reason: impl std::fmt::Display) -> Failure {
        Failure::new(format!("cannot generate code for {}: {reason}", self.log.subject))
    }

    /// Gives a text to the flags that ask for it. It is not made unless one does.
    fn offer(&mut self, sort: Intermediate, text: impl FnOnce(&Self) -> Fallible<String>) -> Fallible<()> {
        let path = self.kept.iter().find(|(kept, _)| *kept == sort).map(|(_, path)| path);
        let dump = sort.dump().filter(|dump| self.log.flags.dumps.contains(dump));
        if path.is_some() || dump.is_some() {
            let text = text(self)?;
            path.iter().try_for_each(|path| files::write(path, text.as_bytes()))?;
            dump.into_iter().for_each(|dump| self.log.dump(dump, || &text));
        }
        Ok(())
    }

    pub fn cmm(&mut self, cmm: Program, is_generated: bool) -> Fallible<Vec<u8>> {
        let output = self.backend.code_output().expect("only a back end that makes objects is given Cmm");
        self.log.dump(Dump::Cmm, || &cmm);
        lint(self.log, Lint::Cmm, "code generation", || rhc_cmm::lint(&cmm))?;
        if !self.backend.supports_vectors() && cmm.uses_vectors() {
            let failure = self.refuse(format!("{} has no vector operations", self.log.flags.backend.description()));
            return Err(failure.hint(format!("use {}", Backend::those_that(Backend::supports_vectors))));
        }
        self.log.begin("Lower Cmm");
        let lowering = Lowering { omits_sinking: !self.log.flags.optimisations.sinks_cmm, ..self.backend.lowering() };
        let cmm = rhc_cmm::lower(cmm, lowering).map_err(|reason| self.refuse(reason))?;
        self.log.dump(Dump::LoweredCmm, || &cmm);
        lint(self.log, Lint::Cmm, "lowering", || rhc_cmm::lint(&cmm))?;
        self.log.begin("Emit");
        let object = match output {
            CodeOutput::Direct => {
                self.offer(Intermediate::Assembly, |this| {
                    rhc_ncg::assembly(&cmm).map_err(|reason| this.refuse(reason))
                })?;
                let folder = self.log.flags.measures.has_lines.then(std::env::current_dir).and_then(Result::ok);
                rhc_ncg::object(&cmm, &folder.unwrap_or_default().to_string_lossy())
                    .map_err(|reason| self.refuse(reason))
            }
            CodeOutput::Llvm => {
                let target = self.log.flags.target;
                let (triple, features) = (target.triple, target.llvm_features);
                let ir =
                    rhc_llvm::module(&cmm, rhc_llvm::Options { triple, features, keeps_regions_apart: is_generated });
                self.offer(Intermediate::Llvm, |_| Ok(ir.clone()))?;
                self.llvm(&ir)
            }
            CodeOutput::C(form) => {
                let c = rhc_viac::module(&cmm, form).map_err(|reason| self.refuse(reason))?;
                self.offer(Intermediate::C, |_| Ok(c.clone()))?;
                self.c(&c, form)
            }
            CodeOutput::JavaScript => Err(self.refuse("JavaScript is not made from Cmm")),
        }?;
        self.log.end();
        Ok(object)
    }

    /// Cmm that a person wrote.
    pub fn cmm_text(&mut self, text: &str, style: crate::render::Style) -> Fallible<Vec<u8>> {
        let source = || rhc_syntax::Source::new(&self.log.subject, text.into());
        let program =
            rhc_cmm::parse(text).map_err(|error| Failure::rendered(render(&source(), &error, true, style)))?;
        rhc_cmm::lint(&program).map_err(|reason| self.refuse(reason))?;
        self.cmm(program, false)
    }

    /// Runs a tool on a text, and gives the file that it makes.
    fn through(&self, mut command: Command, text: &str) -> Fallible<Vec<u8>> {
        let folder = tempfile::tempdir().or_cannot("make a temporary folder for", &self.log.subject)?;
        let (output, tool) = (folder.path().join("output"), command.get_program().to_string_lossy().into_owned());
        feed(command.arg("-o").arg(&output).arg("-"), text)?;
        c_compiler::run_aloud(&mut command, &format!("`{tool}` refused the code of {}", self.log.subject))?;
        std::fs::read(&output).or_cannot("read", &output)
    }

    fn c(&mut self, text: &str, form: Form) -> Fallible<Vec<u8>> {
        let ModuleFlags { tools, target, level, .. } = self.log.flags;
        let compile = |this: &Self, stop: Stop| {
            let mut command = tools.c.command(target.c_compiler);
            command.arg(if *level == rhc_optimise::Level::O0 { "-O0" } else { "-O1" }).args(&tools.c.arguments);
            command.args(form.c_flags()).args(["-w", stop.flag(), "-x", "c"]);
            this.through(command, text)
        };
        let assembly = |this: &Self| Ok(String::from_utf8_lossy(&compile(this, Stop::Assembly)?).into_owned());
        if form == Form::Unregisterised {
            self.offer(Intermediate::Assembly, assembly)?;
            return compile(self, Stop::Object);
        }
        let hint = "registerised C needs GCC, as with `-pgmc gcc`; `-unregisterised` suits Clang too";
        let raw = assembly(self).map_err(|failure| failure.hint(hint))?;
        self.offer(Intermediate::RawAssembly, |_| Ok(raw.clone()))?;

        let mangled = rhc_viac::mangle(&raw).map_err(|reason| self.refuse(reason).hint(hint))?;
        self.offer(Intermediate::Assembly, |_| Ok(mangled.clone()))?;
        let mut command = tools.assembler.command(target.c_compiler);
        command.args(&tools.assembler.arguments).args(["-c", "-x", "assembler"]);
        self.through(command, &mangled)
    }
}

/// Whether a file with this suffix joins the back end's pipeline.
pub fn is_intermediate(suffix: &str) -> bool {
    ["cmm", "hc", "ll"].contains(&suffix)
}

/// Compiles a `.cmm`, `.hc` or `.ll` file, and gives the file that it made.
pub fn compile_file(source: &Path, output: Option<&Path>, stop: Stop, run: &Flags) -> Fallible<PathBuf> {
    let product = output.map_or_else(|| c_compiler::product_of(source, stop, run), Path::to_owned);
    let text = rhc_syntax::decode(&crate::text::read_bytes(source)?);
    let mut kept = run.kept.paths(source);
    kept.retain(|(sort, path)| path != source && Some(*sort) != stop.intermediate());
    kept.extend(stop.intermediate().map(|sort| (sort, product.clone())));
    let backend = Some(run.module.backend).filter(|it| it.writes_files()).unwrap_or(Backend::NATIVE);
    let mut log = Log::new(&run.module, source.display().to_string());
    let mut emitter = Emitter { backend, kept: &kept, log: &mut log };
    let is_unregisterised = text.contains(rhc_viac::UNREGISTERISED_MARK);
    let object = match run.suffix_of(source) {
        _ if stop == Stop::Preprocessed => Err(emitter.refuse("it is not preprocessed")),
        "cmm" => emitter.cmm_text(&text, run.style()),
        _ if stop == Stop::C => Err(emitter.refuse("it is past the stage of C")),
        "hc" => emitter.c(&text, if is_unregisterised { Form::Unregisterised } else { Form::Registerised }),
        _ => emitter.llvm(&text),
    }?;
    crate::log::to_stdout(&log.transcript.dumps);
    if stop == Stop::Object {
        files::write(&product, &object)?;
    }
    Ok(product)
}
