//! Talks to the running Haskell program, through `GHC.Interactive`. A message is a list of words.

use rhc_abi::Kind;
use rhc_driver::{Evaluator, Failure, Fallible};
use rhc_span::Name;
use rhc_typecheck::{Heap, Object};

rhc_span::known_names! { "base" "GHC.Interactive" { serve = Value "serve" } }

/// A stable pointer.
pub type Handle = u64;

#[derive(Clone, Copy)]
enum Command {
    Run,
    Resume,
    Abandon,
    Variables,
    Inspect,
    Release,
    SetCommandLine,
    Expand,
    ReadLine,
    Configure,
    Unbuffer,
}

/// Why a run came back.
pub enum Outcome {
    Finished(Handle),
    /// `sites` has the address of a flag, or 0 for an exception, for the stop and then for its history.
    Stopped {
        suspension: Handle,
        sites: Vec<u64>,
    },
}

/// Why a command did not finish.
pub enum Trouble {
    Failed(Failure),
    Raised(String),
    Exited(i64),
    Interrupted,
}

pub type Done<T = ()> = Result<T, Trouble>;

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub fn refuse<T>(message: impl std::fmt::Display) -> Done<T> {
    Err(Failure::new(message).into())
}

#[derive(Clone, Copy)]
pub struct Machine(pub &'static Evaluator);

fn codes(text: &str) -> impl Iterator<Item = u64> {
    text.chars().map(u64::from)
}

fn text(codes: &[u64]) -> String {
    codes.iter().map(|&code| char::from_u32(code as u32).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

impl Machine {
    fn ask(self, command: Command, arguments: impl IntoIterator<Item = u64>) -> Fallible<Vec<u64>> {
        let words = [command as u64].into_iter().chain(arguments);
        let (mut message, mut answer) = (Some(words.flat_map(u64::to_le_bytes).collect()), Vec::new());
        let mut host = |request: &[u8]| {
            answer = request.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).collect();
            message.take().unwrap_or_default()
        };
        self.0.run(serve(), &mut host)?.map_err(Failure::new)?;
        Ok(answer)
    }

    /// For the commands that run the user's code, whose answers start with how that ended.
    fn attempt(self, command: Command, arguments: impl IntoIterator<Item = u64>) -> Done<Vec<u64>> {
        let answer = self.ask(command, arguments)?;
        match answer[0] {
            1 => Err(Trouble::Raised(text(&answer[1..]))),
            2 => Err(Trouble::Exited(answer[1] as i64)),
            4 => Err(Trouble::Interrupted),
            _ => Ok(answer),
        }
    }

    fn outcome(self, command: Command, arguments: impl IntoIterator<Item = u64>) -> Done<Outcome> {
        let answer = self.attempt(command, arguments)?;
        Ok(match answer[0] {
            0 => Outcome::Finished(answer[1]),
            _ => Outcome::Stopped { suspension: answer[1], sites: answer[2..].to_vec() },
        })
    }

    /// Runs the top-level `IO` action `name`.
    pub fn run(self, name: Name) -> Done<Outcome> {
        let action = self.0.stable_pointer(name)?;
        let outcome = self.outcome(Command::Run, [action]);
        self.release([action])?;
        outcome
    }

    pub fn resume(self, suspension: Handle) -> Done<Outcome> {
        let outcome = self.outcome(Command::Resume, [suspension]);
        self.release([suspension])?;
        outcome
    }

    pub fn abandon(self, suspension: Handle) -> Fallible<()> {
        self.ask(Command::Abandon, [suspension])?;
        self.release([suspension])
    }

    /// The result and the variables of a stop, or of the visit `depth` steps before it.
    pub fn variables(self, suspension: Handle, depth: usize) -> Fallible<Vec<Handle>> {
        self.ask(Command::Variables, [suspension, depth as u64])
    }

    pub fn release(self, handles: impl IntoIterator<Item = Handle>) -> Fallible<()> {
        self.ask(Command::Release, handles).map(drop)
    }

    pub fn set_command_line(self, name: &String, arguments: &[String]) -> Fallible<()> {
        let counted = |word| [codes(word).count() as u64].into_iter().chain(codes(word));
        self.ask(Command::SetCommandLine, [name].into_iter().chain(arguments).map(String::as_str).flat_map(counted))?;
        Ok(())
    }

    /// Applies a function of type `String -> IO String`.
    pub fn expand(self, function: Handle, argument: &str) -> Done<String> {
        Ok(text(&self.attempt(Command::Expand, [function].into_iter().chain(codes(argument)))?[1..]))
    }

    /// Reads through Haskell's `stdin`, so that a statement such as `getLine` gets the line after it.
    pub fn read_line(self) -> Fallible<Option<Vec<u8>>> {
        let answer = self.ask(Command::ReadLine, [])?;
        Ok((answer[0] != 0).then(|| answer[1..].iter().map(|&byte| byte as u8).collect()))
    }

    pub fn configure(self, history_size: usize, stops_on_error: bool, stops_on_exception: bool) -> Fallible<()> {
        self.ask(Command::Configure, [history_size as u64, stops_on_error.into(), stops_on_exception.into()]).map(drop)
    }

    /// Makes the standard output appear at once, as a prompt with no newline needs.
    pub fn unbuffer(self) -> Fallible<()> {
        self.ask(Command::Unbuffer, []).map(drop)
    }
}

/// Looks at objects, and keeps the handles that doing so makes.
pub struct Probe {
    machine: Machine,
    handles: Vec<Handle>,
    /// After any, every object looks like a thunk.
    trouble: Option<Trouble>,
}

impl Probe {
    pub fn new(machine: Machine) -> Self {
        Self { machine, handles: Vec::new(), trouble: None }
    }

    pub fn adopt(&mut self, handle: Handle) {
        self.handles.push(handle);
    }

    /// Releases the handles, apart from those that something else has taken over.
    pub fn finish(mut self, kept: &[Handle]) -> Done {
        self.handles.retain(|handle| !kept.contains(handle));
        self.machine.release(self.handles)?;
        self.trouble.map_or(Ok(()), Err)
    }
}

impl Heap for Probe {
    fn object(&mut self, handle: Handle, evaluates: bool) -> Object {
        let answer = self.trouble.is_none().then(|| self.machine.attempt(Command::Inspect, [handle, evaluates.into()]));
        let Some(Ok(answer)) = answer else {
            self.trouble = self.trouble.take().or(answer.and_then(Result::err));
            return Object::Thunk;
        };
        let (info, [kind, _, detail @ .., _, _, _, _]) = (answer[1], answer[2].to_le_bytes());
        let (pointers, words) = answer[4..].split_at(answer[3] as usize);
        self.handles.extend(pointers);
        match Kind::ALL[usize::from(kind)].0 {
            // The pointers of a very large object are left out.
            Kind::Constructor if pointers.len() == usize::from((answer[2] >> 32) as u16) => {
                let (tag, words) = (u16::from_le_bytes(detail).into(), words[1 + pointers.len()..].to_vec());
                Object::Constructor { info, tag, pointers: pointers.to_vec(), words }
            }
            Kind::Indirection => self.object(pointers[0], evaluates),
            Kind::Thunk | Kind::Selector | Kind::Blackhole => Object::Thunk,
            Kind::ByteArray => Object::Bytes(words[rhc_abi::object::BYTE_ARRAY_PAYLOAD / rhc_abi::WORD..].to_vec()),
            _ => Object::Opaque,
        }
    }

    fn constructor(&self, info: u64) -> Option<Name> {
        self.machine.0.constructor_at(info)
    }
}
