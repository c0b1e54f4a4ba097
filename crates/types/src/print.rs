//! Types as Haskell source, with the user's synonyms and without invisible arguments.

use crate::{Binder, Literal, Shape, Type, Visibility, wired};
use rhc_span::{Name, Namespace, Symbol, builtin};
use std::fmt;

/// Prints the types of one message, giving different variables different names.
pub struct Printer<'a> {
    /// A constructor's kind, which says which of its arguments are invisible.
    kind_of: &'a dyn Fn(Name) -> Option<Type>,
    free: Vec<(u32, String)>,
    bound: Vec<String>,
    /// How many more nodes to print, since a type can be exponentially larger than its program.
    budget: usize,
    /// At the prompt, how a name is written there. A type is then printed whole.
    spell: Option<&'a dyn Fn(Name) -> String>,
    star: &'static str,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Position {
    Top,
    LeftOfArrow,
    Operand,
    Argument,
}

fn parenthesise(is_needed: bool, text: String) -> String {
    if is_needed { format!("({text})") } else { text }
}

/// Whether a name is written between its operands.
pub fn is_operator(symbol: Symbol) -> bool {
    !symbol.as_str().starts_with(|c: char| c.is_alphanumeric() || "_([".contains(c))
}

/// The arguments that the user writes, given the kind of what they are applied to.
pub fn visible_arguments<'t>(kind: &Type, arguments: &'t [Type]) -> Vec<&'t Type> {
    let mut kind = kind;
    let is_visible = |_: &&Type| match kind.view() {
        Shape::Forall(binder, body) => {
            kind = body;
            binder.visibility == Visibility::Required
        }
        Shape::Fun(_, _, result) => {
            kind = result;
            true
        }
        _ => true,
    };
    arguments.iter().filter(is_visible).collect()
}

impl<'a> Printer<'a> {
    pub fn new(kind_of: &'a dyn Fn(Name) -> Option<Type>) -> Self {
        Self { kind_of, free: vec![], bound: vec![], budget: 0, spell: None, star: "Type" }
    }

    pub fn for_prompt(
        kind_of: &'a dyn Fn(Name) -> Option<Type>,
        spell: &'a dyn Fn(Name) -> String,
        star_is_type: bool,
    ) -> Self {
        Self { spell: Some(spell), star: if star_is_type { "*" } else { "Type" }, ..Self::new(kind_of) }
    }

    pub fn print(&mut self, ty: &Type) -> String {
        self.start(Position::Top, ty)
    }

    /// In parentheses, unless it is an atom.
    pub fn argument(&mut self, ty: &Type) -> String {
        self.start(Position::Argument, ty)
    }

    fn start(&mut self, position: Position, ty: &Type) -> String {
        self.budget = if self.spell.is_some() { 100_000 } else { 300 };
        self.at(position, ty)
    }

    /// Kinds are written bare, although Prelude does not export them.
    fn spelling(&self, name: Name) -> String {
        let is_kind = name.module() == wired::list().module() || name.module() == builtin::prim_module();
        self.spell.filter(|_| !is_kind).map_or(name.symbol().to_string(), |spell| spell(name))
    }

    fn unused_name(&self, stem: &str, is_numbered: bool) -> String {
        let is_used = |name: &String| self.bound.contains(name) || self.free.iter().any(|(_, other)| other == name);
        let numbered = (usize::from(!is_numbered)..).map(|number| format!("{stem}{number}"));
        (!is_numbered)
            .then(|| stem.to_owned())
            .into_iter()
            .chain(numbered)
            .find(|name| !is_used(name))
            .unwrap_or_default()
    }

    fn variable(&mut self, id: u32, stem: Symbol, is_meta: bool) -> String {
        if let Some((_, name)) = self.free.iter().find(|(other, _)| *other == id) {
            return name.clone();
        }
        let name = self.unused_name(stem.as_str(), is_meta);
        self.free.push((id, name.clone()));
        name
    }

    fn at(&mut self, position: Position, ty: &Type) -> String {
        if self.budget == 0 {
            return "...".into();
        }
        self.budget -= 1;
        match ty.followed().shape() {
            Shape::Bound(index) => self.bound.iter().rev().nth(*index as usize).cloned().unwrap_or("_".into()),
            Shape::Skolem(skolem) => self.variable(skolem.id, skolem.name, false),
            Shape::Meta(meta) => self.variable(meta.id, meta.name, meta.flavour.get() != crate::Flavour::Variable),
            Shape::Literal(Literal::Natural(value)) => value.to_string(),
            Shape::Literal(Literal::Symbol(text)) => format!("{:?}", text.as_str()),
            Shape::Literal(Literal::Char(code)) => format!("{:?}", char::from_u32(*code).unwrap_or('\u{fffd}')),
            Shape::Cast(inner, _) => self.at(position, inner),
            Shape::Con(..) | Shape::Synonym(..) if ty.is_star() => self.star.into(),
            Shape::Con(name, _) if *name == wired::constraint_constructor() => "Constraint".into(),
            Shape::Con(name, arguments) | Shape::Family(name, arguments) | Shape::Synonym(name, arguments, _) => {
                self.application(position, *name, arguments)
            }
            Shape::App(function, _) if function.head_normal().as_con().is_some() => {
                self.at(position, &ty.head_normal())
            }
            Shape::App(function, argument) => {
                let text =
                    format!("{} {}", self.at(Position::Operand, function), self.at(Position::Argument, argument));
                parenthesise(position == Position::Argument, text)
            }
            Shape::Fun(multiplicity, argument, result) => {
                let argument = self.at(Position::LeftOfArrow, argument);
                let arrow = match multiplicity.view() {
                    Shape::Con(name, _) if *name == wired::one_constructor() => "%1 ->".into(),
                    Shape::Con(..) | Shape::Meta(_) => "->".into(),
                    _ => format!("%{} ->", self.at(Position::Argument, multiplicity)),
                };
                parenthesise(position > Position::Top, format!("{argument} {arrow} {}", self.at(Position::Top, result)))
            }
            Shape::Qualified(..) => {
                let (context, body) = ty.split_context();
                let context = match &context[..] {
                    [only] if !matches!(only.followed().shape(), Shape::Con(name, _) if *name == wired::implicit_parameter()) => {
                        self.at(Position::LeftOfArrow, only)
                    }
                    _ => format!("({})", self.separated(context.iter(), ", ")),
                };
                parenthesise(position > Position::Top, format!("{context} => {}", self.at(Position::Top, body)))
            }
            Shape::Forall(..) => parenthesise(position > Position::Top, self.forall(ty)),
        }
    }

    fn forall(&mut self, mut ty: &Type) -> String {
        let outer = self.bound.len();
        let is_required = |binder: &Binder| binder.visibility == Visibility::Required;
        let are_required = matches!(ty.view(), Shape::Forall(binder, _) if is_required(binder));
        let mut text = String::from("forall");
        while let Shape::Forall(binder, body) = ty.followed().shape()
            && is_required(binder) == are_required
        {
            let name = self.unused_name(binder.name.as_str(), false);
            let has_kind = !binder.kind.is_star();
            let inside =
                if has_kind { format!("{name} :: {}", self.at(Position::Top, &binder.kind)) } else { name.clone() };
            text += &match binder.visibility {
                Visibility::Inferred => format!(" {{{inside}}}"),
                _ => format!(" {}", parenthesise(has_kind, inside)),
            };
            self.bound.push(name);
            ty = body;
        }
        text += if are_required { " -> " } else { ". " };
        text += &self.at(Position::Top, ty);
        self.bound.truncate(outer);
        text
    }

    fn separated<'t>(&mut self, types: impl Iterator<Item = &'t Type>, separator: &str) -> String {
        types.map(|ty| self.at(Position::Top, ty)).collect::<Vec<_>>().join(separator)
    }

    /// Lists, tuples and the other types that have their own brackets.
    fn bracketed(&mut self, name: Name, arguments: &[&Type]) -> Option<String> {
        let tick = if name.namespace() == Namespace::Constructor { "'" } else { "" };
        let (count, parts) = (Some(arguments.len()), arguments.iter().copied());
        Some(if name == wired::list() && arguments.len() == 1 {
            format!("[{}]", self.separated(parts, ""))
        } else if builtin::tuple_arity(name).or(wired::constraint_tuple_arity(name)) == count {
            format!("{tick}({})", self.separated(parts, ", "))
        } else if wired::unboxed_sum_arity(name) == count {
            format!("(# {} #)", self.separated(parts, " | "))
        } else if builtin::unboxed_tuple_arity(name) == count {
            format!("(# {} #)", self.separated(parts, ", ")).replace("(#  #)", "(# #)")
        } else if let (true, [first, rest]) = (name == wired::cons(), arguments) {
            let (mut elements, mut rest) = (vec![*first], *rest);
            while let Some((_, [_, next, more])) = rest.as_con().filter(|(name, _)| *name == wired::cons()) {
                elements.push(next);
                rest = more;
            }
            rest.is_con(wired::nil()).then(|| format!("'[{}]", self.separated(elements.into_iter(), ", ")))?
        } else {
            return None;
        })
    }

    fn application(&mut self, position: Position, name: Name, arguments: &[Type]) -> String {
        let mut arguments = match (self.kind_of)(name) {
            Some(kind) => visible_arguments(&kind, arguments),
            None => arguments.iter().collect(),
        };
        if let Some(text) = self.bracketed(name, &arguments) {
            return text;
        }
        let (mut head, mut spelling) = (name.symbol(), self.spelling(name));
        match &arguments[..] {
            [label, ty] if name == wired::implicit_parameter() => {
                if let Shape::Literal(Literal::Symbol(label)) = label.view() {
                    return parenthesise(
                        position > Position::Top,
                        format!("?{label} :: {}", self.at(Position::Top, ty)),
                    );
                }
            }
            [multiplicity, ..] if name == wired::function() && multiplicity.is_con(wired::many_constructor()) => {
                (head, spelling) = ("->".into(), "->".into());
                arguments.remove(0);
            }
            [] if name == wired::list() => spelling = "[]".into(),
            [] if name == wired::nil() => return "'[]".into(),
            [left, right] if is_operator(head) => {
                let text =
                    format!("{} {spelling} {}", self.at(Position::Operand, left), self.at(Position::Operand, right));
                return parenthesise(position >= Position::Operand, text);
            }
            _ => {}
        }
        let mut text = parenthesise(is_operator(head), spelling);
        for argument in &arguments {
            text = format!("{text} {}", self.at(Position::Argument, argument));
        }
        parenthesise(position == Position::Argument && !arguments.is_empty(), text)
    }
}

/// Shows invisible arguments too.
impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Printer::new(&|_| None).print(self))
    }
}
