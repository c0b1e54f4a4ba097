//! Calls and jumps: inlining, firing rules, and selecting from known dictionaries.

use super::expr::Floating;
use super::state::{Arg, Cont, Definition, Env, Frame, Simplifier, Step, Subst};
use crate::globals::Global;
use crate::switches::Switch;
use crate::term::temporary;
use crate::{occurrence, size};
use rhc_core::{
    Activation, DataCon, Expr, Guidance, InlineKind, Node, Outcome, Phase, Rep, Rule, Signature, Unfolding, ValueInfo,
    Var,
};
use rhc_span::Name;

/// How deeply unfoldings may nest. Only recursion through data types or rules gets near it.
const MAX_DEPTH: u32 = 100;
/// A label is cheap to jump to, so only a small one is worth copying, unless all its arguments are constants.
const JUMP_THRESHOLD: u32 = 20;

/// How much inlining would learn from an argument.
#[derive(Clone, Copy, PartialEq)]
enum Interest {
    None,
    Structure,
    Value,
}

impl<'a> Simplifier<'a, '_> {
    pub fn call_global(&mut self, head: Expr<'a>, name: Name, env: Env, cont: Cont) -> Step<'a> {
        let Global { info, rules } = self.global(name);
        let (mut args, next) = self.pop_args(cont, usize::MAX);
        if let Some(step) = self.fire_builtin(name, &args, next) {
            return step;
        }
        if self.can_try_rules(rules, args.len(), env) {
            let done = self.arguments(&args, info.signature, true);
            if let Some(step) = self.fire_rule(rules, done, env, next) {
                return step;
            }
            args = done.iter().map(|arg| Arg::done(arg, env)).collect();
        }
        if let Some(expr) = self.unfolding_for(name, info, &args, env, next) {
            self.fuel -= 1;
            self.changed = true;
            let cont = self.push_args(args.into_iter(), next);
            return Step::Simplify(expr, self.new_env(env, Some(name)), cont);
        }
        self.finish_call(head, info.signature, &args, next)
    }

    /// Whether one of the rules is active, and needs no more arguments than a call has.
    fn can_try_rules(&mut self, rules: &[&Rule], args: usize, env: Env) -> bool {
        let mut has_active = false;
        for rule in rules.iter().filter(|rule| rule.args.len() <= args) {
            let is_active = rule.activation.is_active(self.options.phase);
            has_active |= is_active;
            self.awaits_phase |= !is_active && matches!(rule.activation, Activation::From(_));
        }
        has_active && self.globals.switches.has(Switch::RewriteRules) && self.can_unfold(env)
    }

    /// Tries the rules about a method before it is taken from its instance. If none fires, `cont` is what remains.
    fn fire_method_rule(&mut self, method: Expr<'a>, env: Env, cont: &mut Cont) -> Option<Step<'a>> {
        let Node::Select(class, index, _) = *method else { return None };
        let is_about_method = |rule: &&Rule| matches!(rule.args, [Node::Select(_, own, _), ..] if *own == index);
        let rules: Vec<_> = self.global(class.name).rules.iter().copied().filter(is_about_method).collect();
        if rules.is_empty() {
            return None;
        }
        let (args, next) = self.pop_args(*cont, usize::MAX);
        if !self.can_try_rules(&rules, args.len() + 1, env) {
            return None;
        }
        let done = self.arguments(&args, None, true);
        *cont = self.push_args(done.iter().map(|arg| Arg::done(arg, env)), next);
        self.fire_rule(&rules, &[&[method], done].concat(), env, next)
    }

    fn can_unfold(&self, env: Env) -> bool {
        self.fuel > 0 && self.depth(env) < MAX_DEPTH
    }

    fn unfolding_for(
        &mut self,
        name: Name,
        info: &ValueInfo<'a>,
        args: &[Arg<'a>],
        env: Env,
        next: Cont,
    ) -> Option<Expr<'a>> {
        let Unfolding { expr, guidance } = info.unfolding?;
        let phase = self.options.phase;
        let is_wrapper = info.inline.kind == InlineKind::Wrapper;
        // The specialiser must see the call before it becomes one of the unspecialised worker.
        let awaits_specialiser = is_wrapper
            && info.template.is_some()
            && phase != Phase::Final
            && args.iter().any(|&arg| self.may_be_constant_dictionary(arg));
        if awaits_specialiser || !info.inline.activation.is_active(phase) {
            self.awaits_phase = true;
            return None;
        }
        if !self.is_worth_inlining(guidance, args, next, size::USE_THRESHOLD)
            || !self.can_unfold(env)
            || self.is_inside(env, name)
        {
            return None;
        }
        // The template still has its lists in the form that fuses.
        let can_fuse = matches!(phase, Phase::Gentle | Phase::Number(2)) && !is_wrapper;
        Some(info.template.filter(|it| can_fuse && size::is_below(it, 1000)).unwrap_or(expr))
    }

    fn may_be_constant_dictionary(&self, arg: Arg<'a>) -> bool {
        matches!(self.peek(arg).expr.spine().0, &Node::Global(name) if self.global(name).info.is_dictionary)
    }

    pub fn call_local(&mut self, head: Expr<'a>, var: Var, env: Env, cont: Cont) -> Step<'a> {
        let local = self.local(var);
        let (args, next) = self.pop_args(cont, usize::MAX);
        match local.definition {
            Definition::Copied(expr) => self.copy_in(expr, env, cont),
            Definition::Inlinable { body, guidance }
                if self.can_unfold(env) && self.is_worth_inlining(guidance, &args, next, size::USE_THRESHOLD) =>
            {
                self.fuel -= 1;
                self.copy_in(self.arena.alloc(Node::Lam(local.params, body)), env, cont)
            }
            _ => self.finish_call(head, local.signature, &args, next),
        }
    }

    pub fn copy_in(&mut self, expr: Expr<'a>, env: Env, cont: Cont) -> Step<'a> {
        self.changed = true;
        self.again(expr, env, cont)
    }

    fn finish_call(&mut self, head: Expr<'a>, signature: Option<&Signature>, args: &[Arg<'a>], next: Cont) -> Step<'a> {
        let call = self.arena.app(head, self.arguments(args, signature, false));
        match signature {
            Some(it) if it.outcome != Outcome::MayReturn && it.args.len() <= args.len() => match self.frame(next) {
                // An atom is lifted, and what the continuation would have returned may not be.
                Frame::Apply(..) | Frame::Case(_) if args.is_empty() => {
                    Step::Done(self.arena.case(call, temporary!(self.arena, "never", Rep::Lifted), &[]))
                }
                _ => Step::Done(call),
            },
            _ => Step::Rebuild(call, next),
        }
    }

    /// See Note [Labels absorb the continuation].
    pub fn jump(&mut self, label: Var, env: Env, cont: Cont) -> Step<'a> {
        let local = self.local(label);
        let (args, _) = self.pop_args(cont, local.params.len());
        let is_constant = |&arg: &Arg<'a>| matches!(self.peek(arg).expr, Node::Lit(_) | Node::Global(_));
        let threshold = if args.iter().all(is_constant) { size::USE_THRESHOLD } else { JUMP_THRESHOLD };
        if let Definition::Inlinable { body, guidance } = local.definition
            && self.can_unfold(env)
            && self.is_worth_inlining(guidance, &args, Cont::BORING, threshold)
        {
            self.fuel -= 1;
            self.changed = true;
            let (params, body) = occurrence::analyse_body(self.globals, local.params, body);
            let env = self.new_env(env, None);
            params.iter().zip(args).for_each(|(param, arg)| self.bind(env, param, arg));
            return Step::Simplify(body, env, Cont::BORING);
        }
        Step::Done(self.arena.alloc(Node::Jump(label, self.arguments(&args, None, false))))
    }

    fn is_worth_inlining(&self, guidance: Guidance, args: &[Arg<'a>], next: Cont, threshold: u32) -> bool {
        let (arity, size, discounts, result_discount) = match guidance {
            Guidance::Never => return false,
            Guidance::Always { arity, if_boring: true } => return args.len() >= arity.into(),
            Guidance::Always { arity, .. } => (arity.into(), 0, &[][..], 0),
            Guidance::BySize { size, arg_discounts, result_discount } => {
                (arg_discounts.len(), size, arg_discounts, result_discount.into())
            }
        };
        if args.len() < arity {
            return false;
        }
        let (mut has_benefit, mut discount) = match self.frame(next) {
            _ if args.len() > arity => (true, result_discount),
            Frame::Stop { is_interesting: false } => (false, 0),
            Frame::Stop { is_interesting: true } => (arity > 0, u32::min(result_discount, threshold)),
            _ => (true, result_discount),
        };
        for (index, &arg) in args[..arity].iter().enumerate() {
            let interest = self.interest(arg);
            has_benefit |= interest != Interest::None;
            discount += match interest {
                Interest::None => 10,
                Interest::Structure => 20,
                Interest::Value => 20 + u32::from(discounts.get(index).copied().unwrap_or(0)),
            };
        }
        has_benefit && size <= threshold + 10 + discount
    }

    fn interest(&self, arg: Arg<'a>) -> Interest {
        let arg = self.peek(arg);
        let (head, args) = arg.expr.spine();
        let (arity, is_known) = match *self.peek(Arg { expr: head, ..arg }).expr {
            Node::Lit(literal) if literal.rep().is_void() => return Interest::None,
            Node::Lit(_) | Node::Con(..) | Node::Lam(..) => (0, args.is_empty()),
            Node::Global(name) => {
                let info = self.global(name).info;
                (info.params.len(), info.is_dictionary || args.is_empty() && info.is_value)
            }
            Node::Var(var) => {
                let local = self.local(var);
                let is_known = matches!(local.definition, Definition::Con(..) | Definition::Dictionary(_));
                (local.params.len(), is_known)
            }
            _ => (0, false),
        };
        match () {
            () if is_known || arity > args.len() => Interest::Value,
            () if arg.expr.is_atom() => Interest::None,
            () => Interest::Structure,
        }
    }

    pub fn is_instance(&self, name: Name, args: usize) -> bool {
        let info = self.global(name).info;
        info.is_dictionary && info.params.len() == args
    }

    pub fn select(&mut self, con: &'a DataCon<'a>, index: u32, dictionary: Arg<'a>, mut cont: Cont) -> Step<'a> {
        let expr = self.operand(dictionary, Cont::BOUND, Floating::Strict);
        let selection = self.arena.alloc(Node::Select(con, index, expr));
        if let Some(step) = self.fire_method_rule(selection, dictionary.env, &mut cont) {
            return step;
        }
        let known = match *expr {
            Node::Var(var) => match self.local(var).definition {
                Definition::Dictionary(instance) => instance,
                Definition::Con(con, fields) => self.arena.alloc(Node::Con(con, fields)),
                _ => expr,
            },
            _ => expr,
        };
        match known.spine() {
            (&Node::Con(built, fields), []) if built == con => {
                self.changed = true;
                return self.enter(Arg::done(fields[index as usize], dictionary.env), cont);
            }
            (&Node::Global(name), args) if self.is_instance(name, args.len()) && self.can_unfold(dictionary.env) => {
                if let Some(unfolding) = self.global(name).info.unfolding
                    && let (params, &Node::Con(built, fields)) = unfolding.expr.lambdas()
                    && built == con
                {
                    self.changed = true;
                    let env = self.new_env(dictionary.env, None);
                    for (param, arg) in params.iter().zip(self.name_all(args)) {
                        self.substitute(env, param.var, Subst::Trivial(arg));
                    }
                    return Step::Simplify(fields[index as usize], env, cont);
                }
            }
            _ => {}
        }
        Step::Rebuild(selection, cont)
    }
}
