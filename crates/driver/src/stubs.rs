//! The C code of a module's foreign exports and `capi` imports. It becomes part of the module's own object file.

use crate::backend::Backend;
use crate::c_compiler::{self, compiling, feed};
use crate::failure::{Attempt, Fallible};
use crate::files;
use crate::flags::Intermediate;
use crate::summary::Summary;
use rhc_cmm::Label;
use rhc_iface::{CStubs, fingerprint};
use rhc_span::{Diagnostic, Span};
use rhc_types::elaborated::{Program, Stub, StubAction};
use std::fmt::Write;
use std::process::Command;

pub fn describe(stubs: &[Stub], initialiser: &str, summary: &Summary) -> Fallible<Option<CStubs>> {
    if (stubs.is_empty() && initialiser.is_empty()) || summary.flags.backend.generates_javascript() {
        return Ok(None);
    }
    let source = source(stubs) + initialiser;
    Ok(Some(CStubs { inputs: inputs(&source, summary)?, source, header: header(stubs) }))
}

/// Whether the headers and flags that the stubs were compiled with are still the same.
pub fn are_current(stubs: &CStubs, summary: &Summary) -> bool {
    inputs(&stubs.source, summary).is_ok_and(|inputs| inputs == stubs.inputs)
}

pub fn write_header(stubs: &CStubs, summary: &Summary) -> Fallible<()> {
    stubs.header.iter().try_for_each(|header| files::update(&summary.stub_header_path, header.as_bytes()))
}

/// Compiles the stubs, and joins them to the module's object.
pub fn merge(stubs: &CStubs, object: &[u8], summary: &Summary) -> Fallible<Vec<u8>> {
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", &summary.path)?;
    let (haskell, merged) = (folder.path().join("haskell.o"), folder.path().join("merged.o"));
    std::fs::write(&haskell, object).or_cannot("write", &haskell)?;
    let mut command = compiler(&stubs.source, summary)?;
    command.args(["-x", "none", "-r", "-nostdlib", "-Wl,--build-id=none"]).arg(haskell).arg("-o").arg(&merged);
    c_compiler::run(&mut command, &refusal(summary))?;
    std::fs::read(&merged).or_cannot("read", &merged)
}

/// Compiles the stubs of an interpreted module, which has no object file.
pub fn compile(stubs: &[Stub], summary: &Summary) -> Fallible<Vec<u8>> {
    let folder = tempfile::tempdir().or_cannot("make a temporary folder for", &summary.path)?;
    let object = folder.path().join("stubs.o");
    c_compiler::run(compiler(&source(stubs), summary)?.args(["-c", "-o"]).arg(&object), &refusal(summary))?;
    std::fs::read(&object).or_cannot("read", &object)
}

/// Refuses a foreign declaration that the back end cannot make.
pub fn check_supported(program: &Program, summary: &Summary, backend: Backend) -> Fallible<()> {
    let refuse = |span: Option<Span>, what, property: fn(Backend) -> bool| {
        let Some(span) = span.filter(|_| !property(backend)) else { return Ok(()) };
        let error = Diagnostic::error(span, format!("{} cannot {what}", backend.description()));
        let first = if backend.interprets() { "`-fobject-code`, with " } else { "" };
        Err(summary.failure(&error.code(3355).hint(format!("use {first}{}", Backend::those_that(property)))))
    };
    let script = program.stubs.iter().find(|stub| matches!(stub.action, StubAction::Script { .. }));
    refuse(script.map(|stub| stub.span), "import from JavaScript", Backend::generates_javascript)?;
    let export = program.stubs.iter().find(|stub| matches!(stub.action, StubAction::Enter(_)));
    refuse(export.map(|stub| stub.span), "export a function to C", Backend::supports_foreign_exports)?;
    refuse(program.foreign_primops.first().copied(), "import a primop", Backend::supports_foreign_primops)
}

/// Adds the stubs to the module's assembly code, if that has been written, or puts them beside its C.
pub fn append_to_texts(stubs: &CStubs, summary: &Summary) -> Fallible<()> {
    let path_of = |sort| summary.kept.iter().find(|(kept, _)| *kept == sort).map(|(_, path)| path);
    if path_of(Intermediate::C).is_some() {
        files::write_source(&summary.stub_header_path.with_extension("c"), stubs.source.as_bytes())?;
    }
    let Some(path) = path_of(Intermediate::Assembly) else { return Ok(()) };
    let output = c_compiler::run(compiler(&stubs.source, summary)?.args(["-S", "-o", "-"]), &refusal(summary))?;
    // Both number their local labels from zero. From a quotation mark on, a line is the program's own text.
    let relabel = |line: &str| {
        let (code, text) = line.split_at(line.find('"').unwrap_or(line.len()));
        code.replace(".L", ".Lstub") + text + "\n"
    };
    let own: String = String::from_utf8_lossy(&output.stdout).lines().map(relabel).collect();
    files::write(path, (std::fs::read_to_string(path).or_cannot("read", path)? + &own).as_bytes())
}

fn compiler(source: &str, summary: &Summary) -> Fallible<Command> {
    let mut command = compiling(&summary.flags)?;
    command.arg("-iquote").arg(files::folder_of(&summary.path));
    // An undeclared function would be taken to return `int`, and so give a wrong result.
    command.args(["-Werror=implicit-function-declaration", "-x", "c", "-"]);
    feed(&mut command, source)?;
    Ok(command)
}

fn refusal(summary: &Summary) -> String {
    format!("the C compiler refused the foreign declarations of `{}`", summary.path.display())
}

fn inputs(source: &str, summary: &Summary) -> Fallible<u128> {
    let expanded = c_compiler::run(compiler(source, summary)?.args(["-E", "-P"]), &refusal(summary))?.stdout;
    Ok(fingerprint(&expanded) ^ fingerprint(format!("{:?}", summary.flags.tools.c.arguments).as_bytes()))
}

fn prototype(Stub { symbol, parameters, result, .. }: &Stub) -> String {
    let list: Vec<_> = parameters.iter().enumerate().map(|(index, ty)| format!("{ty} rhc_{index}")).collect();
    let list = if list.is_empty() { "void".into() } else { list.join(", ") };
    format!("{} {symbol}({list})", result.as_deref().unwrap_or("void"))
}

fn header(stubs: &[Stub]) -> Option<String> {
    let exports = stubs.iter().filter(|stub| matches!(stub.action, StubAction::Enter(_)));
    let prototypes: String = exports.map(|stub| prototype(stub) + ";\n").collect();
    let for_cpp = |line| format!("#ifdef __cplusplus\n{line}\n#endif\n");
    (!prototypes.is_empty())
        .then(|| format!("#include <HsFFI.h>\n{}{prototypes}{}", for_cpp("extern \"C\" {"), for_cpp("}")))
}

fn source(stubs: &[Stub]) -> String {
    // As in GHC, a header declares all that the system has, and not only what standard C does.
    let mut text = String::from("#ifndef _GNU_SOURCE\n#define _GNU_SOURCE 1\n#endif\n#include <HsFFI.h>\n");
    let mut seen = rustc_hash::FxHashSet::default();
    for header in stubs.iter().flat_map(|stub| &stub.headers).filter(|&header| seen.insert(header)) {
        _ = writeln!(text, "#include \"{header}\"");
    }
    text += "void rhc_call_haskell(void *closure, void *cells);\nvoid rhc_keep_closure(void *closure);\n";
    for stub in stubs {
        let returning = if stub.result.is_some() { "return " } else { "" };
        let arguments: Vec<_> = (0..stub.parameters.len()).map(|index| format!("rhc_{index}")).collect();
        let body = match stub.action {
            StubAction::Call(function) => format!("{returning}{function}({});", arguments.join(", ")),
            StubAction::Read(value) => format!("{returning}{value};"),
            StubAction::Script { .. } => unreachable!("`check_supported` refuses it"),
            StubAction::Enter(entry) => {
                let closure = Label::closure(entry).to_string();
                _ = writeln!(text, "extern char {closure}[];");
                let keep = format!("static void rhc_keep_{}(void) {{ rhc_keep_closure({closure}); }}", stub.symbol);
                _ = writeln!(text, "__attribute__((constructor)) {keep}");
                entering(stub, &closure)
            }
        };
        _ = writeln!(text, "{} {{ {body} }}", prototype(stub));
    }
    text
}

/// Each argument goes in a cell of eight bytes, and the result comes back in the first.
fn entering(stub: &Stub, closure: &str) -> String {
    let mut body = format!("HsWord64 rhc_cells[{}] = {{0}}; ", stub.parameters.len().max(1));
    for index in 0..stub.parameters.len() {
        _ = write!(body, "__builtin_memcpy(rhc_cells + {index}, &rhc_{index}, sizeof rhc_{index}); ");
    }
    _ = write!(body, "rhc_call_haskell({closure}, rhc_cells);");
    if let Some(ty) = &stub.result {
        _ = write!(body, " {ty} rhc_r; __builtin_memcpy(&rhc_r, rhc_cells, sizeof rhc_r); return rhc_r;");
    }
    body
}
