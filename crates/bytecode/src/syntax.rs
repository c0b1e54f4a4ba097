//! The bytecode: instructions over the slots of a stack frame.
//!
//! Note [Slots are below the stack pointer]
//! While a procedure runs, Sp stays at its caller's frame, and slot `n` is the word `n + 1` below it. So a tail call
//! or a return pops nothing. Any other call pushes a return address under the last live slot, which makes
//! the slots an ordinary frame: the collector and exceptions cannot tell it from one of native code.

use rhc_abi::Header;
use rhc_cmm::Label;

#[derive(Default)]
pub struct Program {
    pub data: Vec<Data>,
    pub procedures: Vec<Procedure>,
}

pub struct Data {
    pub label: Label,
    pub contents: Contents,
}

pub enum Contents {
    /// The label is their address plus the tag.
    Words {
        tag: usize,
        words: Vec<Constant>,
    },
    Bytes(Vec<u8>),
    /// An info table with no code.
    Table(Header),
}

/// The code of a function or thunk. A function's starts with a [`Step::Reserve`].
pub struct Procedure {
    /// Its info pointer.
    pub label: Label,
    pub header: Header,
    /// The static object that leads to the CAFs that it may use.
    pub reference: Option<Label>,
    pub slots: u32,
    /// The first is the entry, whose parameters are the closure and its arguments.
    pub blocks: Vec<Block>,
}

#[derive(Default)]
pub struct Block {
    /// Once slots are assigned, only the entry has any.
    pub params: Vec<Slot>,
    pub steps: Vec<Step>,
    pub exit: Exit,
}

pub type BlockId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Pointer,
    Word,
    /// Of either width. It is a word everywhere but in the registers for results.
    Float,
}

/// Until slots are assigned, each variable has a number of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub number: u32,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    Word(u64),
    Address(Label),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Slot(Slot),
    Constant(Constant),
}

/// What is kept while other code runs.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// How many slots, from the first.
    pub size: u32,
    /// Those of them that hold live pointers.
    pub pointers: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: Operand,
    /// Without the void ones, which count towards the arity.
    pub arguments: Vec<Operand>,
    pub arity: usize,
    /// The generic application that is used unless the function is a value of this arity. None if it is known to be.
    pub generic: Option<Label>,
}

/// A step reads all its operands before it writes a slot.
#[derive(Clone, Debug)]
pub enum Step {
    Move {
        to: Slot,
        from: Operand,
    },
    /// Loads words at these distances in bytes from a pointer.
    Unpack {
        object: Operand,
        fields: Vec<(usize, Slot)>,
    },
    Evaluate {
        to: Slot,
        closure: Operand,
        frame: Frame,
    },
    /// Makes sure of room in the nursery until the next frame or block. Here too a thread is preempted.
    Reserve {
        bytes: usize,
        frame: Frame,
    },
    /// The pointer to an object that is yet to be allocated, so many bytes on.
    Foresee {
        to: Slot,
        offset: usize,
    },
    /// The tag is 0 for a thunk.
    Allocate {
        to: Slot,
        info: Label,
        tag: usize,
        payload: Vec<Operand>,
    },
    Call {
        call: Call,
        results: Vec<Slot>,
        frame: Frame,
    },
    /// The position of a constructor in its declaration.
    Index {
        to: Slot,
        object: Operand,
    },
    /// A word of a static table.
    Lookup {
        to: Slot,
        table: Label,
        index: Operand,
    },
}

#[derive(Clone, Debug, Default)]
pub enum Exit {
    /// Once slots are assigned, it has no arguments.
    Goto(BlockId, Vec<Operand>),
    /// By the tag of a pointer, from 1.
    OnTag(Operand, Vec<BlockId>),
    /// The cases are in ascending order.
    OnInteger {
        value: Operand,
        cases: Vec<(i64, BlockId)>,
        default: BlockId,
    },
    Enter(Operand),
    Return(Vec<(Operand, Class)>),
    TailCall(Call),
    #[default]
    Unreachable,
}

impl From<Slot> for Operand {
    fn from(slot: Slot) -> Self {
        Self::Slot(slot)
    }
}

impl From<Label> for Operand {
    fn from(label: Label) -> Self {
        Self::Constant(Constant::Address(label))
    }
}

impl Operand {
    pub fn slot(self) -> Option<Slot> {
        if let Self::Slot(slot) = self { Some(slot) } else { None }
    }
}

/// Defines a method that lists parts of an instruction, and its twin that lets them be changed.
macro_rules! parts {
    ($name:ident, $name_mut:ident, $part:ty, |$this:ident, $iter:ident| $body:expr) => {
        pub fn $name(&self) -> Vec<&$part> {
            macro_rules! $iter {
                ($list:expr) => {
                    $list.iter()
                };
            }
            let $this = self;
            $body
        }

        pub fn $name_mut(&mut self) -> Vec<&mut $part> {
            macro_rules! $iter {
                ($list:expr) => {
                    $list.iter_mut()
                };
            }
            let $this = self;
            $body
        }
    };
}

impl Step {
    parts!(operands, operands_mut, Operand, |step, each| match step {
        Self::Move { from: operand, .. }
        | Self::Unpack { object: operand, .. }
        | Self::Evaluate { closure: operand, .. }
        | Self::Index { object: operand, .. }
        | Self::Lookup { index: operand, .. } => vec![operand],
        Self::Allocate { payload, .. } => each!(payload).collect(),
        Self::Call { call: Call { function, arguments, .. }, .. } => each!(arguments).chain([function]).collect(),
        Self::Reserve { .. } | Self::Foresee { .. } => Vec::new(),
    });

    parts!(results, results_mut, Slot, |step, each| match step {
        Self::Move { to, .. }
        | Self::Evaluate { to, .. }
        | Self::Foresee { to, .. }
        | Self::Allocate { to, .. }
        | Self::Index { to, .. }
        | Self::Lookup { to, .. } => vec![to],
        Self::Unpack { fields, .. } => each!(fields).map(|(_, to)| to).collect(),
        Self::Call { results, .. } => each!(results).collect(),
        Self::Reserve { .. } => Vec::new(),
    });
}

impl Exit {
    parts!(operands, operands_mut, Operand, |exit, each| match exit {
        Self::Goto(_, arguments) => each!(arguments).collect(),
        Self::OnTag(value, _) | Self::OnInteger { value, .. } | Self::Enter(value) => vec![value],
        Self::Return(values) => each!(values).map(|(value, _)| value).collect(),
        Self::TailCall(Call { function, arguments, .. }) => each!(arguments).chain([function]).collect(),
        Self::Unreachable => Vec::new(),
    });

    parts!(targets, targets_mut, BlockId, |exit, each| match exit {
        Self::Goto(target, _) => vec![target],
        Self::OnTag(_, targets) => each!(targets).collect(),
        Self::OnInteger { cases, default, .. } => each!(cases).map(|(_, target)| target).chain([default]).collect(),
        Self::Enter(_) | Self::Return(_) | Self::TailCall(_) | Self::Unreachable => Vec::new(),
    });
}
