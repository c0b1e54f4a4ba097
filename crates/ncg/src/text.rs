//! Prints listings as text for the GNU assembler.

use crate::instruction::instruction;
use crate::listing::{Item, Listing, Mark, REFERENCE_DISTANCE, Reference, Section};
use crate::machine::{Op, Operand};
use iced_x86::{Formatter, FormatterOutput, FormatterTextKind, GasFormatter};
use rhc_cmm::Label;

const CONDITIONS: [&str; 16] = ["o", "no", "b", "ae", "e", "ne", "be", "a", "s", "ns", "p", "np", "l", "ge", "le", "g"];

pub struct TextWriter {
    formatter: GasFormatter,
    text: String,
    /// The marks of earlier listings.
    marks: u32,
}

/// Writes an instruction with `target` in place of the address that it refers to.
struct Line {
    text: String,
    target: String,
}

impl FormatterOutput for Line {
    fn write(&mut self, text: &str, kind: FormatterTextKind) {
        match kind {
            FormatterTextKind::LabelAddress | FormatterTextKind::FunctionAddress => self.text += &self.target,
            FormatterTextKind::Register if text == "%rip" => {
                // What came before is the displacement 0, if anything, and a parenthesis.
                self.text.truncate(self.text.trim_end_matches(['0', '(']).len());
                self.text += &format!("{}(%rip", self.target);
            }
            _ => self.text += text,
        }
    }
}

/// A name that the assembler could misread is quoted.
fn symbol(label: Label) -> String {
    let name = label.to_string();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_plain { name } else { format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")) }
}

fn offset(label: Label, offset: i32) -> String {
    if offset == 0 { symbol(label) } else { format!("{}{offset:+}", symbol(label)) }
}

impl TextWriter {
    pub fn new() -> Self {
        let mut formatter = GasFormatter::new();
        let options = formatter.options_mut();
        options.set_rip_relative_addresses(true);
        options.set_space_after_operand_separator(true);
        options.set_number_base(iced_x86::NumberBase::Decimal);
        options.set_signed_immediate_operands(true);
        options.set_show_branch_size(false);
        Self { formatter, text: String::new(), marks: 0 }
    }

    fn mark(&self, mark: Mark) -> String {
        format!(".L{}", self.marks + mark.0)
    }

    pub fn add(&mut self, owner: usize, listing: &Listing) -> Result<(), String> {
        let (name, flags) = match listing.section {
            Section::Text => ("text", "ax"),
            Section::Data => ("data", "aw"),
            Section::ReadOnly => ("rodata", "a"),
        };
        let label = symbol(listing.label);
        self.text += &format!("\t.section .{name}.{owner},\"{flags}\"\n\t.balign 8\n");
        if listing.is_exported {
            self.text += &format!("\t.globl {label}\n");
        }
        for item in &listing.items {
            let line = match *item {
                Item::Symbol(0) => format!("{label}:"),
                Item::Symbol(tag) => format!("\t.set {label}, . + {tag}"),
                Item::Mark(mark) => format!("{}:", self.mark(mark)),
                Item::Op(ref op) => format!("\t{}", self.op(op, &listing.references)?),
                Item::Jump(condition, to) => {
                    format!("\tj{} {}", condition.map_or("mp", |it| CONDITIONS[usize::from(it.0)]), self.mark(to))
                }
                Item::Word(word) => format!("\t.quad {word:#x}"),
                Item::Bytes(bytes) => format!("\t.ascii \"{}\"", bytes.iter().copied().map(escape).collect::<String>()),
                Item::Address(label, addend) => format!("\t.quad {}", offset(label, addend)),
                Item::StaticReference(label) => format!("\t.long {} - . - {REFERENCE_DISTANCE}, 0", symbol(label)),
                Item::Distance(to, from) => format!("\t.long {} - {}", self.mark(to), self.mark(from)),
            };
            self.text.extend([&line, "\n"]);
        }
        self.text.push('\n');
        self.marks += listing.marks;
        Ok(())
    }

    fn op(&mut self, op: &Op, references: &[Reference]) -> Result<String, String> {
        let (instruction, target) = instruction(op).map_err(|fault| fault.to_string())?;
        let target = match target.map(|id| references[id.0 as usize]) {
            None => String::new(),
            Some(Reference::Mark(mark)) => self.mark(mark),
            Some(Reference::Got(label)) => format!("{}@GOTPCREL", symbol(label)),
            Some(Reference::Label(label @ Label::Extern(_), _)) if matches!(op.operands[0], Operand::Branch(_)) => {
                format!("{}@PLT", symbol(label))
            }
            Some(Reference::Label(label, addend)) => offset(label, addend),
        };
        let mut line = Line { text: String::new(), target };
        self.formatter.format(&instruction, &mut line);
        Ok(line.text)
    }

    pub fn finish(self) -> String {
        self.text + "\t.section .note.GNU-stack,\"\",@progbits\n"
    }
}

fn escape(byte: u8) -> String {
    match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}
