//! A procedure as a C function.

use crate::expr::{Scope, memory_type, type_name};
use crate::{Form, Module};
use rhc_cmm::{Exit, Expr, Intrinsic, Local, Proc, Reg, Stmt, Type};
use std::fmt::Write;

const REGISTERS: [Reg; 4] = [Reg::Base, Reg::Sp, Reg::Hp, Reg::SpLim];

/// For each of C's integer parameters, the argument that has its register. The first two arguments are pinned.
const CARRIED: [Option<usize>; 6] = [Some(3), Some(2), None, None, Some(4), Some(5)];

/// Lays values out as C's parameters, each with its type. `None` holds the place of a register that is not used.
fn as_parameters<T: Clone>(values: impl Iterator<Item = (Type, T)>) -> Vec<(Type, Option<T>)> {
    let (floats, words): (Vec<_>, Vec<_>) = values.partition(|(ty, _)| ty.is_float());
    let carried = |index: &Option<usize>| (Type::Word, index.and_then(|index| Some(words.get(index)?.1.clone())));
    let mut all: Vec<_> = CARRIED.iter().map(carried).collect();
    while all.pop_if(|(_, value)| value.is_none()).is_some() {}
    // Floats start at xmm1.
    all.extend(floats.first().map(|_| (Type::Double, None)));
    all.extend(floats.into_iter().map(|(ty, value)| (ty, Some(value))));
    all
}

fn list(items: impl Iterator<Item = String>, if_empty: &str) -> String {
    items.reduce(|all, item| all + ", " + &item).unwrap_or(if_empty.into())
}

/// Those of the registerised form.
pub(crate) fn parameters(proc: &Proc) -> String {
    let all = as_parameters(proc.params.iter().map(|&local| (proc.locals[local.index()], local)));
    let declare = |(position, (ty, local)): (usize, &(Type, Option<Local>))| {
        format!("{} {}", type_name(*ty), local.map_or(format!("unused{position}"), |local| format!("{local}_in")))
    };
    list(all.iter().enumerate().map(declare), "void")
}

/// Where the unregisterised machine holds each of these arguments.
fn slots(types: impl Iterator<Item = Type>) -> impl Iterator<Item = String> {
    let (mut words, mut floats) = (0.., 0..);
    types.map(move |ty| match ty.is_float() {
        true => format!("m->floats[{}].{}", floats.next().unwrap_or_default(), &type_name(ty)[..1]),
        false => format!("m->words[{}]", words.next().unwrap_or_default()),
    })
}

pub(crate) fn define(module: &Module, number: usize, proc: &Proc) -> Result<String, String> {
    let (scope, mut out) = (Scope { module, proc }, format!("\n/* {} */\n", proc.label));
    let types = proc.params.iter().map(|local| proc.locals[local.index()]);
    let incoming: Vec<_> = match module.form {
        Form::Registerised => {
            out += &format!("void p{number}({}) {{\n", parameters(proc));
            let mut pinned = ["R1", "R2"].into_iter();
            let name = |(ty, local): (Type, &Local)| {
                (!ty.is_float()).then(|| pinned.next()).flatten().map_or(format!("{local}_in"), Into::into)
            };
            types.zip(&proc.params).map(name).collect()
        }
        Form::Unregisterised => {
            let registers = list(REGISTERS.iter().map(|reg| format!("{reg:?} = m->{reg:?}")), "");
            out += &format!("static W p{number}(Machine *m) {{\n  W {registers};\n");
            slots(types).collect()
        }
    };
    proc.locals.iter().enumerate().for_each(|(index, &ty)| _ = writeln!(out, "  {} v{index};", type_name(ty)));
    proc.params.iter().zip(incoming).for_each(|(local, from)| _ = writeln!(out, "  {local} = {from};"));
    for (index, block) in proc.blocks.iter().enumerate() {
        _ = writeln!(out, "L{index}:");
        for stmt in &block.stmts {
            _ = writeln!(out, "  {}", scope.statement(stmt)?);
        }
        _ = writeln!(out, "  {}", scope.exit(&block.exit));
    }
    Ok(out + "}\n")
}

impl Scope<'_> {
    fn statement(&self, stmt: &Stmt) -> Result<String, String> {
        let (op, results, args) = match stmt {
            Stmt::Assign(_, Expr::Undefined) => return Ok(";".into()),
            Stmt::Assign(local, value) => return Ok(format!("{local} = {};", self.value(value))),
            Stmt::SetReg(reg, value) => return Ok(format!("{reg:?} = {};", self.value(value))),
            Stmt::Store(memory, [address, value]) => {
                return Ok(format!("AT({}, {}) = {};", memory_type(*memory), self.value(address), self.value(value)));
            }
            Stmt::Intrinsic { op, results, args } => (op, results, args),
        };
        if *op == Intrinsic::CCall {
            return Ok(self.c_call(results.first().copied(), args));
        }
        let outputs: &[&str] = match op {
            Intrinsic::Divide => &["(W)((I)a / (I)b)", "(W)((I)a % (I)b)"],
            Intrinsic::DivideUnsigned => &["a / b", "a % b"],
            Intrinsic::DivideWide => &["divide_wide(a, b, c)", "b - divide_wide(a, b, c) * c"],
            Intrinsic::CompareAndSwap(memory) => &[&format!("cas({}, a, b, c)", memory_type(*memory))],
            Intrinsic::Vector(..) => return Err("C has no vector operations".into()),
            Intrinsic::CCall | Intrinsic::Touch | Intrinsic::Push => return Ok(";".into()),
        };
        let inputs = list(('a'..).zip(args).map(|(name, arg)| format!("{name} = {}", self.value(arg))), "");
        let assign = |(position, output): (usize, &&str)| match results.get(position) {
            Some(local) => format!(" {local} = {output};"),
            None => format!(" (void)({output});"),
        };
        Ok(format!("{{ W {inputs};{} }}", outputs.iter().enumerate().map(assign).collect::<String>()))
    }

    fn c_call(&self, result: Option<Local>, operands: &[Expr]) -> String {
        let mut types: Vec<_> = operands[1..].iter().map(|arg| type_name(self.type_of(arg))).collect();
        // The callee may be variadic, and then on x86-64 it must be told how many floats there are.
        types.push(if types.is_empty() { "void" } else { "..." });
        let (callee, args) = (self.value(&operands[0]), list(operands[1..].iter().map(|arg| self.value(arg)), ""));
        let (assignment, ty) = match result {
            Some(local) => (format!("{local} = "), type_name(self.proc.locals[local.index()])),
            None => (String::new(), "void"),
        };
        format!("{assignment}(({ty} (*)({})){callee})({args});", types.join(", "))
    }

    fn exit(&self, exit: &Exit) -> String {
        match exit {
            Exit::Goto(next) => format!("goto {next};"),
            Exit::Branch(condition, targets @ [yes, no]) => {
                let test = match (targets.map(|it| self.proc.blocks[it.index()].is_cold), self.value(condition)) {
                    ([true, false], test) => format!("EXPECT({test}, 0)"),
                    ([false, true], test) => format!("EXPECT({test}, 1)"),
                    (_, test) => test,
                };
                format!("if ({test}) goto {yes}; else goto {no};")
            }
            Exit::Switch { value, cases, default } => {
                let case =
                    |&(case, next): &(i64, _)| format!("    case (I){}: goto {next};\n", self.value(&case.into()));
                let otherwise = default.map_or("NEVER()".into(), |next| format!("goto {next}"));
                let cases: String = cases.iter().map(case).collect();
                format!("switch ((I){}) {{\n{cases}    default: {otherwise};\n  }}", self.value(value))
            }
            Exit::Jump { operands, .. } => self.jump(&operands[0], &operands[1..]),
            Exit::Unreachable => "TRAP();".into(),
            Exit::Return(_) | Exit::Call { .. } => unreachable!("stack layout removes calls and returns"),
        }
    }

    fn jump(&self, target: &Expr, args: &[Expr]) -> String {
        let target = self.value(target);
        let assign = |(place, arg): (String, &Expr)| {
            if *arg == Expr::Undefined { String::new() } else { format!("{place} = {}; ", self.value(arg)) }
        };
        if self.module.form == Form::Unregisterised {
            let is_set = |reg: &&Reg| {
                let mut stmts = self.proc.blocks.iter().flat_map(|block| &block.stmts);
                stmts.any(|stmt| matches!(stmt, Stmt::SetReg(set, _) if set == *reg))
            };
            let saves: String = REGISTERS.iter().filter(is_set).map(|reg| format!("m->{reg:?} = {reg:?}; ")).collect();
            let passes: String = slots(args.iter().map(|arg| self.type_of(arg))).zip(args).map(assign).collect();
            return format!("{passes}{saves}return {target};");
        }
        let words = args.iter().filter(|arg| !self.type_of(arg).is_float());
        let passes: String = ["R1", "R2"].map(String::from).into_iter().zip(words).map(assign).collect();
        let all = as_parameters(args.iter().map(|arg| (self.type_of(arg), arg)));
        let value = |(ty, arg): &(Type, Option<&Expr>)| match arg.filter(|arg| **arg != Expr::Undefined) {
            Some(arg) => self.value(arg),
            None => if ty.is_float() { "ANY_FLOAT" } else { "ANY_WORD" }.into(),
        };
        let types = list(all.iter().map(|(ty, _)| type_name(*ty).into()), "void");
        format!("{passes}((void (*)({types})){target})({}); return;", list(all.iter().map(value), ""))
    }
}
