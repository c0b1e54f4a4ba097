//! Shorthands for building the elaborated tree.

use crate::prelude::*;

pub(crate) fn global(name: Name) -> Expr {
    Expr::Var(Var::Global(name))
}

pub(crate) fn var(local: Local) -> Expr {
    Expr::Var(Var::Local(local))
}

pub(crate) fn lifted(value: Expr) -> Arg {
    Arg { value, rep: RepId::LIFTED }
}

pub(crate) fn apply(function: Expr, mut arguments: Vec<Arg>) -> Expr {
    match function {
        _ if arguments.is_empty() => function,
        Expr::App(function, mut first) => {
            first.append(&mut arguments);
            Expr::App(function, first)
        }
        _ => Expr::App(Box::new(function), arguments),
    }
}

/// An application to lifted arguments.
pub(crate) fn app(function: Expr, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    apply(function, arguments.into_iter().map(lifted).collect())
}

pub(crate) fn call(function: Name, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    app(global(function), arguments)
}

pub(crate) fn lambda(binders: impl Into<Vec<Local>>, body: Expr) -> Expr {
    let binders = binders.into();
    if binders.is_empty() { body } else { Expr::Lambda(binders, Box::new(body)) }
}

pub(crate) fn let_in(groups: Vec<Group>, body: Expr) -> Expr {
    if groups.is_empty() { body } else { Expr::Let(groups, Box::new(body)) }
}

/// `local = rhs`, not recursive.
pub(crate) fn single(local: Local, rhs: Expr) -> Group {
    Group { is_recursive: false, bindings: vec![Binding::Value { var: Var::Local(local), rhs, inline: None }] }
}

pub(crate) fn if_then(condition: Expr, yes: Expr, no: Expr) -> Expr {
    Expr::If(Box::new(condition), Box::new(yes), Box::new(no))
}

pub(crate) fn string(text: &str) -> Expr {
    Expr::Literal(Literal::String(text.chars().map(u32::from).collect()))
}

pub(crate) fn bind(local: Local) -> Pattern {
    Pattern::Bind(Var::Local(local), Box::new(Pattern::Wildcard))
}

pub(crate) fn con_pattern(constructor: Rc<Constructor>, fields: impl IntoIterator<Item = Pattern>) -> Pattern {
    let fields = (0..).zip(fields).collect();
    Pattern::Con(Box::new(ConPattern { constructor, evidence: vec![], derived: None, fields }))
}

pub(crate) fn clause(patterns: impl Into<Vec<Pattern>>, result: Expr) -> Clause {
    Clause { patterns: patterns.into(), bindings: vec![], alternatives: vec![(vec![], result)] }
}

fn exhaustive(arguments: Vec<RepId>, clauses: Vec<Clause>) -> Box<Match> {
    Box::new(Match { span: Span::default(), site: MatchSite::Generated, arguments, clauses })
}

/// A function of lifted arguments. There is at least one clause, and together they cover everything.
pub(crate) fn function(clauses: Vec<Clause>) -> Expr {
    Expr::Match(exhaustive(vec![RepId::LIFTED; clauses[0].patterns.len()], clauses))
}

/// A `case` that covers everything.
pub(crate) fn case(scrutinee: Arg, alternatives: impl IntoIterator<Item = (Pattern, Expr)>) -> Expr {
    let clauses = alternatives.into_iter().map(|(pattern, result)| clause([pattern], result)).collect();
    Expr::Case(Box::new(scrutinee.value), exhaustive(vec![scrutinee.rep], clauses))
}

pub(crate) fn tuple_type(parts: Vec<Type>) -> Type {
    Type::con(builtin::tuple(Namespace::Type, parts.len()), parts)
}

pub(crate) fn string_type() -> Type {
    wired::list_of(Type::constant(known::char()))
}

/// Tuples of any size: one value stands for itself, and too many are nested.
fn nested<T>(mut parts: Vec<T>, make: &mut impl FnMut(Vec<T>) -> T) -> T {
    while parts.len() > builtin::MAX_TUPLE {
        let mut rest = parts.into_iter().peekable();
        parts = vec![];
        while rest.peek().is_some() {
            parts.push(nested(rest.by_ref().take(builtin::MAX_TUPLE).collect(), make));
        }
    }
    if parts.len() == 1 { parts.remove(0) } else { make(parts) }
}

pub(crate) fn big_tuple_type(parts: Vec<Type>) -> Type {
    nested(parts, &mut tuple_type)
}

impl Checker<'_> {
    pub fn con(&self, name: Name, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        app(Expr::Con(self.env.layout(name)), arguments)
    }

    pub fn match_con(&self, name: Name, fields: impl IntoIterator<Item = Pattern>) -> Pattern {
        con_pattern(self.env.layout(name), fields)
    }

    pub fn tuple(&self, parts: Vec<Expr>) -> Expr {
        nested(parts, &mut |parts| self.con(builtin::tuple(Namespace::Constructor, parts.len()), parts))
    }

    pub fn match_tuple(&self, parts: Vec<Pattern>) -> Pattern {
        nested(parts, &mut |parts| self.match_con(builtin::tuple(Namespace::Constructor, parts.len()), parts))
    }

    /// `String`, which is what the user calls the type of a literal, where that is defined.
    pub fn named_string(&self) -> Type {
        self.saturation(known::string())
            .map_or_else(string_type, |synonym| self.named_application(synonym.name, vec![]))
    }

    pub fn boolean(&self, value: bool) -> Expr {
        self.con(if value { known::true_() } else { known::false_() }, [])
    }

    pub fn unlifted(&mut self, value: Expr, rep: Rep) -> Arg {
        Arg { value, rep: self.fixed_rep(rep) }
    }

    pub fn unboxed_int(&mut self, value: i64) -> Arg {
        self.unlifted(Expr::Literal(Literal::Unboxed(value, Rep::Int)), Rep::Int)
    }

    pub fn box_int(&self, value: Arg) -> Expr {
        apply(self.con(known::box_int(), []), vec![value])
    }

    pub fn int(&mut self, value: i64) -> Expr {
        let value = self.unboxed_int(value);
        self.box_int(value)
    }

    pub fn argument(&self, local: Local) -> Arg {
        Arg { value: var(local), rep: self.program.tables[local].rep }
    }

    /// A primop whose result has a fixed representation, by its name in `GHC.Prim`.
    pub fn primop(&mut self, name: &str, arguments: Vec<Arg>) -> Arg {
        let op = PrimOp::from_name(name).expect("the checker names only primops that exist");
        let rep = self.fixed_rep(op.info().result.unwrap_or(Rep::Lifted));
        Arg { value: Expr::Prim(op, arguments, rep), rep }
    }

    /// A primitive comparison, as a `Bool`.
    pub fn test(&mut self, comparison: &str, operands: Vec<Arg>) -> Expr {
        let constructors = [known::false_(), known::true_()].map(|name| self.env.layout(name));
        Expr::TagToEnum(constructors.into(), Box::new(self.primop(comparison, operands).value))
    }

    /// A method of a dictionary.
    pub fn select(&self, method: Name, dictionary: Expr) -> Expr {
        let field = self.env.value(method).and_then(|value| match value.sort {
            ValueSort::Method { class, field } => Some((class, field)),
            _ => None,
        });
        let Some((class, field)) = field else {
            self.env.note_missing(method);
            return dictionary;
        };
        Expr::Select(self.env.layout(class), field, Box::new(dictionary))
    }

    /// What stands in the tree where an error has been reported.
    pub fn erroneous(&self) -> Expr {
        Expr::List(vec![])
    }
}
