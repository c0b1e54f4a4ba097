//! Bytecode as text, for `-ddump-bcos`. A slot is `p`, `w` or `f` for what it holds, and its number.

use crate::{Call, Class, Constant, Contents, Data, Exit, Frame, Operand, Procedure, Program, Slot, Step};
use rhc_abi::Header;
use std::fmt::{self, Display, Formatter};

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn describe(Header { kind, pointers, words, detail, .. }: Header) -> String {
    format!("info({kind:?}, {pointers}, {words}, {detail})")
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.data.iter().try_for_each(|data| writeln!(f, "{data}"))?;
        self.procedures.iter().try_for_each(|procedure| write!(f, "\n{procedure}"))
    }
}

impl Display for Data {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.contents {
            Contents::Words { tag, words } => write!(f, "data {} + {tag} {{ {} }}", self.label, list(words)),
            Contents::Bytes(bytes) => write!(f, "bytes {} \"{}\"", self.label, bytes.escape_ascii()),
            Contents::Table(header) => write!(f, "table {} {}", self.label, describe(*header)),
        }
    }
}

impl Display for Procedure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "bco {} {} ({})", self.label, describe(self.header), list(&self.blocks[0].params))?;
        self.reference.iter().try_for_each(|reference| write!(f, " reaches {reference}"))?;
        writeln!(f)?;
        for (index, block) in self.blocks.iter().enumerate() {
            if index > 0 {
                writeln!(f, "L{index}:")?;
            }
            block.steps.iter().try_for_each(|step| writeln!(f, "    {step}"))?;
            writeln!(f, "    {}", block.exit)?;
        }
        Ok(())
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if !self.results().is_empty() {
            write!(f, "{} = ", list(self.results()))?;
        }
        match self {
            Self::Move { from, .. } => write!(f, "{from}"),
            Self::Unpack { object, fields } => write!(f, "unpack {object} at {}", list(fields.iter().map(|it| it.0))),
            Self::Evaluate { closure, frame, .. } => write!(f, "evaluate {closure} {frame}"),
            Self::Reserve { bytes, frame } => write!(f, "reserve {bytes} {frame}"),
            Self::Foresee { offset, .. } => write!(f, "foresee {offset}"),
            Self::Allocate { info, tag, payload, .. } => write!(f, "allocate {info} + {tag} {{ {} }}", list(payload)),
            Self::Call { call, frame, .. } => write!(f, "call {call} {frame}"),
            Self::Index { object, .. } => write!(f, "index {object}"),
            Self::Lookup { table, index, .. } => write!(f, "{table}[{index}]"),
        }
    }
}

impl Display for Exit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Goto(target, _) => write!(f, "goto L{target}"),
            Self::OnTag(pointer, targets) => {
                write!(f, "on tag {pointer} {{ {} }}", list(targets.iter().map(|target| format!("L{target}"))))
            }
            Self::OnInteger { value, cases, default } => {
                let cases = cases.iter().map(|(key, target)| format!("{key}: L{target}"));
                write!(f, "on {value} {{ {} }} else L{default}", list(cases))
            }
            Self::Enter(closure) => write!(f, "enter {closure}"),
            Self::Return(values) => write!(f, "return ({})", list(values.iter().map(|(value, _)| value))),
            Self::TailCall(call) => write!(f, "jump {call}"),
            Self::Unreachable => write!(f, "unreachable"),
        }
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}({})", self.function, list(&self.arguments))?;
        self.generic.iter().try_for_each(|generic| write!(f, " or {generic}"))
    }
}

/// Its size, and its pointers.
impl Display for Frame {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "keeping {} [{}]", self.size, list(self.pointers.iter().map(|number| format!("p{number}"))))
    }
}

impl Display for Slot {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let letter = match self.class {
            Class::Pointer => 'p',
            Class::Word => 'w',
            Class::Float => 'f',
        };
        write!(f, "{letter}{}", self.number)
    }
}

impl Display for Constant {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Word(bits) => write!(f, "{}", bits as i64),
            Self::Address(label) => write!(f, "{label}"),
        }
    }
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Slot(slot) => slot.fmt(f),
            Self::Constant(constant) => constant.fmt(f),
        }
    }
}
