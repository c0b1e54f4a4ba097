//! Instruction selection for statements, calls and jumps.

mod condition;
mod value;

use crate::machine::*;
use iced_x86::Code;
use rhc_cmm::{self as cmm, BlockId, Convention, Expr, Intrinsic, Label, Local, Location, Memory, Proc, Stmt, Type};

const ARGUMENT_REGISTERS: [Reg; 6] = [RBX, R14, RSI, RDI, R8, R9];
const C_ARGUMENT_REGISTERS: [Reg; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const C_FLOAT_ARGUMENTS: usize = 8;
/// The registers of the STG machine are preserved too, but are never allocated.
const C_CLOBBERS: u32 = !(RBX.bit() | R14.bit());

struct Selector<'p> {
    locals: &'p [Type],
    function: Function,
    out: Vec<Inst>,
}

/// `proc` has been lowered.
pub fn select(proc: &Proc) -> Function {
    let real = (0..REAL_REGISTERS).map(|number| Reg(number).is_xmm());
    let is_float = real.chain(proc.locals.iter().map(|ty| ty.is_float())).collect();
    let function =
        Function { blocks: Vec::with_capacity(proc.blocks.len()), is_float, targets: vec![], outgoing_bytes: 0 };
    let mut selector = Selector { locals: &proc.locals, function, out: Vec::new() };
    for (index, block) in proc.blocks.iter().enumerate() {
        selector.out.reserve(block.stmts.len() * 2 + 2);
        match &block.return_point {
            Some(point) => selector.receive(&point.params),
            None if index == 0 => selector.receive(&proc.params),
            None => {}
        }
        block.stmts.iter().for_each(|stmt| selector.statement(stmt));
        let exit = selector.exit(BlockId(index as u32), &block.exit);
        selector.function.blocks.push(Block { insts: std::mem::take(&mut selector.out), exit, is_cold: block.is_cold });
    }
    selector.function
}

fn variable(local: Local) -> Reg {
    Reg(REAL_REGISTERS + local.0)
}

fn pinned(reg: cmm::Reg) -> Reg {
    match reg {
        cmm::Reg::Base => R13,
        cmm::Reg::Sp => RBP,
        cmm::Reg::SpLim => R15,
        cmm::Reg::Hp => R12,
    }
}

fn argument_register(location: Location) -> Reg {
    match location {
        Location::Word(number) => ARGUMENT_REGISTERS[number],
        Location::Float(number) => xmm(number + 1),
        Location::Overflow(_) => unreachable!("stack layout passes what is not in registers"),
    }
}

fn width(memory: Memory) -> Width {
    match memory.bytes() {
        1 => Width::Byte,
        2 => Width::Half,
        4 => Width::Long,
        _ => Width::Quad,
    }
}

impl Selector<'_> {
    fn fresh(&mut self, ty: Type) -> Reg {
        self.function.is_float.push(ty.is_float());
        Reg(self.function.is_float.len() as u32 - 1)
    }

    fn target(&mut self, target: Target) -> TargetId {
        self.function.targets.push(target);
        TargetId(self.function.targets.len() as u32 - 1)
    }

    fn effect(&mut self, code: Code, first: impl Into<Operand>, second: impl Into<Operand>) {
        self.out.push(Inst::Effect(Op::new(code, first, second)));
    }

    fn fixed(&mut self, inputs: &[(Reg, Reg)], body: &[Op], outputs: &[(Reg, Reg)], clobbers: u32) {
        let fixed = Fixed { inputs: inputs.into(), body: body.into(), outputs: outputs.into(), clobbers };
        self.out.push(Inst::Fixed(Box::new(fixed)));
    }

    fn receive(&mut self, params: &[Local]) {
        let mut convention = Convention::default();
        let arrives =
            |&local: &Local| (argument_register(convention.assign(self.locals[local.index()])), variable(local));
        let outputs = params.iter().map(arrives).collect();
        self.out.push(Inst::Fixed(Box::new(Fixed { outputs, ..Fixed::default() })));
    }

    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Assign(local, value) => self.compute(variable(*local), value),
            Stmt::SetReg(reg, value) => self.set_pinned(*reg, value),
            Stmt::Store(memory, [address, value]) => self.store(*memory, address, value),
            Stmt::Intrinsic { op, results, args } => self.intrinsic(*op, results, args),
        }
    }

    fn set_pinned(&mut self, reg: cmm::Reg, value: &Expr) {
        if let Expr::Binary(cmm::BinOp::Add, operands) = value
            && operands[0] == Expr::Reg(reg)
        {
            let (code, right) = self.right_operand(value::ADD, &operands[1]);
            return self.effect(code, pinned(reg), right);
        }
        let value = self.register_or_memory(value);
        self.effect(Code::Mov_r64_rm64, pinned(reg), value);
    }

    fn store(&mut self, memory: Memory, address: &Expr, value: &Expr) {
        let (from_register, from_immediate) = match (memory, width(memory)) {
            (Memory::Float, _) => (Code::Movss_xmmm32_xmm, Code::Mov_rm32_imm32),
            (Memory::Double, _) => (Code::Movsd_xmmm64_xmm, Code::Mov_rm64_imm32),
            (_, Width::Byte) => (Code::Mov_rm8_r8, Code::Mov_rm8_imm8),
            (_, Width::Half) => (Code::Mov_rm16_r16, Code::Mov_rm16_imm16),
            (_, Width::Long) => (Code::Mov_rm32_r32, Code::Mov_rm32_imm32),
            (_, Width::Quad) => (Code::Mov_rm64_r64, Code::Mov_rm64_imm32),
        };
        let immediate = match *value {
            Expr::Int(n) => i32::try_from(memory.narrow(n)).ok(),
            Expr::Float(bits) => Some(bits as i32),
            Expr::Double(0) => Some(0),
            _ => None,
        };
        let (code, value) = match immediate {
            Some(n) => (from_immediate, Operand::Immediate(n.into())),
            None => (from_register, Operand::Reg(self.value(value), width(memory))),
        };
        let address = self.memory(address);
        self.effect(code, address, value);
    }

    fn intrinsic(&mut self, op: Intrinsic, results: &[Local], args: &[Expr]) {
        let (registers, body): (&[Reg], &[Op]) = match op {
            Intrinsic::CCall => return self.c_call(results, args),
            // Stack layout has done all that it asks for.
            Intrinsic::Touch => return,
            Intrinsic::Vector(..) => unreachable!("a program with vectors is refused"),
            Intrinsic::Push => unreachable!("stack layout pushes frames"),
            Intrinsic::Divide => (&[RAX, RCX], &[Op::nullary(Code::Cqo), Op::unary(Code::Idiv_rm64, RCX)]),
            Intrinsic::DivideUnsigned => (&[RAX, RCX], &[value::zero(RDX), Op::unary(Code::Div_rm64, RCX)]),
            Intrinsic::DivideWide => (&[RDX, RAX, RCX], &[Op::unary(Code::Div_rm64, RCX)]),
            Intrinsic::CompareAndSwap(memory) => {
                let code = match width(memory) {
                    Width::Byte => Code::Cmpxchg_rm8_r8,
                    Width::Half => Code::Cmpxchg_rm16_r16,
                    Width::Long => Code::Cmpxchg_rm32_r32,
                    Width::Quad => Code::Cmpxchg_rm64_r64,
                };
                let swap = Op::new(code, Address::at(RDX, 0), Operand::Reg(RCX, width(memory)));
                (&[RDX, RAX, RCX], &[swap, value::load(memory, RAX, Operand::Reg(RAX, width(memory)))])
            }
        };
        let inputs: Vec<_> = registers.iter().zip(args).map(|(&real, arg)| (real, self.variable_for(arg))).collect();
        let outputs: Vec<_> = [RAX, RDX].into_iter().zip(results.iter().copied().map(variable)).collect();
        self.fixed(&inputs, body, &outputs, 0);
    }

    /// Arranges for `arg` to be in the real register `to` when the body of `fixed` has run.
    fn pass(&mut self, fixed: &mut Fixed, to: Reg, arg: &Expr) {
        match self.leaf(to, arg) {
            Some(op) => fixed.body.push(op),
            None if *arg == Expr::Undefined => {}
            None => fixed.inputs.push((to, self.variable_for(arg))),
        }
    }

    fn c_call(&mut self, results: &[Local], operands: &[Expr]) {
        let mut fixed = Fixed { clobbers: C_CLOBBERS, ..Fixed::default() };
        let (mut words, mut floats, mut bytes) = (C_ARGUMENT_REGISTERS.into_iter(), 0..C_FLOAT_ARGUMENTS, 0);
        for arg in &operands[1..] {
            let is_float = arg.ty(self.locals).is_float();
            if let Some(register) = if is_float { floats.next().map(xmm) } else { words.next() } {
                self.pass(&mut fixed, register, arg);
            } else {
                let value = self.value(arg);
                self.effect(
                    if is_float { Code::Movsd_xmmm64_xmm } else { Code::Mov_rm64_r64 },
                    Address::at(RSP, bytes - 8),
                    value,
                );
                bytes += 8;
            }
        }
        self.function.outgoing_bytes = self.function.outgoing_bytes.max(bytes as usize);
        let call = match operands[0] {
            Expr::Address(label, 0) => Op::unary(Code::Call_rel32_64, self.branch(label)),
            ref address => {
                self.pass(&mut fixed, R11, address);
                Op::unary(Code::Call_rm64, R11)
            }
        };
        // A variadic callee reads the number of float arguments here.
        fixed.body.push(value::constant(RAX, floats.start as i64));
        // The first argument on the stack is in the red zone until the stack is aligned.
        let align = |code| Op::new(code, RSP, Operand::Immediate(8));
        fixed.body.extend([align(Code::Sub_rm64_imm8), call, align(Code::Add_rm64_imm8)]);
        let arrives =
            |&local: &Local| (if self.locals[local.index()].is_float() { xmm(0) } else { RAX }, variable(local));
        fixed.outputs.extend(results.iter().map(arrives));
        self.out.push(Inst::Fixed(Box::new(fixed)));
    }

    fn branch(&mut self, label: Label) -> Operand {
        Operand::Branch(self.target(Target::Label(label, 0)))
    }

    fn exit(&mut self, id: BlockId, exit: &cmm::Exit) -> Exit {
        match exit {
            cmm::Exit::Goto(next) => Exit::Goto(*next),
            cmm::Exit::Branch(condition, targets) => Exit::Branch(self.condition(condition), *targets),
            cmm::Exit::Switch { value, cases, .. } => {
                let index = self.value(value);
                let [table, offset, address] = [(); 3].map(|()| self.fresh(Type::Word));
                let entries = Operand::Relative(self.target(Target::Table(id)));
                let entry = Address { index: Some((index, 4)), ..Address::at(table, 0) };
                self.define(Code::Lea_r64_m, table, entries);
                self.define(Code::Movsxd_r64_rm32, offset, entry);
                self.modify(Code::Add_r64_rm64, address, table, offset);
                self.effect(Code::Jmp_rm64, address, Operand::None);
                Exit::Table(cases.iter().map(|&(_, target)| target).collect())
            }
            cmm::Exit::Jump { operands, returns_to } => {
                self.jump(&operands[0], &operands[1..]);
                Exit::Left(*returns_to)
            }
            cmm::Exit::Unreachable => {
                self.out.push(Inst::Effect(Op::nullary(Code::Ud2)));
                Exit::Left(None)
            }
            cmm::Exit::Return(_) | cmm::Exit::Call { .. } => unreachable!("stack layout removes calls and returns"),
        }
    }

    fn jump(&mut self, target: &Expr, args: &[Expr]) {
        let (mut fixed, mut convention) = (Fixed::default(), Convention::default());
        for arg in args {
            self.pass(&mut fixed, argument_register(convention.assign(arg.ty(self.locals))), arg);
        }
        let operand = match *target {
            Expr::Address(label, 0) => self.branch(label),
            _ => self.register_or_memory(target),
        };
        let code = if matches!(operand, Operand::Branch(_)) { Code::Jmp_rel32_64 } else { Code::Jmp_rm64 };
        let (mut op, mut spare) = (Op::unary(code, operand), [RAX, RCX].into_iter());
        for_each_reg(&mut op.operands, |reg| {
            if let Some(&(real, _)) = fixed.inputs.iter().find(|input| input.1 == *reg) {
                *reg = real;
            } else if let Some(real) = spare.next().filter(|_| reg.is_virtual()) {
                fixed.inputs.push((real, std::mem::replace(reg, real)));
            }
        });
        fixed.body.push(op);
        self.out.push(Inst::Fixed(Box::new(fixed)));
    }
}
