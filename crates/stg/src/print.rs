//! Prints STG. A closure shows what it captures and then `\r` if it is a function, or `\u` if it is
//! updated. A binder shows its representation unless it is lifted, and `!` if it is tagged.

use crate::{Atom, Expr, Node, Pattern, Program, Rhs, Var};
use rhc_core::{ForeignTarget, Literal};
use rhc_prim::Rep;
use std::fmt::{self, Display, Formatter};

pub(crate) fn atom(program: &Program, atom: Atom) -> String {
    match atom {
        Atom::Var(var) => format!("{}_{}", program.variables[var].name, var.0),
        Atom::Global(name) if name.module() == program.module => name.symbol().to_string(),
        Atom::Global(name) => name.to_string(),
        Atom::Nullary(con) => con.name.symbol().to_string(),
        Atom::Lit(Literal::Integer(n, _)) => format!("{n}#"),
        Atom::Lit(Literal::Float(bits)) => format!("{:?}#", f32::from_bits(bits)),
        Atom::Lit(Literal::Double(bits)) => format!("{:?}##", f64::from_bits(bits)),
        Atom::Lit(Literal::Bytes(bytes)) => format!("\"{}\"#", bytes.escape_ascii()),
        Atom::Lit(Literal::Label(symbol)) => format!("&{symbol}"),
        Atom::Lit(Literal::BigNat(limbs)) => format!("bignat{limbs:?}"),
        Atom::Lit(Literal::Void(_)) => "void".into(),
        Atom::Lit(Literal::Rubbish(_)) => "rubbish".into(),
    }
}

struct Printer<'p, 'f> {
    program: &'p Program<'p>,
    f: &'p mut Formatter<'f>,
}

impl Display for Program<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for binding in &self.bindings {
            let cafs = if self.globals[&binding.name].reaches_cafs { " [CAFs]" } else { "" };
            write!(f, "{}{cafs} =", binding.name.symbol())?;
            Printer { program: self, f }.rhs(&binding.rhs, 1)?;
            f.write_str("\n\n")?;
        }
        Ok(())
    }
}

impl Printer<'_, '_> {
    fn args(&self, atoms: &[Atom]) -> String {
        atoms.iter().map(|&it| format!(" {}", atom(self.program, it))).collect()
    }

    fn binder(&self, var: Var) -> String {
        let (name, variable) = (atom(self.program, Atom::Var(var)), self.program.variables[var]);
        match variable.rep {
            Rep::Lifted if variable.is_tagged => format!("{name}!"),
            Rep::Lifted => name,
            rep => format!("{name}:{rep}"),
        }
    }

    fn binders(&self, vars: &[Var]) -> String {
        vars.iter().map(|&var| self.binder(var)).collect::<Vec<_>>().join(" ")
    }

    /// Deep nesting stops indenting, or the output would be quadratic.
    fn line(&mut self, depth: usize, text: fmt::Arguments) -> fmt::Result {
        write!(self.f, "\n{:width$}{text}", "", width = 2 * depth.min(40))
    }

    fn rhs(&mut self, rhs: &Rhs, depth: usize) -> fmt::Result {
        match *rhs {
            Rhs::Function(params, _) => write!(self.f, " \\r [{}]", self.binders(params))?,
            Rhs::Thunk(_) => write!(self.f, " \\u")?,
            Rhs::Con(con, args) => write!(self.f, " {}{}", con.name.symbol(), self.args(args))?,
            Rhs::Alias(target) => write!(self.f, "{}", self.args(&[target]))?,
        }
        rhs.body().map_or(Ok(()), |body| self.expr(body, depth))
    }

    /// An expression that has no subexpression.
    fn simple(&self, expr: Expr) -> Option<String> {
        Some(match *expr {
            Node::Enter(closure) => format!("enter{}", self.args(&[closure])),
            Node::Return(values) => format!("return{}", self.args(values)),
            Node::App(function, args) => atom(self.program, function) + &self.args(args),
            Node::Prim(op, args) => format!("{op}{}", self.args(args)),
            Node::Foreign(call, args) => {
                let target = if let ForeignTarget::Symbol(symbol) | ForeignTarget::Primitive(symbol) = call.target {
                    symbol.as_str()
                } else {
                    "dynamic"
                };
                format!("ccall {} {target}{}", if call.is_safe { "safe" } else { "unsafe" }, self.args(args))
            }
            Node::TagToEnum(_, tag) => format!("tagToEnum#{}", self.args(&[tag])),
            Node::Jump(label, args) => format!("jump{}{}", self.args(&[Atom::Var(label)]), self.args(args)),
            Node::Unreachable => "unreachable".into(),
            _ => return None,
        })
    }

    fn expr(&mut self, expr: Expr, depth: usize) -> fmt::Result {
        rhc_span::with_stack(|| match *expr {
            Node::Let(bindings, body) => {
                for (position, binding) in bindings.iter().enumerate() {
                    self.line(
                        depth,
                        format_args!("{} {} =", if position == 0 { "let" } else { "and" }, self.binder(binding.var)),
                    )?;
                    if self.program.cheap_thunks.contains(&binding.var) {
                        self.f.write_str(" cheap")?;
                    }
                    if let Some(captured) = self.program.captures.get(&binding.var) {
                        let captured: Vec<Atom> = captured.iter().map(|&var| Atom::Var(var)).collect();
                        write!(self.f, " {{{}}}", self.args(&captured).trim_start())?;
                    }
                    self.rhs(&binding.rhs, depth + 1)?;
                }
                self.expr(body, depth)
            }
            Node::Join(joins, body) => {
                for join in joins {
                    self.line(
                        depth,
                        format_args!("join{} [{}] =", self.args(&[Atom::Var(join.label)]), self.binders(join.params)),
                    )?;
                    self.expr(join.body, depth + 1)?;
                }
                self.expr(body, depth)
            }
            Node::Case(first, vars, second) => {
                if let Some(text) = self.simple(first) {
                    self.line(depth, format_args!("case {text} of [{}] ->", self.binders(vars)))?;
                } else {
                    self.line(depth, format_args!("case"))?;
                    self.expr(first, depth + 1)?;
                    self.line(depth, format_args!("of [{}] ->", self.binders(vars)))?;
                }
                self.expr(second, depth)
            }
            Node::Match(subject, [only]) => {
                self.line(
                    depth,
                    format_args!("match{} with {} ->", self.args(&[subject]), self.pattern(only.pattern)),
                )?;
                self.expr(only.rhs, depth)
            }
            Node::Match(subject, alts) => {
                self.line(depth, format_args!("match{} with", self.args(&[subject])))?;
                alts.iter().try_for_each(|alt| {
                    self.line(depth, format_args!("| {} ->", self.pattern(alt.pattern)))?;
                    self.expr(alt.rhs, depth + 2)
                })
            }
            _ => self.line(depth, format_args!("{}", self.simple(expr).unwrap_or_default())),
        })
    }

    fn pattern(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Con(con, fields) => {
                let fields = fields.iter().map(|&(position, var)| format!(" {position}={}", self.binder(var)));
                std::iter::once(con.name.symbol().to_string()).chain(fields).collect()
            }
            Pattern::Integer(n) => format!("{n}#"),
            Pattern::Default => "_".into(),
        }
    }
}
