//! The LLVM back end: Cmm whose proc points are split, as textual IR for LLVM 14 and later.
//!
//! Every procedure has the `ghccc` convention, whose registers are those of `rhc_abi`, and has its info table as
//! prefix data. Variables are `alloca`s, so the IR must go through `mem2reg`.

mod expr;
mod function;
mod vector;

use function::Function;
use rhc_cmm::{Contents, Data, Expr, Info, Label, Program};
use rustc_hash::FxHashSet;
use std::fmt::{self, Display, Write};

#[derive(Clone, Copy)]
pub struct Options<'o> {
    pub triple: &'o str,
    /// As in the `target-features` attribute.
    pub features: &'o str,
    /// Code reaches the stack only through Sp and the register table only through Base, as generated code does.
    pub keeps_regions_apart: bool,
}

/// A label as a global's name. Any character may be in it.
struct Global(Label);

impl Display for Global {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@\"{}\"", Escaped(self.0.to_string().as_bytes()))
    }
}

struct Escaped<'b>(&'b [u8]);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into()),
            _ => write!(f, "\\{byte:02X}"),
        })
    }
}

/// A word that is known when linking.
fn constant(word: &Expr) -> String {
    match *word {
        Expr::Int(n) => n.to_string(),
        Expr::Float(bits) => bits.to_string(),
        Expr::Double(bits) => (bits as i64).to_string(),
        Expr::Address(label, 0) => format!("ptrtoint (ptr {} to i64)", Global(label)),
        Expr::Address(label, offset) => {
            format!("ptrtoint (ptr getelementptr (i8, ptr {}, i64 {offset}) to i64)", Global(label))
        }
        _ => "0".into(),
    }
}

fn linkage(is_exported: bool) -> &'static str {
    if is_exported { "dso_local" } else { "internal" }
}

/// The table that goes before the code at `label`.
fn prefix(info: &Info, label: Label) -> String {
    let mut words: Vec<_> = info.bitmap.iter().rev().map(|&word| format!("i64 {}", word as i64)).collect();
    match info.reference.map(|reference| [reference, label].map(|it| constant(&it.into()))) {
        Some([to, from]) => {
            words.extend([format!("i32 trunc (i64 sub (i64 {to}, i64 {from}) to i32)"), "i32 0".into()])
        }
        None => words.extend((!info.bitmap.is_empty()).then(|| "i64 0".into())),
    }
    words.push(format!("i64 {}", info.flagged_header().to_bits() as i64));
    let types: Vec<_> = words.iter().map(|word| &word[..3]).collect();
    format!(" prefix <{{ {} }}> <{{ {} }}>", types.join(", "), words.join(", "))
}

fn data(out: &mut String, Data { label, is_exported, contents }: &Data) -> fmt::Result {
    let (name, linkage) = (Global(*label), linkage(*is_exported));
    match contents {
        Contents::Bytes(bytes) => {
            writeln!(out, "{name} = {linkage} constant [{} x i8] c\"{}\", align 8", bytes.len(), Escaped(bytes))
        }
        Contents::Words { tag, words } => {
            let words: Vec<_> = words.iter().map(|word| format!("i64 {}", constant(word))).collect();
            let start = Global(Label::named(&format!("{label}$start")));
            // The runtime writes to a CAF through pointers that LLVM never sees.
            let definition = format!("externally_initialized global [{} x i64] [{}]", words.len(), words.join(", "));
            writeln!(out, "{start} = private {definition}, align 8")?;
            writeln!(out, "{name} = {linkage} alias i8, ptr getelementptr (i8, ptr {start}, i64 {tag})")
        }
        Contents::Table(info) => {
            let (prefix, body) = (prefix(info, *label), "call void @llvm.trap()\n  unreachable");
            writeln!(out, "define {linkage} ghccc void {name}() #0 align 8{prefix} {{\n  {body}\n}}")
        }
    }
}

/// The IR of a program that [`rhc_cmm::lower`] has lowered.
pub fn module(program: &Program, options: Options) -> String {
    let mut out = format!("target triple = \"{}\"\n\n", options.triple);
    write_module(&mut out, program, options).expect("writing to a string succeeds");
    out
}

fn write_module(out: &mut String, program: &Program, options: Options) -> fmt::Result {
    let (mut entered, mut intrinsics) = (FxHashSet::default(), ["void @llvm.trap()".to_owned()].into());
    for group in &program.groups {
        group.data.iter().try_for_each(|it| data(out, it))?;
        for proc in &group.procs {
            *out += &Function::write(proc, options, &mut entered, &mut intrinsics);
        }
    }
    let parameters = function::parameters();
    for label in program.imports() {
        match (label, entered.contains(&label.to_string())) {
            (Label::Extern(_), false) => writeln!(out, "declare void {}() #0", Global(label))?,
            (Label::Extern(_), true) => writeln!(out, "declare ghccc void {}({parameters}) #0", Global(label))?,
            (_, true) => writeln!(out, "declare dso_local ghccc void {}({parameters}) #0", Global(label))?,
            (_, false) => writeln!(out, "{} = external dso_local global [0 x i8]", Global(label))?,
        }
    }
    intrinsics.iter().try_for_each(|intrinsic| writeln!(out, "declare {intrinsic}"))?;
    writeln!(out, "\nattributes #0 = {{ nounwind \"no-builtins\" \"target-features\"=\"{}\" }}", options.features)?;
    out.write_str(include_str!("metadata.ll"))
}
