//! What each fuzz target does with its input. A panic, a hang or runaway memory is a finding.

mod front_end;
mod libraries;
mod mutate;

// Links to files of the driver that stand alone. They spare the fuzzers a build of the linker and the runtime.
#[allow(dead_code)]
mod record;
#[allow(dead_code)]
mod render;
#[allow(dead_code)]
mod warnings;

pub use front_end::front_end;
pub use mutate::mutate;

use record::Record;
use rhc_iface::{Interface, Part, Section};
use rhc_span::Diagnostic;
use rhc_syntax::{Extension, Extensions, FileOption, Language, Source};

const GHC_VERSION: &str = "9.6.6";

/// Renders diagnostics, which checks their spans. True if none is an error.
fn report(source: &Source, diagnostics: &[Diagnostic]) -> bool {
    for diagnostic in diagnostics {
        render::render(source, diagnostic, diagnostic.is_error(), render::Style::Plain);
    }
    !diagnostics.iter().any(Diagnostic::is_error)
}

/// What the file's `LANGUAGE` pragmas ask for. Its flags are not read, so it can name no program to run.
fn extensions(source: &Source) -> Extensions {
    let options = rhc_syntax::file_options(source.text()).map_err(|error| report(source, &[error]));
    let mut extensions = Language::default().extensions();
    for (_, option) in options.unwrap_or_default() {
        let FileOption::Language(name) = option else { continue };
        extensions = Language::parse(&name).map_or(extensions, Language::extensions);
        Extension::parse(&name).into_iter().for_each(|(extension, is_on)| extensions.set(extension, is_on));
    }
    extensions
}

/// Decoding, literate files, pragmas, the lexer, layout, and the parser of modules and of the prompt's inputs.
pub fn parser(bytes: &[u8]) {
    let source = Source::new("Input.hs", rhc_syntax::decode(bytes));
    let (text, extensions) = (source.text(), extensions(&source));
    _ = rhc_syntax::unlit(text).map_err(|error| report(&source, &[error]));
    report(&source, &rhc_syntax::parse_header(text, extensions).1);
    _ = rhc_syntax::parse_input(text, extensions).map_err(|errors| report(&source, &errors[..1]));
    rhc_syntax::ends_in_block(text, extensions);

    let (module, errors) = rhc_syntax::parse_module(text, extensions);
    errors.iter().for_each(|error| _ = rhc_syntax::extension_clue(&source, error.span, extensions));
    if report(&source, &errors) && report(&source, &module.warnings) {
        rhc_syntax::print_module(&module);
    }
}

/// Cmm text. What the parser and the lint accept goes on to machine code.
pub fn cmm(bytes: &[u8]) {
    let source = Source::new("input.cmm", rhc_syntax::decode(bytes));
    let Ok(program) = rhc_cmm::parse(source.text()).map_err(|error| report(&source, &[*error])) else { return };
    if let Ok(lowered) = rhc_cmm::lint(&program).and_then(|()| rhc_cmm::lower(program, Default::default())) {
        _ = rhc_ncg::object(&lowered, "");
    }
}

/// The mangler, which is the only reader of assembly.
pub fn assembly(bytes: &[u8]) {
    _ = rhc_viac::mangle(&String::from_utf8_lossy(bytes));
}

/// What is read must survive being written, and any text must survive quoting.
pub fn package_record(bytes: &[u8]) {
    let written_and_read = |record: &Record| Record::parse(&record.to_string()).expect("what was written can be read");
    let (text, mut quoted) = (rhc_syntax::decode(bytes), Record::default());
    quoted.set("import-dirs", record::quote(&text));
    assert_eq!(written_and_read(&quoted).words("import-dirs"), [text.as_str()]);

    let Ok(record) = Record::parse(&text) else { return };
    let again = written_and_read(&record);
    for field in ["name", "id", "depends", "exposed-modules", "import-dirs", "ld-options"] {
        assert_eq!(record.words(field), again.words(field));
    }
}

/// An interface file. No mutation passes a checksum, so each part is also read as if it had.
pub fn interface(bytes: &[u8]) {
    let read = |part: &Part| {
        part.try_all::<rhc_iface::Header>(Section::Header);
        part.try_all::<rhc_rename::Exports>(Section::Exports);
        part.try_all::<rhc_types::Declaration>(Section::Declarations);
        part.try_all::<Vec<rhc_types::InstanceHead>>(Section::Instances);
        part.try_all::<rhc_core::ValueInfo>(Section::Values);
        part.try_all::<Vec<rhc_core::Rule>>(Section::Rules);
        part.try_all::<rhc_stg::Facts>(Section::Facts);
    };
    let build_id = libraries::build_id();
    for (_, contents) in Interface::framed_parts(build_id, bytes) {
        Part::parse(contents).iter().for_each(read);
    }
    if let Some(interface) = Interface::decode(build_id, bytes) {
        assert!(interface.encode(build_id) == bytes, "a file that is accepted is the file that was written");
    }
}
