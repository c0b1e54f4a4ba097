//! Stable pointers: numbers that stand for objects, and keep them alive.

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
