//! Translates the lazy contexts, where an expression becomes a closure.
//!
//! Note [Strict fields hold tagged pointers]
//! Code that reads a strict field does not test its tag. Core promises that the argument is an
//! evaluated variable, a constructor or a function, so a constructor is never made into a thunk, not
//! even in a cycle such as `xs = StrictCons 1 xs`. An argument whose tag cannot be seen here, such
//! as a name from a boot file, is tested before the constructor is built.

use super::{Prefix, Prep, strip};
use crate::unarise::{Payload, parameter_parts, parts};
use crate::{Arity, Atom, Binding, Facts, Node, Rhs, Shape, TopBinding};
use rhc_core::{self as core, DataCon, Literal};
use rhc_prim::{Effect, Rep};
use rhc_span::{Name, Symbol};
use smallvec::{SmallVec, smallvec};

/// How many arithmetic operations are cheaper than the thunk that would delay them.
const MOST_SPECULATED: usize = 4;

/// Where a closure is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    Top,
    Recursive,
    Local,
}

impl<'a> Prep<'a, '_> {
    /// Records what can be known of a top-level name before it is translated.
    pub(super) fn declare_global(&mut self, name: Name, rhs: core::Expr<'a>) {
        let shape = match *strip(rhs) {
            core::Node::Lam(binders, _) => {
                Shape::Function(Arity::of(binders.iter().flat_map(|it| parameter_parts(it.rep))))
            }
            core::Node::Con(..) => Shape::Constructor,
            _ => Shape::Unknown,
        };
        self.program.globals.insert(name, Facts::of_shape(shape));
    }

    pub(super) fn define_global(&mut self, name: Name, is_exported: bool, rhs: core::Expr<'a>) {
        // As a static value it would have CAFs of its own, which the collector keeps.
        let rhs = if self.program.recomputable.contains(&name) { Rhs::Thunk(self.body(rhs)) } else { self.rhs(rhs) };
        let rhs = match rhs {
            Rhs::Alias(atom @ Atom::Global(other)) if other != name => Rhs::Alias(atom),
            rhs => self.own_object(rhs),
        };
        self.add_global(name, is_exported, rhs);
    }

    fn add_global(&mut self, name: Name, is_exported: bool, rhs: Rhs<'a>) {
        self.program.globals.insert(name, Facts::of(&rhs, &self.program.variables));
        self.program.bindings.push(TopBinding { name, is_exported, rhs });
    }

    fn float_to_top(&mut self, hint: Symbol, rhs: Rhs<'a>) -> Name {
        let name = self.program.fresh_name(hint);
        self.add_global(name, false, rhs);
        name
    }

    /// For a name that is already in use, and so cannot be replaced by an atom.
    fn own_object(&self, rhs: Rhs<'a>) -> Rhs<'a> {
        match rhs {
            Rhs::Alias(Atom::Nullary(con)) => Rhs::Con(con, &[]),
            Rhs::Alias(atom) => Rhs::Thunk(self.arena.alloc(Node::Enter(atom))),
            _ => rhs,
        }
    }

    pub(super) fn let_binding(&mut self, binding: &core::Binding<'a>) {
        let atom = self.closure(binding.binder.name, binding.rhs);
        self.define(&binding.binder, smallvec![atom]);
    }

    /// The closure of an expression, which is about to be used.
    pub(super) fn allocate(&mut self, name: Symbol, expr: core::Expr<'a>) -> Atom<'a> {
        let atom = self.closure(name, expr);
        self.mention(atom)
    }

    fn closure(&mut self, name: Symbol, expr: core::Expr<'a>) -> Atom<'a> {
        match rhc_span::with_stack(|| self.rhs(expr)) {
            Rhs::Alias(atom) => atom,
            rhs @ Rhs::Con(con, args) if !args.iter().any(|arg| matches!(arg, Atom::Var(_))) => {
                let known = self.constants.get(&(con.name, args)).copied();
                let global = known.unwrap_or_else(|| self.float_to_top(name, rhs));
                self.constants.insert((con.name, args), global);
                Atom::Global(global)
            }
            rhs if self.level == Level::Top => Atom::Global(self.float_to_top(name, rhs)),
            rhs => {
                let var = self.fresh(name, Rep::Lifted, !matches!(rhs, Rhs::Thunk(_)));
                self.prefix.push(Prefix::Let(self.arena.slice(&[Binding { var, rhs }])));
                Atom::Var(var)
            }
        }
    }

    pub(super) fn recursive_bindings(&mut self, bindings: &'a [core::Binding<'a>]) {
        if self.level == Level::Top {
            let declare = |binding: &core::Binding<'a>| {
                let name = self.program.fresh_name(binding.binder.name);
                self.declare_global(name, binding.rhs);
                self.define(&binding.binder, smallvec![Atom::Global(name)]);
                name
            };
            let names: Vec<Name> = bindings.iter().map(declare).collect();
            return names
                .into_iter()
                .zip(bindings)
                .for_each(|(name, binding)| self.define_global(name, false, binding.rhs));
        }
        let is_value =
            |binding: &core::Binding| matches!(strip(binding.rhs), core::Node::Lam(..) | core::Node::Con(..));
        let vars: Vec<_> = bindings.iter().map(|it| self.bind(&it.binder, &[Rep::Lifted], is_value(it))[0]).collect();
        let (start, level) = (self.prefix.len(), std::mem::replace(&mut self.level, Level::Recursive));
        let mut group = Vec::with_capacity(bindings.len());
        for (var, binding) in vars.into_iter().zip(bindings) {
            let rhs = self.rhs(binding.rhs);
            let rhs = self.own_object(rhs);
            self.program.variables.0[var.index()].is_tagged = !matches!(rhs, Rhs::Thunk(_));
            group.push(Binding { var, rhs });
        }
        self.level = level;
        for item in self.prefix.drain(start..) {
            let Prefix::Let(nested) = item else { unreachable!("nothing is evaluated in a recursive group") };
            group.extend_from_slice(nested);
        }
        self.prefix.push(Prefix::Let(self.arena.slice(&group)));
    }

    /// What to allocate for `expr`. The parts of a value are allocated first, as its prefix.
    fn rhs(&mut self, mut expr: core::Expr<'a>) -> Rhs<'a> {
        expr = strip(expr);
        if expr.is_atom() {
            return Rhs::Alias(self.atoms(expr).first().copied().unwrap_or(Atom::Lit(Literal::Rubbish(Rep::Lifted))));
        }
        if let core::Node::Select(con, index, dictionary) = *expr
            && self.level == Level::Local
            && strip(dictionary).is_atom()
            && let [dictionary] = self.atoms(dictionary)[..]
            && self.program.is_tagged(dictionary)
        {
            return Rhs::Alias(self.select(con, index, dictionary));
        }
        if !self.is_value(expr) {
            return Rhs::Thunk(self.body(expr));
        }
        loop {
            expr = strip(match *expr {
                core::Node::Lam(binders, body) => return self.lambda(binders, body),
                core::Node::Con(con, args) => return self.constructor(con, args),
                core::Node::Let(binding, body) => {
                    self.let_binding(binding);
                    body
                }
                core::Node::LetRec(bindings, body) => {
                    self.recursive_bindings(bindings);
                    body
                }
                core::Node::Case(scrutinee, binder, [alt]) => {
                    let operation = self.tail(scrutinee);
                    let result = self.name_results(operation, binder.name, binder.rep);
                    self.define(binder, result);
                    alt.rhs
                }
                _ => unreachable!("this is not a value"),
            });
        }
    }

    /// Whether `expr` is a function or constructor, after some allocation and cheap arithmetic.
    fn is_value(&self, mut expr: core::Expr<'a>) -> bool {
        let mut budget = if self.level == Level::Local { MOST_SPECULATED } else { 0 };
        loop {
            expr = match *strip(expr) {
                core::Node::Lam(..) | core::Node::Con(..) => return true,
                core::Node::Let(_, body) | core::Node::LetRec(_, body) => body,
                core::Node::Case(
                    &core::Node::Prim(op, _),
                    _,
                    &[core::Alt { pattern: core::Pattern::Default, rhs, .. }],
                ) if budget > 0 && op.meaning().is_some() && op.effect() == Effect::Pure => {
                    budget -= 1;
                    rhs
                }
                _ => return false,
            }
        }
    }

    fn constructor(&mut self, con: &'a DataCon<'a>, args: &[core::Expr<'a>]) -> Rhs<'a> {
        let size = Payload::of(con);
        let mut position = size.positions();
        let mut payload: SmallVec<[Atom; 8]> = smallvec![Atom::Nullary(con); (size.pointers + size.words) as usize];
        for (field, arg) in con.fields.iter().zip(args) {
            for (part, mut atom) in parts(field.rep).into_iter().zip(self.atoms(arg)) {
                // See Note [Strict fields hold tagged pointers].
                if field.is_strict && self.level == Level::Local && !self.program.is_tagged(atom) {
                    atom = self.name_value(Node::Enter(atom));
                }
                payload[position(part) as usize] = atom;
            }
        }
        if payload.is_empty() { Rhs::Alias(Atom::Nullary(con)) } else { Rhs::Con(con, self.arena.slice(&payload)) }
    }
}
