//! Prints the tree as Haskell with explicit braces. After renaming, a top-level name is qualified by its defining
//! module, a local one ends in its number, and parentheses show how operators were nested.

mod declaration;
mod expression;
mod types;

use crate::ast::*;
use crate::is_operator;
use rhc_span::with_stack;

pub fn print_module(module: &Module) -> String {
    let mut printer = Printer::default();
    module.header.print(&mut printer);
    module.decls.iter().for_each(|decl| printer.line(decl));
    printer.text
}

pub fn print_group(group: &Group) -> String {
    let mut printer = Printer::default();
    for TypeGroup { decls, kind_signatures, roles, instances } in &group.types {
        kind_signatures.iter().for_each(|it| printer.line(it));
        roles.iter().for_each(|it| printer.line(it));
        decls.iter().for_each(|it| printer.line(it));
        instances.iter().for_each(|it| printer.line(it));
    }
    group.derivings.iter().for_each(|it| printer.line(it));
    group.defaults.iter().for_each(|it| printer.line(it));
    group.foreigns.iter().for_each(|it| printer.line(it));
    group.values.items().iter().for_each(|it| printer.line(it));
    group.rules.iter().for_each(|it| printer.line(it));
    group.annotations.iter().for_each(|it| printer.line(it));
    printer.text
}

pub fn print_spliced(spliced: &Spliced) -> String {
    let mut printer = Printer::default();
    match spliced {
        Spliced::Expr(expr) => printer.line(expr),
        Spliced::Pat(pattern) => printer.line(pattern),
        Spliced::Type(ty) => printer.line(ty),
        Spliced::Decls(decls) => decls.iter().for_each(|decl| printer.line(decl)),
    }
    printer.text
}

/// Deeper blocks are indented no further, which keeps the output linear in the input.
const MAX_DEPTH: usize = 30;

#[derive(Default)]
struct Printer {
    text: String,
    depth: usize,
}

trait Print {
    fn print(&self, out: &mut Printer);
}

/// Prints each of several things in turn.
macro_rules! put {
    ($out:expr, $($part:expr),+) => {{ $($part.print($out);)+ }};
}
use put;

impl Printer {
    fn line(&mut self, item: &(impl Print + ?Sized)) {
        put!(self, item, "\n");
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", self.depth.min(MAX_DEPTH)));
    }
}

impl Print for str {
    fn print(&self, out: &mut Printer) {
        out.text.push_str(self);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, out: &mut Printer) {
        (**self).print(out);
    }
}

impl<T: Print + ?Sized> Print for Box<T> {
    fn print(&self, out: &mut Printer) {
        (**self).print(out);
    }
}

impl<T: Print> Print for Option<T> {
    fn print(&self, out: &mut Printer) {
        self.iter().for_each(|item| item.print(out));
    }
}

impl<A: Print, B: Print> Print for (A, B) {
    fn print(&self, out: &mut Printer) {
        put!(out, self.0, self.1);
    }
}

impl<A: Print, B: Print, C: Print> Print for (A, B, C) {
    fn print(&self, out: &mut Printer) {
        put!(out, self.0, self.1, self.2);
    }
}

impl Print for rhc_span::Symbol {
    fn print(&self, out: &mut Printer) {
        self.as_str().print(out);
    }
}

/// Items with a separator between them.
struct Joined<'a, T>(&'a [T], &'a str);

/// Items with something before each.
struct Each<'a, T>(&'a str, &'a [T]);

/// Items in braces, one to a line.
struct Block<'a, T>(&'a [T]);

/// ` prefix item`, if there is an item.
fn after<'a, T>(prefix: &'a str, item: &'a Option<T>) -> Each<'a, T> {
    Each(prefix, item.as_slice())
}

fn commas<T>(items: &[T]) -> Joined<'_, T> {
    Joined(items, ", ")
}

impl<T: Print> Print for Joined<'_, T> {
    fn print(&self, out: &mut Printer) {
        if let Some((first, rest)) = self.0.split_first() {
            put!(out, first, Each(self.1, rest));
        }
    }
}

impl<T: Print> Print for Each<'_, T> {
    fn print(&self, out: &mut Printer) {
        self.1.iter().for_each(|item| put!(out, self.0, item));
    }
}

impl<T: Print> Print for Block<'_, T> {
    fn print(&self, out: &mut Printer) {
        put!(out, " {");
        out.depth += 1;
        for (index, item) in self.0.iter().enumerate() {
            put!(out, (index > 0).then_some(";"));
            out.new_line();
            with_stack(|| item.print(out));
        }
        out.depth -= 1;
        put!(out, " }");
    }
}

/// A name where an operator is expected.
struct Operator<'a>(&'a Ident);

fn spelling(name: &Ident) -> String {
    match name.target {
        Target::Local(LocalId(id)) => format!("{}_{id}", name.symbol),
        Target::Global(global) if !name.symbol.as_str().starts_with(['(', '[']) && name.symbol.as_str() != ":" => {
            if global == rhc_span::builtin::list() {
                "[]".into()
            } else {
                global.to_string()
            }
        }
        _ if name.qualifier.is_none() => name.symbol.to_string(),
        _ => name.to_string(),
    }
}

impl Print for Ident {
    fn print(&self, out: &mut Printer) {
        let is_operator = is_operator(self.symbol.as_str());
        // Spaces keep `(#` and `(|` from being read as brackets.
        let (open, close) = if self.symbol.as_str().contains(['#', '|']) { ("( ", " )") } else { ("(", ")") };
        put!(out, is_operator.then_some(open), spelling(self), is_operator.then_some(close));
    }
}

impl Print for Operator<'_> {
    fn print(&self, out: &mut Printer) {
        let quote = (!is_operator(self.0.symbol.as_str())).then_some("`");
        put!(out, " ", quote, spelling(self.0), quote, " ");
    }
}

impl<T: Print> Print for ChainItem<T> {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Operand(operand) => operand.print(out),
            Self::Operator(name) => Operator(name).print(out),
            Self::Minus(_) => put!(out, "- "),
        }
    }
}

/// A character or string literal.
pub fn quoted(quote: char, codes: impl IntoIterator<Item = u32>) -> String {
    let mut text = String::from(quote);
    let mut follows_number = false;
    for code in codes {
        let plain = char::from_u32(code).filter(|c| matches!(c, ' '..='~'));
        match plain {
            Some(c) if c == quote || c == '\\' => text.extend(['\\', c]),
            Some(c) if c.is_ascii_digit() && follows_number => text.extend(['\\', '&', c]),
            Some(c) => text.push(c),
            None if code == 9 || code == 10 => text += if code == 9 { "\\t" } else { "\\n" },
            None => text += &format!("\\{code}"),
        }
        follows_number = plain.is_none() && code != 9 && code != 10;
    }
    text + &quote.to_string()
}

fn string(text: &str) -> String {
    quoted('"', text.chars().map(u32::from))
}

impl Print for Fraction {
    fn print(&self, out: &mut Printer) {
        let Self { mantissa, exponent, .. } = self;
        let text = if self.base == 10 { format!("{mantissa}e{exponent}") } else { format!("{mantissa:#x}p{exponent}") };
        put!(out, self.is_negative_zero.then_some("-"), text);
    }
}

impl Print for Literal {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Integer(value) => put!(out, value.to_string()),
            Self::Fraction(value) => put!(out, value),
            Self::Char(code) => put!(out, quoted('\'', [*code])),
            Self::String(codes) => put!(out, quoted('"', codes.iter().copied())),
            Self::PrimInt(value) => put!(out, value.to_string(), "#"),
            Self::PrimWord(value) => put!(out, value.to_string(), "##"),
            Self::PrimFloat(value) => put!(out, value, "#"),
            Self::PrimDouble(value) => put!(out, value, "##"),
            Self::PrimChar(code) => put!(out, quoted('\'', [*code]), "#"),
            Self::PrimString(bytes) => put!(out, quoted('"', bytes.iter().map(|&byte| byte.into())), "#"),
        }
    }
}

impl Print for Header {
    fn print(&self, out: &mut Printer) {
        if let Some(name) = self.name {
            let exports = self.exports.as_ref().map(|exports| (" (", commas(exports), ")"));
            put!(out, "module ", name.symbol, after(" ", &self.warning), exports, " where\n");
        }
        self.imports.iter().for_each(|import| out.line(import));
    }
}

impl Print for Import {
    fn print(&self, out: &mut Printer) {
        put!(out, "import ", self.is_source.then_some("{-# SOURCE #-} "), self.is_safe.then_some("safe "));
        put!(out, self.is_qualified.then_some("qualified "), self.package.map(|package| ("\"", package, "\" ")));
        put!(out, self.module.symbol, after(" as ", &self.alias), self.is_hiding.then_some(" hiding"));
        put!(out, self.items.as_ref().map(|items| (" (", commas(items), ")")));
    }
}

impl Print for Export {
    fn print(&self, out: &mut Printer) {
        match self {
            Self::Item(item) => item.print(out),
            Self::Module(name) => put!(out, "module ", name.symbol),
        }
    }
}

impl Print for Item {
    fn print(&self, out: &mut Printer) {
        match &self.kind {
            ItemKind::Value => put!(out, self.name),
            ItemKind::Pattern => put!(out, "pattern ", self.name),
            ItemKind::Type { all, children } => {
                put!(out, (!crate::is_constructor_name(self.name.symbol.as_str())).then_some("type "), self.name);
                let dots = |children: &[Child]| all.then_some(if children.is_empty() { ".." } else { ".., " });
                put!(out, children.as_ref().map(|children| ("(", (dots(children), commas(children)), ")")));
            }
        }
    }
}

impl Print for Child {
    fn print(&self, out: &mut Printer) {
        put!(out, self.is_type.then_some("type "), self.name);
    }
}
