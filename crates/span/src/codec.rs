//! Serialisation of values that hold names. A file has one table of names, and its entries hold indices into it,
//! so each entry decodes alone and interns only the names that it mentions.

use crate::{Module, Name, Namespace, Symbol};
use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

pub use postcard::Error;

#[derive(Default, Serialize, Deserialize)]
struct Table {
    text: String,
    /// Where each symbol ends in `text`.
    symbol_ends: Vec<u32>,
    modules: Vec<(u32, u32)>,
    names: Vec<(u32, Namespace, u32)>,
}

/// Encodes the entries of one file, collecting their names.
#[derive(Default)]
pub struct Encoder {
    table: Table,
    symbols: FxHashMap<Symbol, u32>,
    modules: FxHashMap<Module, u32>,
    names: FxHashMap<Name, u32>,
}

/// Decodes the entries of one file. Cheap to clone, and shared between threads.
#[derive(Clone)]
pub struct Decoder(Arc<Interned>);

struct Interned {
    table: Table,
    symbols: Vec<OnceLock<Symbol>>,
    modules: Vec<OnceLock<Module>>,
    names: Vec<OnceLock<Name>>,
}

// Serde passes no context to the values that it visits.
thread_local! {
    static ENCODER: RefCell<Option<Encoder>> = const { RefCell::new(None) };
    static DECODER: RefCell<Option<Decoder>> = const { RefCell::new(None) };
    static IS_HASHING: Cell<bool> = const { Cell::new(false) };
}

/// A hash of the value in which each name stands for its text, so that it is the same in any file.
pub fn fingerprint<T: Serialize + ?Sized>(value: &T) -> u64 {
    let outer = IS_HASHING.replace(true);
    let bytes = postcard::to_extend(value, Vec::with_capacity(512));
    IS_HASHING.set(outer);
    xxhash_rust::xxh3::xxh3_64(&bytes.expect("writing to memory cannot fail"))
}

impl Encoder {
    /// Appends the encoding of `value` to `bytes`.
    pub fn encode<T: Serialize + ?Sized>(&mut self, value: &T, bytes: &mut Vec<u8>) {
        let outer = ENCODER.replace(Some(std::mem::take(self)));
        *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("writing to memory cannot fail");
        *self = ENCODER.replace(outer).unwrap_or_default();
    }

    /// The table of names, for `Decoder::new`.
    pub fn finish(self) -> Vec<u8> {
        postcard::to_stdvec(&self.table).expect("writing to memory cannot fail")
    }

    fn symbol(&mut self, symbol: Symbol) -> u32 {
        *self.symbols.entry(symbol).or_insert_with(|| {
            self.table.text.push_str(symbol.as_str());
            push(&mut self.table.symbol_ends, self.table.text.len() as u32)
        })
    }

    fn module(&mut self, module: Module) -> u32 {
        if let Some(&index) = self.modules.get(&module) {
            return index;
        }
        let parts = (self.symbol(module.unit()), self.symbol(module.name()));
        *self.modules.entry(module).or_insert(push(&mut self.table.modules, parts))
    }

    fn name(&mut self, name: Name) -> u32 {
        if let Some(&index) = self.names.get(&name) {
            return index;
        }
        let parts = (self.module(name.module()), name.namespace(), self.symbol(name.symbol()));
        *self.names.entry(name).or_insert(push(&mut self.table.names, parts))
    }
}

fn push<T>(items: &mut Vec<T>, item: T) -> u32 {
    items.push(item);
    items.len() as u32 - 1
}

fn cached<T: Copy>(cells: &[OnceLock<T>], index: u32, make: impl FnOnce(usize) -> Option<T>) -> Option<T> {
    let cell = cells.get(index as usize)?;
    cell.get().copied().or_else(|| make(index as usize).map(|value| *cell.get_or_init(|| value)))
}

impl Decoder {
    pub fn new(table: &[u8]) -> Result<Self, Error> {
        let table: Table = postcard::from_bytes(table)?;
        Ok(Self(Arc::new(Interned {
            symbols: vec![OnceLock::new(); table.symbol_ends.len()],
            modules: vec![OnceLock::new(); table.modules.len()],
            names: vec![OnceLock::new(); table.names.len()],
            table,
        })))
    }

    /// Decodes the value at the start of `bytes`.
    pub fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Error> {
        let outer = DECODER.replace(Some(self.clone()));
        let value = postcard::from_bytes(bytes);
        DECODER.set(outer);
        value
    }

    fn symbol(&self, index: u32) -> Option<Symbol> {
        let Table { text, symbol_ends, .. } = &self.0.table;
        cached(&self.0.symbols, index, |index| {
            let start = index.checked_sub(1).map_or(0, |previous| symbol_ends[previous]);
            text.get(start as usize..symbol_ends[index] as usize).map(Symbol::new)
        })
    }

    fn module(&self, index: u32) -> Option<Module> {
        cached(&self.0.modules, index, |index| {
            let (unit, name) = self.0.table.modules[index];
            Some(Module::new(self.symbol(unit)?, self.symbol(name)?))
        })
    }

    fn name(&self, index: u32) -> Option<Name> {
        cached(&self.0.names, index, |index| {
            let (module, namespace, symbol) = self.0.table.names[index];
            Some(Name::new(self.module(module)?, namespace, self.symbol(symbol)?))
        })
    }
}

macro_rules! through_table {
    ($($type:ty: $method:ident),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if IS_HASHING.get() {
                    return serializer.serialize_bytes(&rustc_hash::FxBuildHasher.hash_one(self).to_le_bytes());
                }
                let index = ENCODER.with_borrow_mut(|encoder| encoder.as_mut().map(|encoder| encoder.$method(*self)));
                serializer.serialize_u32(index.ok_or_else(|| S::Error::custom("a name needs an Encoder"))?)
            }
        }
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let index = u32::deserialize(deserializer)?;
                DECODER
                    .with_borrow(|decoder| decoder.as_ref()?.$method(index))
                    .ok_or_else(|| D::Error::custom("a name is not in the file's table"))
            }
        }
    )*};
}
through_table!(Symbol: symbol, Module: module, Name: name);
