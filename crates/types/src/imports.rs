//! The types part of an interface, and how the checker asks for other modules'.

use crate::{Binder, Declaration, InstanceHead, Type};
use rhc_span::{Name, Span, Symbol};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// Each element is one lazily decoded entry, keyed by its name.
#[derive(Debug, Default)]
pub struct Interface {
    /// Every declaration of the module, exported or not.
    pub declarations: Vec<(Name, Declaration)>,
    /// The module's instances, grouped by their class or family.
    pub instances: Vec<(Name, Vec<InstanceHead>)>,
}

impl Interface {
    /// The families among the owners of `instances`.
    pub fn families(&self) -> Vec<Name> {
        let of_families = self.declarations.iter().filter(|(_, it)| matches!(it, Declaration::FamilyInstance(_)));
        let names: FxHashSet<_> = of_families.map(|&(name, _)| name).collect();
        let owners = self.instances.iter().filter(|(_, heads)| heads.iter().any(|head| names.contains(&head.name)));
        owners.map(|&(owner, _)| owner).collect()
    }
}

/// A place where the debugger can stop.
#[derive(Debug, Serialize, Deserialize)]
pub struct Breakpoint {
    pub span: Span,
    /// The definitions that it is in, from the outermost.
    pub path: Vec<Symbol>,
    /// The local variables that the expression uses.
    pub names: Vec<Symbol>,
    /// The type variables of the enclosing definitions.
    pub unknowns: Vec<Binder>,
    /// Under `unknowns`, the types of the expression and then of the variables.
    pub types: Vec<Type>,
}

/// The interfaces of a module's transitive imports. The checker remembers the answers, so it asks each question once.
pub trait Imports {
    /// The entry of `Interface::declarations` in the module that defines `name`.
    fn declaration(&self, name: Name) -> Option<Declaration>;

    /// The entries of `Interface::instances` for one class or family, from all the modules, in a fixed order.
    fn instances(&self, class_or_family: Name) -> Vec<InstanceHead>;

    /// Says which of those were looked at, since the module need not be compiled again when others change.
    fn note_search(&self, class_or_family: Name, among: Among);

    /// The entries of `Interface::instances` for families, from the modules that are not bundled, in a fixed order.
    fn program_family_instances(&self) -> Vec<(Name, Vec<InstanceHead>)>;
}

/// Some of the instances of a class or family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Among {
    All,
    /// Those whose last argument has this constructor at its top, or has none.
    EndingIn(Option<Name>),
}
