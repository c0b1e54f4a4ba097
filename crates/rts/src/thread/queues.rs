//! Numbered queues of threads, as linked lists in one table, so that any entry can be removed at once.

use super::Slot;
use rustc_hash::FxHashMap;

/// An index into the table.
pub type Place = usize;

#[derive(Clone, Copy)]
struct Entry {
    queue: usize,
    thread: Slot,
    /// The list is circular.
    previous: Place,
    next: Place,
}

#[derive(Default)]
pub struct Queues {
    entries: Vec<Entry>,
    free: Vec<Place>,
    /// An empty queue has none.
    fronts: FxHashMap<usize, Place>,
}

impl Queues {
    pub fn push_back(&mut self, queue: usize, thread: Slot) -> Place {
        let place = self.free.pop().unwrap_or(self.entries.len());
        let next = *self.fronts.entry(queue).or_insert(place);
        let previous = if next == place { place } else { self.entries[next].previous };
        let entry = Entry { queue, thread, previous, next };
        if place == self.entries.len() {
            self.entries.push(entry)
        } else {
            self.entries[place] = entry
        }
        (self.entries[previous].next, self.entries[next].previous) = (place, place);
        place
    }

    pub fn push_front(&mut self, queue: usize, thread: Slot) -> Place {
        let place = self.push_back(queue, thread);
        self.fronts.insert(queue, place);
        place
    }

    pub fn remove(&mut self, place: Place) {
        let Entry { queue, previous, next, .. } = self.entries[place];
        (self.entries[previous].next, self.entries[next].previous) = (next, previous);
        if next == place {
            self.fronts.remove(&queue);
        } else if let Some(front) = self.fronts.get_mut(&queue).filter(|front| **front == place) {
            *front = next;
        }
        self.free.push(place);
    }

    pub fn first(&self, queue: usize) -> Option<Slot> {
        self.fronts.get(&queue).map(|&front| self.entries[front].thread)
    }

    pub fn last(&self, queue: usize) -> Option<Slot> {
        self.fronts.get(&queue).map(|&front| self.entries[self.entries[front].previous].thread)
    }

    pub fn threads(&self, queue: usize) -> impl Iterator<Item = Slot> {
        let front = self.fronts.get(&queue).copied();
        let places = std::iter::successors(front, move |&place| {
            Some(self.entries[place].next).filter(|&next| Some(next) != front)
        });
        places.map(|place| self.entries[place].thread)
    }
}

#[test]
fn entries_leave_from_anywhere() {
    let mut queues = Queues::default();
    let [first, middle, last] = [1, 2, 3].map(|thread| queues.push_back(7, thread));
    queues.push_back(8, 9);
    queues.remove(middle);
    let front = queues.push_front(7, 4);
    assert_eq!(queues.threads(7).collect::<Vec<_>>(), [4, 1, 3]);
    [front, last].into_iter().for_each(|place| queues.remove(place));
    assert_eq!((queues.first(7), queues.last(7)), (Some(1), Some(1)));
    queues.remove(first);
    assert_eq!((queues.first(7), queues.first(8)), (None, Some(9)));
}
