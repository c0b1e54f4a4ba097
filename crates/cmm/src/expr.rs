//! Expressions, which have no effects. Every integer is 64 bits wide outside memory.

use crate::{BlockId, Label};
use rhc_prim::Compare;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Word,
    /// A word that the collector follows and updates.
    Ptr,
    Float,
    Double,
}

/// What a load or store moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    U8,
    U16,
    U32,
    I8,
    I16,
    I32,
    Word,
    Ptr,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Local(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reg {
    Base,
    Sp,
    SpLim,
    Hp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Int(i64),
    Float(u32),
    Double(u64),
    Address(Label, i32),
    Local(Local),
    Reg(Reg),
    Load(Memory, Box<Expr>),
    /// A load that no later store changes, before the next call.
    Field(Memory, Box<Expr>),
    Unary(UnOp, Box<Expr>),
    Binary(BinOp, Box<[Expr; 2]>),
    /// An argument that the callee ignores.
    Undefined,
    /// Whether this procedure needs more stack than there is. Stack layout replaces it.
    StackOverflow,
    /// The address of a return point. Stack layout makes it.
    ReturnAddress(BlockId),
    /// The address of a parked variable, until stack layout. See Note [Parked variables].
    Slot(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnOp {
    Negate,
    Not,
    /// Keeps the low bits, and extends them.
    Narrow(Memory),
    PopCount,
    /// Of a word that is not 0.
    LeadingZeros,
    /// Of a word that is not 0.
    TrailingZeros,
    ByteSwap,
    FloatNegate,
    Abs,
    Sqrt,
    /// Converts a number to this type. Words are signed.
    Convert(Type),
    /// Keeps the bits.
    Cast(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinOp {
    Add,
    Sub,
    Mul,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    ShrUnsigned,
    MulHigh,
    MulHighUnsigned,
    AddOverflows,
    SubOverflows,
    MulOverflows,
    Compare(Compare),
    CompareUnsigned(Compare),
    FloatAdd,
    FloatSub,
    FloatMul,
    FloatDiv,
    FloatCompare(Compare),
}

impl Type {
    pub fn is_float(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }

    pub fn memory(self) -> Memory {
        match self {
            Self::Word => Memory::Word,
            Self::Ptr => Memory::Ptr,
            Self::Float => Memory::Float,
            Self::Double => Memory::Double,
        }
    }

    /// Whether one kind of register holds both.
    pub fn is_like(self, other: Self) -> bool {
        self == other || !(self.is_float() || other.is_float())
    }
}

impl Memory {
    pub fn ty(self) -> Type {
        match self {
            Self::Ptr => Type::Ptr,
            Self::Float => Type::Float,
            Self::Double => Type::Double,
            _ => Type::Word,
        }
    }

    pub fn bytes(self) -> u32 {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 | Self::Float => 4,
            Self::Word | Self::Ptr | Self::Double => 8,
        }
    }

    /// What a load gives after `value` is stored.
    pub fn narrow(self, value: i64) -> i64 {
        match self {
            Self::U8 => (value as u8).into(),
            Self::U16 => (value as u16).into(),
            Self::U32 => (value as u32).into(),
            Self::I8 => (value as i8).into(),
            Self::I16 => (value as i16).into(),
            Self::I32 => (value as i32).into(),
            _ => value,
        }
    }
}

impl BinOp {
    /// Whether the result is 0 or 1.
    pub fn is_test(self) -> bool {
        matches!(
            self,
            Self::Compare(_)
                | Self::CompareUnsigned(_)
                | Self::FloatCompare(_)
                | Self::AddOverflows
                | Self::SubOverflows
                | Self::MulOverflows
        )
    }

    pub fn is_on_floats(self) -> bool {
        matches!(self, Self::FloatAdd | Self::FloatSub | Self::FloatMul | Self::FloatDiv | Self::FloatCompare(_))
    }
}

impl From<Local> for Expr {
    fn from(local: Local) -> Self {
        Self::Local(local)
    }
}

impl From<Reg> for Expr {
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

impl From<Label> for Expr {
    fn from(label: Label) -> Self {
        Self::Address(label, 0)
    }
}

impl From<i64> for Expr {
    fn from(value: i64) -> Self {
        Self::Int(value)
    }
}

/// A size or offset.
impl From<usize> for Expr {
    fn from(value: usize) -> Self {
        Self::Int(value as i64)
    }
}

macro_rules! operators {
    ($($op:ident $method:ident,)*) => {$(
        impl<T: Into<Expr>> std::ops::$op<T> for Expr {
            type Output = Expr;
            fn $method(self, right: T) -> Expr {
                self.binary(BinOp::$op, right)
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Shl shl, Shr shr,);

impl Expr {
    pub fn load(self, memory: Memory) -> Self {
        Self::Load(memory, Box::new(self))
    }

    pub fn field(self, memory: Memory) -> Self {
        Self::Field(memory, Box::new(self))
    }

    pub fn and(self, right: impl Into<Self>) -> Self {
        self.binary(BinOp::And, right)
    }

    pub fn compare(self, op: Compare, right: impl Into<Self>) -> Self {
        self.binary(BinOp::Compare(op), right)
    }

    pub fn compare_unsigned(self, op: Compare, right: impl Into<Self>) -> Self {
        self.binary(BinOp::CompareUnsigned(op), right)
    }

    /// The address of a field of the register table.
    pub fn base(offset: usize) -> Self {
        Self::Reg(Reg::Base) + offset
    }

    pub fn ty(&self, locals: &[Type]) -> Type {
        match self {
            Self::Float(_) => Type::Float,
            Self::Double(_) => Type::Double,
            Self::Local(local) => locals[local.0 as usize],
            Self::Load(memory, _) | Self::Field(memory, _) => memory.ty(),
            Self::Unary(UnOp::Convert(ty) | UnOp::Cast(ty), _) => *ty,
            Self::Unary(UnOp::FloatNegate | UnOp::Abs | UnOp::Sqrt, operand) => operand.ty(locals),
            Self::Binary(op, operands) if op.is_on_floats() && !op.is_test() => operands[0].ty(locals),
            _ => Type::Word,
        }
    }

    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Float(_) | Self::Double(_) | Self::Address(..) | Self::Undefined)
    }

    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Load(_, operand) | Self::Field(_, operand) | Self::Unary(_, operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => &operands[..],
            _ => &[],
        }
    }

    /// Visits every node, parents first.
    pub fn visit(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.operands().iter().for_each(|operand| operand.visit(visit));
    }

    pub fn for_each_local(&self, visit: &mut impl FnMut(Local)) {
        match self {
            Self::Local(local) => visit(*local),
            _ => self.operands().iter().for_each(|operand| operand.for_each_local(visit)),
        }
    }

    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.any(test))
    }

    pub fn mentions(&self, leaf: &Self) -> bool {
        self.any(&|node| node == leaf)
    }

    /// Replaces the leaves for which `replace` has an answer, and folds what that changes.
    pub fn substitute(&mut self, replace: &mut impl FnMut(&Self) -> Option<Self>) -> bool {
        let changed = match self {
            Self::Load(_, address) | Self::Field(_, address) => return address.substitute(replace),
            Self::Unary(_, operand) => operand.substitute(replace),
            Self::Binary(_, operands) => operands[0].substitute(replace) | operands[1].substitute(replace),
            leaf => return replace(leaf).map(|new| *leaf = new).is_some(),
        };
        if changed {
            *self = match std::mem::replace(self, Self::Undefined) {
                Self::Unary(op, operand) => operand.unary(op),
                Self::Binary(op, operands) => {
                    let [left, right] = *operands;
                    left.binary(op, right)
                }
                other => other,
            };
        }
        changed
    }
}
