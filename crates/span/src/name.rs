//! Interned strings, modules and top-level names. Each is one word, compared by identity.

use crate::intern::{Entry, Interner};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

/// An interned string.
#[derive(Clone, Copy)]
pub struct Symbol(&'static Entry<Box<str>>);

/// A module of a package.
#[derive(Clone, Copy)]
pub struct Module(&'static Entry<(Symbol, Symbol)>);

/// A top-level entity, named by the module that defines it.
#[derive(Clone, Copy)]
pub struct Name(&'static Entry<(Module, Namespace, Symbol)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Namespace {
    /// Variables, methods and record fields.
    Value,
    /// Data constructors and pattern synonyms.
    Constructor,
    /// Type constructors, families and classes.
    Type,
}

macro_rules! interned_traits {
    ($($type:ty),*) => {$(
        impl PartialEq for $type {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }
        impl Eq for $type {}
        impl Hash for $type {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u64(self.0.hash);
            }
        }
        /// Alphabetical, so that sorting does not depend on the order of interning.
        impl Ord for $type {
            fn cmp(&self, other: &Self) -> Ordering {
                if self == other { Ordering::Equal } else { self.0.value.cmp(&other.0.value) }
            }
        }
        impl PartialOrd for $type {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }
        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}
interned_traits!(Symbol, Module, Name);

fn intern_parts<T: Copy + Eq + Hash>(table: &Interner<T>, parts: T) -> &'static Entry<T> {
    table.intern(rustc_hash::FxBuildHasher.hash_one(parts), |other| *other == parts, || parts)
}

impl Symbol {
    pub fn new(text: &str) -> Self {
        static TABLE: Interner<Box<str>> = Interner::new();
        Self(TABLE.intern(xxhash_rust::xxh3::xxh3_64(text.as_bytes()), |other| **other == *text, || text.into()))
    }

    #[inline]
    pub fn as_str(self) -> &'static str {
        &self.0.value
    }
}

impl From<&str> for Symbol {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl Module {
    /// `unit` is the bare package name for bundled packages, and `main` for a program.
    pub fn new(unit: Symbol, name: Symbol) -> Self {
        static TABLE: Interner<(Symbol, Symbol)> = Interner::new();
        Self(intern_parts(&TABLE, (unit, name)))
    }

    pub fn named(unit: &str, name: &str) -> Self {
        Self::new(unit.into(), name.into())
    }

    #[inline]
    pub fn unit(self) -> Symbol {
        self.0.value.0
    }

    #[inline]
    pub fn name(self) -> Symbol {
        self.0.value.1
    }
}

impl Name {
    pub fn new(module: Module, namespace: Namespace, symbol: Symbol) -> Self {
        static TABLE: Interner<(Module, Namespace, Symbol)> = Interner::new();
        Self(intern_parts(&TABLE, (module, namespace, symbol)))
    }

    #[inline]
    pub fn module(self) -> Module {
        self.0.value.0
    }

    #[inline]
    pub fn namespace(self) -> Namespace {
        self.0.value.1
    }

    #[inline]
    pub fn symbol(self) -> Symbol {
        self.0.value.2
    }

    /// A value of the same module that is generated from this entity, such as `$dmshow` from `show`.
    pub fn derived(self, prefix: &str) -> Self {
        Self::new(self.module(), Namespace::Value, Symbol::new(&format!("{prefix}{}", self.symbol())))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.module(), self.symbol())
    }
}
