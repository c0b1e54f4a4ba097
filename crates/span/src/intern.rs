//! A process-wide table that keeps one copy of each value.

use rustc_hash::FxHashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

const SHARDS: usize = 64;

/// An interned value. Its hash comes from its content, so it is the same in every run and on every thread.
pub(crate) struct Entry<T: 'static> {
    pub hash: u64,
    pub value: T,
    /// The previous entry with the same hash.
    collision: Option<&'static Entry<T>>,
}

type Shard<T> = Mutex<FxHashMap<u64, &'static Entry<T>>>;

pub(crate) struct Interner<T: 'static>(LazyLock<[Shard<T>; SHARDS]>);

impl<T> Interner<T> {
    pub const fn new() -> Self {
        Self(LazyLock::new(|| std::array::from_fn(|_| Mutex::default())))
    }

    pub fn intern(&self, hash: u64, is_it: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> &'static Entry<T> {
        let mut shard = self.0[(hash >> 32) as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        let collision = shard.get(&hash).copied();
        std::iter::successors(collision, |entry| entry.collision).find(|entry| is_it(&entry.value)).unwrap_or_else(
            || {
                let entry = &*Box::leak(Box::new(Entry { hash, value: make(), collision }));
                shard.insert(hash, entry);
                entry
            },
        )
    }
}
