//! Reads a source file as far as its imports.

use crate::failure::{Failure, Fallible};
use crate::flags::{Flags, Intermediate, ModuleFlags, Stop, Treatment};
use crate::preprocess::{Preprocessed, preprocess, refusal};
use crate::render::{Style, render};
use crate::session::Typed;
use rhc_iface::Dependency;
use rhc_span::{Diagnostic, Module, Severity};
use rhc_syntax::ast::Header;
use rhc_syntax::{Extensions, Source};
use std::path::{Path, PathBuf};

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
    /// Where the code goes as text, if flags ask for that. The first of a sort counts.
    pub kept: Vec<(Intermediate, PathBuf)>,
    pub stub_header_path: PathBuf,
    /// Warnings about the pragmas.
    pub remarks: Vec<Diagnostic>,
    /// Given if the module is an input at the prompt.
    pub typed: Option<Box<Typed>>,
    style: Style,
}

impl Summary {
    pub fn read(path: &Path, run: &Flags) -> Fallible<Self> {
        let doing = format!("reading the pragmas and imports of `{}`", path.display());
        crate::crash::contain(&doing, || Self::new(path, &crate::text::read_bytes(path)?, run))
    }

    /// Leaves the dependencies empty, since finding them is not the same for programs and libraries.
    pub fn new(path: &Path, bytes: &[u8], run: &Flags) -> Fallible<Self> {
        let file = path.display().to_string();
        let Preprocessed { text, mut flags, remarks, includes } = preprocess(path, bytes, run)?;
        if !run.is_bundled {
            includes.iter().map(PathBuf::as_path).chain([path]).for_each(crate::files::sources::protect);
        }
        // As in GHC, only the command line gets the warning: the file is right for those who compile it.
        flags.suit(run.backend);

        let extensions = flags.extensions();
        let (mut header, errors) = rhc_syntax::parse_header(&text, extensions);
        if !errors.is_empty() {
            return Err(refusal(path, &text, &errors, run));
        }
        header.imports.extend(rhc_rename::implicit_prelude(&header, extensions));
        let module = Module::new(run.unit, header.name.map_or("Main".into(), |name| name.symbol));
        let key = Dependency { module, is_boot: run.suffix_of(path).ends_with("-boot") };
        let [interface_path, object_path] = [&run.interfaces, &run.objects].map(|products| {
            let beside =
                products.folder.as_ref().map_or(path.to_owned(), |folder| folder.join(module_path(module.name())));
            beside.with_extension(format!("{}{}", products.suffix, boot_suffix(key.is_boot)))
        });
        let mut stub_header_path =
            run.stub_folder.as_ref().map_or(path.with_extension(""), |folder| folder.join(module_path(module.name())));
        stub_header_path.as_mut_os_string().push("_stub.h");
        let mut kept = run.kept.paths(path);
        let last = run.stop().and_then(Stop::intermediate);
        kept.splice(0..0, last.map(|sort| (sort, run.output.clone().unwrap_or(path.with_extension(sort.suffix())))));
        let (fingerprint, source) = (rhc_iface::fingerprint(bytes), Source::new(&file, text));
        let bare = Self::without_files(key, path.to_owned(), source, flags, run);
        Ok(Self { fingerprint, includes, header, interface_path, object_path, kept, stub_header_path, remarks, ..bare })
    }

    /// For a text that was typed at the prompt. It has no header and no files.
    pub fn of_input(module: Module, text: &str, run: &Flags) -> Self {
        const NAME: &str = "<interactive>";
        let mut flags = run.module.clone();
        flags.measures = Default::default();
        Self::without_files(
            Dependency { module, is_boot: false },
            NAME.into(),
            Source::new(NAME, text.into()),
            flags,
            run,
        )
    }

    fn without_files(key: Dependency, path: PathBuf, source: Source, flags: ModuleFlags, run: &Flags) -> Self {
        let (includes, header, dependencies, interface_path, object_path, kept, stub_header_path, remarks) =
            Default::default();
        Self {
            key,
            path,
            fingerprint: 0,
            source,
            includes,
            extensions: flags.extensions(),
            flags,
            header,
            dependencies,
            interface_path,
            object_path,
            kept,
            stub_header_path,
            remarks,
            typed: None,
            style: run.style(),
        }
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
