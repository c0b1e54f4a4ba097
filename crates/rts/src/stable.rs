//! Stable pointers: numbers that stand for objects, and keep them alive. Stable names, which do not.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use crate::capability::Capability;
use crate::gc;
use crate::os::process;
use rustc_hash::FxHashMap;

/// A pointer is an index plus one, so that none is null.
#[derive(Default)]
pub struct StablePointers {
    /// A free entry is 0.
    objects: Vec<usize>,
    free: Vec<usize>,
}

impl StablePointers {
    pub fn insert(&mut self, object: usize) -> usize {
        let index = self.free.pop().unwrap_or_else(|| {
            self.objects.push(0);
            self.objects.len() - 1
        });
        self.objects[index] = object;
        index + 1
    }

    pub fn get(&self, pointer: usize) -> Option<usize> {
        self.objects.get(pointer.wrapping_sub(1)).copied().filter(|&object| object != 0)
    }

    pub fn remove(&mut self, pointer: usize) {
        if self.get(pointer).is_some() {
            self.objects[pointer - 1] = 0;
            self.free.push(pointer - 1);
        }
    }

    pub fn roots(&mut self) -> impl Iterator<Item = &mut usize> {
        self.objects.iter_mut().filter(|object| **object != 0)
    }
}

/// From the address of an object to its `StableName#`. Neither keeps the other alive.
#[derive(Default)]
pub struct StableNames {
    /// Where the object or its name is young.
    pub young: FxHashMap<usize, usize>,
    pub old: FxHashMap<usize, usize>,
    count: usize,
}

impl StableNames {
    /// # Safety
    /// `fresh` is a new `StableName#`, which gets its number here if it is needed.
    pub unsafe fn name(&mut self, object: usize, fresh: usize) -> usize {
        self.old.get(&object).copied().unwrap_or_else(|| {
            *self.young.entry(object).or_insert_with(|| {
                self.count += 1;
                crate::object::store(fresh + rhc_abi::object::PAYLOAD, self.count);
                fresh
            })
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_new_stable_pointer(capability: &mut Capability, object: usize) -> usize {
    capability.stable_pointers.insert(object)
}

#[unsafe(no_mangle)]
extern "C" fn rhc_read_stable_pointer(capability: &mut Capability, pointer: usize) -> usize {
    capability.stable_pointers.get(pointer).unwrap_or_else(|| process::fail("a freed stable pointer was used", 1))
}

#[unsafe(no_mangle)]
extern "C" fn rhc_free_stable_pointer(capability: &mut Capability, pointer: usize) {
    capability.stable_pointers.remove(pointer);
}

/// Gives the object's stable name, which is `fresh` if it had none.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_stable_name(capability: &mut Capability, object: usize, fresh: usize) -> usize {
    capability.stable_names.name(gc::past_indirections(object), fresh)
}
