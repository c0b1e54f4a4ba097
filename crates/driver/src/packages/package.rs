//! One package, as its record describes it.

use super::record::Record;
use crate::libraries::is_bundled;
use crate::summary::module_path;
use rhc_span::Symbol;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Package {
    pub id: Symbol,
    /// What its modules are named by: the id, or the bare name of a bundled package.
    pub unit: Symbol,
    pub name: Symbol,
    pub version: Vec<u64>,
    pub depends: Vec<Symbol>,
    pub record: Record,
    /// What `${pkgroot}` stands for in its paths: the folder that holds its database.
    root: PathBuf,
}

/// A module that a package exposes.
pub struct Exposed {
    pub name: Symbol,
    /// For a re-export, the id of the package that defines the module, and its name there.
    pub origin: Option<(Symbol, Symbol)>,
}

impl Package {
    pub fn new(record: Record, root: PathBuf) -> Result<Self, String> {
        let required = |field| match record.get(field) {
            "" => Err(format!("it has no `{field}` field")),
            word if word.contains(|c: char| c.is_whitespace() || c == '/') => Err(format!("`{word}` is no {field}")),
            word => Ok(Symbol::new(word)),
        };
        let (name, version, id) = (required("name")?, required("version")?, required("id")?);
        if is_bundled(id) {
            return Err(format!("the id `{id}` is reserved for the package in rhc"));
        }
        let numbers = version.as_str().split('.').map(str::parse).collect::<Result<_, _>>();
        let version = numbers.map_err(|_| format!("`{version}` is no version"))?;
        let depends = record.words("depends").iter().map(|id| Symbol::new(id)).collect();
        Ok(Self { id, unit: id, name, version, depends, record, root })
    }

    /// Makes it the bundled package of its name.
    pub(super) fn bundled(self) -> Self {
        Self { unit: self.name, ..self }
    }

    pub fn is_bundled(&self) -> bool {
        self.id != self.unit
    }

    /// `containers-0.6.7`
    pub fn label(&self) -> String {
        format!("{}-{}", self.name, self.record.get("version"))
    }

    pub fn is_called(&self, name: &str) -> bool {
        name == self.name.as_str() || name == self.label()
    }

    /// Whether its modules can be imported with no `-package` flag.
    pub fn is_exposed(&self) -> bool {
        self.record.get("exposed").eq_ignore_ascii_case("true")
    }

    pub fn exposed_modules(&self) -> Vec<Exposed> {
        let (words, mut modules) = (self.record.words("exposed-modules"), Vec::<Exposed>::new());
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            match modules.last_mut().filter(|_| word == "from") {
                Some(last) => {
                    let origin = words.next().and_then(|origin| origin.rsplit_once(':'));
                    last.origin = origin.map(|(id, name)| (id.into(), name.into()));
                }
                None => modules.push(Exposed { name: word.into(), origin: None }),
            }
        }
        modules
    }

    pub fn hidden_modules(&self) -> Vec<Symbol> {
        self.record.words("hidden-modules").iter().map(|name| Symbol::new(name)).collect()
    }

    /// The modules that it defines.
    pub fn own_modules(&self) -> Vec<Symbol> {
        let exposed = self.exposed_modules().into_iter().filter(|module| module.origin.is_none());
        exposed.map(|module| module.name).chain(self.hidden_modules()).collect()
    }

    pub fn folders(&self, field: &str) -> Vec<PathBuf> {
        let expand = |word: String| match word.strip_prefix("${pkgroot}") {
            Some(rest) => self.root.join(rest.trim_start_matches('/')),
            None => word.into(),
        };
        self.record.words(field).into_iter().map(expand).collect()
    }

    pub fn root(&self) -> &std::path::Path {
        &self.root
    }

    pub fn interface(&self, module: Symbol, is_profiled: bool) -> Option<PathBuf> {
        self.find("import-dirs", &format!("{}.{}hi", module_path(module), if is_profiled { "p_" } else { "" }))
    }

    /// The archive of one of its `hs-libraries`.
    pub fn archive(&self, library: &str) -> Option<PathBuf> {
        self.find("library-dirs", &format!("lib{library}.a"))
    }

    fn find(&self, field: &str, file: &str) -> Option<PathBuf> {
        self.folders(field).into_iter().map(|folder| folder.join(file)).find(|path| path.is_file())
    }
}
