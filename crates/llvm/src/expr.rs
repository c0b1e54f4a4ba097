//! Expressions, and access to memory.

use crate::function::Function;
use crate::{Global, constant};
use rhc_abi::capability::BASE_HP_LIMIT;
use rhc_cmm::{BinOp, Expr, Memory, Reg, Type, UnOp};
use rhc_prim::Compare;

pub(crate) fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Word | Type::Ptr => "i64",
        Type::Float => "float",
        Type::Double => "double",
    }
}

pub(crate) fn memory_type(memory: Memory) -> String {
    if memory.ty().is_float() { type_name(memory.ty()).into() } else { format!("i{}", memory.bytes() * 8) }
}

/// `sign` is `s` or `u` for integers, and `o` for floats.
fn predicate(test: Compare, sign: char) -> String {
    match (test, sign) {
        (Compare::Eq, 'o') => "oeq".into(),
        (Compare::Ne, 'o') => "une".into(),
        (Compare::Eq, _) => "eq".into(),
        (Compare::Ne, _) => "ne".into(),
        _ => format!("{sign}{test:?}").to_lowercase(),
    }
}

/// The register that an address is an offset from.
fn origin(address: &Expr) -> Option<Reg> {
    match address {
        Expr::Reg(reg) => Some(*reg),
        Expr::Binary(BinOp::Add | BinOp::Sub, operands) => origin(&operands[0]),
        _ => None,
    }
}

impl Function<'_> {
    /// An address. Offsets stay visible, which is how LLVM tells the fields of one object apart.
    pub fn pointer(&mut self, expr: &Expr) -> String {
        match expr {
            Expr::Reg(reg) => self.emit(format_args!("load ptr, ptr %{reg:?}")),
            Expr::Address(label, 0) => Global(*label).to_string(),
            Expr::Binary(BinOp::Add, operands) if matches!(operands[1], Expr::Int(_)) || origin(expr).is_some() => {
                let (start, offset) = (self.pointer(&operands[0]), self.value(&operands[1]));
                self.emit(format_args!("getelementptr i8, ptr {start}, i64 {offset}"))
            }
            _ => {
                let word = self.value(expr);
                self.emit(format_args!("inttoptr i64 {word} to ptr"))
            }
        }
    }

    fn access(&self, address: &Expr) -> &'static str {
        match origin(address) {
            _ if !self.options.keeps_regions_apart => ", align 1",
            Some(Reg::Sp) => ", align 8, !tbaa !4",
            Some(Reg::Base) => ", align 8, !tbaa !5",
            _ => ", align 1, !tbaa !6",
        }
    }

    pub fn store(&mut self, memory: Memory, address: &Expr, value: &Expr) {
        let (value, pointer) = (self.narrowed(memory, value), self.pointer(address));
        self.line(format_args!("store {} {value}, ptr {pointer}{}", memory_type(memory), self.access(address)));
    }

    fn load(&mut self, memory: Memory, address: &Expr) -> String {
        // Another system thread sets the limit, to ask for a pause.
        let volatile = if *address == Expr::base(BASE_HP_LIMIT) { "volatile " } else { "" };
        let pointer = self.pointer(address);
        let value =
            self.emit(format_args!("load {volatile}{}, ptr {pointer}{}", memory_type(memory), self.access(address)));
        self.extended(memory, value)
    }

    pub fn narrowed(&mut self, memory: Memory, value: &Expr) -> String {
        let value = self.value(value);
        let is_narrow = memory.ty() == Type::Word && memory.bytes() < 8;
        if is_narrow { self.emit(format_args!("trunc i64 {value} to {}", memory_type(memory))) } else { value }
    }

    pub fn extended(&mut self, memory: Memory, value: String) -> String {
        let how = match memory {
            Memory::I8 | Memory::I16 | Memory::I32 => "sext",
            Memory::U8 | Memory::U16 | Memory::U32 => "zext",
            _ => return value,
        };
        self.emit(format_args!("{how} {} {value} to i64", memory_type(memory)))
    }

    pub fn widened(&mut self, how: &str, word: &Expr) -> String {
        let word = self.value(word);
        self.emit(format_args!("{how} i64 {word} to i128"))
    }

    pub fn value(&mut self, expr: &Expr) -> String {
        match expr {
            Expr::Int(_) | Expr::Address(..) => constant(expr),
            Expr::Float(bits) => format!("bitcast (i32 {} to float)", *bits as i32),
            Expr::Double(bits) => format!("{bits:#018X}").replacen('X', "x", 1),
            Expr::Undefined => "undef".into(),
            Expr::Local(local) => {
                self.emit(format_args!("load {}, ptr %{local}", type_name(expr.ty(&self.proc.locals))))
            }
            Expr::Reg(_) => {
                let pointer = self.pointer(expr);
                self.emit(format_args!("ptrtoint ptr {pointer} to i64"))
            }
            Expr::Load(memory, address) | Expr::Field(memory, address) => self.load(*memory, address),
            Expr::Unary(op, operand) => self.unary(*op, operand),
            Expr::Binary(op, _) if op.is_test() => {
                let truth = self.condition(expr);
                self.emit(format_args!("zext i1 {truth} to i64"))
            }
            Expr::Binary(op, operands) => self.binary(*op, operands),
            Expr::StackOverflow | Expr::ReturnAddress(_) | Expr::Slot(_) => unreachable!("lowering replaces {expr}"),
        }
    }

    /// Whether a word is not 0.
    pub fn condition(&mut self, expr: &Expr) -> String {
        let (op, operands) = match expr {
            Expr::Binary(op, operands) if op.is_test() => (*op, operands),
            _ => {
                let word = self.value(expr);
                return self.emit(format_args!("icmp ne i64 {word}, 0"));
            }
        };
        let ty = type_name(operands[0].ty(&self.proc.locals));
        let [left, right] = operands.each_ref().map(|operand| self.value(operand));
        let instruction = match op {
            BinOp::Compare(test) => format!("icmp {}", predicate(test, 's')),
            BinOp::CompareUnsigned(test) => format!("icmp {}", predicate(test, 'u')),
            BinOp::FloatCompare(test) => format!("fcmp {}", predicate(test, 'o')),
            _ => {
                let name = format!("s{}.with.overflow.i64", format!("{op:?}")[..3].to_lowercase());
                let pair = self.intrinsic("{ i64, i1 }", &name, &[("i64", &left), ("i64", &right)]);
                return self.emit(format_args!("extractvalue {{ i64, i1 }} {pair}, 1"));
            }
        };
        self.emit(format_args!("{instruction} {ty} {left}, {right}"))
    }

    fn unary(&mut self, op: UnOp, operand: &Expr) -> String {
        if let UnOp::Narrow(memory) = op {
            let low = self.narrowed(memory, operand);
            return self.extended(memory, low);
        }
        let (from, value) = (operand.ty(&self.proc.locals), self.value(operand));
        let (ty, suffix) = (type_name(from), if from == Type::Float { "f32" } else { "f64" });
        let argument = (ty, value.as_str());
        match (op, from) {
            (UnOp::Negate, _) => self.emit(format_args!("sub i64 0, {value}")),
            (UnOp::Not, _) => self.emit(format_args!("xor i64 {value}, -1")),
            (UnOp::PopCount, _) => self.intrinsic(ty, "ctpop.i64", &[argument]),
            (UnOp::ByteSwap, _) => self.intrinsic(ty, "bswap.i64", &[argument]),
            (UnOp::LeadingZeros, _) => self.intrinsic(ty, "ctlz.i64", &[argument, ("i1", "false")]),
            (UnOp::TrailingZeros, _) => self.intrinsic(ty, "cttz.i64", &[argument, ("i1", "false")]),
            (UnOp::FloatNegate, _) => self.emit(format_args!("fneg {ty} {value}")),
            (UnOp::Abs, _) => self.intrinsic(ty, &format!("fabs.{suffix}"), &[argument]),
            (UnOp::Sqrt, _) => self.intrinsic(ty, &format!("sqrt.{suffix}"), &[argument]),
            (UnOp::Convert(to) | UnOp::Cast(to), _) if to.is_like(from) => value,
            (UnOp::Convert(Type::Word | Type::Ptr), _) => {
                // Out of range the result is arbitrary, but it is not poison.
                let word = self.emit(format_args!("fptosi {ty} {value} to i64"));
                self.emit(format_args!("freeze i64 {word}"))
            }
            (UnOp::Convert(to), Type::Word | Type::Ptr) => {
                self.emit(format_args!("sitofp i64 {value} to {}", type_name(to)))
            }
            (UnOp::Convert(Type::Float), _) => self.emit(format_args!("fptrunc double {value} to float")),
            (UnOp::Convert(_), _) => self.emit(format_args!("fpext float {value} to double")),
            (UnOp::Cast(Type::Float), _) => {
                let low = self.emit(format_args!("trunc i64 {value} to i32"));
                self.emit(format_args!("bitcast i32 {low} to float"))
            }
            (UnOp::Cast(_), Type::Float) => {
                let bits = self.emit(format_args!("bitcast float {value} to i32"));
                self.extended(Memory::U32, bits)
            }
            (UnOp::Cast(to), _) => self.emit(format_args!("bitcast {ty} {value} to {}", type_name(to))),
            (UnOp::Narrow(_), _) => unreachable!("narrowing is done above"),
        }
    }

    fn binary(&mut self, op: BinOp, operands: &[Expr; 2]) -> String {
        if let BinOp::MulHigh | BinOp::MulHighUnsigned = op {
            let how = if op == BinOp::MulHigh { "sext" } else { "zext" };
            let [left, right] = operands.each_ref().map(|operand| self.widened(how, operand));
            let product = self.emit(format_args!("mul i128 {left}, {right}"));
            let high = self.emit(format_args!("lshr i128 {product}, 64"));
            return self.emit(format_args!("trunc i128 {high} to i64"));
        }
        let ty = type_name(operands[0].ty(&self.proc.locals));
        let [left, mut right] = operands.each_ref().map(|operand| self.value(operand));
        let instruction = match op {
            BinOp::Shr => "ashr".into(),
            BinOp::ShrUnsigned => "lshr".into(),
            _ => format!("{op:?}").replace("Float", "f").to_lowercase(),
        };
        if let BinOp::Shl | BinOp::Shr | BinOp::ShrUnsigned = op {
            right = self.emit(format_args!("and i64 {right}, 63"));
        }
        self.emit(format_args!("{instruction} {ty} {left}, {right}"))
    }
}
