//! The table of static pointers. A module's initialiser adds its own, before the runtime starts.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

fn table() -> MutexGuard<'static, BTreeMap<[u64; 2], usize>> {
    static TABLE: Mutex<BTreeMap<[u64; 2], usize>> = Mutex::new(BTreeMap::new());
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The closure hides any other with its key.
///
/// # Safety
/// It is static: the collector follows it from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rhc_add_static_pointer(high: u64, low: u64, closure: usize) {
    crate::callback::shared().exported.push(closure);
    table().insert([high, low], closure);
}

/// Gives 0 if there is none.
#[unsafe(no_mangle)]
extern "C" fn rhc_find_static_pointer(high: u64, low: u64) -> usize {
    table().get(&[high, low]).copied().unwrap_or(0)
}

/// Writes as many keys as there is room for, and gives how many there are.
///
/// # Safety
/// There is that room, aligned for words.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_static_keys(keys: *mut [u64; 2], room: usize) -> usize {
    let table = table();
    // SAFETY: each index is below `room`.
    table.keys().take(room).enumerate().for_each(|(index, &key)| unsafe { keys.add(index).write(key) });
    table.len()
}
