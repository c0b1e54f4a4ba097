//! Haskell threads, and the queues in which they wait.
//!
//! Note [Queues are outside the heap]
//! An `MVar#`, a `TVar#` or a thread has a number, and its waiters are in the queue with that number.
//! So blocking allocates nothing in the heap, a killed thread leaves a queue of any length at once,
//! and the collector finds the waiters when it moves the object. A waiter that it does not find can
//! never be woken, and gets an exception.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

mod exception;
pub mod hosted;
mod mvar;
mod primops;
mod queues;
mod schedule;
mod stm;
mod suspension;

pub use schedule::run_next;

use crate::gate::Task;
use crate::object::store;
use crate::stack::Stack;
use rhc_abi::object::THREAD_SLOT;
use std::collections::{BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};

/// An index into the table of threads. It is used again when its thread has finished.
pub type Slot = usize;

/// The slot in the `ThreadId#` of a thread that has finished.
pub const FINISHED: Slot = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Or running.
    Runnable,
    InForeignCall,
    Waiting(Wait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Take,
    Put,
    Read,
    Transaction,
    /// For another thread to accept an exception.
    Throw,
    Blackhole,
    /// Until this time.
    Delay(i64),
    /// For a descriptor, and whether to write it.
    Descriptor(i32, bool),
}

/// A pointer that is absent is 0.
pub struct Thread {
    /// Unlike its slot, it is never used again.
    pub number: usize,
    /// The queue of those that throw to it.
    pub throwers: usize,
    pub stack: Stack,
    pub state: State,
    /// Its entries in queues.
    places: Vec<queues::Place>,
    /// While it runs, this is in the registers.
    masking_state: usize,
    /// Likewise C's error number.
    errno: i32,
    /// And its cost-centre stack.
    pub cost_centres: usize,
    /// The system thread whose C stack it must return to.
    pub caller: Option<Task>,
    /// What `forkOn` was given.
    pinned_to: Option<usize>,
    allocation_counter: i64,
    has_allocation_limit: bool,
    transaction: Option<stm::Transaction>,
    /// It is in [`Threads::dirty`].
    pub is_dirty: bool,
    /// A major collection has not reached it yet.
    pub is_unreached: bool,

    /// Its `ThreadId#`.
    pub handle: usize,
    label: usize,
    /// The result of what it waited for. With none, it tries again.
    delivered: usize,
    /// What it waits to put or throw, or the thunk that it waits for.
    offered: usize,
    /// An exception that it has accepted, and raises when it next runs.
    interruption: usize,
    /// Exceptions from the runtime that it has not accepted yet.
    signalled: VecDeque<usize>,
}

#[derive(Default)]
pub struct Threads {
    table: Vec<Option<Thread>>,
    free: Vec<Slot>,
    runnable: VecDeque<Slot>,
    /// See Note [Queues are outside the heap].
    pub queues: queues::Queues,
    /// The queue of those that wait for a descriptor, and that of those that wait for a thunk.
    on_descriptors: usize,
    on_blackholes: usize,
    /// How many threads there have been.
    spawned: usize,
    /// With their deadlines.
    sleepers: BTreeSet<(i64, Slot)>,
    /// The thread whose stack is in the registers.
    pub running: Option<Slot>,
    /// The last to run. Its thunks need not be blackholed, nor its transaction undone, until another runs.
    pub latest: Option<Slot>,
    /// The one that gets signals and heap overflow.
    pub main: Option<Slot>,
    /// Those that may point to young objects.
    pub dirty: Vec<Slot>,
    /// The stacks of those that only an object can wake, in bytes: now, and after the last major collection.
    pub waiting_bytes: usize,
    pub known_waiting_bytes: usize,
    foreign_calls: usize,
    /// Empty, with room for the next transaction.
    spare_log: Vec<stm::Access>,
    clock: schedule::Clock,
}

impl Thread {
    /// Its pointers outside its stack.
    pub fn roots(&mut self) -> impl Iterator<Item = &mut usize> {
        let own = [&mut self.handle, &mut self.label, &mut self.delivered, &mut self.offered, &mut self.interruption];
        let logged = self.transaction.iter_mut().flat_map(stm::Transaction::roots);
        own.into_iter().chain(&mut self.signalled).chain(logged).filter(|pointer| **pointer != 0)
    }

    /// Whether it may run again even if no object leads to it.
    pub fn is_root(&self) -> bool {
        !matches!(self.state, State::Waiting(Wait::Take | Wait::Put | Wait::Read | Wait::Transaction | Wait::Throw))
    }

    fn waiting_bytes(&self) -> usize {
        if self.is_root() { 0 } else { self.stack.bytes() }
    }
}

impl Index<Slot> for Threads {
    type Output = Thread;

    fn index(&self, slot: Slot) -> &Thread {
        self.table[slot].as_ref().expect("the thread has not finished")
    }
}

impl IndexMut<Slot> for Threads {
    fn index_mut(&mut self, slot: Slot) -> &mut Thread {
        self.table[slot].as_mut().expect("the thread has not finished")
    }
}

impl Threads {
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        (0..self.table.len()).filter(|&slot| self.table[slot].is_some())
    }

    pub fn get(&mut self, slot: Slot) -> Option<&mut Thread> {
        self.table.get_mut(slot)?.as_mut()
    }

    fn is_empty(&self) -> bool {
        self.table.len() == self.free.len()
    }

    fn is_alone(&self) -> bool {
        self.table.len() - self.free.len() <= 1
    }

    /// Makes sure that the running thread pauses before long, if there is another.
    pub fn share_time(&self) {
        if !self.is_alone() {
            crate::ticker::arm();
        }
    }

    pub fn current(&self) -> Slot {
        self.running.expect("a thread is running")
    }

    pub fn current_mut(&mut self) -> &mut Thread {
        let slot = self.current();
        &mut self[slot]
    }

    /// Adds a thread at the back of the run queue.
    fn add(&mut self, stack: Stack, handle: usize) -> Slot {
        self.spawned += 1;
        let thread = Thread {
            number: self.spawned,
            throwers: 0,
            stack,
            state: State::Runnable,
            places: Vec::new(),
            masking_state: 0,
            errno: 0,
            cost_centres: 0,
            caller: None,
            pinned_to: None,
            allocation_counter: 0,
            has_allocation_limit: false,
            transaction: None,
            is_dirty: false,
            is_unreached: false,
            handle,
            label: 0,
            delivered: 0,
            offered: 0,
            interruption: 0,
            signalled: VecDeque::new(),
        };
        let slot = self.free.pop().unwrap_or(self.table.len());
        if slot == self.table.len() {
            self.table.push(None);
        }
        self.table[slot] = Some(thread);
        self.touch(slot);
        self.runnable.push_back(slot);
        slot
    }

    /// Takes out the running thread, and lets go of those that wait to throw to it.
    unsafe fn remove_current(&mut self) -> Thread {
        let slot = self.current();
        while let Some(thrower) = self.queues.first(self[slot].throwers) {
            self.wake(thrower, 0);
        }
        store(self[slot].handle + THREAD_SLOT, FINISHED);
        self.main.take_if(|main| *main == slot);
        (self.running, self.latest) = (None, None);
        self.free.push(slot);
        self.table[slot].take().expect("the thread has not finished")
    }

    /// The write barrier of a thread.
    pub fn touch(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self[slot].is_dirty, true) {
            self.dirty.push(slot);
        }
    }

    /// Puts the running thread at the back of a queue, unless it is there, and gives the queue's number from now on.
    #[must_use]
    fn enqueue(&mut self, mut queue: usize) -> usize {
        let slot = self.current();
        if self.queues.last(queue) != Some(slot) {
            let place = self.queues.push_back(&mut queue, slot);
            self[slot].places.push(place);
        }
        queue
    }

    /// Ends a thread's wait with a result, or with 0 to make it try again.
    fn wake(&mut self, slot: Slot, result: usize) {
        while let Some(place) = self[slot].places.pop() {
            self.queues.remove(place);
        }
        if let State::Waiting(Wait::Delay(deadline)) = self[slot].state {
            self.sleepers.remove(&(deadline, slot));
        }
        self.waiting_bytes -= self[slot].waiting_bytes();
        let thread = &mut self[slot];
        (thread.state, thread.delivered, thread.offered) = (State::Runnable, result, 0);
        self.touch(slot);
        self.runnable.push_back(slot);
    }
}
