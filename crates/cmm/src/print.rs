//! Prints Cmm. Until stack layout, the text parses again.

use crate::spelling::{self, OPERATORS, on_floats, spell};
use crate::{Block, Contents, Data, Exit, Expr, Info, Intrinsic, Label, Local, Proc, Program, Stmt, Type};
use std::fmt::{self, Display, Formatter, Write};

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(spell(spelling::TYPES, *self).ok_or(fmt::Error)?)
    }
}

impl Display for Local {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

impl Display for crate::BlockId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "L{}", self.0)
    }
}

impl Display for crate::Memory {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(spell(spelling::MEMORY, *self).ok_or(fmt::Error)?)
    }
}

/// An expression that needs no parentheses around it.
struct Operand<'e>(&'e Expr);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self.0 {
            Expr::Binary(op, _) if spell(spelling::BINARY_FUNCTIONS, op).is_none() => write!(f, "({})", self.0),
            Expr::Address(_, offset) if offset != 0 => write!(f, "({})", self.0),
            _ => self.0.fmt(f),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(n) => write!(f, "{n}"),
            Self::Float(bits) => write!(f, "float_from_bits({bits:#x})"),
            Self::Double(bits) => write!(f, "double_from_bits({bits:#x})"),
            Self::Address(label @ Label::Extern(_), 0) => write!(f, "extern {label}"),
            Self::Address(label, 0) => write!(f, "{label}"),
            Self::Address(label, offset) => write!(f, "{} + {offset}", Self::Address(*label, 0)),
            Self::Local(local) => write!(f, "{local}"),
            Self::Reg(reg) => write!(f, "{reg:?}"),
            Self::Load(memory, address) => write!(f, "{memory}[{address}]"),
            Self::Field(memory, address) => write!(f, "const {memory}[{address}]"),
            Self::Unary(op, operand) => {
                write!(f, "{}({operand})", spell(spelling::UNARY_FUNCTIONS, *op).ok_or(fmt::Error)?)
            }
            Self::Binary(op, operands) => {
                let [left, right] = &**operands;
                if let Some(function) = spell(spelling::BINARY_FUNCTIONS, *op) {
                    return write!(f, "{function}({left}, {right})");
                }
                let mut operators = OPERATORS.iter().copied().flatten();
                match (operators.find(|entry| entry.1 == *op || on_floats(entry.1) == *op).ok_or(fmt::Error)?.0, right)
                {
                    ("+", &Self::Int(n)) if n < 0 => write!(f, "{} - {}", Operand(left), n.unsigned_abs()),
                    (operator, _) => write!(f, "{} {operator} {}", Operand(left), Operand(right)),
                }
            }
            Self::Undefined => f.write_char('_'),
            Self::StackOverflow => f.write_str("StackOverflow"),
            Self::ReturnAddress(block) => write!(f, "&{block}"),
            Self::Slot(slot) => write!(f, "&slot{slot}"),
        }
    }
}

fn results(locals: &[Local]) -> String {
    if locals.is_empty() { String::new() } else { format!("({}) = ", list(locals)) }
}

fn call(operands: &[Expr]) -> String {
    match &operands[0] {
        target @ (Expr::Address(_, 0) | Expr::Local(_) | Expr::Load(..)) => {
            format!("{target}({})", list(&operands[1..]))
        }
        target => format!("({target})({})", list(&operands[1..])),
    }
}

impl Display for Stmt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Assign(local, value) => write!(f, "{local} = {value};"),
            Self::SetReg(reg, value) => write!(f, "{reg:?} = {value};"),
            Self::Store(memory, [address, value]) => write!(f, "{memory}[{address}] = {value};"),
            Self::Intrinsic { op: Intrinsic::CCall, results: locals, args } => {
                write!(f, "{}ccall {};", results(locals), call(args))
            }
            Self::Intrinsic { op: Intrinsic::Vector(op, lane), results: locals, args } => {
                write!(f, "{}{}({});", results(locals), spelling::vector_name(*op, *lane), list(args))
            }
            Self::Intrinsic { op, results: locals, args } => {
                write!(f, "{}{}({});", results(locals), spell(spelling::INTRINSICS, *op).ok_or(fmt::Error)?, list(args))
            }
        }
    }
}

impl Display for Exit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goto(next) => write!(f, "goto {next};"),
            Self::Branch(condition, [yes, no]) => write!(f, "if ({condition}) {{ goto {yes}; }} else {{ goto {no}; }}"),
            Self::Switch { value, cases, default } => {
                writeln!(f, "switch ({value}) {{")?;
                cases.iter().try_for_each(|(case, next)| writeln!(f, "        case {case}: {{ goto {next}; }}"))?;
                default.iter().try_for_each(|next| writeln!(f, "        default: {{ goto {next}; }}"))?;
                f.write_str("    }")
            }
            Self::Jump { operands, .. } => write!(f, "jump {};", call(operands)),
            Self::Return(values) => write!(f, "return ({});", list(values)),
            Self::Call { kind, operands, results: locals, next, .. } => {
                let keyword = spell(spelling::CALLS, *kind).ok_or(fmt::Error)?;
                write!(f, "{}{keyword} {}; goto {next};", results(locals), call(operands))
            }
            Self::Unreachable => f.write_str("unreachable;"),
        }
    }
}

impl Display for Info {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let header = self.header;
        if header.kind.is_frame() {
            let has_pointer = |index| header.frame_has_pointer(index, |word| self.bitmap[word - 2]);
            let words = (0..header.frame_words()).map(|index| if has_pointer(index) { "ptr" } else { "word" });
            write!(f, "{:?}({})", header.kind, list(words))?;
        } else {
            write!(f, "info({:?}, {}, {}, {})", header.kind, header.pointers, header.words, header.detail)?;
        }
        self.reference.iter().try_for_each(|label| write!(f, " references {label}"))
    }
}

impl Proc {
    fn declarations(&self, locals: &[Local]) -> String {
        list(locals.iter().map(|local| format!("{} {local}", self.locals[local.index()])))
    }

    fn print_block(&self, f: &mut Formatter<'_>, index: usize, block: &Block) -> fmt::Result {
        write!(f, "{}L{index}:", if block.is_cold { "cold " } else { "" })?;
        block.return_point.iter().try_for_each(|point| write!(f, " {} ({})", point.info, list(&point.params)))?;
        block.stmts.iter().try_for_each(|stmt| write!(f, "\n    {stmt}"))?;
        writeln!(f, "\n    {}", block.exit)
    }
}

impl Display for Proc {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}unchecked ", if self.is_exported { "" } else { "private " })?;
        match &self.info {
            Some(info) if info.header.kind.is_frame() => {
                write!(f, "frame {} {:?}({}) ", self.label, info.header.kind, self.declarations(&self.fields))?;
            }
            Some(info) => write!(f, "proc {} {info} ", self.label)?,
            None => write!(f, "proc {}", self.label)?,
        }
        writeln!(f, "({}) {{", self.declarations(&self.params))?;
        let mut needs_declaring = vec![false; self.locals.len()];
        for block in &self.blocks {
            let assigned = block.stmts.iter().flat_map(Stmt::results).chain(block.exit.results());
            let received = block.return_point.iter().flat_map(|point| &point.params);
            assigned.chain(received).for_each(|local| needs_declaring[local.index()] = true);
        }
        self.params.iter().chain(&self.fields).for_each(|local| needs_declaring[local.index()] = false);
        for &(name, ty) in spelling::TYPES {
            let all = (0..self.locals.len()).filter(|&index| needs_declaring[index] && self.locals[index] == ty);
            let names = list(all.map(|index| Local(index as u32)));
            if !names.is_empty() {
                writeln!(f, "    {name} {names};")?;
            }
        }
        self.blocks.iter().enumerate().try_for_each(|(index, block)| self.print_block(f, index, block))?;
        f.write_str("}\n")
    }
}

impl Display for Data {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_exported { "" } else { "private " })?;
        match &self.contents {
            Contents::Words { tag: 0, words } => writeln!(f, "data {} {{ {} }}", self.label, list(words)),
            Contents::Words { tag, words } => writeln!(f, "data {} + {tag} {{ {} }}", self.label, list(words)),
            Contents::Table(info) => writeln!(f, "table {} {info};", self.label),
            Contents::Bytes(bytes) => {
                write!(f, "bytes {} \"", self.label)?;
                bytes.iter().try_for_each(|&byte| match byte {
                    b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into()),
                    _ => write!(f, "\\x{byte:02x}"),
                })?;
                f.write_str("\";\n")
            }
        }
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for group in &self.groups {
            group.data.iter().try_for_each(|data| data.fmt(f))?;
            group.procs.iter().try_for_each(|proc| proc.fmt(f))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
