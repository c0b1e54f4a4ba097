//! x86-64 instructions, over virtual registers before allocation and real ones after it.

use iced_x86::Code;
use rhc_cmm::graph::Edges;
use rhc_cmm::{BlockId, Label};
use smallvec::SmallVec;

/// 0 to 15 are the general registers in encoding order, 16 to 31 are xmm0 to xmm15, and the rest are virtual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg(pub u32);

pub const RAX: Reg = Reg(0);
pub const RCX: Reg = Reg(1);
pub const RDX: Reg = Reg(2);
pub const RBX: Reg = Reg(3);
pub const RSP: Reg = Reg(4);
pub const RBP: Reg = Reg(5);
pub const RSI: Reg = Reg(6);
pub const RDI: Reg = Reg(7);
pub const R8: Reg = Reg(8);
pub const R9: Reg = Reg(9);
pub const R10: Reg = Reg(10);
pub const R11: Reg = Reg(11);
pub const R12: Reg = Reg(12);
pub const R13: Reg = Reg(13);
pub const R14: Reg = Reg(14);
pub const R15: Reg = Reg(15);
pub const REAL_REGISTERS: u32 = 32;

pub const fn xmm(number: usize) -> Reg {
    Reg(16 + number as u32)
}

impl Reg {
    pub fn is_virtual(self) -> bool {
        self.0 >= REAL_REGISTERS
    }

    /// Of a real register.
    pub fn is_xmm(self) -> bool {
        self.0 >= 16
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Of a real register, in a set of them.
    pub const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// How much of a general register is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Byte,
    Half,
    Long,
    Quad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub base: Option<Reg>,
    /// With its scale.
    pub index: Option<(Reg, u8)>,
    pub displacement: i32,
}

/// An index into [`Function::targets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetId(pub u32);

/// A place that code refers to, relative to itself.
#[derive(Clone, Debug)]
pub enum Target {
    Label(Label, i32),
    /// The entry of the global offset table that holds a label.
    Got(Label),
    Block(BlockId),
    Constant(u64),
    /// The jump table of the switch that ends this block.
    Table(BlockId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    None,
    Reg(Reg, Width),
    /// The register of operand 0 again.
    Same(Width),
    Immediate(i64),
    Memory(Address),
    /// Memory relative to the instruction pointer.
    Relative(TargetId),
    /// Where a direct jump or call goes.
    Branch(TargetId),
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self::Reg(reg, Width::Quad)
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        Self::Memory(address)
    }
}

impl From<i64> for Operand {
    fn from(value: i64) -> Self {
        Self::Immediate(value)
    }
}

impl Address {
    pub fn at(base: Reg, displacement: i32) -> Self {
        Self { base: Some(base), index: None, displacement }
    }
}

/// One machine instruction, with its operands in Intel's order.
#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub code: Code,
    pub operands: [Operand; 3],
}

impl Op {
    pub fn nullary(code: Code) -> Self {
        Self { code, operands: [Operand::None; 3] }
    }

    pub fn unary(code: Code, operand: impl Into<Operand>) -> Self {
        Self::new(code, operand, Operand::None)
    }

    pub fn new(code: Code, first: impl Into<Operand>, second: impl Into<Operand>) -> Self {
        Self { code, operands: [first.into(), second.into(), Operand::None] }
    }

    /// Between real registers.
    pub fn copy(to: Reg, from: Reg) -> Self {
        Self::new(if to.is_xmm() { Code::Movaps_xmm_xmmm128 } else { Code::Mov_r64_rm64 }, to, from)
    }

    /// The register of operand 0, which must be one.
    pub fn destination(&mut self) -> &mut Reg {
        match &mut self.operands[0] {
            Operand::Reg(reg, _) => reg,
            other => unreachable!("{other:?} is not a register"),
        }
    }
}

pub fn for_each_reg(operands: &mut [Operand], mut visit: impl FnMut(&mut Reg)) {
    for operand in operands {
        match operand {
            Operand::Reg(reg, _) => visit(reg),
            Operand::Memory(Address { base, index, .. }) => {
                base.iter_mut().chain(index.iter_mut().map(|(reg, _)| reg)).for_each(&mut visit);
            }
            _ => {}
        }
    }
}

/// An instruction, classified by what register allocation must know of it.
#[derive(Clone, Debug)]
pub enum Inst {
    /// To the first virtual register from the second.
    Copy(Reg, Reg),
    /// Writes the virtual register of operand 0, and has no other effect.
    Define(Op),
    /// Sets the virtual register of operand 0 to `from`, and then operates on it.
    Modify {
        op: Op,
        from: Reg,
        commutes: bool,
        for_flags: bool,
    },
    /// Only reads its virtual registers.
    Effect(Op),
    Fixed(Box<Fixed>),
}

/// Instructions over real registers. Pairs are a real register and a virtual one.
#[derive(Clone, Debug, Default)]
pub struct Fixed {
    pub inputs: SmallVec<[(Reg, Reg); 6]>,
    pub body: SmallVec<[Op; 2]>,
    pub outputs: SmallVec<[(Reg, Reg); 2]>,
    /// What the body overwrites, besides its outputs.
    pub clobbers: u32,
}

impl Inst {
    pub fn for_each_use(&self, mut visit: impl FnMut(Reg)) {
        let mut visit = |reg: &mut Reg| {
            if reg.is_virtual() {
                visit(*reg);
            }
        };
        match *self {
            Self::Copy(_, mut from) => visit(&mut from),
            Self::Define(mut op) => for_each_reg(&mut op.operands[1..], visit),
            Self::Modify { mut op, mut from, .. } => {
                visit(&mut from);
                for_each_reg(&mut op.operands[1..], visit);
            }
            Self::Effect(mut op) => for_each_reg(&mut op.operands, visit),
            Self::Fixed(ref fixed) => fixed.inputs.iter().for_each(|&(_, mut input)| visit(&mut input)),
        }
    }

    pub fn for_each_definition(&self, mut visit: impl FnMut(Reg)) {
        match *self {
            Self::Copy(to, _) => visit(to),
            Self::Define(mut op) | Self::Modify { mut op, .. } => visit(*op.destination()),
            Self::Effect(_) => {}
            Self::Fixed(ref fixed) => fixed.outputs.iter().for_each(|&(_, output)| visit(output)),
        }
    }
}

/// The condition codes, by their encodings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(pub u8);

impl Condition {
    pub const OVERFLOW: Self = Self(0);
    pub const BELOW: Self = Self(2);
    pub const EQUAL: Self = Self(4);
    pub const BELOW_OR_EQUAL: Self = Self(6);
    pub const LESS: Self = Self(12);
    pub const LESS_OR_EQUAL: Self = Self(14);

    pub fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Debug)]
pub enum Exit {
    Goto(BlockId),
    /// On the flags that the block's last comparison set.
    Branch(Condition, [BlockId; 2]),
    /// The last instruction jumped through this table.
    Table(Vec<BlockId>),
    /// The last instruction left, and may come back to this return point.
    Left(Option<BlockId>),
}

impl Exit {
    pub fn targets(&mut self) -> &mut [BlockId] {
        match self {
            Self::Goto(next) => std::slice::from_mut(next),
            Self::Branch(_, targets) => targets,
            Self::Table(targets) => targets,
            Self::Left(point) => point.as_mut_slice(),
        }
    }

    pub fn successors(&self) -> Edges {
        match self {
            Self::Goto(next) => Edges::from_slice(&[*next]),
            Self::Branch(_, targets) => Edges::from_buf(*targets),
            Self::Table(targets) => {
                let mut all = Edges::from_slice(targets);
                all.sort_unstable();
                all.dedup();
                all
            }
            Self::Left(point) => point.iter().copied().collect(),
        }
    }
}

/// Of [`Inst`] before register allocation, and of [`Op`] after.
#[derive(Clone, Debug)]
pub struct Block<I> {
    pub insts: Vec<I>,
    pub exit: Exit,
    pub is_cold: bool,
}

/// A procedure after instruction selection. Its blocks are numbered as they were in Cmm.
pub struct Function {
    pub blocks: Vec<Block<Inst>>,
    /// For every register, real ones too.
    pub is_float: Vec<bool>,
    pub targets: Vec<Target>,
    /// The bytes at rsp that hold arguments for C.
    pub outgoing_bytes: usize,
}
