//! Which system thread holds the capability.
//!
//! Note [System threads take turns]
//! One runs Haskell at a time. It lets go during a safe foreign call. With `-threaded`, a worker then
//! runs the other Haskell threads, and a thread that C called runs only on the system thread that
//! called it. Without, the one system thread runs them all, whenever it is not in C.

use crate::thread::Slot;
use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const WORKER_STACK: usize = 8 << 20;

/// A system thread, and whether it has been given the capability.
#[derive(Clone)]
pub struct Task(Arc<(std::thread::Thread, AtomicBool)>);

struct Gate {
    is_held: bool,
    /// Those that have come back from C, or are calling in.
    returning: VecDeque<Task>,
    idle_workers: Vec<Task>,
}

static GATE: Mutex<Gate> = Mutex::new(Gate { is_held: false, returning: VecDeque::new(), idle_workers: Vec::new() });

thread_local! {
    static TASK: Task = Task(Arc::new((std::thread::current(), AtomicBool::new(false))));
    static HOLDS: Cell<bool> = const { Cell::new(false) };
    static INNERMOST_CALL: Cell<Option<Slot>> = const { Cell::new(None) };
}

fn gate() -> MutexGuard<'static, Gate> {
    GATE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Task {
    pub fn current() -> Self {
        TASK.with(Self::clone)
    }

    fn grant(&self) {
        self.0.1.store(true, Ordering::Release);
        self.0.0.unpark();
    }

    fn wait(&self) {
        while !self.0.1.swap(false, Ordering::Acquire) {
            std::thread::park();
        }
    }
}

/// The thread for the newest call from C on this system thread. A worker has none of its own.
pub fn innermost_call() -> Option<Slot> {
    INNERMOST_CALL.get()
}

pub fn replace_innermost_call(slot: Option<Slot>) -> Option<Slot> {
    INNERMOST_CALL.replace(slot)
}

pub fn acquire() {
    if HOLDS.replace(true) {
        crate::os::process::fail("a C finalizer or an unsafe foreign call has called back into Haskell", 1);
    }
    let mut gate = gate();
    if std::mem::replace(&mut gate.is_held, true) {
        let task = Task::current();
        gate.returning.push_back(task.clone());
        drop(gate);
        crate::ticker::pause();
        crate::os::events::wake();
        task.wait();
    }
}

/// `successor` is who needs it if nobody is returning: some system thread, any worker, or nobody.
pub fn release(successor: Option<Option<Task>>) {
    HOLDS.set(false);
    let mut gate = gate();
    match gate.returning.pop_front().map(Some).or(successor) {
        Some(task) => pass(gate, task),
        None => gate.is_held = false,
    }
}

fn pass(mut gate: MutexGuard<Gate>, task: Option<Task>) {
    match task.or_else(|| gate.idle_workers.pop()) {
        Some(task) => task.grant(),
        None => spawn_system_thread(|| {
            HOLDS.set(true);
            // SAFETY: the system thread that started this one gave up the capability, with no thread running.
            unsafe { crate::calls::work() };
        }),
    }
}

pub fn spawn_system_thread(body: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().stack_size(WORKER_STACK).spawn(body) {
        crate::os::process::fail(&format!("cannot start a system thread: {error}"), 1);
    }
}

pub fn has_returning() -> bool {
    !gate().returning.is_empty()
}

pub fn take_returning() -> Option<Task> {
    gate().returning.pop_front()
}

/// Gives the capability to a system thread or to any worker, and waits until there is work for this one.
pub fn lend_to(task: Option<Task>) {
    let (this, mut gate) = (Task::current(), gate());
    if innermost_call().is_none() {
        gate.idle_workers.push(this.clone());
    }
    pass(gate, task);
    this.wait();
}
