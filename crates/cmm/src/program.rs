//! Procedures and data.

use crate::{Expr, Info, Label, Local, Memory, Reg, Type};

use rhc_prim::Lanewise;
use rhc_span::{Name, Symbol};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Mostly after the groups that they use.
    pub groups: Vec<Group>,
}

/// The code and data of one top-level definition, which the linker keeps or drops together.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub procs: Vec<Proc>,
    pub data: Vec<Data>,
    /// Present if the code can reach a CAF.
    pub cafs: Option<CafUses>,
}

#[derive(Clone, Debug)]
pub struct CafUses {
    /// Whose reference tables these are.
    pub owner: Name,
    /// The top-level values that are mentioned, and that are CAFs or can reach one.
    pub names: FxHashSet<Name>,
}

#[derive(Clone, Debug)]
pub struct Data {
    pub label: Label,
    pub is_exported: bool,
    pub contents: Contents,
}

#[derive(Clone, Debug)]
pub enum Contents {
    /// Writable constants. The label is their address plus the tag.
    Words {
        tag: u8,
        words: Vec<Expr>,
    },
    Bytes(Vec<u8>),
    /// An info table with no code.
    Table(Info),
}

#[derive(Clone, Debug)]
pub struct Proc {
    pub label: Label,
    pub is_exported: bool,
    pub info: Option<Info>,
    /// For the code of a frame, what it pops.
    pub fields: Vec<Local>,
    pub params: Vec<Local>,
    pub locals: Vec<Type>,
    /// The first is the entry.
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// After stack layout, a block that a call returns to. Nothing else is live there.
    pub return_point: Option<Box<ReturnPoint>>,
    /// It is placed out of line, and bears the cost of moving values at a join.
    pub is_cold: bool,
    /// Where its code is in the source, if that is known and not where the code before it is.
    pub line: Option<Line>,
    pub stmts: Vec<Stmt>,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub file: Symbol,
    pub number: u32,
}

#[derive(Clone, Debug)]
pub struct ReturnPoint {
    pub info: Info,
    pub params: Vec<Local>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stmt {
    Assign(Local, Expr),
    SetReg(Reg, Expr),
    /// The address, then the value.
    Store(Memory, [Expr; 2]),
    Intrinsic {
        op: Intrinsic,
        results: Vec<Local>,
        args: Vec<Expr>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intrinsic {
    /// Calls its first argument, which does not collect.
    CCall,
    /// Gives the quotient and the remainder.
    Divide,
    DivideUnsigned,
    /// Of a high word, a low word and a divisor.
    DivideWide,
    /// Of an address, the expected value and the new one. Gives the old value, zero-extended.
    CompareAndSwap(Memory),
    /// On lanes of this sort. A vector is two operands or results. See Note [A vector is two doubles].
    Vector(Lanewise, Memory),
    /// Keeps its argument alive until here.
    Touch,
    /// Pushes a frame: an info pointer and its fields. Stack layout removes it.
    Push,
}

#[derive(Clone, Debug, Default)]
pub enum Exit {
    Goto(BlockId),
    /// To the first block if the condition is not 0.
    Branch(Expr, [BlockId; 2]),
    /// With no default, other values cannot occur.
    Switch {
        value: Expr,
        cases: Vec<(i64, BlockId)>,
        default: Option<BlockId>,
    },
    /// The target, then the arguments. After stack layout, all of them fit in registers, and
    /// `returns_to` is the return point that was just pushed.
    Jump {
        operands: Vec<Expr>,
        returns_to: Option<BlockId>,
    },
    /// Stack layout turns this and `Call` into `Jump`.
    Return(Vec<Expr>),
    Call {
        kind: CallKind,
        operands: Vec<Expr>,
        results: Vec<Local>,
        next: BlockId,
        /// A bit for each slot that holds a live pointer. See Note [Parked variables].
        parked: Vec<u64>,
    },
    #[default]
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    Ordinary,
    /// Of a thunk, which checks the stack on its caller's behalf.
    Evaluate,
    /// Of the collector, which does too.
    Collect,
    /// Of C code that may collect.
    Runtime,
    /// Of C code that may block or call Haskell.
    Safe,
}

impl Program {
    /// The labels that it uses and does not define, each once.
    pub fn imports(&self) -> Vec<Label> {
        let defined = |group: &Group| {
            group
                .procs
                .iter()
                .map(|proc| proc.label)
                .chain(group.data.iter().map(|data| data.label))
                .collect::<Vec<_>>()
        };
        // Two labels may be spelt the same.
        let mut symbols: FxHashSet<_> = self.groups.iter().flat_map(defined).map(|label| label.to_string()).collect();
        let (mut seen, mut imports) = (FxHashSet::default(), Vec::new());
        for group in &self.groups {
            let points =
                group.procs.iter().flat_map(|proc| &proc.blocks).filter_map(|block| block.return_point.as_ref());
            let infos = group.procs.iter().filter_map(|proc| proc.info.as_ref()).chain(points.map(|point| &point.info));
            let mut note = |label: Label| {
                imports.extend((seen.insert(label) && symbols.insert(label.to_string())).then_some(label))
            };
            infos.filter_map(|info| info.reference).for_each(&mut note);
            group.for_each_label(&mut note);
        }
        imports
    }

    pub fn uses_vectors(&self) -> bool {
        let mut blocks = self.groups.iter().flat_map(|group| &group.procs).flat_map(|proc| &proc.blocks);
        blocks.any(|block| block.stmts.iter().any(|it| matches!(it, Stmt::Intrinsic { op: Intrinsic::Vector(..), .. })))
    }
}

impl Group {
    /// Visits the labels in its code and data, but not in its info tables.
    pub fn for_each_label(&self, visit: &mut impl FnMut(Label)) {
        let code = self.procs.iter().flat_map(|proc| &proc.blocks).flat_map(|block| block.operands());
        let data = self.data.iter().flat_map(|data| match &data.contents {
            Contents::Words { words, .. } => &words[..],
            _ => &[],
        });
        for expr in code.chain(data) {
            expr.visit(&mut |node| {
                if let Expr::Address(label, _) = *node {
                    visit(label);
                }
            });
        }
    }
}

impl BlockId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Local {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Proc {
    pub fn new_local(&mut self, ty: Type) -> Local {
        self.locals.push(ty);
        Local(self.locals.len() as u32 - 1)
    }

    pub fn add_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId(self.blocks.len() as u32 - 1)
    }
}

impl Stmt {
    pub fn operands(&self) -> &[Expr] {
        match self {
            Self::Assign(_, value) | Self::SetReg(_, value) => std::slice::from_ref(value),
            Self::Store(_, operands) => operands,
            Self::Intrinsic { args, .. } => args,
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::Assign(_, value) | Self::SetReg(_, value) => std::slice::from_mut(value),
            Self::Store(_, operands) => operands,
            Self::Intrinsic { args, .. } => args,
        }
    }

    pub fn results(&self) -> &[Local] {
        match self {
            Self::Assign(local, _) => std::slice::from_ref(local),
            Self::Intrinsic { results, .. } => results,
            _ => &[],
        }
    }
}

impl Exit {
    /// `operands` starts with the target.
    pub fn call(kind: CallKind, operands: Vec<Expr>, results: &[Local], next: BlockId) -> Self {
        Self::Call { kind, operands, results: results.to_vec(), next, parked: Vec::new() }
    }

    pub fn jump(target: impl Into<Expr>, args: impl IntoIterator<Item = Expr>) -> Self {
        Self::Jump { operands: std::iter::once(target.into()).chain(args).collect(), returns_to: None }
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Self::Branch(value, _) | Self::Switch { value, .. } => std::slice::from_ref(value),
            Self::Jump { operands, .. } | Self::Return(operands) | Self::Call { operands, .. } => operands,
            Self::Goto(_) | Self::Unreachable => &[],
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Expr] {
        match self {
            Self::Branch(value, _) | Self::Switch { value, .. } => std::slice::from_mut(value),
            Self::Jump { operands, .. } | Self::Return(operands) | Self::Call { operands, .. } => operands,
            Self::Goto(_) | Self::Unreachable => &mut [],
        }
    }

    pub fn results(&self) -> &[Local] {
        match self {
            Self::Call { results, .. } => results,
            _ => &[],
        }
    }

    /// Each one once.
    pub fn successors(&self) -> SmallVec<[BlockId; 2]> {
        let mut all: SmallVec<_> = match self {
            Self::Goto(next) | Self::Call { next, .. } | Self::Jump { returns_to: Some(next), .. } => {
                SmallVec::from_slice(&[*next])
            }
            Self::Branch(_, targets) => SmallVec::from_buf(*targets),
            Self::Switch { cases, default, .. } => {
                let mut all: SmallVec<_> = cases.iter().map(|&(_, target)| target).chain(*default).collect();
                all.sort_unstable();
                all
            }
            _ => SmallVec::new(),
        };
        all.dedup();
        all
    }

    pub fn retarget(&mut self, mut map: impl FnMut(BlockId) -> BlockId) {
        let mut update = |target: &mut BlockId| *target = map(*target);
        match self {
            Self::Goto(next) | Self::Call { next, .. } | Self::Jump { returns_to: Some(next), .. } => update(next),
            Self::Branch(_, targets) => targets.iter_mut().for_each(update),
            Self::Switch { cases, default, .. } => {
                cases.iter_mut().map(|(_, target)| target).chain(default).for_each(update);
            }
            _ => {}
        }
    }
}

impl Block {
    pub fn operands(&self) -> impl Iterator<Item = &Expr> {
        self.stmts.iter().flat_map(Stmt::operands).chain(self.exit.operands())
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        self.stmts.iter_mut().flat_map(Stmt::operands_mut).chain(self.exit.operands_mut())
    }
}
