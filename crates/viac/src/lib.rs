//! The back end that goes through C, in two forms, from Cmm whose proc points are split.
//!
//! Registerised C pins the machine's registers and jumps by sibling calls. It needs GCC on x86-64, and [`mangle`] must
//! finish its assembly. Unregisterised C keeps the registers in a structure and returns each jump to a trampoline.

mod expr;
mod function;
mod mangler;

pub use mangler::mangle;

use rhc_abi::capability::{BASE_HP, BASE_SP, BASE_SP_LIMIT};
use rhc_abi::info::ABSOLUTE_REFERENCE;
use rhc_abi::{WORD, symbols};
use rhc_cmm::{Contents, Data, Expr, Info, Label, Proc, Program};
use rustc_hash::FxHashMap;
use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Registerised,
    Unregisterised,
}

impl Form {
    /// What the C compiler must be given.
    pub fn c_flags(self) -> &'static [&'static str] {
        const BOTH: usize = 5;
        #[rustfmt::skip]
        const ALL: &[&str] = &[
            "-fPIC", "-fno-strict-aliasing", "-ffp-contract=off", "-ffunction-sections", "-fdata-sections",
            // Only with optimisation does a call become a jump.
            "-O2", "-fPIE", "-fomit-frame-pointer", "-fno-asynchronous-unwind-tables", "-fcf-protection=none",
            "-fno-stack-protector", "-fno-stack-clash-protection", "-fno-reorder-blocks-and-partition",
            "-fno-reorder-functions", "-fno-ipa-icf", "-fno-tree-slp-vectorize", "-fno-math-errno", "-mno-red-zone",
            "-mpopcnt", "-g0",
        ];
        if self == Self::Registerised { ALL } else { &ALL[..BOTH] }
    }
}

/// A symbol that every unregisterised object has.
pub const UNREGISTERISED_MARK: &str = "rhc_unregisterised_abi";

/// The start of the name of the section that holds an info table, before the mangler moves it.
const TABLE_SECTION: &str = ".rhc.table.";

struct Module {
    form: Form,
    /// For each symbol, its address as an expression of C. Its own name is only ever inside a string.
    addresses: FxHashMap<String, String>,
    declarations: String,
    definitions: String,
}

/// The C for a program that [`rhc_cmm::lower`] has lowered. It includes no header.
pub fn module(program: &Program, form: Form) -> Result<String, String> {
    let mut module =
        Module { form, addresses: FxHashMap::default(), declarations: String::new(), definitions: String::new() };
    let procs = || program.groups.iter().flat_map(|group| &group.procs).enumerate();
    let data = || program.groups.iter().flat_map(|group| &group.data).enumerate();
    program.imports().into_iter().enumerate().try_for_each(|(number, label)| module.import(number, label))?;
    procs().try_for_each(|(number, proc)| module.declare_proc(number, proc))?;
    data().try_for_each(|(number, data)| module.declare_data(number, data))?;
    data().try_for_each(|(number, data)| module.define_data(number, data)).map_err(|fault| fault.to_string())?;
    for (number, proc) in procs() {
        module.define_table(&format!("p{number}"), proc.label, proc.info.as_ref());
        module.definitions += &function::define(&module, number, proc)?;
    }
    let prelude = match form {
        Form::Registerised => include_str!("registerised.h").into(),
        Form::Unregisterised => {
            let offsets = [("SP", BASE_SP), ("SP_LIMIT", BASE_SP_LIMIT), ("HP", BASE_HP)];
            let defines = offsets.map(|(name, offset)| format!("#define BASE_{name} {offset}\n")).concat();
            format!("{defines}{}__asm__(\".set {UNREGISTERISED_MARK}, 1\");\n", include_str!("unregisterised.h"))
        }
    };
    Ok([include_str!("common.h"), &prelude, &module.declarations, &module.definitions].join("\n"))
}

/// A label's symbol, if an assembler will take it as a name.
fn symbol(label: Label) -> Result<String, String> {
    let text = label.to_string();
    let is_name = text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
    if is_name { Ok(text) } else { Err(format!("`{text}` cannot be a symbol in C")) }
}

/// How many words of an info table are below its info pointer.
fn table_words(info: Option<&Info>) -> usize {
    info.map_or(0, |info| 1 + usize::from(info.reference.is_some() || !info.bitmap.is_empty()) + info.bitmap.len())
}

impl Module {
    fn address(&self, label: Label) -> &str {
        &self.addresses[&label.to_string()]
    }

    fn import(&mut self, number: usize, label: Label) -> Result<(), String> {
        let name = symbol(label)?;
        let address = match (self.form, name.as_str(), label) {
            (Form::Unregisterised, symbols::ENTER_HASKELL, _) => "(W)enter_haskell".into(),
            (Form::Unregisterised, symbols::LEAVE_HASKELL, _) => "(W)&leave_haskell".into(),
            (_, _, label) => {
                // A function's address may be in a shared library, where data's may not.
                let (ty, sort) = if let Label::Extern(_) = label { ("void", "(void)") } else { ("char", "[]") };
                _ = writeln!(self.declarations, "extern {ty} x{number}{sort} SYMBOL(\"{name}\");");
                format!("(W)x{number}")
            }
        };
        self.addresses.insert(name, address);
        Ok(())
    }

    /// Declares an array whose address, plus `offset`, is what a label means.
    fn declare_array(
        &mut self,
        ty: &str,
        array: String,
        length: usize,
        label: Label,
        offset: usize,
        is_exported: bool,
    ) -> Result<(), String> {
        let name = symbol(label)?;
        let kept = if is_exported { "KEPT " } else { "" };
        _ = writeln!(self.declarations, "static {kept}{ty} {array}[{}] SYMBOL(\"{name}.start\");", length.max(1));
        if is_exported {
            _ = writeln!(self.declarations, "EXPORT(\"{name}\", {offset})");
        }
        self.addresses.insert(name, format!("((W){array} + {offset})"));
        Ok(())
    }

    fn declare_code(
        &mut self,
        function: &str,
        parameters: &str,
        label: Label,
        info: Option<&Info>,
        is_exported: bool,
    ) -> Result<(), String> {
        let name = symbol(label)?;
        if self.form == Form::Unregisterised {
            let words = table_words(info);
            _ = writeln!(self.declarations, "static W {function}(Machine *) SYMBOL(\"{name}.code\");");
            return self.declare_array(
                "const W",
                format!("{function}_table"),
                words + 1,
                label,
                words * WORD,
                is_exported,
            );
        }
        let linkage = if is_exported { "" } else { "static " };
        _ = writeln!(self.declarations, "{linkage}ENTRY void {function}({parameters}) SYMBOL(\"{name}\");");
        self.addresses.insert(name, format!("(W){function}"));
        Ok(())
    }

    fn declare_proc(&mut self, number: usize, proc: &Proc) -> Result<(), String> {
        let parameters = function::parameters(proc);
        self.declare_code(&format!("p{number}"), &parameters, proc.label, proc.info.as_ref(), proc.is_exported)
    }

    fn declare_data(&mut self, number: usize, Data { label, is_exported, contents }: &Data) -> Result<(), String> {
        let name = format!("d{number}");
        match contents {
            Contents::Words { tag, words } => {
                self.declare_array("W", name, words.len(), *label, (*tag).into(), *is_exported)
            }
            Contents::Bytes(bytes) => {
                self.declare_array("const W", name, bytes.len().div_ceil(WORD), *label, 0, *is_exported)
            }
            Contents::Table(info) => self.declare_code(&name, "void", *label, Some(info), *is_exported),
        }
    }

    fn define_data(&mut self, number: usize, data: &Data) -> fmt::Result {
        let (ty, words): (_, Vec<_>) = match &data.contents {
            Contents::Words { words, .. } => ("W", words.iter().map(|word| self.constant(word)).collect()),
            Contents::Bytes(bytes) => ("const W", rhc_abi::words_of(bytes).map(|word| format!("{word:#x}")).collect()),
            Contents::Table(info) => {
                self.define_table(&format!("d{number}"), data.label, Some(info));
                let head = if self.form == Form::Registerised { "void d$(void)" } else { "W d$(Machine *m)" };
                return writeln!(self.definitions, "{} {{ TRAP(); }}", head.replace('$', &number.to_string()));
            }
        };
        let contents = if words.is_empty() { "0".into() } else { words.join(", ") };
        writeln!(self.definitions, "static {ty} d{number}[{}] = {{ {contents} }};", words.len().max(1))
    }

    /// Registerised, the words go from the header outwards, and the mangler turns them round.
    fn define_table(&mut self, function: &str, label: Label, info: Option<&Info>) {
        let mut words = Vec::new();
        if let Some(info) = info {
            let mut header = info.flagged_header();
            header.flags |= if self.form == Form::Unregisterised { ABSOLUTE_REFERENCE as u8 } else { 0 };
            words.push(format!("{:#x}", header.to_bits()));
            words.extend(
                (table_words(Some(info)) > 1).then(|| info.reference.map_or("0", |it| self.address(it)).into()),
            );
            words.extend(info.bitmap.iter().map(|word| format!("{word:#x}")));
        }
        let attribute = match self.form {
            Form::Registerised if words.is_empty() => return,
            Form::Registerised => format!("TABLE(\"{TABLE_SECTION}{label}\") "),
            Form::Unregisterised => {
                words.reverse();
                words.push(format!("(W){function}"));
                String::new()
            }
        };
        _ = writeln!(
            self.definitions,
            "static {attribute}const W {function}_table[{}] = {{ {} }};",
            words.len(),
            words.join(", ")
        );
    }

    /// A word that is known when linking.
    fn constant(&self, word: &Expr) -> String {
        match *word {
            Expr::Int(n) if (0..=i32::MAX.into()).contains(&n) => format!("{n}ull"),
            Expr::Int(n) if n < 0 && n > i64::MIN => format!("-{}ull", -n),
            Expr::Int(n) => format!("{n:#x}ull"),
            Expr::Float(bits) => format!("{bits:#x}ull"),
            Expr::Double(bits) => format!("{bits:#x}ull"),
            Expr::Address(label, 0) => self.address(label).into(),
            Expr::Address(label, offset) => format!("({} + {offset})", self.address(label)),
            _ => "0".into(),
        }
    }
}
