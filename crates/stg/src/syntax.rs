//! The STG language, after unarisation: every variable fits one register.
//!
//! `Let` is the only allocation, `Enter` and `App` are the only evaluation, and every argument is an
//! atom. Void values appear only as arguments and parameters of functions, where they count towards
//! the arity. Each variable is bound once in the program.

use crate::Facts;
use rhc_core::{Arena, DataCon, ForeignCall, Literal};
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Module, Name, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

pub struct Program<'a> {
    pub arena: &'a Arena,
    pub module: Module,
    pub bindings: Vec<TopBinding<'a>>,
    /// The constructors declared here.
    pub constructors: Vec<&'a DataCon<'a>>,
    pub variables: Variables,
    /// For every top-level name that is defined or mentioned.
    pub globals: FxHashMap<Name, Facts>,
    /// The CAFs whose values the collector may give up.
    pub recomputable: rustc_hash::FxHashSet<Name>,
    /// The free variables of each local closure, but for itself, in ascending order.
    pub captures: FxHashMap<Var, Vec<Var>>,
    /// See Note [Cheap thunks].
    pub cheap_thunks: FxHashSet<Var>,
}

pub struct TopBinding<'a> {
    pub name: Name,
    pub is_exported: bool,
    pub rhs: Rhs<'a>,
}

/// A local variable or a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u32);

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: Symbol,
    pub rep: Rep,
    /// It is known to point straight at a value, so it needs no evaluation.
    pub is_tagged: bool,
}

#[derive(Default)]
pub struct Variables(pub(crate) Vec<Variable>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Atom<'a> {
    Var(Var),
    Global(Name),
    /// The one value of a constructor that stores nothing.
    Nullary(&'a DataCon<'a>),
    Lit(Literal<'a>),
}

pub type Expr<'a> = &'a Node<'a>;

#[derive(Clone, Copy)]
pub enum Node<'a> {
    /// Returns the value of a closure.
    Enter(Atom<'a>),
    /// Returns these as they are.
    Return(&'a [Atom<'a>]),
    App(Atom<'a>, &'a [Atom<'a>]),
    /// Not a pseudo-op. The argument of `dataToTag#` is tagged.
    Prim(PrimOp, &'a [Atom<'a>]),
    Foreign(&'a ForeignCall, &'a [Atom<'a>]),
    TagToEnum(&'a [DataCon<'a>], Atom<'a>),
    /// The bindings may mention each other.
    Let(&'a [Binding<'a>], Expr<'a>),
    /// Labels, which may jump to each other.
    Join(&'a [Join<'a>], Expr<'a>),
    Jump(Var, &'a [Atom<'a>]),
    /// Runs the first expression, names its results, and goes on with the second.
    Case(Expr<'a>, &'a [Var], Expr<'a>),
    /// Chooses by an integer or a tagged pointer. A default comes last.
    Match(Atom<'a>, &'a [Alt<'a>]),
    Unreachable,
}

#[derive(Clone, Copy)]
pub struct Binding<'a> {
    pub var: Var,
    pub rhs: Rhs<'a>,
}

#[derive(Clone, Copy)]
pub enum Rhs<'a> {
    Function(&'a [Var], Expr<'a>),
    /// It is updated with its value.
    Thunk(Expr<'a>),
    /// The arguments are in the order of the heap: pointers first. Those for strict fields are tagged.
    Con(&'a DataCon<'a>, &'a [Atom<'a>]),
    /// Another name for a closure. Only at the top level.
    Alias(Atom<'a>),
}

#[derive(Clone, Copy)]
pub struct Join<'a> {
    pub label: Var,
    pub params: &'a [Var],
    pub body: Expr<'a>,
    pub is_recursive: bool,
}

#[derive(Clone, Copy)]
pub struct Alt<'a> {
    pub pattern: Pattern<'a>,
    pub rhs: Expr<'a>,
}

#[derive(Clone, Copy)]
pub enum Pattern<'a> {
    /// The fields that are used, each with its position in the payload.
    Con(&'a DataCon<'a>, &'a [(u32, Var)]),
    Integer(i64),
    Default,
}

impl Var {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Variables {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn add(&mut self, variable: Variable) -> Var {
        self.0.push(variable);
        Var(self.0.len() as u32 - 1)
    }

    pub fn rep(&self, atom: Atom) -> Rep {
        match atom {
            Atom::Var(var) => self[var].rep,
            Atom::Global(_) | Atom::Nullary(_) => Rep::Lifted,
            Atom::Lit(literal) => literal.rep(),
        }
    }
}

impl std::ops::Index<Var> for Variables {
    type Output = Variable;

    fn index(&self, var: Var) -> &Variable {
        &self.0[var.index()]
    }
}

impl<'a> Program<'a> {
    pub(crate) fn new(arena: &'a Arena, module: Module) -> Self {
        let (bindings, constructors, variables, globals, recomputable, captures, cheap_thunks) = Default::default();
        Self { arena, module, bindings, constructors, variables, globals, recomputable, captures, cheap_thunks }
    }

    /// Whether `atom` needs no evaluation.
    pub fn is_tagged(&self, atom: Atom) -> bool {
        match atom {
            Atom::Var(var) => self.variables[var].is_tagged || !self.variables[var].rep.is_lifted(),
            Atom::Global(name) => self.globals.get(&name).is_some_and(Facts::is_value),
            Atom::Nullary(_) | Atom::Lit(_) => true,
        }
    }

    /// A name that no source code can have, for a binding that is added at the top level.
    pub(crate) fn fresh_name(&self, hint: Symbol) -> Name {
        let symbol = format!("{hint}%{}", self.globals.len());
        Name::new(self.module, rhc_span::Namespace::Value, symbol.as_str().into())
    }
}

impl<'a> Rhs<'a> {
    pub fn body(&self) -> Option<Expr<'a>> {
        match *self {
            Self::Function(_, body) | Self::Thunk(body) => Some(body),
            Self::Con(..) | Self::Alias(_) => None,
        }
    }

    /// Those outside its body.
    pub fn atoms(&self) -> &[Atom<'a>] {
        match self {
            Self::Con(_, args) => args,
            Self::Alias(atom) => std::slice::from_ref(atom),
            Self::Function(..) | Self::Thunk(_) => &[],
        }
    }

    /// Visits the atoms of the body too.
    pub fn for_each_atom(&self, visit: &mut impl FnMut(Atom<'a>)) {
        self.atoms().iter().for_each(|&atom| visit(atom));
        self.body().into_iter().for_each(|body| body.for_each_node(&mut |node| node.for_each_atom(&mut *visit)));
    }
}

impl<'a> Pattern<'a> {
    pub fn fields(&self) -> &'a [(u32, Var)] {
        if let Self::Con(_, fields) = *self { fields } else { &[] }
    }
}

impl<'a> Node<'a> {
    /// Visits the atoms of this node alone, those of the constructors that it allocates included.
    pub fn for_each_atom(&self, mut visit: impl FnMut(Atom<'a>)) {
        match *self {
            Self::Enter(atom) | Self::TagToEnum(_, atom) | Self::Match(atom, _) => visit(atom),
            Self::App(function, args) => std::iter::once(function).chain(args.iter().copied()).for_each(visit),
            Self::Return(args) | Self::Prim(_, args) | Self::Foreign(_, args) | Self::Jump(_, args) => {
                args.iter().copied().for_each(visit);
            }
            Self::Let(bindings, _) => bindings.iter().flat_map(|binding| binding.rhs.atoms()).copied().for_each(visit),
            Self::Join(..) | Self::Case(..) | Self::Unreachable => {}
        }
    }

    pub fn for_each_child(&self, mut visit: impl FnMut(Expr<'a>)) {
        match *self {
            Self::Let(bindings, body) => bindings.iter().filter_map(|it| it.rhs.body()).chain([body]).for_each(visit),
            Self::Join(joins, body) => joins.iter().map(|join| join.body).chain([body]).for_each(visit),
            Self::Case(first, _, second) => [first, second].into_iter().for_each(visit),
            Self::Match(_, alts) => alts.iter().for_each(|alt| visit(alt.rhs)),
            _ => {}
        }
    }

    /// Visits this node and everything below it, parents first.
    pub fn for_each_node(&'a self, visit: &mut impl FnMut(Expr<'a>)) {
        let mut work = smallvec::SmallVec::<[Expr; 16]>::from_slice(&[self]);
        while let Some(node) = work.pop() {
            visit(node);
            node.for_each_child(|child| work.push(child));
        }
    }
}
