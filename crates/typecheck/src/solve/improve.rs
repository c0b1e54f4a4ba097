//! Equalities that stuck constraints imply, through functional dependencies, superclasses and injective families.

use super::givens::contains;
use super::{Pass, arithmetic, as_equality, superclasses};
use crate::environment::{Environment, Search};
use crate::matching::{Matcher, Unifier};
use crate::prelude::*;
use rhc_types::Equation;

/// Equalities, with the constraint that they come from.
type Implied = Vec<(Type, Type, usize)>;

/// How many stuck equations are tried as rules, since each is compared with every other constraint.
const MOST_WANTED_RULES: usize = 64;

/// How many injective families in a row are looked under: `F (G a) ~ Int` needs two.
const INJECTIVITY_DEPTH: usize = 8;

pub(crate) fn pick(types: &[Type], positions: &[usize]) -> Vec<Type> {
    positions.iter().map(|&position| types[position].clone()).collect()
}

impl Checker<'_> {
    /// Unifies what the stuck constraints imply. An implied equality that is false joins them, to be reported.
    pub(super) fn improve(&mut self, stuck: &mut Vec<Wanted>) {
        let mut implied = Implied::new();
        self.improve_by_classes(stuck, &mut implied);
        self.improve_by_families(stuck, &mut implied);
        let before = self.solver.unifications;
        for _ in 0..INJECTIVITY_DEPTH {
            let deeper = self.unify_implied(std::mem::take(&mut implied), stuck);
            if deeper.is_empty() || self.solver.unifications != before {
                return;
            }
            let (equations, sources): (Vec<_>, Vec<_>) = deeper.into_iter().unzip();
            self.improve_by_families(&equations, &mut implied);
            implied.iter_mut().for_each(|(.., source)| *source = sources[*source]);
        }
    }

    /// Gives the implied equalities that are stuck on a family in their turn, each with its source.
    fn unify_implied(&mut self, implied: Implied, stuck: &mut Vec<Wanted>) -> Vec<(Wanted, usize)> {
        let mut deeper = vec![];
        for (left, right, source) in implied {
            let (left, right) = (self.rewrite(&left), self.rewrite(&right));
            let mut failed = vec![];
            self.unify_now(&left, &right, &mut failed);
            for (left, right) in failed {
                let is_there = |other: &Wanted| matches!(&other.goal, Goal::Equal(a, b) if *a == left && *b == right);
                if self.is_injective_family(&left) || self.is_injective_family(&right) {
                    deeper.push((Wanted { goal: Goal::Equal(left, right), ..stuck[source].clone() }, source));
                } else if let Goal::Holds(constraint, _) = &stuck[source].goal
                    && !Unifier::free(&self.env).one(&left, &right)
                    && !stuck.iter().any(is_there)
                {
                    let (origin, level) = (stuck[source].origin.reduced(constraint), stuck[source].level);
                    stuck.push(Wanted { goal: Goal::Equal(left, right), origin, level });
                }
            }
        }
        deeper.truncate(MOST_WANTED_RULES);
        deeper
    }

    fn is_injective_family(&self, ty: &Type) -> bool {
        let Shape::Family(name, _) = ty.view() else { return false };
        self.env.tycon(*name).as_family().is_some_and(|family| !family.injective.is_empty())
    }

    /// Takes each stuck equation for a family as true, and unifies whatever the other constraints then need.
    /// With `F a ~ Int` and `G (F a) ~ a`, that finds `a ~ G Int`. Nothing but the unifications is kept.
    pub(super) fn improve_by_wanteds(&mut self, stuck: &[Wanted]) {
        let rule = |wanted: &Wanted| {
            let Goal::Equal(a, b) = &wanted.goal else { return None };
            let is_rule = |(family, other): &(&Type, &Type)| {
                matches!(family.view(), Shape::Family(..)) && family.has_unfilled_meta() && !contains(other, family)
            };
            [(a, b), (b, a)].into_iter().find(is_rule).map(|(family, other)| (family.clone(), other.clone()))
        };
        let rules = stuck.iter().enumerate().filter_map(|(position, wanted)| Some((position, rule(wanted)?)));
        let rules: Vec<_> = rules.take(MOST_WANTED_RULES).collect();
        let before = self.solver.unifications;
        for (source, (family, result)) in rules.iter().cloned() {
            let mut affected = vec![];
            for (_, wanted) in stuck.iter().enumerate().filter(|(position, _)| *position != source) {
                let goals = match &wanted.goal {
                    Goal::Holds(constraint, _) => {
                        let all = superclasses(&self.env, constraint).into_iter().chain([constraint.clone()]);
                        all.map(|constraint| Goal::Holds(constraint, self.proofs.add(Evidence::Unsolved))).collect()
                    }
                    goal => vec![goal.clone()],
                };
                let mentions = |goal: &Goal| {
                    let mut found = false;
                    goal.for_each_type(|ty| found |= contains(ty, &family));
                    found
                };
                affected.extend(goals.into_iter().filter(mentions).map(|goal| Wanted { goal, ..wanted.clone() }));
            }
            self.solver.inert.equalities.push((family, result));
            affected.into_iter().for_each(|wanted| self.solve_one(wanted, &mut Pass::default()));
            self.solver.inert.equalities.pop();
            if self.solver.unifications != before {
                return;
            }
        }
        // Some need several of the others at once. Those that give nothing unknown to reduce cannot make a cycle.
        let is_reducible = |part: &Type| matches!(part.view(), Shape::Family(..)) && part.has_unfilled_meta();
        let rules: Vec<_> = rules
            .iter()
            .filter(|(_, (_, result))| !result.any(Flags::FAMILY, &mut |part| is_reducible(part)))
            .collect();
        let equations = stuck.iter().enumerate().filter(|(_, wanted)| matches!(wanted.goal, Goal::Equal(..)));
        for (source, wanted) in equations.take(if rules.len() > 1 { MOST_WANTED_RULES } else { 0 }) {
            let others = rules.iter().filter(|(other, _)| *other != source);
            let checkpoint = self.solver.inert.checkpoint();
            self.solver.inert.equalities.extend(others.map(|(_, rule)| rule.clone()));
            self.solve_one(wanted.clone(), &mut Pass::default());
            self.solver.inert.restore(checkpoint);
            if self.solver.unifications != before {
                return;
            }
        }
    }

    /// Whether a class, or one of its superclasses, has a functional dependency or is an equality.
    pub fn class_improves(&mut self, constraint: &Type) -> bool {
        let Some((name, _)) = constraint.as_con() else { return false };
        let env = &self.env;
        *self.solver.classes_that_improve.entry(name).or_insert_with(|| {
            let tycon = env.tycon(name);
            let general = Type::con(name, Type::all_bound(tycon.variables.len()));
            superclasses(env, &general).iter().chain([&general]).any(|constraint| {
                let has_dependency =
                    |name| env.tycon(name).as_class().is_some_and(|class| !class.dependencies.is_empty());
                as_equality(constraint).is_some() || constraint.as_con().is_none_or(|(name, _)| has_dependency(name))
            })
        })
    }

    fn improve_by_classes(&mut self, stuck: &[Wanted], implied: &mut Implied) {
        // What each dependency has determined so far, by its class, its number and its inputs.
        let mut determined: FxHashMap<(Name, usize, Vec<Type>), Vec<Type>> = FxHashMap::default();
        let mut constraints = vec![];
        for (source, wanted) in stuck.iter().enumerate() {
            if let Goal::Holds(constraint, _) = &wanted.goal
                && self.class_improves(constraint)
            {
                let all = superclasses(&self.env, constraint).into_iter().chain([constraint.clone()]);
                constraints.extend(all.map(|constraint| (constraint.head_normal(), Some(source))));
            }
        }
        if constraints.is_empty() {
            return;
        }
        let givens = self.solver.inert.dictionaries.iter().rev().map(|(given, _)| (given.clone(), None));
        for (constraint, source) in givens.collect::<Vec<_>>().into_iter().chain(constraints) {
            let Some((name, arguments)) = constraint.as_con() else { continue };
            if let (Some((left, right)), Some(source)) = (as_equality(&constraint), source) {
                implied.push((left.clone(), right.clone(), source));
            }
            let tycon = self.env.tycon(name);
            for (number, dependency) in tycon.as_class().iter().flat_map(|class| &class.dependencies).enumerate() {
                let (from, to) = (pick(arguments, &dependency.from), pick(arguments, &dependency.to));
                let earlier = determined.entry((name, number, from.clone())).or_insert_with(|| to.clone()).clone();
                let Some(source) = source else { continue };
                self.level = stuck[source].level;
                let blank = |position| {
                    if dependency.from.contains(&position) { arguments[position].clone() } else { Type::bound(0) }
                };
                let inputs: Vec<_> = (0..arguments.len()).map(blank).collect();
                let from_instances =
                    self.instances_of(name, &inputs, Search::Unifying).into_iter().filter_map(|instance| {
                        let patterns = pick(&instance.arguments, &dependency.from);
                        let types = self.match_types(&instance.variables, &patterns, &from)?;
                        // If it matches already, unifying with more new variables would never end.
                        let mut matcher = Matcher::new(&self.env, &instance.variables);
                        let outputs = pick(&instance.arguments, &dependency.to);
                        let matches = matcher.all(&patterns, &from) && matcher.all(&outputs, &to);
                        Some((instantiate_all(&outputs, &types), matches))
                    });
                for (outputs, matches) in from_instances.chain([(earlier, false)]) {
                    for (output, own) in outputs.into_iter().zip(&to) {
                        if !matches {
                            implied.push((output, own.clone(), source));
                            continue;
                        }
                        // A variable matches a type of any kind, so the kind may still be news.
                        let (kind, own_kind) = (self.env.kind_of(&output), self.env.kind_of(own));
                        if own_kind.as_meta().is_some() && kind.as_meta().is_none() {
                            implied.push((kind, own_kind, source));
                        }
                    }
                }
            }
        }
    }

    fn improve_by_families(&mut self, stuck: &[Wanted], implied: &mut Implied) {
        let mut results: FxHashMap<Type, Type> = FxHashMap::default();
        let mut injective = self.solver.inert.equalities.clone();
        for (source, wanted) in stuck.iter().enumerate() {
            let Goal::Equal(left, right) = &wanted.goal else { continue };
            self.level = wanted.level;
            for (family, result) in [(left, right), (right, left)] {
                let Shape::Family(name, arguments) = family.view() else { continue };
                let mut found = arithmetic::invert(*name, arguments, result);
                found.extend(results.insert(family.clone(), result.clone()).map(|earlier| (earlier, result.clone())));
                let equals = injective.iter().filter(|(_, other)| other == result).map(|(other, _)| other);
                for other in equals.chain([result]) {
                    if let Shape::Family(other, others) = other.view()
                        && other == name
                    {
                        found.extend(arithmetic::cancel(*name, arguments, others));
                        found.extend(self.injective_pairs(*name, arguments, others));
                    }
                }
                if self.is_injective_family(family) {
                    injective.push((family.clone(), result.clone()));
                    let equations = self.equations_of(*name);
                    let is_closed = self.env.tycon(*name).as_family().is_some_and(|family| family.equations.is_some());
                    for (position, equation) in equations.iter().enumerate() {
                        let earlier = &equations[..if is_closed { position } else { 0 }];
                        let is_taken = |own: &Vec<Type>| {
                            earlier.iter().any(|one| Matcher::new(&self.env, &one.variables).all(&one.arguments, own))
                        };
                        let patterns = self.arguments_giving(equation, arguments, result).filter(|own| !is_taken(own));
                        found.extend(
                            patterns.iter().flat_map(|patterns| self.injective_pairs(*name, arguments, patterns)),
                        );
                    }
                }
                implied.extend(found.into_iter().map(|(left, right)| (left, right, source)));
            }
        }
    }

    fn injective_pairs(&self, family: Name, left: &[Type], right: &[Type]) -> Vec<(Type, Type)> {
        let tycon = self.env.tycon(family);
        let flags = tycon.as_family().map_or(&[][..], |family| &family.injective);
        let pairs = left.iter().zip(right).zip(flags).filter(|(_, is_injective)| **is_injective);
        pairs.map(|((left, right), _)| (left.clone(), right.clone())).collect()
    }

    /// Every equation of a closed family, or every instance of an open one.
    pub fn equations_of(&self, family: Name) -> Vec<Equation> {
        self.env.tycon(family).as_family().and_then(|family| family.equations.clone()).unwrap_or_else(|| {
            let names = self.env.candidate_instances(family, &[], Search::Unifying);
            names.into_iter().filter_map(|name| Some(self.env.family_instance(name)?.equation.clone())).collect()
        })
    }

    /// The left side of an equation whose right side gives `result`, unless `arguments` already have its shape.
    fn arguments_giving(&self, equation: &Equation, arguments: &[Type], result: &Type) -> Option<Vec<Type>> {
        /// A family on the right side may become anything.
        fn matches(env: &Environment, matcher: &mut Matcher, pattern: &Type, ty: &Type) -> bool {
            match (pattern.view(), ty.head_normal().view()) {
                (Shape::Family(..), _) => true,
                (Shape::Fun(_, a, x), Shape::Fun(_, b, y)) => {
                    matches(env, matcher, a, b) && matches(env, matcher, x, y)
                }
                (Shape::App(f, x), _) if pattern.has_family() => env
                    .split_application(ty)
                    .is_some_and(|(g, y)| matches(env, matcher, f, &g) && matches(env, matcher, x, &y)),
                (Shape::Con(a, xs), Shape::Con(b, ys)) if pattern.has_family() => {
                    a == b && xs.iter().zip(ys).all(|(x, y)| matches(env, matcher, x, y))
                }
                _ => matcher.one(pattern, ty),
            }
        }
        let mut matcher = Matcher::new(&self.env, &equation.variables);
        let is_news = matches(&self.env, &mut matcher, &equation.result, result)
            && !matcher.clone().all(&equation.arguments, arguments);
        let fresh = |binder: &Binder, kind| self.meta_at(self.level, Flavour::Monotype, binder.name, kind);
        is_news.then(|| instantiate_all(&equation.arguments, &matcher.finish(fresh)))
    }
}
