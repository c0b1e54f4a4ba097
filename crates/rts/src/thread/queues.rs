//! Numbered queues of threads, as linked lists in one table, so that any entry can be removed at once.
//!
//! A queue has a number only while it has entries. The low half of that is the index of its head, and the high half
//! counts the uses of that head, so an owner may keep a number that has lapsed: it stands for an empty queue, as 0 does.

use super::Slot;

/// An index into the table.
pub type Place = usize;

const NEXT_USE: usize = 1 << 32;

#[derive(Clone, Copy)]
struct Entry {
    head: usize,
    thread: Slot,
    /// The list is circular.
    previous: Place,
    next: Place,
}

struct Head {
    number: usize,
    front: Place,
}

#[derive(Default)]
pub struct Queues {
    entries: Vec<Entry>,
    free: Vec<Place>,
    heads: Vec<Head>,
    free_heads: Vec<usize>,
}

impl Queues {
    fn front(&self, queue: usize) -> Option<Place> {
        self.heads.get(queue % NEXT_USE).filter(|head| head.number == queue).map(|head| head.front)
    }

    /// An empty queue gets a new number.
    pub fn push_back(&mut self, queue: &mut usize, thread: Slot) -> Place {
        let place = self.free.pop().unwrap_or(self.entries.len());
        let (previous, next) = match self.front(*queue) {
            Some(front) => (self.entries[front].previous, front),
            None => {
                *queue = self.open(place);
                (place, place)
            }
        };
        let entry = Entry { head: *queue % NEXT_USE, thread, previous, next };
        if place == self.entries.len() {
            self.entries.push(entry)
        } else {
            self.entries[place] = entry
        }
        (self.entries[previous].next, self.entries[next].previous) = (place, place);
        place
    }

    pub fn push_front(&mut self, queue: &mut usize, thread: Slot) -> Place {
        let place = self.push_back(queue, thread);
        self.heads[*queue % NEXT_USE].front = place;
        place
    }

    fn open(&mut self, front: Place) -> usize {
        let index = self.free_heads.pop().unwrap_or_else(|| {
            self.heads.push(Head { number: NEXT_USE + self.heads.len(), front });
            self.heads.len() - 1
        });
        self.heads[index].front = front;
        self.heads[index].number
    }

    pub fn remove(&mut self, place: Place) {
        let Entry { head: index, previous, next, .. } = self.entries[place];
        (self.entries[previous].next, self.entries[next].previous) = (next, previous);
        let head = &mut self.heads[index];
        if next == place {
            // A head that has run out of numbers is never used again.
            head.number = head.number.saturating_add(NEXT_USE);
            self.free_heads.extend((head.number != usize::MAX).then_some(index));
        } else if head.front == place {
            head.front = next;
        }
        self.free.push(place);
    }

    pub fn first(&self, queue: usize) -> Option<Slot> {
        self.front(queue).map(|front| self.entries[front].thread)
    }

    pub fn last(&self, queue: usize) -> Option<Slot> {
        self.front(queue).map(|front| self.entries[self.entries[front].previous].thread)
    }

    pub fn threads(&self, queue: usize) -> impl Iterator<Item = Slot> {
        let front = self.front(queue);
        let places = std::iter::successors(front, move |&place| {
            Some(self.entries[place].next).filter(|&next| Some(next) != front)
        });
        places.map(|place| self.entries[place].thread)
    }
}

#[test]
fn entries_leave_from_anywhere() {
    let (mut queues, mut queue, mut other) = (Queues::default(), 0, 0);
    let [first, middle, last] = [1, 2, 3].map(|thread| queues.push_back(&mut queue, thread));
    queues.push_back(&mut other, 9);
    queues.remove(middle);
    let front = queues.push_front(&mut queue, 4);
    assert_eq!(queues.threads(queue).collect::<Vec<_>>(), [4, 1, 3]);
    [front, last].into_iter().for_each(|place| queues.remove(place));
    assert_eq!((queues.first(queue), queues.last(queue)), (Some(1), Some(1)));
    queues.remove(first);
    assert_eq!((queues.first(queue), queues.first(other), queues.first(0)), (None, Some(9), None));
}

#[test]
fn a_lapsed_number_stays_empty() {
    let (mut queues, mut lapsed) = (Queues::default(), Vec::new());
    queues.heads.push(Head { number: 0usize.wrapping_sub(2 * NEXT_USE), front: 0 });
    queues.free_heads.push(0);
    for thread in 0..4 {
        let mut queue = 0;
        let place = queues.push_back(&mut queue, thread);
        assert_eq!(queues.first(queue), Some(thread));
        assert!(lapsed.iter().all(|&old| queues.first(old).is_none()));
        queues.remove(place);
        lapsed.push(queue);
    }
    assert_eq!(queues.heads.len(), 2);
}
