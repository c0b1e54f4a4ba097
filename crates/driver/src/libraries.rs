//! The source of the bundled packages.

use crate::Bundle;
use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::{Flags, ModuleFlags, Tool, Tools};
use crate::summary::Summary;
use rhc_iface::Dependency;
use rhc_span::{Diagnostic, Module, Symbol, builtin};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::path::{Path, PathBuf};

pub struct Bundled {
    pub name: &'static str,
    pub version: &'static str,
    /// The packages that it imports. Through these it may import others.
    pub depends: &'static str,
}

/// The versions of GHC 9.6.6's packages, whose interfaces the bundled ones follow.
pub const PACKAGES: &[Bundled] = &[
    Bundled { name: "array", version: "0.5.6.0", depends: "base" },
    Bundled { name: "base", version: "4.18.2.1", depends: "ghc-bignum ghc-prim rts" },
    Bundled { name: "bytestring", version: "0.11.5.3", depends: "base deepseq ghc-prim template-haskell" },
    Bundled { name: "containers", version: "0.6.7", depends: "array base deepseq template-haskell" },
    Bundled { name: "deepseq", version: "1.4.8.1", depends: "array base" },
    Bundled { name: "directory", version: "1.3.8.5", depends: "base filepath time unix" },
    Bundled { name: "filepath", version: "1.4.300.1", depends: "base bytestring deepseq" },
    Bundled { name: "ghc-bignum", version: "1.3", depends: "ghc-prim rts" },
    Bundled { name: "ghc-prim", version: "0.10.0", depends: "rts" },
    Bundled { name: "mtl", version: "2.3.1", depends: "base transformers" },
    Bundled { name: "pretty", version: "1.1.3.6", depends: "base deepseq" },
    Bundled { name: "process", version: "1.6.19.0", depends: "base unix" },
    Bundled { name: "rts", version: "1.0.2", depends: "" },
    Bundled { name: "stm", version: "2.5.1.0", depends: "array base" },
    Bundled { name: "system-cxx-std-lib", version: "1.0", depends: "" },
    Bundled { name: "template-haskell", version: "2.20.0.0", depends: "base ghc-prim pretty" },
    Bundled { name: "text", version: "2.0.2", depends: "base bytestring deepseq template-haskell" },
    Bundled { name: "time", version: "1.12.2", depends: "base deepseq" },
    Bundled { name: "transformers", version: "0.6.1.0", depends: "base" },
    Bundled { name: "unix", version: "2.8.4.0", depends: "base time" },
];

/// A package, a module that it exposes, and the package that defines that module.
pub const REEXPORTS: &[(&str, &str, &str)] = &[
    ("base", "GHC.Num.BigNat", "ghc-bignum"),
    ("base", "GHC.Num.Integer", "ghc-bignum"),
    ("base", "GHC.Num.Natural", "ghc-bignum"),
];

/// Whether the bundled package `user` may import from `unit`, as cabal is told.
fn reaches(user: &str, unit: &str) -> bool {
    let depends =
        PACKAGES.iter().filter(|package| package.name == user).flat_map(|package| package.depends.split_whitespace());
    user == unit || depends.into_iter().any(|next| reaches(next, unit))
}

pub fn is_bundled(unit: Symbol) -> bool {
    PACKAGES.iter().any(|package| unit.as_str() == package.name)
}

pub struct Libraries {
    /// By module name and whether it is a boot file.
    files: FxHashMap<(Symbol, bool), File>,
    /// What the libraries are compiled with.
    arguments: Vec<String>,
    /// What, apart from the build of rhc, the compiled libraries depend on.
    variation: String,
}

struct File {
    package: Symbol,
    /// As it appears in call stacks.
    path: PathBuf,
    text: Cow<'static, str>,
}

impl Libraries {
    /// The embedded libraries, unless the developers' switches say otherwise.
    pub fn new(bundle: &Bundle) -> Fallible<Self> {
        let variation = std::env::var("RHC_LIBRARY_FLAGS").unwrap_or_default();
        let arguments =
            ["-O2", "-fyield-in-loops", "-XNoImplicitPrelude", "-w"].into_iter().chain(variation.split_whitespace());
        let mut libraries =
            Self { files: FxHashMap::default(), arguments: arguments.map(Into::into).collect(), variation };
        match std::env::var_os("RHC_LIBRARY_DIR") {
            Some(folder) => libraries.add_folder(Path::new(&folder))?,
            None => bundle.libraries.iter().for_each(|&(path, text)| libraries.add(path, text.into())),
        }
        // Its text is generated, and only if it has to be compiled.
        libraries.add("ghc-prim/GHC/Prim.hs", "".into());
        Ok(libraries)
    }

    fn add_folder(&mut self, folder: &Path) -> Fallible<()> {
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let path = entry.or_cannot("read", folder)?.into_path();
            if path.extension().is_some_and(|suffix| suffix == "hs" || suffix == "hs-boot") {
                let text = std::fs::read_to_string(&path).or_cannot("read", &path)?;
                let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
                self.variation.extend([&*name, &text]);
                self.add(&name, text.into());
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &str, text: Cow<'static, str>) {
        if let Some((package, path)) = path.split_once('/')
            && let Some((stem, suffix)) = path.rsplit_once('.')
        {
            let file = File { package: package.into(), path: Path::new("libraries").join(package).join(path), text };
            self.files.insert((stem.replace('/', ".").as_str().into(), suffix == "hs-boot"), file);
        }
    }

    pub fn variation(&self) -> &str {
        &self.variation
    }

    pub fn find(&self, name: Symbol, is_boot: bool) -> Option<Dependency> {
        self.files.get(&(name, is_boot)).map(|file| Dependency { module: Module::new(file.package, name), is_boot })
    }

    pub fn modules(&self) -> impl Iterator<Item = Module> {
        self.files.iter().map(|(&(name, _), file)| Module::new(file.package, name))
    }

    /// The flags for compiling the libraries into `folder`, in the same way as the program.
    pub fn flags(&self, program: &Flags, folder: &Path) -> Fallible<Flags> {
        let mut flags =
            Flags::parse(&self.arguments).map_err(|reason| Failure::new(format!("RHC_LIBRARY_FLAGS: {reason}")))?;
        (flags.objects.folder, flags.interfaces.folder) = (Some(folder.to_owned()), Some(folder.to_owned()));
        let ModuleFlags { target, tools, .. } = &program.module;
        let Tools { llvm_optimiser, llvm_compiler, .. } = tools.clone();
        // Only the choice of programs carries over: arguments would make the cache depend on who filled it.
        let bare = |tool: Tool| Tool { arguments: Vec::new(), ..tool };
        let (c, llvm_optimiser, llvm_compiler) = (bare(tools.c.clone()), bare(llvm_optimiser), bare(llvm_compiler));
        (flags.module.target, flags.module.tools) =
            (target, Tools { c, llvm_optimiser, llvm_compiler, ..flags.module.tools });
        flags.module.measures.is_profiled = program.module.measures.is_profiled;
        flags.backend = program.backend.for_libraries(target);
        flags.module.suit(flags.backend);
        Ok(Flags { jobs: program.jobs, writes_interfaces: true, is_bundled: true, ..flags })
    }

    /// Reads a module that `find` gave.
    pub fn summarise(&self, key: Dependency, flags: &Flags) -> Fallible<Summary> {
        let File { package, path, text } = &self.files[&(key.module.name(), key.is_boot)];
        let text = if key.module == builtin::prim_module() { &rhc_prim::module_source().into() } else { text };
        let mut summary = Summary::new(path, text.as_bytes(), &Flags { unit: *package, ..flags.clone() })?;
        if summary.key != key {
            return Err(Failure::new(format!("`{}` holds the module `{}`", path.display(), summary.key.module)));
        }
        let resolve = |import: &rhc_syntax::ast::Import| {
            let missing = || {
                summary.failure(&Diagnostic::error(import.span, "no package that this one depends on has the module"))
            };
            let found = self.find(import.module.symbol, import.is_source);
            found.filter(|found| reaches(package.as_str(), found.module.unit().as_str())).ok_or_else(missing)
        };
        let mut dependencies = summary.header.imports.iter().map(resolve).collect::<Fallible<Vec<_>>>()?;
        dependencies.extend(self.find(key.module.name(), true).filter(|_| !key.is_boot));
        summary.dependencies = dependencies;
        Ok(summary)
    }
}
