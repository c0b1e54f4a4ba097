//! Choosing types that nothing determines: representations, ambiguous numbers, and empty call stacks.

use super::is_call_stack;
use crate::prelude::*;
use rhc_types::visible_arguments;

fn is_numeric(class: Name) -> bool {
    use known::*;
    [num(), integral(), fractional(), real(), real_frac(), floating(), real_float()].contains(&class)
}

fn is_interactive(class: Name) -> bool {
    use known::*;
    [show(), eq_class(), ord_class(), foldable(), traversable()].contains(&class)
}

/// The classes of the Haskell report and of `Prelude`.
fn is_standard(class: Name) -> bool {
    use known::*;
    let is_basic = class.module() == monad().module();
    is_basic
        || is_numeric(class)
        || is_interactive(class)
        || [enum_class(), bounded(), ix(), read(), is_string()].contains(&class)
}

/// The constraints whose only argument is one metavariable.
struct Ambiguous {
    variable: Type,
    constraints: Vec<Type>,
    span: Span,
}

impl Checker<'_> {
    /// Makes an unknown representation lifted, and an unknown multiplicity `Many`. Returns whether it was one of those.
    pub fn default_representation(&mut self, variable: &Type) -> bool {
        let Some(meta) = variable.as_meta().filter(|meta| meta.flavour.get() != Flavour::Variable) else {
            return false;
        };
        let choice = match meta.kind.as_con() {
            Some((name, _)) if name == wired::runtime_rep() => wired::lifted_rep(),
            Some((name, _)) if name == wired::levity() => Type::constant(wired::lifted()),
            Some((name, _)) if name == wired::multiplicity() => wired::many(),
            _ => return false,
        };
        self.force(variable, choice);
        true
    }

    /// Solves constraints that nothing else will add to, defaulting as needed, and gives back the errors.
    pub fn solve_with_defaults(&mut self, batches: Vec<Wanteds>) -> Vec<Wanteds> {
        let mut batches = batches;
        loop {
            let before = self.solver.unifications;
            batches = batches.into_iter().map(|batch| self.solve(batch)).filter(|batch| !batch.is_empty()).collect();
            if self.solver.unifications != before && batches.len() > 1 {
                continue;
            }
            let before = self.solver.unifications;
            let mut variables = Variables::default();
            for batch in &batches {
                batch.for_each(true, &mut |wanted| wanted.goal.for_each_type(|ty| variables.add(ty)));
            }
            variables.list.iter().for_each(|variable| _ = self.default_representation(variable));
            if self.solver.unifications == before {
                self.default_ambiguous(&batches);
            }
            if self.solver.unifications == before {
                batches.iter_mut().for_each(|batch| self.default_call_stacks(batch));
                return batches;
            }
        }
    }

    fn default_call_stacks(&mut self, wanted: &mut Wanteds) {
        wanted.simple.retain(|wanted| match &wanted.goal {
            Goal::Holds(constraint, proof) if is_call_stack(constraint) => {
                let empty = self.proofs.apply(Head::Global(known::empty_call_stack()), []);
                self.proofs.set(*proof, Evidence::Apply(Head::Con(wired::implicit_parameter()), vec![empty]));
                false
            }
            _ => true,
        });
        wanted.implications.iter_mut().for_each(|inner| with_stack(|| self.default_call_stacks(&mut inner.wanted)));
    }

    fn default_types(&self) -> Vec<Type> {
        self.solver.default_types.clone().unwrap_or_else(|| {
            let mut types = vec![];
            if self.has(Extension::ExtendedDefaultRules) {
                types.extend([tuple_type(vec![]), Type::constant(wired::list())]);
            }
            types.extend([known::integer(), known::double()].map(Type::constant));
            if self.has(Extension::OverloadedStrings) {
                types.push(string_type());
            }
            types
        })
    }

    fn default_ambiguous(&mut self, batches: &[Wanteds]) {
        let (mut groups, mut positions, mut entangled) = (vec![], FxHashMap::default(), Variables::default());
        let mut sort = |wanted: &Wanted| {
            if let Goal::Holds(constraint, _) = &wanted.goal
                && let Some((class, arguments)) = constraint.as_con()
                && let [variable] = visible_arguments(&self.env.kind(class), arguments)[..]
                && let Some(meta) = variable.as_meta()
                && !matches!(crate::report::trace(&wanted.origin).0, Reason::Ambiguity(_))
            {
                let position = *positions.entry(meta.id).or_insert(groups.len());
                if position == groups.len() {
                    groups.push(Ambiguous {
                        variable: variable.clone(),
                        constraints: vec![],
                        span: wanted.origin.span,
                    });
                }
                groups[position].constraints.push(constraint.clone());
            } else {
                wanted.goal.for_each_type(|ty| entangled.add(ty));
            }
        };
        batches.iter().for_each(|batch| batch.for_each(true, &mut sort));
        let (is_extended, has_strings) =
            (self.has(Extension::ExtendedDefaultRules), self.has(Extension::OverloadedStrings));
        let candidates = self.default_types();
        for Ambiguous { variable, constraints, span } in groups {
            let classes = || constraints.iter().filter_map(|constraint| Some(constraint.as_con()?.0));
            let is_number = |class| is_numeric(class) || has_strings && class == known::is_string();
            let is_allowed = match is_extended {
                true => classes().any(|class| is_number(class) || is_interactive(class)),
                false => classes().any(is_number) && classes().all(is_standard) && !entangled.contains(&variable),
            };
            if is_allowed && let Some(choice) = candidates.iter().find(|ty| self.satisfies(&variable, ty, &constraints))
            {
                self.warn("type-defaults", 18042, span, |this| {
                    format!("this ambiguous type defaults to {}", this.env.show(choice))
                });
                self.force(&variable, choice.clone());
            }
        }
    }

    fn satisfies(&mut self, variable: &Type, candidate: &Type, constraints: &[Type]) -> bool {
        let Some(meta) = variable.as_meta() else { return false };
        let replacement = FxHashMap::from_iter([(meta.id, candidate.clone())]);
        let mut goals = vec![Goal::Equal(meta.kind.clone(), self.env.kind_of(candidate))];
        for constraint in constraints {
            goals.push(Goal::Holds(constraint.replace(&replacement), self.proofs.add(Evidence::Unsolved)));
        }
        self.can_solve(goals)
    }

    /// Whether the instances alone prove these goals.
    pub fn can_solve(&mut self, goals: Vec<Goal>) -> bool {
        let origin = self.origin(Span::default(), Reason::Syntax("defaulting"));
        let simple = goals.into_iter().map(|goal| Wanted { goal, origin: origin.clone(), level: self.level }).collect();
        self.solve(Wanteds { simple, implications: vec![] }).is_empty()
    }
}
