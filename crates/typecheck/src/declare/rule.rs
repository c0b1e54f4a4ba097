//! Rewrite rules.

// Note [Rules match terms and dictionaries]
// Core has no types, so `"f/Int" forall x. f (x :: Int) = g x` would fire on every call of `f`, unless a constant
// dictionary on the left pins the type down. A rule is therefore checked twice. The second time, the left side loses
// what erasure loses (annotations, newtype constructors, `coerce`) and keeps only what its dictionaries say; the right
// side must have that more general type too. Erased coercions can also stand between two calls of the left side, so a
// constrained variable may link two calls only through a dictionary that both use. A rule that fails is dropped.
// The dictionaries of `Coercible` and `~` are all alike, so they pin nothing. In `map coerce = coerce` the left side is
// `map (\x -> x)`, which has no such dictionary to give, so the right side makes its own.

use crate::prelude::*;
use crate::term::{Expected, Policy};

/// A class constraint of a left side, and the place that wanted it.
struct Need {
    constraint: Type,
    span: Span,
    /// Instances alone solve it, so its dictionary is a constant.
    is_constant: bool,
}

struct Checked {
    needs: Vec<Need>,
    binders: Vec<Local>,
    lhs: Expr,
    rhs: Expr,
}

impl Checker<'_> {
    pub(super) fn rule(&mut self, rule: &ast::Rule) {
        let errors = self.error_count;
        let Checked { needs, binders, lhs, rhs } = self.check_rule(rule, None);
        if errors != self.error_count {
            return;
        }
        if links_only_by_dictionaries(&needs) && self.survives_erasure(rule, &needs) {
            self.program.rules.push(Rule {
                span: rule.span,
                name: rule.name,
                activation: rule.activation,
                binders,
                lhs,
                rhs,
            });
        } else if self.options.warns("dropped-rules") {
            let message = format!(
                "the rule \"{}\" will never fire, since it depends on types that no dictionary fixes",
                rule.name
            );
            self.report(Diagnostic::warning("dropped-rules", rule.span, message));
        }
    }

    /// See Note [Rules match terms and dictionaries].
    fn survives_erasure(&mut self, rule: &ast::Rule, needs: &[Need]) -> bool {
        let before = (self.diagnostics.len(), self.error_count, self.proofs.use_count());
        let pending = std::mem::take(&mut self.pending);
        self.pending.is_erasing = true;
        let (_, wanted) = self.capture(|this| this.check_rule(rule, Some(needs)));
        let is_sound = self.error_count == before.1 && self.solve_with_defaults(vec![wanted]).is_empty();
        (self.pending, self.error_count) = (pending, before.1);
        self.diagnostics.truncate(before.0);
        self.proofs.forget_uses(before.2);
        is_sound
    }

    /// `original` holds the constraints of the first check, if this is the second.
    fn check_rule(&mut self, rule: &ast::Rule, original: Option<&[Need]>) -> Checked {
        self.enter();
        let first_use = self.proofs.use_count();
        let ((types, lhs), wanted) = self.capture(|this| {
            let mut types = this.bind_rule_variables(rule, original.is_some());
            let (lhs, ty) = this.infer_expr(&rule.lhs);
            types.push(ty);
            (types, lhs)
        });
        self.proofs.inline_uses(first_use);
        let (classes, equalities): (Vec<_>, Vec<_>) =
            wanted.simple.into_iter().partition(|wanted| matches!(wanted.goal, Goal::Holds(..)));
        let mut rest = self.solve(Wanteds { simple: equalities, implications: wanted.implications });
        let constraint = |wanted: &Wanted| match &wanted.goal {
            Goal::Holds(constraint, _) => {
                Some(Need { constraint: constraint.clone(), span: wanted.origin.span, is_constant: false })
            }
            _ => None,
        };
        let mut needs: Vec<_> = classes.iter().filter_map(constraint).collect();
        let result = Expected::Check(types[types.len() - 1].clone());
        // The first check lets the right side settle types, as GHC does. The second must not.
        let early = original.is_none().then(|| self.capture(|this| this.expression(&rule.rhs, &result)));
        // Only the unifications count: the constraints are solved again, with the left side's dictionaries at hand.
        early.iter().for_each(|(_, wanted)| _ = self.solve(wanted.clone()));
        let is_pinning = |need: &Need| !is_proof(&need.constraint);
        if let Some(original) = original {
            let pinning: Vec<_> = needs.iter().filter(|need| is_pinning(need)).collect();
            self.impose_dictionaries(&pinning, original, rule.span);
        }
        let mut context = vec![];
        for Need { constraint, is_constant, .. } in &mut needs {
            let goal = Goal::Holds(constraint.clone(), self.proofs.add(Evidence::Unsolved));
            *is_constant = !constraint.zonk().has(Flags::VARIABLE) && self.can_solve(vec![goal]);
            if !*is_constant && !context.contains(constraint) {
                context.push(constraint.clone());
            }
        }
        // A call stack on the left is matched by a variable, like any other dictionary that is not a constant.
        rest.simple.extend(
            classes.into_iter().map(|wanted| Wanted {
                origin: self.origin(wanted.origin.span, Reason::Syntax("this rule")),
                ..wanted
            }),
        );
        let policy = Policy { infers_context: false, is_restricted: false };
        let mut generalisation = self.quantify(Wanteds::default(), &types, context, policy);
        self.wanted.append(rest);
        let rhs = match early {
            Some((rhs, wanted)) => (self.wanted.append(wanted), rhs).1,
            None => self.expression(&rule.rhs, &result),
        };
        let rhs = self.leave().into_iter().fold(rhs, |rhs, scope| Expr::Evidence(scope, Box::new(rhs)));
        let proofs = generalisation.context.iter().zip(&generalisation.dictionaries).filter(|(one, _)| is_proof(one));
        let proofs = proofs.filter_map(|(one, &local)| Some(single(local, self.con(one.as_con()?.0, []))));
        let rhs = let_in(proofs.collect(), rhs);
        needs.retain(is_pinning);
        generalisation.dictionaries.extend(rule.binders.iter().map(|(name, _)| Local(name.local_id().0)));
        Checked { needs, binders: generalisation.dictionaries, lhs, rhs }
    }

    /// Gives the types of the rule's variables.
    fn bind_rule_variables(&mut self, rule: &ast::Rule, is_erased: bool) -> Vec<Type> {
        for binder in rule.type_binders.iter().flatten() {
            let variable = self.bind_type_variable(&binder.name, binder.kind.as_ref(), true);
            variable.as_meta().into_iter().filter(|_| is_erased).for_each(|meta| meta.flavour.set(Flavour::Monotype));
        }
        let mut types = vec![];
        for (name, signature) in &rule.binders {
            let written = signature.as_ref().map(|signature| self.check_pattern_signature(signature, None));
            let ty = written.filter(|_| !is_erased).unwrap_or_else(|| self.open_meta());
            self.bind_variable(name, ty.clone(), false);
            types.push(ty);
        }
        types
    }

    /// Makes the constraints of an erased left side constant, or equal, where the original ones were.
    fn impose_dictionaries(&mut self, needs: &[&Need], original: &[Need], span: Span) {
        if needs.len() != original.len() {
            return self.error(span, None, "erasure changes which dictionaries this rule needs");
        }
        for (need, own) in needs.iter().zip(original) {
            let first = original.iter().position(|other| other.constraint == own.constraint).unwrap_or(0);
            self.unify(
                &need.constraint,
                if own.is_constant { &own.constraint } else { &needs[first].constraint },
                span,
            );
        }
    }
}

fn is_proof(constraint: &Type) -> bool {
    constraint.is_con(wired::coercible()) || crate::solve::as_equality(constraint).is_some()
}

fn links_only_by_dictionaries(needs: &[Need]) -> bool {
    Variables::of(needs.iter().map(|need| &need.constraint)).list.iter().filter_map(Type::variable_id).all(|variable| {
        let about: Vec<_> = needs.iter().filter(|need| need.constraint.mentions(variable)).collect();
        let is_used_by_all = |shared: &&Need| {
            about
                .iter()
                .all(|call| about.iter().any(|need| need.span == call.span && need.constraint == shared.constraint))
        };
        about.is_empty() || about.iter().any(is_used_by_all)
    })
}
