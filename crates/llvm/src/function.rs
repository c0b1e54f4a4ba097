//! A procedure as a function: its convention, statements and exits.

use crate::expr::type_name;
use crate::{Global, Options, linkage, prefix};
use rhc_abi::capability::WORD_REGISTERS;
use rhc_cmm::{BlockId, Exit, Expr, Intrinsic, Label, Local, Proc, Reg, Stmt, Type};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

/// On AArch64 `ghccc` has only four registers for doubles, and two for vectors. On x86-64 all six are alike.
const FLOAT_TYPES: [&str; 6] = ["double", "double", "double", "double", "<2 x double>", "<2 x double>"];

pub(crate) struct Function<'f> {
    pub proc: &'f Proc,
    pub options: Options<'f>,
    out: String,
    values: u32,
    /// The symbols that are jumped to.
    entered: &'f mut FxHashSet<String>,
    intrinsics: &'f mut BTreeSet<String>,
}

/// The arguments of `ghccc`, each with its type. Every function takes them all, because LLVM deletes a jump whose
/// arguments differ from its target's.
fn convention(pinned: impl Fn(Reg) -> String, mut words: Vec<String>, mut floats: Vec<String>) -> String {
    words.resize(WORD_REGISTERS, "undef".into());
    floats.resize(FLOAT_TYPES.len(), "undef".into());
    let mut all = [Reg::Base, Reg::Sp, Reg::Hp].map(|reg| format!("ptr {}", pinned(reg))).to_vec();
    all.extend(words.iter().map(|word| format!("i64 {word}")));
    all.push(format!("ptr {}", pinned(Reg::SpLim)));
    all.extend(floats.iter().zip(FLOAT_TYPES).map(|(float, ty)| format!("{ty} {float}")));
    all.join(", ")
}

pub(crate) fn parameters() -> String {
    let names = |letter, count| (0..count).map(|index| format!("%{letter}{index}")).collect();
    convention(|reg| format!("%{reg:?}.in"), names('r', WORD_REGISTERS), names('f', FLOAT_TYPES.len()))
}

impl<'f> Function<'f> {
    pub fn write(
        proc: &'f Proc,
        options: Options<'f>,
        entered: &'f mut FxHashSet<String>,
        intrinsics: &'f mut BTreeSet<String>,
    ) -> String {
        let mut function = Self { proc, options, out: String::new(), values: 0, entered, intrinsics };
        function.entry();
        for (index, block) in proc.blocks.iter().enumerate() {
            _ = writeln!(function.out, "L{index}:");
            block.stmts.iter().for_each(|stmt| function.statement(stmt));
            function.exit(&block.exit);
        }
        function.out + "}\n\n"
    }

    pub fn line(&mut self, instruction: impl Display) {
        _ = writeln!(self.out, "  {instruction}");
    }

    /// Gives the name of the instruction's result.
    pub fn emit(&mut self, instruction: impl Display) -> String {
        self.values += 1;
        _ = writeln!(self.out, "  %t{} = {instruction}", self.values);
        format!("%t{}", self.values)
    }

    /// Calls one of LLVM's own functions, on typed arguments.
    pub fn intrinsic(&mut self, result: &str, name: &str, arguments: &[(&str, &str)]) -> String {
        let types: Vec<_> = arguments.iter().map(|(ty, _)| *ty).collect();
        self.intrinsics.insert(format!("{result} @llvm.{name}({})", types.join(", ")));
        let arguments: Vec<_> = arguments.iter().map(|(ty, value)| format!("{ty} {value}")).collect();
        self.emit(format_args!("call {result} @llvm.{name}({})", arguments.join(", ")))
    }

    pub fn assign(&mut self, local: Local, value: &str) {
        self.line(format_args!("store {} {value}, ptr %{local}", type_name(self.proc.locals[local.index()])));
    }

    fn entry(&mut self) {
        let proc = self.proc;
        let (floats, words): (Vec<Local>, Vec<Local>) =
            proc.params.iter().partition(|it| proc.locals[it.index()].is_float());
        let params = parameters();
        let table = proc.info.as_ref().map(|info| prefix(info, proc.label)).unwrap_or_default();
        let (linkage, name) = (linkage(proc.is_exported), Global(proc.label));
        self.out += &format!("define {linkage} ghccc void {name}({params}) #0 align 8{table} {{\n");
        for reg in [Reg::Base, Reg::Sp, Reg::Hp, Reg::SpLim] {
            self.line(format_args!("%{reg:?} = alloca ptr\n  store ptr %{reg:?}.in, ptr %{reg:?}"));
        }
        for (index, &ty) in proc.locals.iter().enumerate() {
            self.line(format_args!("%v{index} = alloca {}", type_name(ty)));
        }
        words.iter().enumerate().for_each(|(index, &local)| self.assign(local, &format!("%r{index}")));
        for (index, &local) in floats.iter().enumerate() {
            let (ty, register) = (type_name(proc.locals[local.index()]), FLOAT_TYPES[index]);
            let lanes = lanes(ty, register);
            let vector = self.emit(format_args!("bitcast {register} %f{index} to {lanes}"));
            let value = self.emit(format_args!("extractelement {lanes} {vector}, i32 0"));
            self.assign(local, &value);
        }
        self.line("br label %L0");
    }

    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Assign(_, Expr::Undefined) => {}
            Stmt::Assign(local, value) => {
                let value = self.value(value);
                self.assign(*local, &value);
            }
            Stmt::SetReg(reg, value) => {
                let value = self.pointer(value);
                self.line(format_args!("store ptr {value}, ptr %{reg:?}"));
            }
            Stmt::Store(memory, [address, value]) => self.store(*memory, address, value),
            Stmt::Intrinsic { op, results, args } => {
                let values = self.operation(*op, results, args);
                results.iter().zip(values).for_each(|(&local, value)| self.assign(local, &value));
            }
        }
    }

    fn operation(&mut self, op: Intrinsic, results: &[Local], args: &[Expr]) -> Vec<String> {
        let divide = |this: &mut Self, sign, ty, left: &str, right: &str| {
            ["div", "rem"].map(|name| this.emit(format_args!("{sign}{name} {ty} {left}, {right}"))).to_vec()
        };
        match op {
            Intrinsic::CCall => self.c_call(results.first().map(|it| self.proc.locals[it.index()]), args),
            Intrinsic::Touch | Intrinsic::Push => Vec::new(),
            Intrinsic::Divide | Intrinsic::DivideUnsigned => {
                let [left, right] = [0, 1].map(|index| self.value(&args[index]));
                divide(self, if op == Intrinsic::Divide { 's' } else { 'u' }, "i64", &left, &right)
            }
            Intrinsic::DivideWide => {
                let [high, low, divisor] = [0, 1, 2].map(|index| self.widened("zext", &args[index]));
                let high = self.emit(format_args!("shl i128 {high}, 64"));
                let dividend = self.emit(format_args!("or i128 {high}, {low}"));
                let both = divide(self, 'u', "i128", &dividend, &divisor);
                both.iter().map(|wide| self.emit(format_args!("trunc i128 {wide} to i64"))).collect()
            }
            Intrinsic::CompareAndSwap(memory) => {
                let (address, bits) = (self.pointer(&args[0]), memory.bytes() * 8);
                let [old, new] = [1, 2].map(|index| self.narrowed(memory, &args[index]));
                let pair =
                    self.emit(format_args!("cmpxchg ptr {address}, i{bits} {old}, i{bits} {new} seq_cst seq_cst"));
                let found = self.emit(format_args!("extractvalue {{ i{bits}, i1 }} {pair}, 0"));
                vec![self.extended(memory, found)]
            }
            Intrinsic::Vector(op, lane) => self.vector(op, lane, args),
        }
    }

    /// The type of the call is variadic, in case the callee is.
    fn c_call(&mut self, result: Option<Type>, operands: &[Expr]) -> Vec<String> {
        let (callee, locals) = (self.pointer(&operands[0]), &self.proc.locals);
        let typed = |arg: &Expr| format!("{} {}", type_name(arg.ty(locals)), self.value(arg));
        let args = operands[1..].iter().map(typed).collect::<Vec<_>>().join(", ");
        vec![self.emit(format_args!("call {} (...) {callee}({args}) #0", type_name(result.unwrap_or(Type::Word))))]
    }

    fn exit(&mut self, exit: &Exit) {
        match exit {
            Exit::Goto(next) => self.line(format_args!("br label %{next}")),
            Exit::Branch(condition, targets @ [yes, no]) => {
                let weights = match targets.map(|target: BlockId| self.proc.blocks[target.index()].is_cold) {
                    [true, false] => ", !prof !7",
                    [false, true] => ", !prof !8",
                    _ => "",
                };
                let condition = self.condition(condition);
                self.line(format_args!("br i1 {condition}, label %{yes}, label %{no}{weights}"));
            }
            Exit::Switch { value, cases, default } => {
                let (value, never) = (self.value(value), format!("never{}", self.out.len()));
                let cases: String = cases.iter().map(|(case, next)| format!(" i64 {case}, label %{next}")).collect();
                let otherwise = default.map_or(never.clone(), |next| next.to_string());
                self.line(format_args!("switch i64 {value}, label %{otherwise} [{cases} ]\n{never}:\n  unreachable"));
            }
            Exit::Jump { operands, .. } => self.jump(&operands[0], &operands[1..]),
            // An empty function would have the address of whatever follows it.
            Exit::Unreachable => self.line("call void @llvm.trap()\n  unreachable"),
            Exit::Return(_) | Exit::Call { .. } => unreachable!("stack layout removes calls and returns"),
        }
    }

    fn jump(&mut self, target: &Expr, args: &[Expr]) {
        if let Expr::Address(label, 0) = target {
            self.entered.insert(Label::to_string(label));
        }
        let (target, mut words, mut floats) = (self.pointer(target), Vec::new(), Vec::new());
        for arg in args {
            let (ty, value) = (arg.ty(&self.proc.locals), self.value(arg));
            if !ty.is_float() {
                words.push(value);
                continue;
            }
            let (ty, register) = (type_name(ty), FLOAT_TYPES[floats.len()]);
            let lanes = lanes(ty, register);
            let vector = self.emit(format_args!("insertelement {lanes} undef, {ty} {value}, i32 0"));
            floats.push(self.emit(format_args!("bitcast {lanes} {vector} to {register}")));
        }
        let pinned = [Reg::Base, Reg::Sp, Reg::SpLim, Reg::Hp].map(|reg| (reg, self.pointer(&reg.into())));
        let value_of = |reg| pinned.iter().find(|(own, _)| *own == reg).map(|it| it.1.clone()).unwrap_or_default();
        self.line(format_args!(
            "tail call ghccc void {target}({}) #0\n  ret void",
            convention(value_of, words, floats)
        ));
    }
}

/// The vector of `element`s that is as wide as `register`. A float travels in its low lane.
fn lanes(element: &str, register: &str) -> String {
    let bits = |ty| match ty {
        "float" => 32,
        "double" => 64,
        _ => 128,
    };
    format!("<{} x {element}>", bits(register) / bits(element))
}
