//! Matching a call against rewrite rules.

use super::state::{Arg, Cont, Definition, Env, Simplifier, Statement, Step};
use crate::{size, term};
use rhc_core::{Binder, Expr, Node, Rule, Var};

// Note [Rules pay for the lambdas that they move]
// In `a ++ b ++ c ++ ..`, each step makes a lambda out of the one before, which is then simplified again: quadratic work.
// So the sizes of matched lambdas come out of a budget, and once that is spent only rules with small ones fire.
pub const LAMBDA_BUDGET_PER_FUEL: u32 = 32;
const SMALL_LAMBDA: u32 = 1000;

struct Matcher<'a, 'r> {
    binders: &'r [Binder<'a>],
    found: Vec<Option<Expr<'a>>>,
    /// Lambda binders of the rule, with those of the call that they stand for.
    lambdas: Vec<(Var, Var)>,
    /// Bindings that were looked through. They move out of the call if the rule fires.
    crossed: Vec<Statement<'a>>,
}

impl<'a> Simplifier<'a, '_> {
    /// Rewrites a call with these output arguments by the first active rule that matches.
    pub fn fire_rule(&mut self, rules: &[&'a Rule<'a>], args: &[Expr<'a>], env: Env, next: Cont) -> Option<Step<'a>> {
        let (rule, matcher, cost) = rules.iter().find_map(|rule| {
            if !rule.activation.is_active(self.options.phase) || rule.args.len() > args.len() {
                return None;
            }
            let found = vec![None; rule.binders.len()];
            let mut matcher = Matcher { binders: rule.binders, found, lambdas: vec![], crossed: vec![] };
            let matches = self.match_all(&mut matcher, rule.args, &args[..rule.args.len()]);
            let is_complete =
                rule.binders.iter().zip(&matcher.found).all(|(it, found)| it.is_dead() || found.is_some());
            let cost = (matches && is_complete).then(|| self.lambda_cost(&matcher))??;
            Some((rule, matcher, cost))
        })?;
        self.lambda_budget = self.lambda_budget.saturating_sub(cost);
        self.globals.fired_rules.borrow_mut().push(rule.name);
        self.fuel -= 1;
        self.changed = true;
        self.statements.extend(matcher.crossed);
        let inside = self.new_env(env, None);
        for (binder, found) in rule.binders.iter().zip(matcher.found) {
            if let Some(expr) = found {
                self.bind(inside, binder, Arg::done(expr, env));
            }
        }
        let cont = self.push_args(args[rule.args.len()..].iter().map(|arg| Arg::done(arg, env)), next);
        Some(Step::Simplify(rule.rhs, inside, cont))
    }

    /// None if it is too high. See Note [Rules pay for the lambdas that they move].
    fn lambda_cost(&self, matcher: &Matcher<'a, '_>) -> Option<u32> {
        let lambdas = matcher.found.iter().flatten().filter(|expr| matches!(expr, Node::Lam(..)));
        lambdas.map(|lambda| size::size_within(lambda, self.lambda_budget.max(SMALL_LAMBDA))).sum()
    }

    fn match_all(&self, matcher: &mut Matcher<'a, '_>, patterns: &[Expr<'a>], exprs: &[Expr<'a>]) -> bool {
        patterns.len() == exprs.len() && patterns.iter().zip(exprs).all(|(it, expr)| self.matches(matcher, it, expr))
    }

    fn matches(&self, matcher: &mut Matcher<'a, '_>, pattern: Expr<'a>, expr: Expr<'a>) -> bool {
        match (*pattern, *expr) {
            (Node::Var(var), _) => matcher.variable(var, expr),
            (_, Node::Let(binding, body)) if matcher.lambdas.is_empty() => {
                matcher.crossed.push(Statement::Let(binding));
                rhc_span::with_stack(|| self.matches(matcher, pattern, body))
            }
            (_, Node::LetRec(bindings, body)) if matcher.lambdas.is_empty() => {
                matcher.crossed.push(Statement::LetRec(bindings));
                rhc_span::with_stack(|| self.matches(matcher, pattern, body))
            }
            (_, Node::Var(var)) => match self.local(var).definition {
                Definition::Con(con, args) => self.matches(matcher, pattern, self.arena.alloc(Node::Con(con, args))),
                Definition::Dictionary(instance) => self.matches(matcher, pattern, instance),
                _ => false,
            },
            (Node::App(function, patterns), Node::App(head, args)) if patterns.len() <= args.len() => {
                let (first, last) = args.split_at(args.len() - patterns.len());
                self.matches(matcher, function, self.arena.app(head, first)) && self.match_all(matcher, patterns, last)
            }
            (Node::Con(wanted, patterns), Node::Con(con, args)) => {
                wanted == con && self.match_all(matcher, patterns, args)
            }
            (Node::Global(name), Node::Con(con, [])) => name == con.name,
            (Node::Select(wanted, field, pattern), Node::Select(con, index, dictionary)) => {
                wanted == con && field == index && self.matches(matcher, pattern, dictionary)
            }
            (Node::Lam(wanted, pattern), Node::Lam(binders, body)) if wanted.len() == binders.len() => {
                let outer = matcher.lambdas.len();
                matcher.lambdas.extend(wanted.iter().zip(binders).map(|(wanted, binder)| (wanted.var, binder.var)));
                let matches = self.matches(matcher, pattern, body);
                matcher.lambdas.truncate(outer);
                matches
            }
            (Node::Global(_) | Node::Lit(_), _) => term::same(pattern, expr),
            _ => false,
        }
    }
}

impl<'a> Matcher<'a, '_> {
    fn variable(&mut self, var: Var, expr: Expr<'a>) -> bool {
        if let Some(&(_, bound)) = self.lambdas.iter().find(|(wanted, _)| *wanted == var) {
            return matches!(*expr, Node::Var(var) if var == bound);
        }
        let mut escapes = false;
        if !self.lambdas.is_empty() {
            expr.for_each_node(&mut |node| {
                escapes |= matches!(*node, Node::Var(var) if self.lambdas.iter().any(|&(_, bound)| bound == var));
            });
        }
        let Some(index) = self.binders.iter().position(|binder| binder.var == var) else { return false };
        let earlier = self.found[index].replace(expr);
        !escapes && earlier.is_none_or(|earlier| term::same(earlier, expr))
    }
}
