//! Core as text, for dumps and snapshots. Variables are numbered from the start of each top-level binding.

use crate::{
    Activation, Binder, Binding, Demand, Expr, ForeignTarget, Inline, InlineKind, Join, Literal, Node, Outcome,
    Pattern, Program, ResultShape, Shape, Signature, Var,
};
use rhc_prim::Rep;
use rhc_span::{Module, Name, Symbol};
use rustc_hash::FxHashMap;
use std::fmt::{self, Display, Write};

/// Deeper nesting is not indented further, so that the text stays linear in the program.
const MAX_INDENT: usize = 120;

pub fn print_program(program: &Program) -> String {
    let mut printer = Printer { home: Some(program.module), ..Printer::default() };
    for binding in &program.bindings {
        printer.names.clear();
        if let Some(signature) = binding.signature {
            printer.put(format_args!("-- {signature}\n"));
        }
        printer.put(format_args!("{}{} =", binding.name.symbol(), binding.inline));
        printer.rhs(binding.rhs);
        printer.put("\n\n");
    }
    printer.text + &print_rules(program)
}

pub fn print_rules(program: &Program) -> String {
    let mut printer = Printer { home: Some(program.module), ..Printer::default() };
    for rule in &program.rules {
        printer.names.clear();
        printer.put(format_args!("rule \"{}\"{} forall", rule.name, rule.activation));
        printer.binders(rule.binders);
        printer.put(". ");
        printer.call(Printer::global, rule.head, rule.args);
        printer.put(" =");
        printer.rhs(rule.rhs);
        printer.put("\n\n");
    }
    printer.text
}

pub fn print_expr(expr: Expr) -> String {
    let mut printer = Printer::default();
    printer.expr(expr);
    printer.text
}

#[derive(Default)]
struct Printer {
    home: Option<Module>,
    text: String,
    indent: usize,
    names: FxHashMap<Var, (Symbol, usize)>,
}

impl Printer {
    fn put(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("writing to memory cannot fail");
    }

    fn line(&mut self) {
        let width = self.indent.min(MAX_INDENT);
        self.put(format_args!("\n{:width$}", ""));
    }

    fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent += 2;
        rhc_span::with_stack(|| print(self));
        self.indent -= 2;
    }

    fn var(&mut self, var: Var) {
        match self.names.get(&var).copied() {
            Some((name, number)) => self.put(format_args!("{name}_{number}")),
            None => self.put(format_args!("free_{}", var.0)),
        }
    }

    fn global(&mut self, name: Name) {
        if self.home == Some(name.module()) { self.put(name.symbol()) } else { self.put(name) }
    }

    fn declare(&mut self, binder: &Binder) {
        let number = self.names.len();
        self.names.entry(binder.var).or_insert((binder.name, number));
    }

    fn binder(&mut self, binder: &Binder) {
        self.declare(binder);
        self.put(if binder.is_evaluated { "!" } else { "" });
        self.var(binder.var);
        if binder.rep != Rep::Lifted && !matches!(binder.rep, Rep::Tuple(_)) {
            self.put(format_args!(":{}", binder.rep));
        }
        self.put(format_args!("{}{}", if binder.one_shot { "[once]" } else { "" }, binder.inline));
    }

    fn binders(&mut self, binders: &[Binder]) {
        for binder in binders {
            self.put(' ');
            self.binder(binder);
        }
    }

    /// What follows `=` or `->`: on the same line if it is simple.
    fn rhs(&mut self, expr: Expr) {
        if matches!(expr, Node::Let(..) | Node::LetRec(..) | Node::Join(..) | Node::JoinRec(..) | Node::Case(..)) {
            self.indented(|this| {
                this.line();
                this.expr(expr);
            });
        } else {
            self.put(' ');
            self.expr(expr);
        }
    }

    fn arg(&mut self, arg: Expr) {
        if arg.is_atom() || matches!(arg, Node::Con(_, []) | Node::Tuple(_)) {
            return self.expr(arg);
        }
        self.put('(');
        self.indented(|this| this.expr(arg));
        self.put(')');
    }

    fn call<T>(&mut self, print: impl FnOnce(&mut Self, T), head: T, args: &[Expr]) {
        print(self, head);
        for arg in args {
            self.put(' ');
            self.arg(arg);
        }
    }

    fn bindings(&mut self, keyword: &str, bindings: &[Binding]) {
        bindings.iter().for_each(|binding| self.declare(&binding.binder));
        for (index, binding) in bindings.iter().enumerate() {
            self.put(if index == 0 { keyword } else { "and " });
            self.binder(&binding.binder);
            self.put(" =");
            self.rhs(binding.rhs);
            self.line();
        }
    }

    fn joins(&mut self, keyword: &str, joins: &[Join]) {
        joins.iter().for_each(|join| self.declare(&join.label));
        for (index, join) in joins.iter().enumerate() {
            self.put(if index == 0 { keyword } else { "and " });
            self.var(join.label.var);
            self.binders(join.params);
            self.put(" =");
            self.rhs(join.body);
            self.line();
        }
    }

    /// Prints the head of a `let`, a `join` or a `case` with one alternative, and returns what is in its scope.
    fn statement<'a>(&mut self, expr: Expr<'a>) -> Option<Expr<'a>> {
        match *expr {
            Node::Let(binding, _) => self.bindings("let ", std::slice::from_ref(binding)),
            Node::LetRec(bindings, _) => self.bindings("letrec ", bindings),
            Node::Join(join, _) => self.joins("join ", std::slice::from_ref(join)),
            Node::JoinRec(joins, _) => self.joins("joinrec ", joins),
            Node::Case(scrutinee, binder, [alt]) => {
                self.case_head(scrutinee, binder);
                if alt.pattern != Pattern::Default {
                    self.put(" @ ");
                    self.pattern(alt.pattern, alt.binders);
                }
                self.put(" ->");
                self.line();
            }
            _ => return None,
        }
        let mut body = None;
        expr.for_each_child(|child| body = Some(child));
        body
    }

    fn case_head(&mut self, scrutinee: Expr, binder: &Binder) {
        self.put("case");
        self.rhs(scrutinee);
        self.put(" of ");
        self.binder(binder);
    }

    fn pattern(&mut self, pattern: Pattern, binders: &[Binder]) {
        match pattern {
            Pattern::Con(con) => self.put(con.name.symbol()),
            Pattern::Integer(value) => self.put(value),
            Pattern::Tuple => self.put("(#"),
            Pattern::Sum(index) => self.put(format_args!("sum#{index}")),
            Pattern::Default => self.put('_'),
        }
        self.binders(binders);
        if pattern == Pattern::Tuple {
            self.put(" #)");
        }
    }

    fn expr(&mut self, mut expr: Expr) {
        while let Some(body) = self.statement(expr) {
            expr = body;
        }
        match *expr {
            Node::Var(var) => self.var(var),
            Node::Global(name) => self.global(name),
            Node::Lit(literal) => self.put(literal),
            Node::App(function, args) => self.call(Self::arg, function, args),
            Node::Lam(binders, body) => {
                self.put('\\');
                self.binder(&binders[0]);
                self.binders(&binders[1..]);
                self.put(" ->");
                self.rhs(body);
            }
            Node::Con(con, args) => self.call(Self::put, con.name.symbol(), args),
            Node::Tuple(args) => {
                self.call(Self::put, "(#", args);
                self.put(" #)");
            }
            Node::Sum(index, _, payload) => self.call(Self::put, format!("sum#{index}"), &[payload]),
            Node::Prim(op, args) => self.call(Self::put, op.name(), args),
            Node::Foreign(call, args) => match call.target {
                ForeignTarget::Symbol(symbol) | ForeignTarget::Primitive(symbol) => {
                    self.call(Self::put, format!("ccall {symbol}"), args)
                }
                ForeignTarget::Dynamic => self.call(Self::put, "ccall dynamic", args),
            },
            Node::TagToEnum(_, tag) => self.call(Self::put, "tagToEnum#", &[tag]),
            Node::Select(con, index, from) => self.call(Self::put, format!("{}.{index}", con.name.symbol()), &[from]),
            Node::Jump(label, args) => {
                self.put("jump ");
                self.call(Self::var, label, args);
            }
            Node::Case(scrutinee, binder, alts) => {
                self.case_head(scrutinee, binder);
                self.put(if alts.is_empty() { " {}" } else { "" });
                for alt in alts {
                    self.indented(|this| {
                        this.line();
                        this.pattern(alt.pattern, alt.binders);
                        this.put(" ->");
                        this.rhs(alt.rhs);
                    });
                }
            }
            Node::Unreachable => self.put("unreachable"),
            Node::Let(..) | Node::LetRec(..) | Node::Join(..) | Node::JoinRec(..) => unreachable!("it is a statement"),
        }
    }
}

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(value, Rep::Int) => write!(f, "{value}#"),
            Self::Integer(value, Rep::Word) => write!(f, "{}##", value as u64),
            Self::Integer(value, rep) => write!(f, "{value}#{rep}"),
            Self::Float(bits) => write!(f, "{:?}#", f32::from_bits(bits)),
            Self::Double(bits) => write!(f, "{:?}##", f64::from_bits(bits)),
            Self::Bytes(bytes) => write!(f, "\"{}\"#", bytes.escape_ascii()),
            Self::Label(symbol) => write!(f, "&{symbol}"),
            Self::BigNat(limbs) => write!(f, "bignat{limbs:?}"),
            Self::Void(_) => write!(f, "void"),
            Self::Rubbish(_) => write!(f, "rubbish"),
        }
    }
}

impl Display for Activation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always => Ok(()),
            Self::From(phase) => write!(f, "[{phase}]"),
            Self::Before(phase) => write!(f, "[~{phase}]"),
            Self::Never => write!(f, "[never]"),
        }
    }
}

impl Display for Inline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            InlineKind::Default => write!(f, "{}", self.activation),
            InlineKind::Always(_) => write!(f, "[inline]{}", self.activation),
            InlineKind::Wrapper => write!(f, "[wrapper]{}", self.activation),
            InlineKind::Opaque => write!(f, "[opaque]"),
        }
    }
}

impl Display for Signature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.args.iter().try_for_each(|demand| write!(f, "<{demand}> "))?;
        match self.outcome {
            Outcome::Diverges => write!(f, "diverges"),
            Outcome::Throws => write!(f, "throws"),
            Outcome::MayReturn => write!(f, "returns {}", self.result),
        }
    }
}

impl Display for Demand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_strict { "!" } else { "" })?;
        match self.shape {
            Shape::Absent => write!(f, "absent"),
            Shape::Head => write!(f, "head"),
            Shape::Fields => write!(f, "fields"),
            Shape::Any => write!(f, "any"),
            Shape::Call { args, once } => write!(f, "call{args}{}", if once { " once" } else { "" }),
            Shape::Product { con, fields, boxed } => {
                write!(f, "({}{}", if boxed { "boxed " } else { "" }, con.name.symbol())?;
                fields.iter().try_for_each(|field| write!(f, " {field}"))?;
                write!(f, ")")
            }
        }
    }
}

impl Display for ResultShape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::None | Self::Unknown => write!(f, "_"),
            Self::Con(con, fields) => {
                write!(f, "({}", con.name.symbol())?;
                fields.iter().try_for_each(|field| write!(f, " {field}"))?;
                write!(f, ")")
            }
            Self::Tuple(components) => {
                write!(f, "(#")?;
                components.iter().try_for_each(|(_, component)| write!(f, " {component}"))?;
                write!(f, " #)")
            }
        }
    }
}
