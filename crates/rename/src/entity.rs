//! Top-level entities, and tables that find them by name or by parent.

use rhc_span::{Name, Namespace, Symbol};
use rhc_syntax::ast::Fixity;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::sync::OnceLock;

/// All that the renamer knows of a top-level name. A module that re-exports it repeats this,
/// so renaming reads the interfaces of direct imports only.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entity {
    pub name: Name,
    /// The type or class that brings it along in `T(..)`.
    pub parent: Option<Name>,
    pub sort: Sort,
    pub fixity: Fixity,
    /// The text of its `DEPRECATED` or `WARNING` pragma.
    pub warning: Option<Symbol>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Sort {
    Plain,
    /// A data constructor or pattern synonym, with the selectors of its fields.
    Constructor {
        fields: Box<[Name]>,
        has_arguments: bool,
        is_synonym: bool,
    },
    Field {
        has_selector: bool,
    },
}

const SELECTOR_PREFIX: &str = "$sel:";

/// The name of a selector that cannot be spelt like its field, because other entities of the module may be.
pub(crate) fn mangled_selector(label: Symbol, constructor: Symbol) -> Symbol {
    Symbol::new(&format!("{SELECTOR_PREFIX}{label}:{constructor}"))
}

/// How the user writes a name.
pub fn label(name: Name) -> Symbol {
    let mangled = name.symbol().as_str().strip_prefix(SELECTOR_PREFIX).and_then(|rest| rest.rsplit_once(':'));
    mangled.map_or(name.symbol(), |(label, _)| label.into())
}

impl Entity {
    pub(crate) fn new(name: Name, parent: Option<Name>, sort: Sort) -> Self {
        Self { name, parent, sort, fixity: Fixity::default(), warning: None }
    }

    pub(crate) fn is_field(&self) -> bool {
        matches!(self.sort, Sort::Field { .. })
    }

    /// Whether an expression can refer to it.
    pub(crate) fn is_term(&self) -> bool {
        !matches!(self.sort, Sort::Field { has_selector: false })
    }

    /// Whether it may be defined or exported beside an entity that is spelt the same.
    pub(crate) fn can_coexist(&self, other: &Self, allows_duplicate_fields: bool) -> bool {
        if self.is_field() && other.is_field() { allows_duplicate_fields } else { !self.is_term() || !other.is_term() }
    }
}

/// The entities that a module exports, or defines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exports {
    entities: Vec<Entity>,
    /// The text of a `DEPRECATED` or `WARNING` pragma on the whole module.
    pub(crate) warning: Option<Symbol>,
    /// Whether Safe Haskell may import the module.
    pub(crate) is_safe: bool,
    /// Each pattern synonym or field of one that the export list puts under a type, with that type.
    #[serde(skip)]
    pub bundled: Vec<(rhc_span::Span, Name, Name)>,
    #[serde(skip)]
    index: OnceLock<Index>,
}

#[derive(Clone, Debug, Default)]
struct Index {
    by_label: FxHashMap<(Namespace, Symbol), SmallVec<[u32; 2]>>,
    by_parent: FxHashMap<Name, Vec<u32>>,
}

impl Index {
    fn add(&mut self, position: usize, entity: &Entity) {
        self.by_label.entry((entity.name.namespace(), label(entity.name))).or_default().push(position as u32);
        if let Some(parent) = entity.parent {
            self.by_parent.entry(parent).or_default().push(position as u32);
        }
    }
}

impl Exports {
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.entities.iter().map(|entity| entity.name)
    }

    /// A hash of all the exports, or of those that an import list with these names could bring in.
    pub fn fingerprint(&self, labels: Option<&[Symbol]>) -> u64 {
        let Some(labels) = labels else { return rhc_span::codec::fingerprint(self) };
        let spaces = [Namespace::Value, Namespace::Constructor, Namespace::Type];
        let named = labels.iter().flat_map(|&label| spaces.into_iter().flat_map(move |space| self.spelt(space, label)));
        let entities: Vec<_> =
            named.flat_map(|entity| [entity].into_iter().chain(self.children(entity.name))).collect();
        rhc_span::codec::fingerprint(&(entities, self.warning, self.is_safe))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            index.by_label.reserve(self.entities.len());
            self.entities.iter().enumerate().for_each(|(position, entity)| index.add(position, entity));
            index
        })
    }

    pub(crate) fn push(&mut self, entity: Entity) {
        if let Some(index) = self.index.get_mut() {
            index.add(self.entities.len(), &entity);
        }
        self.entities.push(entity);
    }

    /// Lets the newest entity be found by a second spelling. See Note [Unique names are spelt differently].
    pub(crate) fn alias_last(&mut self, namespace: Namespace, spelling: Symbol) {
        let last = self.entities.len() as u32 - 1;
        self.index();
        self.index
            .get_mut()
            .into_iter()
            .for_each(|index| index.by_label.entry((namespace, spelling)).or_default().push(last));
    }

    fn at<'a>(&'a self, positions: Option<&'a [u32]>) -> impl Iterator<Item = &'a Entity> {
        positions.unwrap_or_default().iter().map(|&position| &self.entities[position as usize])
    }

    pub fn spelt(&self, namespace: Namespace, label: Symbol) -> impl Iterator<Item = &Entity> {
        self.at(self.index().by_label.get(&(namespace, label)).map(SmallVec::as_slice))
    }

    pub(crate) fn children(&self, parent: Name) -> impl Iterator<Item = &Entity> {
        self.at(self.index().by_parent.get(&parent).map(Vec::as_slice))
    }

    /// Changes the entities with this spelling in every namespace, and says whether there are any.
    pub(crate) fn update(&mut self, label: Symbol, mut change: impl FnMut(&mut Entity)) -> bool {
        let spaces = [Namespace::Value, Namespace::Constructor, Namespace::Type];
        let found = spaces.iter().filter_map(|&space| self.index().by_label.get(&(space, label)));
        let positions: Vec<u32> = found.flatten().copied().collect();
        positions.iter().for_each(|&position| change(&mut self.entities[position as usize]));
        !positions.is_empty()
    }
}
