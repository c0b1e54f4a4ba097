//! The files of the JavaScript back end: a module's object, and the script that a program is linked into.

use crate::backend::Backend;
use crate::failure::{Attempt, Failure, Fallible};
use crate::files;
use crate::flags::{Dump, Flags, Linked, Stop};
use crate::inputs::Inputs;
use crate::log::Log;
use object::read::archive::ArchiveFile;
use rhc_javascript::{Import, RUNTIME};
use rhc_types::elaborated::{Stub, StubAction};
use std::path::{Path, PathBuf};

/// It imports every module that the runtime refers to.
pub const RUNTIME_MODULE: &str = "GHC.JS.Prim";

pub fn object(stg: &rhc_stg::Program, stubs: &[Stub], log: &mut Log) -> Result<Vec<u8>, String> {
    let translate = |Stub { symbol, parameters, result, action, .. }: &Stub| {
        let import = match *action {
            StubAction::Call(function) => Import::Function(function),
            StubAction::Read(value) => Import::Value(value),
            StubAction::Script { source, is_interruptible } => {
                let types = [&[result.clone().unwrap_or("void".into())], &parameters[..]].concat();
                Import::Script { source, types, is_interruptible }
            }
            StubAction::Enter(_) => unreachable!("`check_supported` refuses it"),
        };
        rhc_javascript::Stub { symbol: *symbol, import }
    };
    log.begin("JavaScript");
    let text = rhc_javascript::generate(stg, &stubs.iter().map(translate).collect::<Vec<_>>())?;
    log.dump(Dump::JavaScript, || &text);
    Ok(text.into_bytes())
}

/// JavaScript and machine code do not link with each other.
pub fn check_inputs(inputs: &Inputs, flags: &Flags) -> Fallible<()> {
    if flags.backend.generates_javascript() && flags.stop() == Some(Stop::Assembly) {
        return Err(Failure::new("JavaScript has no assembly code").hint("`-ddump-js` shows the code"));
    } else if let Some(path) = inputs.javascript.first().filter(|_| flags.stop().is_some()) {
        let failure = Failure::new(format!("`{}` needs no compiling", path.display()));
        return Err(failure.hint("name it when linking the program"));
    }
    let (foreign, able): (_, fn(Backend) -> bool) = match flags.backend.generates_javascript() {
        true => (inputs.c.iter().chain(&inputs.intermediate).next(), Backend::supports_foreign_primops),
        false => (inputs.javascript.first(), Backend::generates_javascript),
    };
    let Some(path) = foreign.filter(|_| flags.backend.generates_code()) else { return Ok(()) };
    let failure = Failure::new(format!("{} cannot use `{}`", flags.backend.description(), path.display()));
    Err(failure.hint(format!("use {}", Backend::those_that(able))))
}

/// `inputs` are objects and archives of them.
pub fn link(output: &Path, inputs: &[PathBuf], scripts: &[&Path], flags: &Flags) -> Fallible<()> {
    if flags.link.product != Linked::Program || !flags.link.starts_in_haskell() {
        return Err(Failure::new("JavaScript is only linked into a program whose `main` is in Haskell"));
    }
    let mut objects = Vec::new();
    for path in inputs {
        let (name, bytes) = (path.display().to_string(), std::fs::read(path).or_cannot("read", path)?);
        if path.extension().is_some_and(|suffix| suffix == "a") {
            for member in ArchiveFile::parse(&*bytes).or_cannot("understand", path)?.members() {
                let member = member.and_then(|member| member.data(&*bytes)).or_cannot("understand", path)?;
                objects.push((name.clone(), member.to_vec()));
            }
        } else {
            objects.push((name, bytes));
        }
    }
    let read = |path: &Path| crate::text::read_text(path);
    let scripts = scripts.iter().map(|path| read(path)).collect::<Fallible<Vec<String>>>()?.join("\n;");
    let folder = std::env::var_os("RHC_JAVASCRIPT_RUNTIME_DIR").map(PathBuf::from);
    let source = |&(name, text): &(&str, &str)| folder.as_ref().map_or(Ok(text.into()), |it| read(&it.join(name)));
    let runtime = RUNTIME.iter().map(source).collect::<Fallible<Vec<String>>>()?;
    let (runtime, entry) =
        (runtime.iter().map(String::as_str).collect::<Vec<_>>(), rhc_desugar::entry_point(flags.main()));
    let script = rhc_javascript::link(&runtime, &objects, &scripts, entry).or_cannot("link", output)?;
    files::write_executable(output, script.as_ref())
}
