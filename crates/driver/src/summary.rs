//! Reads a source file as far as its imports.

use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, ModuleFlags, Treatment};
use crate::preprocess::{cpp, included_files};
use crate::render::{Style, render};
use rhc_iface::Dependency;
use rhc_span::{Diagnostic, Module, Severity};
use rhc_syntax::ast::Header;
use rhc_syntax::{Extension, Extensions, FileOption, Source};
use std::path::{Path, PathBuf};

/// Spans are 32 bits.
const MAX_SOURCE_BYTES: usize = 1 << 30;

/// A module that is ready to be compiled.
pub struct Summary {
    pub key: Dependency,
    pub path: PathBuf,
    /// Of the file as it is saved.
    pub fingerprint: u128,
    pub source: Source,
    /// The headers that the C preprocessor read, apart from the system's.
    pub includes: Vec<PathBuf>,
    pub flags: ModuleFlags,
    pub extensions: Extensions,
    /// With the implicit import of Prelude.
    pub header: Header,
    /// What each import of the header means, and then any dependencies that are not imports.
    pub dependencies: Vec<Dependency>,
    pub interface_path: PathBuf,
    pub object_path: PathBuf,
    pub stub_header_path: PathBuf,
    /// Warnings about the pragmas.
    pub remarks: Vec<Diagnostic>,
    style: Style,
}

impl Summary {
    /// Leaves the dependencies empty, since finding them is not the same for programs and libraries.
    pub fn new(path: &Path, bytes: &[u8], run: &Flags) -> Fallible<Self> {
        let (file, style) = (path.display().to_string(), run.style());
        let refuse = |text: &str, errors: &[Diagnostic]| {
            let source = Source::new(&file, text.to_owned());
            Failure::rendered(errors.iter().map(|error| render(&source, error, true, style)).collect())
        };
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(Failure::new(format!("`{file}` is too large: the limit is 1 GiB")));
        }
        let mut text = rhc_syntax::decode(bytes);
        if file.ends_with(".lhs") || file.ends_with(".lhs-boot") {
            text = rhc_syntax::unlit(&text).map_err(|error| refuse(&text, &[error]))?;
        }
        // Before the preprocessor has run, a pragma may be one that it will remove.
        let mut flags = run.module.clone();
        let mut applied = apply_pragmas(&mut flags, &text);
        let mut includes = Vec::new();
        if flags.extensions().has(Extension::CPP) {
            text = cpp(path, &text, &flags)?;
            includes = included_files(&text);
            flags = run.module.clone();
            applied = apply_pragmas(&mut flags, &text);
        }
        let remarks = applied.map_err(|error| refuse(&text, &[error]))?;
        // As in GHC, only the command line gets the warning: the file is right for those who compile it.
        flags.suit(run.backend);

        let extensions = flags.extensions();
        let (mut header, errors) = rhc_syntax::parse_header(&text, extensions);
        if !errors.is_empty() {
            return Err(refuse(&text, &errors));
        }
        header.imports.extend(rhc_rename::implicit_prelude(&header, extensions));
        let module = Module::new(run.unit, header.name.map_or("Main".into(), |name| name.symbol));
        let key = Dependency { module, is_boot: file.ends_with("-boot") };
        let [interface_path, object_path] = [&run.interfaces, &run.objects].map(|products| {
            let beside =
                products.folder.as_ref().map_or(path.to_owned(), |folder| folder.join(module_path(module.name())));
            beside.with_extension(format!("{}{}", products.suffix, boot_suffix(key.is_boot)))
        });
        let mut stub_header_path =
            run.stub_folder.as_ref().map_or(path.with_extension(""), |folder| folder.join(module_path(module.name())));
        stub_header_path.as_mut_os_string().push("_stub.h");
        let (path, source, dependencies) = (path.to_owned(), Source::new(&file, text), Vec::new());
        Ok(Self {
            key,
            path,
            fingerprint: rhc_iface::fingerprint(bytes),
            source,
            includes,
            flags,
            extensions,
            header,
            dependencies,
            interface_path,
            object_path,
            stub_header_path,
            remarks,
            style,
        })
    }

    pub fn failure(&self, error: &Diagnostic) -> Failure {
        Failure::rendered(render(&self.source, error, true, self.style))
    }

    fn with_clue(&self, diagnostic: &Diagnostic) -> Diagnostic {
        let clue =
            diagnostic.is_error().then(|| rhc_syntax::extension_clue(&self.source, diagnostic.span, self.extensions));
        match clue.flatten() {
            Some(extension) => Diagnostic { hints: vec![extension.hint()], ..diagnostic.clone() },
            None => diagnostic.clone(),
        }
    }

    /// Renders what the warning flags let through. It is a failure if any of that is fatal.
    pub fn report(&self, diagnostics: &[Diagnostic]) -> Fallible<String> {
        let (mut text, mut has_failed) = (String::new(), false);
        for diagnostic in diagnostics {
            let treatment = match diagnostic.severity {
                Severity::Error => Treatment::Fail,
                Severity::Warning(flag) => self.flags.warnings.treatment(flag),
            };
            if treatment != Treatment::Hide {
                text += &render(&self.source, &self.with_clue(diagnostic), treatment == Treatment::Fail, self.style);
                has_failed |= treatment == Treatment::Fail;
            }
        }
        if has_failed { Err(Failure::rendered(text)) } else { Ok(text) }
    }
}

/// Applies every pragma that makes sense. Gives the first that does not, or else the warnings.
fn apply_pragmas(flags: &mut ModuleFlags, text: &str) -> Result<Vec<Diagnostic>, Diagnostic> {
    let (mut first_error, mut warnings) = (Ok(()), Vec::new());
    flags.remarks.clear();
    for (span, option) in rhc_syntax::file_options(text)? {
        let (result, code) = match option {
            FileOption::Language(name) => (flags.set_language(&name), 46537),
            FileOption::Flags(words) => (flags.apply(&words), 4924),
        };
        first_error = first_error.and(result.map_err(|message| Diagnostic::error(span, message).code(code)));
        warnings.extend(flags.remarks.drain(..).map(|(flag, message)| Diagnostic::warning(flag, span, message)));
    }
    first_error.map(|()| warnings)
}

/// `Data/List` for `Data.List`.
pub fn module_path(name: rhc_span::Symbol) -> String {
    name.as_str().replace('.', "/")
}

pub fn boot_suffix(is_boot: bool) -> &'static str {
    if is_boot { "-boot" } else { "" }
}

/// `M`, or `M[boot]`.
pub fn describe(key: Dependency) -> String {
    format!("{}{}", key.module, if key.is_boot { "[boot]" } else { "" })
}
