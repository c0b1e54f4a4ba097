//! Checking the equations of a family against its injectivity annotation.

use crate::matching::Unifier;
use crate::prelude::*;
use rhc_types::Equation;

fn add_outside_families(variables: &mut Variables, ty: &Type) {
    match ty.view() {
        _ if !ty.has_family() => variables.add(ty.resolved()),
        Shape::Family(..) => {}
        shape => shape.for_each_child(|part, _| add_outside_families(variables, part)),
    }
}

impl Checker<'_> {
    /// Checks an equation against its family's annotation, given the equations before it.
    pub(super) fn check_injectivity(&mut self, name: Name, equation: &Equation, earlier: &[Equation], span: Span) {
        if let Some(problem) = self.injectivity_problem(name, equation, earlier) {
            return self.error(span, 5175, format!("this equation is not injective: {problem}"));
        }
        let (arguments, skolems) = self.freshen(&equation.variables, &equation.arguments);
        let (mut determined, tycon) = (Variables::default(), self.env.tycon(name));
        add_outside_families(&mut determined, &equation.result.instantiate(&skolems));
        let flags = tycon.as_family().map_or(&[][..], |family| &family.injective);
        if arguments.iter().zip(flags).any(|(argument, is_injective)| *is_injective && !determined.covers(argument)) {
            self.require(Extension::UndecidableInstances, span, 5175, "injectivity that rests on that of a family");
        }
    }

    pub(super) fn injectivity_problem(
        &self,
        name: Name,
        equation: &Equation,
        earlier: &[Equation],
    ) -> Option<&'static str> {
        let tycon = self.env.tycon(name);
        let family = tycon.as_family().filter(|family| !family.injective.is_empty())?;
        let open = |equation: &Equation| {
            let (arguments, skolems) = self.freshen(&equation.variables, &equation.arguments);
            (arguments, equation.result.instantiate(&skolems))
        };
        let ((arguments, result), mut determined) = (open(equation), Variables::default());
        self.add_injective(&mut determined, &result);
        let injective = |arguments: &[Type]| {
            arguments
                .iter()
                .zip(&family.injective)
                .filter(|(_, flag)| **flag)
                .map(|(ty, _)| ty.clone())
                .collect::<Vec<_>>()
        };
        let collides = |other: &Equation| {
            let ((others, other_result), mut unifier) = (open(other), Unifier::free(&self.env));
            let differ = |unifier: &Unifier| {
                injective(&arguments).iter().zip(injective(&others)).any(|(a, b)| unifier.apply(a) != unifier.apply(&b))
            };
            // In a closed family, an earlier equation may take the colliding arguments away from this one.
            let is_shadowed = |unifier: &Unifier| {
                let own: Vec<_> = arguments.iter().map(|argument| unifier.apply(argument)).collect();
                let is_taken = |first: &Equation| self.match_types(&first.variables, &first.arguments, &own).is_some();
                family.equations.is_some() && earlier.iter().any(is_taken)
            };
            unifier.injectively(&result, &other_result) && differ(&unifier) && !is_shadowed(&unifier)
        };
        let problem = if matches!(result.view(), Shape::Family(..)) && crate::report::custom_error(&result).is_none() {
            "its right side is itself a family"
        } else if result.variable_id().is_some() && !arguments.iter().all(|argument| argument.variable_id().is_some()) {
            "its right side is a bare variable, but its patterns are not"
        } else if !injective(&arguments).iter().all(|argument| determined.covers(argument)) {
            "its right side does not determine all its variables"
        } else if earlier.iter().chain([equation]).any(collides) {
            "another equation can give the same result"
        } else {
            return None;
        };
        Some(problem)
    }
}
