//! What is a value, what is cheap, and eta expansion: giving a function the arguments that its result takes.

use super::state::{Definition, Simplifier};
use crate::switches::Switch;
use crate::term::{self, Head};
use rhc_core::{Activation, Alt, Binder, Expr, Literal, Marker, Node, Outcome, Phase, Rep, Var};
use rhc_prim::{Code, Effect};
use rustc_hash::FxHashMap;

/// A recursive group whose arities have not settled by then is left alone.
const MAX_ROUNDS: u32 = 12;

/// The lambdas that an expression is, or would be if work were repeated.
#[derive(Clone, Default)]
struct Arity<'a> {
    params: smallvec::SmallVec<[Param<'a>; 3]>,
    /// After those arguments it never returns, so it agrees with any arity.
    diverges: bool,
}

#[derive(Clone, Copy)]
struct Param<'a> {
    binder: &'a Binder<'a>,
    is_one_shot: bool,
    /// Work is done before this lambda.
    is_after_work: bool,
}

impl<'a> Arity<'a> {
    fn of(binders: &'a [Binder<'a>], diverges: bool) -> Self {
        let param = |binder: &'a Binder<'a>| Param { binder, is_one_shot: binder.is_one_shot(), is_after_work: false };
        Self { params: binders.iter().map(param).collect(), diverges }
    }

    fn after(mut self, is_cheap: impl FnOnce() -> bool) -> Self {
        if let Some(first) = self.params.first_mut() {
            first.is_after_work = first.is_after_work || !is_cheap();
        }
        self
    }
}

// Note [Branches may differ in type]
// In `f t = case t of TAction -> \s -> ...; TInt -> 3`, the first branch says nothing of the second. Where a type
// equality has been bound, only the lambdas that every branch has count; elsewhere one branch speaks for all.
struct Analysis<'a, 's, 'g> {
    simplifier: &'s Simplifier<'a, 'g>,
    /// The recursive functions under analysis, and the arities assumed for them.
    assumed: FxHashMap<Head, Arity<'a>>,
    /// Local names for calls.
    calls: FxHashMap<Var, Expr<'a>>,
    is_refined: bool,
    trusts_one_branch: bool,
}

impl<'a, 's, 'g> Analysis<'a, 's, 'g> {
    fn new(simplifier: &'s Simplifier<'a, 'g>) -> Self {
        let (assumed, calls) = Default::default();
        Self { simplifier, assumed, calls, is_refined: false, trusts_one_branch: true }
    }

    fn assumption(&self, function: Expr) -> Option<&Arity<'a>> {
        self.assumed.get(&Head::of(function)?)
    }

    /// Whether a lambda may not move above anything that could fail to return, since `seq` would then see a difference.
    fn is_pedantic(&self) -> bool {
        self.simplifier.globals.switches.has(Switch::PedanticBottoms)
    }

    fn either(&self, a: Arity<'a>, b: Arity<'a>) -> Arity<'a> {
        let (short, mut long) = if a.params.len() <= b.params.len() { (a, b) } else { (b, a) };
        let mut agreed = 0;
        for (ours, theirs) in
            long.params.iter_mut().zip(&short.params).take_while(|(a, b)| a.binder.rep == b.binder.rep)
        {
            ours.is_one_shot |= theirs.is_one_shot;
            ours.is_after_work |= theirs.is_after_work;
            agreed += 1;
        }
        if agreed < short.params.len() || !short.diverges && !self.trusts_one_branch {
            long.params.truncate(agreed);
        } else if !short.diverges {
            long.params[agreed..].iter_mut().for_each(|param| param.is_after_work = true);
        }
        Arity { diverges: long.diverges && short.diverges, ..long }
    }

    fn head(&mut self, head: Expr<'a>) -> Arity<'a> {
        match (*head, self.assumption(head)) {
            (_, Some(assumed)) => assumed.clone(),
            (Node::Var(var), _) if let Some(&call) = self.calls.get(&var) => self.arity(call),
            _ => {
                let (params, diverges_after) = self.simplifier.call_facts(head);
                Arity::of(params, diverges_after.is_some_and(|args| args <= params.len()))
            }
        }
    }

    fn arity(&mut self, expr: Expr<'a>) -> Arity<'a> {
        rhc_span::with_stack(|| match *expr {
            Node::Var(_) | Node::Global(_) => self.head(expr),
            Node::Lam(binders, _) => Arity::of(binders, false),
            Node::App(function, args) => {
                let mut arity = self.arity(function);
                let applied = args.len().min(arity.params.len());
                let does_work = arity.params.drain(..applied).any(|param| param.is_after_work);
                arity.after(|| !does_work && args.iter().all(|arg| self.is_cheap(arg)))
            }
            Node::Let(binding, body) => {
                if matches!(binding.rhs, Node::App(..)) {
                    self.calls.insert(binding.binder.var, binding.rhs);
                }
                self.arity(body).after(|| self.is_cheap(binding.rhs))
            }
            Node::LetRec(bindings, body) => self.arity(body).after(|| bindings.iter().all(|it| self.is_cheap(it.rhs))),
            Node::Join(join, body) => {
                let (label, body) = (self.arity(join.body), self.arity(body));
                self.either(label, body)
            }
            Node::JoinRec(..) | Node::Case(..) if self.is_pedantic() => Arity::default(),
            Node::JoinRec(joins, body) => self.any(joins.iter().map(|join| join.body).chain([body])).after(|| false),
            Node::Case(scrutinee, binder, alts) => self.case(scrutinee, binder, alts),
            Node::Jump(..) | Node::Unreachable => Arity::of(&[], true),
            Node::Prim(op, _) => Arity::of(&[], op.info().effect == Effect::Throws),
            _ => Arity::default(),
        })
    }

    fn any(&mut self, exprs: impl Iterator<Item = Expr<'a>>) -> Arity<'a> {
        exprs.fold(Arity::of(&[], true), |so_far, expr| {
            let arity = self.arity(expr);
            self.either(so_far, arity)
        })
    }

    fn case(&mut self, scrutinee: Expr<'a>, binder: &Binder, alts: &[Alt<'a>]) -> Arity<'a> {
        if term::holds_state(binder.rep) {
            return Arity::default();
        }
        self.is_refined |= binder.rep == Rep::Token || alts.iter().any(Alt::binds_evidence);
        self.any(alts.iter().map(|alt| alt.rhs)).after(|| self.is_cheap(scrutinee))
    }

    /// Whether evaluating `expr` again and again costs little more than fetching its value would.
    fn is_cheap(&self, expr: Expr<'a>) -> bool {
        let all = |exprs: &[Expr<'a>]| exprs.iter().all(|expr| self.is_cheap(expr));
        rhc_span::with_stack(|| match *expr {
            Node::Var(_) | Node::Global(_) | Node::Lit(_) | Node::Lam(..) | Node::Unreachable | Node::TagToEnum(..) => {
                true
            }
            Node::Con(_, args) | Node::Tuple(args) | Node::Jump(_, args) => all(args),
            Node::Select(_, _, inner) | Node::Sum(_, _, inner) => self.is_cheap(inner),
            Node::Prim(op, args) => match op.info() {
                info if info.effect == Effect::Throws => true,
                info => info.effect <= Effect::CanFail && info.code == Code::Inline && all(args),
            },
            Node::App(function, args) => match self.assumption(function) {
                Some(assumed) => (assumed.diverges || args.len() < assumed.params.len()) && all(args),
                _ => match self.simplifier.call_facts(function) {
                    (_, Some(needed)) if needed <= args.len() => true,
                    (params, _) => args.len() < params.len() && all(args),
                },
            },
            Node::Let(binding, body) => self.is_cheap(binding.rhs) && self.is_cheap(body),
            Node::Join(join, body) => self.is_cheap(join.body) && self.is_cheap(body),
            Node::Case(scrutinee, _, alts) => {
                alts.is_empty() || self.is_cheap(scrutinee) && alts.iter().all(|alt| self.is_cheap(alt.rhs))
            }
            // In `main = {-# SCC main #-} do ...`, running the action is what should be charged.
            Node::Foreign(..) => Marker::changes_centre(expr),
            Node::LetRec(..) | Node::JoinRec(..) => false,
        })
    }

    /// The parameters that `body` can be given without repeating work.
    fn extra(&mut self, body: Expr<'a>, is_function: bool) -> Arity<'a> {
        (self.is_refined, self.trusts_one_branch) = (false, true);
        let mut arity = self.arity(body);
        if self.is_refined && self.trusts_one_branch && !arity.params.is_empty() {
            self.trusts_one_branch = false;
            arity = self.arity(body);
        }
        // A shared thunk may be called many times, whatever its lambda claims.
        let is_once =
            |it: &Param| it.is_one_shot && (it.binder.rep != Rep::State || self.simplifier.is_one_shot(it.binder));
        let count = arity.params.iter().take_while(|it| !it.is_after_work || is_function && is_once(it)).count();
        arity.diverges &= arity.params.is_empty();
        arity.params.truncate(count);
        arity
    }

    /// The extra parameters of functions that call each other. It starts from the most hopeful assumption about those
    /// calls, that they never return, and weakens it until it holds.
    fn solve(mut self, functions: &[(Head, Expr<'a>)]) -> Option<Vec<Arity<'a>>> {
        self.assumed.extend(functions.iter().map(|(head, rhs)| (*head, Arity::of(rhs.lambdas().0, true))));
        let mut extras = vec![Arity::of(&[], true); functions.len()];
        for _ in 0..MAX_ROUNDS {
            let mut changed = false;
            for (&(head, rhs), before) in functions.iter().zip(&mut extras) {
                if !before.diverges && before.params.is_empty() {
                    continue;
                }
                let (params, body) = rhs.lambdas();
                let mut extra = self.extra(body, true);
                if !before.diverges {
                    let pairs = before.params.iter().zip(&extra.params);
                    let agreed = pairs.take_while(|(a, b)| a.binder.rep == b.binder.rep).count();
                    extra.params.truncate(agreed);
                    extra.diverges = false;
                }
                if (extra.diverges, extra.params.len()) != (before.diverges, before.params.len()) {
                    let mut assumed = Arity::of(params, false);
                    assumed.params.extend(extra.params.iter().map(|&param| Param { is_after_work: false, ..param }));
                    self.assumed.insert(head, assumed);
                    (*before, changed) = (extra, true);
                }
            }
            if !changed {
                return Some(extras);
            }
        }
        None
    }
}

impl<'a> Simplifier<'a, '_> {
    /// The parameters of an output atom, and after how many arguments it is known not to return.
    fn call_facts(&self, head: Expr<'a>) -> (&'a [Binder<'a>], Option<usize>) {
        let (params, signature) = match *head {
            Node::Var(var) => (self.local(var).params, self.local(var).signature),
            Node::Global(name) => (self.global(name).info.params, self.global(name).info.signature),
            _ => (&[][..], None),
        };
        (params, signature.filter(|it| it.outcome == Outcome::Diverges).map(|it| it.args.len()))
    }

    /// Whether the output `expr` is a trivial term that needs no evaluation.
    pub fn is_evaluated(&self, expr: Expr<'a>) -> bool {
        match *expr {
            Node::Var(var) => self.local(var).is_evaluated,
            Node::Global(name) => self.global(name).info.is_value,
            Node::Lit(literal) => !matches!(literal, Literal::Rubbish(Rep::Lifted)),
            _ => false,
        }
    }

    /// Whether the output `expr` is in head normal form.
    pub fn is_value(&self, expr: Expr<'a>) -> bool {
        match *expr {
            Node::Con(..) | Node::Lam(..) => expr.is_value(),
            Node::App(function, args) => args.len() < self.call_facts(function).0.len(),
            _ => self.is_evaluated(expr),
        }
    }

    /// Whether rules or inlining may yet want to see a partial application of `head` as it is.
    fn awaits_rules(&mut self, head: Expr<'a>) -> bool {
        let &Node::Global(name) = head else { return false };
        let is_phased = matches!(self.global(name).info.inline.activation, Activation::From(_));
        let awaits = is_phased && !matches!(self.options.phase, Phase::Number(0) | Phase::Final);
        self.awaits_phase |= awaits;
        awaits
    }

    /// `f (g x)`, where `f` takes two arguments, is `let a = g x in \y -> f a y`: a function, and no thunk.
    pub fn partial_application_as_lambda(&mut self, expr: Expr<'a>) -> Expr<'a> {
        match *expr {
            Node::App(function, args)
                if self.options.optimise && self.is_value(expr) && !self.awaits_rules(function) =>
            {
                let missing = &self.call_facts(function).0[args.len()..];
                let applied = self.arena.app(function, self.name_all(args));
                self.with_params(&[], applied, Arity::of(missing, false), false)
            }
            _ => expr,
        }
    }

    fn with_params(
        &mut self,
        params: &[Binder<'a>],
        body: Expr<'a>,
        extra: Arity<'a>,
        keeps_one_shot: bool,
    ) -> Expr<'a> {
        self.changed = true;
        let fresh = |param: &Param<'a>| {
            let one_shot = keeps_one_shot && param.is_one_shot && param.binder.rep != Rep::State;
            self.fresh(&Binder { one_shot, is_evaluated: false, signature: None, ..*param.binder })
        };
        let extra: Vec<Binder> = extra.params.iter().map(fresh).collect();
        self.arena.lam(&[params, &extra].concat(), self.arena.app(body, self.arena.vars(&extra)))
    }

    /// Adds to the output `rhs` the lambdas that it can take without repeating work. `name` is how it calls itself.
    pub fn eta_expand(&mut self, rhs: Expr<'a>, name: Option<Expr<'a>>) -> Expr<'a> {
        let (params, body) = rhs.lambdas();
        let is_plain = match *body {
            Node::Var(var) => params.is_empty() || matches!(self.local(var).definition, Definition::Con(..)),
            Node::App(function, _) => params.is_empty() && self.awaits_rules(function),
            Node::Global(_) => params.is_empty(),
            _ => false,
        };
        if !self.expands() || is_plain {
            return rhs;
        }
        let extra = match name.and_then(Head::of).filter(|_| !params.is_empty()) {
            Some(head) => Analysis::new(self).solve(&[(head, rhs)]).and_then(|mut it| it.pop()).unwrap_or_default(),
            None => Analysis::new(self).extra(body, !params.is_empty()),
        };
        if extra.params.is_empty() { rhs } else { self.with_params(params, body, extra, !params.is_empty()) }
    }

    /// Eta-expands output functions that call each other. Gives the position and new form of each that gains.
    pub fn eta_expand_group(&mut self, members: impl Iterator<Item = (Head, Expr<'a>)>) -> Vec<(usize, Expr<'a>)> {
        let (positions, functions): (Vec<usize>, Vec<_>) =
            members.enumerate().filter(|(_, (_, rhs))| matches!(rhs, Node::Lam(..))).unzip();
        if !self.expands() || functions.len() < 2 {
            return vec![];
        }
        let extras = Analysis::new(self).solve(&functions).unwrap_or_default();
        let gaining = extras.into_iter().enumerate().filter(|(_, extra)| !extra.params.is_empty());
        let expand = |(index, extra): (usize, Arity<'a>)| {
            let (params, body) = functions[index].1.lambdas();
            (positions[index], self.with_params(params, body, extra, true))
        };
        gaining.map(expand).collect()
    }

    fn expands(&self) -> bool {
        self.options.optimise && self.globals.switches.has(Switch::EtaExpansion)
    }
}
