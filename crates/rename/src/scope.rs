//! The top-level names that a module can see.

// Note [Importing copies nothing]
// `import GHC.Exts` brings well over a thousand names, and a module uses a handful. So an import stays a shared table
// and a filter, and each occurrence asks every import that its qualifier allows.

use crate::entity::{Entity, Exports, label};
use rhc_span::{Name, Namespace, Symbol, builtin};
use rhc_syntax::ast::{Associativity, Fixity};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::sync::Arc;

#[derive(Clone)]
pub struct Scope {
    pub(crate) module_name: Symbol,
    pub(crate) own: Exports,
    /// In a quotation of declarations, `own` holds those. These are the tables around it, from the module's inwards.
    pub(crate) enclosing: Vec<Exports>,
    pub(crate) imports: Vec<Imported>,
    /// See Note [The type checker uses names too].
    pub(crate) consulted: RefCell<FxHashSet<Name>>,
    pub(crate) prompt: Option<crate::Prompt>,
}

#[derive(Clone)]
pub(crate) struct Imported {
    pub exports: Arc<Exports>,
    pub module_name: Symbol,
    pub qualifier: Symbol,
    pub is_qualified_only: bool,
    /// The names in its import list.
    pub listed: FxHashSet<Name>,
    /// Also true when there is no list.
    pub is_hiding: bool,
}

/// How a name is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Written {
    Unqualified,
    Qualified(Symbol),
    /// Any way at all, as the methods of an instance may be in scope.
    AnyWay,
}

impl From<Option<Symbol>> for Written {
    fn from(qualifier: Option<Symbol>) -> Self {
        qualifier.map_or(Self::Unqualified, Self::Qualified)
    }
}

pub(crate) type Candidates<'a> = SmallVec<[&'a Entity; 2]>;

impl Imported {
    pub fn admits(&self, entity: &Entity) -> bool {
        self.listed.contains(&entity.name) != self.is_hiding
    }

    pub fn provides(&self, name: Name, written: Written) -> bool {
        let mut alike = self.exports.spelt(name.namespace(), label(name));
        self.is_written(written) && alike.any(|entity| entity.name == name && self.admits(entity))
    }

    pub fn is_written(&self, written: Written) -> bool {
        match written {
            Written::Unqualified => !self.is_qualified_only,
            Written::Qualified(qualifier) => qualifier == self.qualifier,
            Written::AnyWay => true,
        }
    }
}

impl Scope {
    pub(crate) fn new(module_name: Symbol, imports: Vec<Imported>) -> Self {
        let (own, enclosing, consulted) = Default::default();
        Self { module_name, own, enclosing, imports, consulted, prompt: None }
    }

    /// The module's own entity with this name, or failing that with this label.
    pub fn own_entity(&self, name: Name) -> Option<Name> {
        let alike = || self.own.spelt(name.namespace(), label(name)).map(|entity| entity.name);
        alike().find(|&own| own == name).or_else(|| alike().next())
    }

    /// Whether the module can refer to `name`, with or without a qualifier.
    pub fn can_name(&self, name: Name) -> bool {
        is_built_in_syntax(name) || self.entity(name).is_some()
    }

    /// Like `can_name`, for a program that is valid only if the name is in scope. That counts as a use.
    pub fn contains(&self, name: Name) -> bool {
        self.consulted.borrow_mut().insert(name);
        self.can_name(name)
    }

    /// The fixity of a name that is in scope.
    pub fn fixity(&self, name: Name) -> Fixity {
        if name == builtin::cons() {
            return Fixity { associativity: Associativity::Right, precedence: 5 };
        }
        self.entity(name).map(|entity| entity.fixity).unwrap_or_default()
    }

    pub fn entity(&self, name: Name) -> Option<&Entity> {
        let label = label(name);
        self.search(Written::AnyWay, move |table| table.spelt(name.namespace(), label)).find(|found| found.name == name)
    }

    /// What `select` finds in each table, so far as it is visible when written that way. May hold repeats.
    pub(crate) fn search<'a, I: Iterator<Item = &'a Entity>>(
        &'a self,
        written: Written,
        select: impl Fn(&'a Exports) -> I,
    ) -> impl Iterator<Item = &'a Entity> {
        let sees_own = !matches!(written, Written::Qualified(qualifier) if qualifier != self.module_name);
        // What a quotation declares hides all else that is spelt like it.
        let quoted = [&self.own].into_iter().chain(self.enclosing.iter().rev()).take(self.enclosing.len());
        let hiding =
            quoted.filter(|_| !matches!(written, Written::Qualified(_))).find(|table| select(table).next().is_some());
        let is_hidden = hiding.is_some() && written == Written::Unqualified;
        let own = (sees_own && !is_hidden).then(|| self.enclosing.first().unwrap_or(&self.own));
        let own = [hiding, own].map(|table| table.map(&select)).into_iter().flatten().flatten();
        let imports = self.imports.iter().filter(move |import| !is_hidden && import.is_written(written));
        own.chain(imports.flat_map(move |import| select(&import.exports).filter(|entity| import.admits(entity))))
    }

    /// The distinct entities with this spelling.
    pub(crate) fn lookup(&self, namespace: Namespace, written: Written, label: Symbol) -> Candidates<'_> {
        if let Some(newest) = self.newest(namespace, label).filter(|_| written == Written::Unqualified) {
            return newest;
        }
        let mut found = Candidates::new();
        for entity in self.search(written, |table| table.spelt(namespace, label)) {
            match found.iter_mut().find(|other| other.name == entity.name) {
                // A pattern synonym may be bundled with a type by only one of the imports.
                Some(other) if other.parent.is_none() => *other = entity,
                Some(_) => {}
                None => found.push(entity),
            }
        }
        found
    }

    pub(crate) fn child(&self, parent: Name, namespace: Namespace, label: Symbol) -> Option<&Entity> {
        self.search(Written::AnyWay, move |table| table.spelt(namespace, label))
            .find(|found| found.parent == Some(parent))
    }
}

pub(crate) fn is_built_in_syntax(name: Name) -> bool {
    name.symbol().as_str().starts_with(['(', '[']) || name == builtin::cons()
}
