//! Running Haskell code inside the compiler: splices, the prompt's statements and scripts. `GHC.Host` is the other half.
//!
//! Note [The host waits outside]
//! An action runs in an ordinary thread, on the runtime's workers, so changing to another thread costs no more than
//! in a compiled program. The system thread that asked for it never holds the capability for long: it waits for the
//! action's requests, answers them, and may start other actions meanwhile.
//!
//! Note [Kept CAFs]
//! The collector frees the value of a CAF that no code can reach, but code that is loaded later may reach any.
//! So here each is a root from its update on, until `run_main` promises that nothing more will be loaded.

use crate::calls::with_capability;
use crate::capability::Capability;
use crate::os::events;
use crate::program::Program;
use rhc_abi::capability::MASKED_UNINTERRUPTIBLY;
use rhc_abi::object::THREAD_SIZE;
use std::ffi::{CStr, c_char};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Answers the requests of `GHC.Host`.
pub type Host<'a> = dyn FnMut(&[u8]) -> Vec<u8> + 'a;

enum Message {
    Request(Vec<u8>, Sender<Vec<u8>>),
    End(Result<(), String>),
}

/// `GHC.Host` reads the first field.
#[repr(C)]
struct Run {
    action: usize,
    host: Sender<Message>,
}

/// Those that are waiting for an action, innermost last.
fn hosts() -> MutexGuard<'static, Vec<Sender<Message>>> {
    static HOSTS: Mutex<Vec<Sender<Message>>> = Mutex::new(Vec::new());
    HOSTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// # Safety
/// As for [`crate::start`].
pub unsafe fn start(program: &Program, options: &CStr, arguments: &[*const c_char]) {
    crate::start(program, options, arguments);
    with_capability(|it| (*it).kept_cafs = Some(Default::default()));
}

/// # Safety
/// The runtime has started, and `closure` is static.
pub unsafe fn stable_pointer(closure: usize) -> usize {
    with_capability(|it| (*it).stable_pointers.insert(closure))
}

/// Gives a CAF what a stable pointer stands for, and frees the pointer.
///
/// # Safety
/// The runtime has started, and `caf` is three words of zeros that last.
pub unsafe fn fill_caf(caf: usize, pointer: usize) -> Option<()> {
    with_capability(|capability| {
        let capability = &mut *capability;
        capability.update(caf, capability.stable_pointers.get(pointer)?);
        capability.stable_pointers.remove(pointer);
        Some(())
    })
}

/// Has `serve` run the action that a stable pointer stands for, and waits for its end.
///
/// # Safety
/// The runtime has started, and `serve` is that function of `GHC.Host`.
pub unsafe fn run(serve: usize, action: usize, host: &mut Host) -> Result<(), String> {
    let (sender, messages) = channel();
    hosts().push(sender.clone());
    let _handler = events::catch_every_interrupt();
    let run = Box::into_raw(Box::new(Run { action, host: sender }));
    let outer = with_capability(|it| (*it).spawn_main(serve, run as usize));
    let outcome = loop {
        match messages.recv().expect("the list of hosts has a sender") {
            Message::Request(request, answer) => _ = answer.send(host(&request)),
            Message::End(outcome) => break outcome,
        }
    };
    hosts().pop();
    with_capability(|capability| {
        let threads = &mut (*capability).threads;
        let is_alive = |&(slot, number): &(_, usize)| threads.get(slot).is_some_and(|thread| thread.number == number);
        threads.main = outer.filter(is_alive).map(|(slot, _)| slot);
    });
    outcome
}

/// Has `serve_main` run the program that a stable pointer stands for, and end the process.
///
/// # Safety
/// The runtime has started, and `serve_main` is that function of `GHC.Host`.
pub unsafe fn run_main(serve_main: usize, main: usize) -> ! {
    events::catch_interrupt();
    with_capability(|capability| {
        (*capability).spawn_main(serve_main, main);
        (*capability).kept_cafs = None;
    });
    loop {
        std::thread::park();
    }
}

impl Capability {
    /// Starts a masked thread that applies `function` to a word, and that gets Ctrl-C. Gives the slot and number of
    /// the one that did.
    unsafe fn spawn_main(&mut self, function: usize, word: usize) -> Option<(super::Slot, usize)> {
        self.ensure_nursery(THREAD_SIZE);
        let slot = self.spawn(&[self.program.call_frame, function, word]);
        self.threads[slot].masking_state = MASKED_UNINTERRUPTIBLY;
        self.threads.main.replace(slot).map(|outer| (outer, self.threads[outer].number))
    }

    /// Before a collection. See Note [Kept CAFs].
    pub fn note_updated_cafs(&mut self) {
        if let Some(kept) = &mut self.kept_cafs {
            kept.extend(self.heap.remembered.iter().filter(|&&object| self.heap.blocks.state(object).is_none()));
        }
    }
}

/// A safe foreign call. Gives the answer in memory from `malloc`, or null if there is no host.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_host_request(request: *const u8, size: usize, answer_size: *mut usize) -> *mut u8 {
    let (sender, receiver) = channel();
    let request = if size == 0 { Vec::new() } else { std::slice::from_raw_parts(request, size).to_vec() };
    _ = hosts().last().map(|host| host.send(Message::Request(request, sender)));
    let Ok(answer) = receiver.recv() else { return std::ptr::null_mut() };
    let copy = libc::malloc(answer.len().max(1)).cast::<u8>();
    if copy.is_null() {
        crate::os::process::out_of_memory();
    }
    copy.copy_from_nonoverlapping(answer.as_ptr(), answer.len());
    answer_size.write(answer.len());
    copy
}

/// Ends a run, with the text of an exception or with null.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_host_finish(run: *mut Run, text: *const u8, size: usize) {
    let text = (!text.is_null()).then(|| String::from_utf8_lossy(std::slice::from_raw_parts(text, size)).into_owned());
    _ = Box::from_raw(run).host.send(Message::End(text.map_or(Ok(()), Err)));
}
