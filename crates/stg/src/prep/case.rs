//! Translates `case`: to a `Case` that runs the scrutinee, and a `Match` if there is a choice.

use super::{Atoms, Prefix, Prep, strip};
use crate::unarise::{self, Payload, parts};
use crate::{Alt, Atom, Node, Pattern, Var};
use rhc_core::{self as core, Binder, DataCon};
use rhc_prim::Rep;
use std::ops::ControlFlow;

impl<'a> Prep<'a, '_> {
    /// Continues with the only alternative, if there is just one.
    pub(super) fn case(
        &mut self,
        scrutinee: core::Expr<'a>,
        binder: &Binder,
        alts: &'a [core::Alt<'a>],
    ) -> ControlFlow<Node<'a>, core::Expr<'a>> {
        let node = match strip(scrutinee) {
            // A lifted pointer that is coerced to an unlifted type is not evaluated.
            atom if atom.is_atom() && !binder.rep.is_lifted() => Node::Return(self.all_atoms(&[atom])),
            _ => self.tail(scrutinee),
        };
        if alts.is_empty() || matches!(node, Node::Unreachable) {
            // A scrutinee that never returns needs no frame.
            return ControlFlow::Break(node);
        }
        let value = self.name_results(node, binder.name, binder.rep);
        self.define(binder, value.clone());
        if let [only] = alts {
            let fields = self.bind_pattern(only, binder.rep, &value);
            if let (core::Pattern::Con(con), &[object]) = (only.pattern, &value[..]) {
                let object = self.mention(object);
                self.prefix.push(Prefix::Unpack(object, con, fields));
            }
            return ControlFlow::Continue(only.rhs);
        }
        let Some(&subject) = value.first() else { return ControlFlow::Break(Node::Unreachable) };
        let subject = self.mention(subject);
        ControlFlow::Break(Node::Match(
            subject,
            self.arena.collect(alts.iter().map(|alt| self.alt(alt, binder.rep, &value))),
        ))
    }

    fn alt(&mut self, alt: &core::Alt<'a>, rep: Rep, value: &[Atom<'a>]) -> Alt<'a> {
        let mut fields = self.bind_pattern(alt, rep, value);
        let rhs = self.body(alt.rhs);
        fields.retain(|&(_, var)| self.is_used[var.index()]);
        let pattern = match alt.pattern {
            core::Pattern::Con(con) => Pattern::Con(con, self.arena.slice(&fields)),
            core::Pattern::Integer(n) => Pattern::Integer(n),
            core::Pattern::Sum(index) => Pattern::Integer(index.into()),
            core::Pattern::Tuple | core::Pattern::Default => Pattern::Default,
        };
        Alt { pattern, rhs }
    }

    /// Gives the variables that must be loaded from a constructor.
    fn bind_pattern(&mut self, alt: &core::Alt<'a>, rep: Rep, value: &[Atom<'a>]) -> Vec<(u32, Var)> {
        match (alt.pattern, rep) {
            (core::Pattern::Con(con), _) => return self.bind_fields(con, alt.binders),
            (core::Pattern::Sum(index), Rep::Sum(alternatives)) => {
                let slots = unarise::fit(&mut parts(rep), alternatives.as_slice()[index as usize]);
                self.define(&alt.binders[0], slots.into_iter().map(|slot| value[slot]).collect());
            }
            _ => {
                let mut rest = value.iter().copied();
                for binder in alt.binders {
                    let atoms: Atoms = rest.by_ref().take(parts(binder.rep).len()).collect();
                    // A variable from further out may be untagged on other paths.
                    if let [Atom::Var(var)] = atoms[..]
                        && binder.is_evaluated
                        && matches!(self.prefix.last(), Some(Prefix::Case(_, results)) if results.contains(&var))
                    {
                        self.program.variables.0[var.index()].is_tagged = true;
                    }
                    self.define(binder, atoms);
                }
            }
        }
        Vec::new()
    }

    fn bind_fields(&mut self, con: &DataCon, binders: &[Binder]) -> Vec<(u32, Var)> {
        let mut position = Payload::of(con).positions();
        let mut fields = Vec::with_capacity(binders.len());
        for (field, binder) in con.fields.iter().zip(binders) {
            let parts = parts(field.rep);
            fields.extend(parts.iter().map(|&part| position(part)).zip(self.bind(binder, &parts, field.is_strict)));
        }
        fields
    }
}
