//! Expressions. Each is primary or has parentheses, and a word has the type `W`.

use crate::Module;
use rhc_abi::capability::BASE_HP_LIMIT;
use rhc_cmm::{BinOp, Expr, Memory, Proc, Type, UnOp};
use rhc_prim::Compare;

pub(crate) struct Scope<'s> {
    pub module: &'s Module,
    pub proc: &'s Proc,
}

pub(crate) fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Word | Type::Ptr => "W",
        Type::Float => "float",
        Type::Double => "double",
    }
}

pub(crate) fn memory_type(memory: Memory) -> String {
    if memory.ty().memory() == memory { type_name(memory.ty()).into() } else { format!("{memory:?}") }
}

fn relation(test: Compare) -> &'static str {
    match test {
        Compare::Eq => "==",
        Compare::Ne => "!=",
        Compare::Lt => "<",
        Compare::Le => "<=",
        Compare::Gt => ">",
        Compare::Ge => ">=",
    }
}

impl Scope<'_> {
    pub fn type_of(&self, expr: &Expr) -> Type {
        expr.ty(&self.proc.locals)
    }

    pub fn value(&self, expr: &Expr) -> String {
        match expr {
            Expr::Int(..0) => format!("({})", self.module.constant(expr)),
            Expr::Int(_) | Expr::Address(..) | Expr::Undefined => self.module.constant(expr),
            Expr::Float(bits) => format!("float_from_bits({bits:#x})"),
            Expr::Double(bits) => format!("double_from_bits({bits:#x}ull)"),
            Expr::Local(local) => local.to_string(),
            Expr::Reg(reg) => format!("{reg:?}"),
            // Another system thread sets the limit, to ask for a pause.
            Expr::Load(_, address) if **address == Expr::base(BASE_HP_LIMIT) => {
                format!("(*(volatile W *){})", self.value(address))
            }
            Expr::Load(memory, address) | Expr::Field(memory, address) => {
                format!("({})AT({}, {})", type_name(memory.ty()), memory_type(*memory), self.value(address))
            }
            Expr::Unary(op, operand) => self.unary(*op, operand),
            Expr::Binary(op, operands) => self.binary(*op, operands),
            Expr::StackOverflow | Expr::ReturnAddress(_) | Expr::Slot(_) => unreachable!("lowering replaces {expr}"),
        }
    }

    fn unary(&self, op: UnOp, operand: &Expr) -> String {
        let (from, value) = (self.type_of(operand), self.value(operand));
        match op {
            UnOp::Negate | UnOp::FloatNegate => format!("(-{value})"),
            UnOp::Not => format!("(~{value})"),
            UnOp::Narrow(memory) => format!("(W)({}){value}", memory_type(memory)),
            UnOp::PopCount => format!("popcount({value})"),
            UnOp::LeadingZeros => format!("clz({value})"),
            UnOp::TrailingZeros => format!("ctz({value})"),
            UnOp::ByteSwap => format!("byteswap({value})"),
            UnOp::Abs => format!("abs_{}({value})", type_name(from)),
            UnOp::Sqrt => format!("sqrt_{}({value})", type_name(from)),
            UnOp::Convert(to) | UnOp::Cast(to) if to.is_like(from) => value,
            UnOp::Convert(to) if to.is_float() && from.is_float() => format!("({}){value}", type_name(to)),
            UnOp::Convert(to) => format!("({})(I){value}", type_name(to)),
            UnOp::Cast(to) if to.is_float() => format!("{}_from_bits({value})", type_name(to)),
            UnOp::Cast(_) => format!("bits_of_{}({value})", type_name(from)),
        }
    }

    fn binary(&self, op: BinOp, operands: &[Expr; 2]) -> String {
        let [left, right] = operands.each_ref().map(|operand| self.value(operand));
        let call = |function| format!("{function}({left}, {right})");
        let operator = match op {
            BinOp::Add | BinOp::FloatAdd => "+",
            BinOp::Sub | BinOp::FloatSub => "-",
            BinOp::Mul | BinOp::FloatMul => "*",
            BinOp::FloatDiv => "/",
            BinOp::And => "&",
            BinOp::Or => "|",
            BinOp::Xor => "^",
            BinOp::Shl => return format!("({left} << ({right} & 63))"),
            BinOp::ShrUnsigned => return format!("({left} >> ({right} & 63))"),
            BinOp::Shr => return format!("(W)((I){left} >> ({right} & 63))"),
            BinOp::MulHigh => return call("mulhi"),
            BinOp::MulHighUnsigned => return call("mulhiu"),
            BinOp::AddOverflows => return call("add_overflows"),
            BinOp::SubOverflows => return call("sub_overflows"),
            BinOp::MulOverflows => return call("mul_overflows"),
            BinOp::Compare(test) => return format!("(W)((I){left} {} (I){right})", relation(test)),
            BinOp::CompareUnsigned(test) | BinOp::FloatCompare(test) => {
                return format!("(W)({left} {} {right})", relation(test));
            }
        };
        format!("({left} {operator} {right})")
    }
}
