//! The simplifier. It takes the top-level bindings in dependency order, and each until it stops changing.

mod arity;
mod bind;
mod builtin;
mod call;
mod case;
mod cost_centre;
mod expr;
mod merge;
mod primitive;
mod rules;
mod state;

use crate::globals::Globals;
use crate::unfolding::{self, Role};
use crate::{liveness, loop_breakers, occurrence, size, term};
use rhc_core::{Activation, Expr, Inline, InlineKind, Node, Phase, Program, TopBinding};
use rhc_span::Name;
use rustc_hash::{FxHashMap, FxHashSet};
use state::{Cont, Env, Simplifier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub phase: Phase,
    /// Without it, only what is local and surely pays is done: no rules, no inlining of top-level values.
    pub optimise: bool,
}

const MAX_RUNS: u32 = 5;
/// One run over a binding may inline this many times, and once more for each unit of the binding's size.
const BASE_FUEL: u32 = 2000;

/// What lets a pass skip the bindings that an earlier one left with nothing to do.
#[derive(Default)]
pub struct History<'a> {
    clock: u32,
    /// When a binding last had nothing left to do in any phase, and its right-hand side then.
    settled: FxHashMap<Name, (u32, Expr<'a>)>,
    /// When what is known of a binding last changed, and its role since.
    published: FxHashMap<Name, (u32, Role)>,
}

pub fn simplify<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>, history: &mut History<'a>, options: Options) {
    let used_once = liveness::prune(program);
    let bindings = std::mem::take(&mut program.bindings);
    program.bindings = simplify_bindings(bindings, &used_once, globals, history, options);
}

pub fn simplify_bindings<'a>(
    bindings: Vec<TopBinding<'a>>,
    used_once: &FxHashSet<Name>,
    globals: &Globals<'a, '_>,
    history: &mut History<'a>,
    options: Options,
) -> Vec<TopBinding<'a>> {
    let mut pass = Pass { simplifier: Simplifier::new(globals, options), globals, history, used_once, done: vec![] };
    if options.optimise {
        pass.groups(bindings, true);
    } else {
        pass.done = bindings.into_iter().map(|it| TopBinding { rhs: pass.rhs(&it, false, 1).0, ..it }).collect();
    }
    pass.done
}

struct Pass<'a, 'g> {
    simplifier: Simplifier<'a, 'g>,
    globals: &'g Globals<'a, 'g>,
    history: &'g mut History<'a>,
    used_once: &'g FxHashSet<Name>,
    done: Vec<TopBinding<'a>>,
}

impl<'a> Pass<'a, '_> {
    fn groups(&mut self, bindings: Vec<TopBinding<'a>>, may_split: bool) {
        let references = term::references(&bindings);
        let score = |it: &TopBinding| match it.is_dictionary {
            true => u8::MAX,
            false => loop_breakers::score(it.inline, it.rhs, self.used_once.contains(&it.name)),
        };
        let scores: Vec<u8> = bindings.iter().map(score).collect();
        for component in rhc_span::components(bindings.len(), |index| references[index].iter().copied()) {
            if !component.is_cyclic {
                self.binding(bindings[component.members[0]], false);
                continue;
            }
            // Until its turn, a member's old unfolding might close a cycle that has no loop breaker.
            for member in component.members.iter().map(|&index| &bindings[index]) {
                self.globals.set_info(member.name, unfolding::info(self.globals, member, Role::LoopBreaker));
            }
            let start = self.done.len();
            let mut changed = false;
            for (index, is_breaker) in loop_breakers::order(&component.members, &references, &scores) {
                changed |= self.binding(bindings[index], is_breaker);
            }
            // Methods that referred to each other through their dictionary may now be independent.
            if changed && may_split && component.members.len() > 1 {
                let mut group = self.done.split_off(start);
                self.simplifier.reset();
                let members = group.iter().map(|it| (term::Head::Global(it.name), it.rhs));
                for (index, rhs) in self.simplifier.eta_expand_group(members) {
                    group[index].rhs = rhs;
                }
                self.groups(group, false);
            }
        }
    }

    /// Simplifies one binding and publishes what is known of it. Returns whether it changed.
    fn binding(&mut self, mut binding: TopBinding<'a>, is_breaker: bool) -> bool {
        let mut changed = false;
        self.history.clock += 1;
        if !binding.is_dictionary && !self.is_settled(&binding) {
            // `INLINE [1]` promises callers a body that the rules of earlier phases have not touched.
            if matches!(binding.inline, Inline { kind: InlineKind::Always(_), activation: Activation::From(_) }) {
                binding.template.get_or_insert_with(|| occurrence::analyse(self.globals, binding.rhs));
            }
            (binding.rhs, changed) = self.rhs(&binding, is_breaker, MAX_RUNS);
            let is_stable = !self.simplifier.changed && !self.simplifier.awaits_phase;
            if self.simplifier.options.phase == Phase::Gentle && unfolding::needs_template(&binding) {
                binding.template = Some(binding.rhs);
            }
            if let Some(group) = self.hoist_lets(binding) {
                self.groups(group, false);
                return true;
            }
            if is_stable {
                self.history.settled.insert(binding.name, (self.history.clock, binding.rhs));
            }
        }
        let role = match () {
            () if is_breaker => Role::LoopBreaker,
            () if self.used_once.contains(&binding.name) => Role::UsedOnce,
            () => Role::Shared,
        };
        if changed || self.history.published.get(&binding.name).is_none_or(|&(_, before)| before != role) {
            self.history.published.insert(binding.name, (self.history.clock, role));
        }
        self.globals.set_info(binding.name, unfolding::info(self.globals, &binding, role));
        self.done.push(binding);
        changed
    }

    fn is_settled(&self, binding: &TopBinding<'a>) -> bool {
        let Some(&(time, rhs)) = self.history.settled.get(&binding.name) else { return false };
        let mut is_current = std::ptr::eq(rhs, binding.rhs);
        if is_current {
            let is_old = |name| self.history.published.get(&name).is_none_or(|&(published, _)| published <= time);
            term::for_each_global(rhs, |name| is_current &= name.module() != self.globals.module || is_old(name));
        }
        is_current
    }

    /// The simplified and occurrence-analysed right-hand side, and whether anything was done.
    fn rhs(&mut self, binding: &TopBinding<'a>, is_recursive: bool, runs: u32) -> (Expr<'a>, bool) {
        let simplifier = &mut self.simplifier;
        let mut rhs = occurrence::analyse(self.globals, binding.rhs);
        let mut changed = false;
        for _ in 0..runs {
            simplifier.reset();
            simplifier.fuel = BASE_FUEL + size::size_within(rhs, 1 << 30).unwrap_or(0);
            simplifier.lambda_budget = simplifier.fuel.saturating_mul(rules::LAMBDA_BUDGET_PER_FUEL).min(1 << 30);
            let env = simplifier.new_env(Env::EMPTY, Some(binding.name));
            let mark = simplifier.mark();
            let mut output = simplifier.run(state::Step::Simplify(rhs, env, Cont::BOUND));
            output = simplifier.partial_application_as_lambda(output);
            output = simplifier.close(mark, output);
            if is_recursive || !matches!(output, Node::Lam(..)) {
                output = simplifier.eta_expand(output, is_recursive.then(|| self.globals.arena.global(binding.name)));
            }
            rhs = occurrence::analyse(self.globals, output);
            changed |= simplifier.changed;
            if !simplifier.changed {
                break;
            }
        }
        (rhs, changed)
    }

    /// `f = let t = e in \x -> b` becomes `t = e; f = \x -> b`, so that `f` is a function.
    fn hoist_lets(&self, binding: TopBinding<'a>) -> Option<Vec<TopBinding<'a>>> {
        let arena = self.globals.arena;
        let (mut locals, mut body) = (vec![], binding.rhs);
        loop {
            body = match *body {
                Node::Let(local, body) => (locals.push(*local), body).1,
                Node::LetRec(group, body) => (locals.extend(group), body).1,
                Node::Lam(..) | Node::Con(..) | Node::Var(_) if !locals.is_empty() => break,
                _ => return None,
            };
        }
        // The binding itself stands for the local that it returns, unless it must stay behind its pragma.
        let is_plain = binding.inline == Default::default();
        let is_result = |var| is_plain && matches!(*body, Node::Var(result) if result == var);
        let name_of = |local: &rhc_core::Binding| match is_result(local.binder.var) {
            true => binding.name,
            false => self.globals.fresh_name("$l", local.binder.name),
        };
        let names: Vec<Name> = locals.iter().map(name_of).collect();
        let mut substitution =
            locals.iter().zip(&names).map(|(it, &name)| (it.binder.var, arena.global(name))).collect();
        let mut copy = |expr| term::copy(arena, expr, &mut substitution);
        let mut group = vec![];
        for (local, &name) in locals.iter().zip(&names) {
            let mut inline = local.binder.inline;
            if matches!(inline.kind, InlineKind::Always(_)) {
                inline.kind = InlineKind::Wrapper;
            }
            let rhs = copy(local.rhs);
            group.push(match name == binding.name {
                true => TopBinding { rhs, ..binding },
                false => TopBinding { inline, ..TopBinding::new(name, rhs) },
            });
        }
        if !names.contains(&binding.name) {
            group.push(TopBinding { rhs: copy(body), ..binding });
        }
        Some(group)
    }
}
