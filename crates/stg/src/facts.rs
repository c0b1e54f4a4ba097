//! What the code of other modules may assume about a top-level value, and the CAF analysis behind it.

use crate::{Atom, Program, Rhs, Variables};
use rhc_prim::Rep;
use rhc_span::Name;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub shape: Shape,
    /// It is a CAF, or can reach one, so code that mentions it must tell the collector.
    pub reaches_cafs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Function(Arity),
    Constructor,
    Thunk,
    /// It is better to mention this name instead.
    Alias(Name),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arity {
    /// After unarisation, with the void ones.
    pub params: u32,
    /// If so it has a second entry, which takes them in their own registers.
    pub takes_floats: bool,
}

impl Arity {
    pub fn of(params: impl Iterator<Item = Rep>) -> Self {
        params.fold(Self { params: 0, takes_floats: false }, |arity, rep| Self {
            params: arity.params + 1,
            takes_floats: arity.takes_floats || matches!(rep, Rep::Float | Rep::Double),
        })
    }
}

impl Facts {
    /// What is safe to assume of a name from a boot file.
    pub const UNKNOWN: Self = Self::of_shape(Shape::Unknown);

    pub(crate) const fn of_shape(shape: Shape) -> Self {
        Self { shape, reaches_cafs: true }
    }

    /// Before CAF analysis.
    pub(crate) fn of(rhs: &Rhs, variables: &Variables) -> Self {
        Self::of_shape(match *rhs {
            Rhs::Function(params, _) => Shape::Function(Arity::of(params.iter().map(|&param| variables[param].rep))),
            Rhs::Thunk(_) => Shape::Thunk,
            Rhs::Con(..) => Shape::Constructor,
            Rhs::Alias(Atom::Global(name)) => Shape::Alias(name),
            Rhs::Alias(_) => Shape::Unknown,
        })
    }

    pub fn is_value(&self) -> bool {
        matches!(self.shape, Shape::Function(_) | Shape::Constructor)
    }
}

impl Program<'_> {
    /// This stage's part of the interface.
    pub fn facts(&self) -> Vec<(Name, Facts)> {
        let exported = self.bindings.iter().filter(|binding| binding.is_exported);
        exported.map(|binding| (binding.name, self.globals[&binding.name])).collect()
    }
}

/// Spreads `reaches_cafs` from the CAFs, and from imports that have it, to everything that mentions them.
pub(crate) fn find_cafs(program: &mut Program) {
    let mut users: FxHashMap<Name, Vec<Name>> = FxHashMap::default();
    for binding in &program.bindings {
        let facts = program.globals.entry(binding.name).or_insert(Facts::UNKNOWN);
        facts.reaches_cafs = matches!(binding.rhs, Rhs::Thunk(_));
        binding.rhs.for_each_atom(&mut |atom| {
            if let Atom::Global(name) = atom {
                users.entry(name).or_default().push(binding.name);
            }
        });
    }
    let mut work: Vec<Name> = users.keys().copied().filter(|name| program.globals[name].reaches_cafs).collect();
    while let Some(name) = work.pop() {
        for user in users.remove(&name).unwrap_or_default() {
            program.globals.entry(user).and_modify(|facts| facts.reaches_cafs = true);
            work.push(user);
        }
    }
}
