//! Warnings of what a program says to no purpose: unused constraints, conversions that change nothing, and patterns
//! that no value of the type can match.

use crate::constraint::Given;
use crate::matching::Unifier;
use crate::prelude::*;
use crate::solve::Lookup;

/// What can be judged only when every type is known.
#[derive(Default)]
pub(crate) struct Suspects {
    /// The givens of each signature.
    contexts: Vec<(Span, Vec<(Type, Proof)>)>,
    /// Each conversion, with its type.
    conversions: Vec<(Span, Symbol, Type)>,
    /// Each constructor pattern, with the two sides of its equalities.
    refinements: Vec<(Span, Symbol, [Vec<Type>; 2])>,
}

impl Checker<'_> {
    /// Notes the givens of the innermost level, which are those of a signature.
    pub(super) fn suspect_context(&mut self, span: Span) {
        if self.options.warns("redundant-constraints") {
            let dictionary = |given: &Given| match given {
                Given::Holds(constraint, proof) => Some((constraint.clone(), *proof)),
                Given::Equal(..) => None,
            };
            let givens = self.innermost_givens().iter().filter_map(dictionary).collect();
            self.pending.suspects.contexts.push((span, givens));
        }
    }

    /// Notes a call of `name`, if it is a numeric conversion. `ty` gives the type of the function.
    pub(super) fn suspect_conversion(&mut self, name: Name, span: Span, ty: impl FnOnce() -> Type) {
        let conversions = [known::to_integer, known::to_rational, known::from_integral, known::real_to_frac];
        if conversions.iter().any(|conversion| conversion() == name) && self.options.warns("identities") {
            self.pending.suspects.conversions.push((span, name.symbol(), ty()));
        }
    }

    pub(super) fn suspect_refinement(&mut self, con: &DataCon, arguments: &[Type], types: &[Type], span: Span) {
        if !con.equalities.is_empty() && self.options.warns("inaccessible-code") {
            let sides = |(position, ty): &(u32, Type)| (arguments[*position as usize].clone(), ty.instantiate(types));
            let (left, right) = con.equalities.iter().map(sides).unzip();
            self.pending.suspects.refinements.push((span, con.name.symbol(), [left, right]));
        }
    }

    pub(super) fn warn_of_suspects(&mut self) {
        let Suspects { contexts, conversions, refinements } = std::mem::take(&mut self.pending.suspects);
        if !contexts.is_empty() {
            let used = self.proofs.in_use();
            contexts.into_iter().for_each(|(span, givens)| self.warn_of_unused_givens(&givens, &used, span));
        }
        for (span, name, ty) in conversions {
            if let Shape::Fun(_, from, to) = ty.view()
                && from == to
            {
                self.warn("identities", 4214, span, |this| {
                    format!("`{name}` does nothing here: it is given {} already", this.env.show(from))
                });
            }
        }
        for (span, name, [left, right]) in refinements {
            if !Unifier::free(&self.env).all(&left, &right) {
                self.warn("inaccessible-code", 40564, span, |_| format!("`{name}` makes no value of this type"));
            }
        }
    }

    fn warn_of_unused_givens(&mut self, givens: &[(Type, Proof)], used: &FxHashSet<Proof>, span: Span) {
        // An equality or a functional dependency helps without leaving evidence, and may need the other givens to.
        if givens.iter().any(|(constraint, _)| constraint.is_sigma() && self.may_hold_equality(constraint)) {
            return;
        }
        for (constraint, _) in givens.iter().filter(|(_, proof)| !used.contains(proof)) {
            if !self.may_hold_equality(constraint) && !self.class_improves(constraint) {
                self.warn("redundant-constraints", 30606, span, |this| {
                    format!("the definition does not need {}", this.env.show(constraint))
                });
            }
        }
    }

    /// A given that an instance also matches makes inference of local bindings depend on the order of solving.
    /// It is no mistake if what the instance needs cannot be written here.
    pub fn warn_of_simplifiable_constraints(&mut self, ty: &Type, span: Span) {
        let (binders, body) = ty.split_foralls();
        let is_plain = |one: &Type| one.as_con().is_none_or(|(_, all)| all.iter().all(|part| part.as_con().is_none()));
        if body.split_context().0.iter().all(is_plain) || self.has(Extension::MonoLocalBinds) {
            return;
        }
        for constraint in body.instantiate(&self.skolems_for(binders, span)).split_context().0 {
            if let Shape::Con(class, arguments) = constraint.shape()
                && let Lookup::Found(instance, _) = self.lookup_instance(*class, arguments)
                && instance
                    .context
                    .iter()
                    .filter_map(Type::as_con)
                    .all(|(needed, _)| self.source.scope.contains(needed))
            {
                self.warn("simplifiable-class-constraints", 62412, span, |this| {
                    format!("an instance matches {}; write what that instance needs", this.env.show(&constraint))
                });
            }
        }
    }
}
