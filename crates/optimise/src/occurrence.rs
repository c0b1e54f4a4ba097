//! Occurrence analysis: notes how each variable is used, drops dead code, and splits recursive groups.

use crate::globals::Globals;
use crate::{loop_breakers, term};
use rhc_core::{Alt, Arena, Binder, Binding, Expr, InlineKind, Join, Marker, Node, Occurrence, Shape, Var};
use rustc_hash::FxHashMap;

/// Free variables are allowed, and ignored.
pub fn analyse<'a>(globals: &Globals<'a, '_>, expr: Expr<'a>) -> Expr<'a> {
    Analyser::new(globals).expr(expr, Place::default())
}

/// Analyses a function or label that is given in parts.
pub fn analyse_body<'a>(
    globals: &Globals<'a, '_>,
    params: &[Binder<'a>],
    body: Expr<'a>,
) -> (&'a [Binder<'a>], Expr<'a>) {
    Analyser::new(globals).under(params, body, Place::default())
}

/// Where an expression stands.
#[derive(Clone, Copy, Default)]
struct Place {
    /// How many lambdas that may be called many times are around it.
    lambdas: u32,
    /// How many right-hand sides that will be copied to their uses are around it.
    copies: u32,
    /// Two places with the same number return to the same point.
    context: u32,
    is_consumed: bool,
}

impl Place {
    /// Inside the right-hand side of `binder`. Nothing may move into one that is copied whatever its size.
    fn in_rhs(self, binder: &Binder) -> Self {
        let is_copied = matches!(binder.inline.kind, InlineKind::Always(_) | InlineKind::Wrapper);
        Self { copies: self.copies + u32::from(is_copied), ..self }
    }
}

struct Uses {
    bound_at: Place,
    occurrence: Occurrence,
    /// The time of the latest mention.
    latest: u32,
    /// While every mention is a tail call, their number of arguments.
    tail_calls: TailCalls,
    /// The same for the mentions in the right-hand sides of its own group.
    recursive_calls: TailCalls,
    /// The recursive group, and the position in it.
    member: Option<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum TailCalls {
    None,
    All(usize),
    NotAll,
}

impl TailCalls {
    fn add(&mut self, args: usize, is_tail: bool) {
        let agrees = *self == Self::None || *self == Self::All(args);
        *self = if is_tail && agrees { Self::All(args) } else { Self::NotAll };
    }
}

/// A recursive group under analysis.
struct Group {
    /// The member whose right-hand side is being analysed, and the context of its body.
    current: Option<(usize, u32)>,
    edges: Vec<Vec<usize>>,
    /// Members that are known to be live and have not been analysed.
    waiting: Vec<usize>,
    /// 1 if the body of the `letrec` mentions the group in one call and nowhere else.
    entries: u32,
}

struct Analyser<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    uses: FxHashMap<Var, Uses>,
    groups: Vec<Group>,
    /// For each enclosing `case`, the times at which its first and its current alternative began.
    branches: Vec<(u32, u32)>,
    clock: u32,
}

impl<'a, 'g> Analyser<'a, 'g> {
    fn new(globals: &'g Globals<'a, 'g>) -> Self {
        let uses = FxHashMap::default();
        Self { arena: globals.arena, globals, uses, groups: vec![], branches: vec![], clock: 0 }
    }

    fn now(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    /// A place below `place` that is no tail call.
    fn nested(&mut self, place: Place) -> Place {
        Place { context: self.now(), is_consumed: false, ..place }
    }

    fn declare(&mut self, binder: &Binder, bound_at: Place, member: Option<(u32, u32)>) {
        let uses = Uses {
            bound_at,
            occurrence: Occurrence::Dead,
            latest: 0,
            tail_calls: TailCalls::None,
            recursive_calls: TailCalls::None,
            member,
        };
        self.uses.insert(binder.var, uses);
    }

    /// Ends a scope: the binder with its occurrence, and how it was tail-called.
    fn close(&mut self, binder: &Binder<'a>) -> (Binder<'a>, TailCalls) {
        let uses = self.uses.remove(&binder.var);
        let (occurrence, calls) =
            uses.map_or((Occurrence::Many, TailCalls::NotAll), |it| (it.occurrence, it.tail_calls));
        (Binder { occurrence, is_tail_called: false, ..*binder }, calls)
    }

    fn mention(&mut self, var: Var, args: usize, place: Place) {
        let now = self.now();
        let Some(uses) = self.uses.get_mut(&var) else { return };
        let mut is_tail = place.context == uses.bound_at.context;
        if let Some((group, member)) = uses.member {
            let group = &mut self.groups[group as usize];
            if uses.occurrence == Occurrence::Dead {
                group.waiting.push(member as usize);
            }
            if let Some((current, context)) = group.current {
                group.edges[current].push(member as usize);
                is_tail |= place.context == context;
                uses.recursive_calls.add(args, is_tail);
            } else {
                group.entries += if args > 0 { 1 } else { 2 };
            }
        }
        uses.tail_calls.add(args, is_tail);
        let (inside, used) = (place.lambdas > uses.bound_at.lambdas, place.is_consumed || args > 0);
        uses.occurrence = match uses.occurrence {
            _ if place.copies > uses.bound_at.copies => Occurrence::Many,
            Occurrence::Dead => Occurrence::Once { branches: 1, inside_lambda: inside, consumed: used },
            Occurrence::Once { branches: branches @ ..=254, inside_lambda, consumed }
                if is_in_earlier_branch(&self.branches, uses.latest) =>
            {
                let (inside_lambda, consumed) = (inside_lambda || inside, consumed && used);
                Occurrence::Once { branches: branches + 1, inside_lambda, consumed }
            }
            _ => Occurrence::Many,
        };
        uses.latest = now;
    }

    fn under(&mut self, binders: &[Binder<'a>], body: Expr<'a>, place: Place) -> (&'a [Binder<'a>], Expr<'a>) {
        binders.iter().for_each(|binder| self.declare(binder, place, None));
        let body = self.expr(body, place);
        (self.arena.collect(binders.iter().map(|binder| self.close(binder).0)), body)
    }

    fn lambda(&mut self, binders: &[Binder<'a>], body: Expr<'a>, place: Place, is_one_shot: bool) -> Expr<'a> {
        let lambdas = place.lambdas + u32::from(!is_one_shot);
        let (binders, body) = self.under(binders, body, Place { lambdas, ..place });
        self.arena.alloc(Node::Lam(binders, body))
    }

    fn arg(&mut self, arg: Expr<'a>, place: Place) -> Expr<'a> {
        let place = self.nested(place);
        self.expr(arg, place)
    }

    fn args(&mut self, args: &[Expr<'a>], place: Place) -> &'a [Expr<'a>] {
        self.arena.collect(args.iter().map(|arg| self.arg(arg, place)))
    }

    fn expr(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        match *expr {
            Node::Var(var) => self.mention(var, 0, place),
            Node::Global(_) | Node::Lit(_) | Node::Unreachable | Node::Con(_, []) => {}
            _ => return rhc_span::with_stack(|| self.compound(expr, place)),
        }
        expr
    }

    fn compound(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        let arena = self.arena;
        match *expr {
            Node::App(function, args) => self.call(function, args, place),
            Node::Lam(binders, body) => {
                let inside = self.nested(place);
                self.lambda(binders, body, inside, binders.iter().all(|binder| binder.one_shot))
            }
            Node::Jump(label, args) => {
                self.mention(label, args.len(), place);
                arena.alloc(Node::Jump(label, self.args(args, place)))
            }
            Node::Let(binding, body) => self.let_in(binding, body, place),
            Node::LetRec(bindings, body) => self.let_rec(bindings, body, place),
            Node::Join(join, body) => {
                self.declare(&join.label, place, None);
                let body = self.expr(body, place);
                let (label, _) = self.close(&join.label);
                if label.is_dead() {
                    return body;
                }
                let (params, rhs) = self.under(join.params, join.body, place.in_rhs(&label));
                arena.join(Join { label, params, body: rhs }, body)
            }
            Node::JoinRec(joins, body) => self.join_rec(joins, body, place),
            Node::Case(scrutinee, binder, alts) => self.case(scrutinee, binder, alts, place),
            _ => expr.map_children(arena, |child| self.arg(child, place)),
        }
    }

    fn call(&mut self, function: Expr<'a>, args: &[Expr<'a>], place: Place) -> Expr<'a> {
        let arena = self.arena;
        let mut demands = &[][..];
        let head = Place { is_consumed: true, ..self.nested(place) };
        let function = match *function {
            Node::Var(var) => {
                self.mention(var, args.len(), place);
                function
            }
            Node::Global(name) => {
                let signature = self.globals.signature(name).filter(|it| it.args.len() <= args.len());
                demands = signature.map_or(demands, |signature| signature.args);
                function
            }
            Node::Lam(binders, body) if binders.len() <= args.len() => self.lambda(binders, body, head, true),
            _ => self.expr(function, head),
        };
        let args = args.iter().enumerate().map(|(index, &arg)| match (*arg, demands.get(index).map(|it| it.shape)) {
            (Node::Lam(binders, body), Some(Shape::Call { args, once: true })) => {
                let mark = |(index, binder): (usize, &Binder<'a>)| Binder {
                    one_shot: binder.one_shot || index < args as usize,
                    ..*binder
                };
                self.arg(arena.alloc(Node::Lam(arena.collect(binders.iter().enumerate().map(mark)), body)), place)
            }
            _ => self.arg(arg, place),
        });
        arena.alloc(Node::App(function, arena.collect(args)))
    }

    /// The simplifier names the arguments of a bound constructor, so that it can take it apart. They must stay named.
    fn bound_rhs(&mut self, rhs: Expr<'a>, place: Place) -> Expr<'a> {
        if let Node::Con(_, args) = *rhs {
            for arg in args.iter().filter(|arg| arg.is_atom()) {
                self.arg(arg, place);
            }
        }
        self.arg(rhs, place)
    }

    fn let_in(&mut self, binding: &Binding<'a>, body: Expr<'a>, place: Place) -> Expr<'a> {
        self.declare(&binding.binder, place, None);
        let body = self.expr(body, place);
        let (mut binder, calls) = self.close(&binding.binder);
        if binder.is_dead() {
            return body;
        }
        let ((params, inner), place) = (binding.rhs.lambdas(), place.in_rhs(&binder));
        binder.is_tail_called = calls == TailCalls::All(params.len()) && !matches!(binding.rhs, Node::Con(..));
        let rhs = match (binder.is_tail_called, params) {
            (true, []) => self.expr(inner, place),
            (true, _) => self.lambda(params, inner, place, true),
            (false, _) => self.bound_rhs(binding.rhs, place),
        };
        self.arena.let_in(binder, rhs, body)
    }

    /// Analyses `body` and then each live member, and returns the body with the references among the members.
    fn group(
        &mut self,
        binders: &[Binder<'a>],
        body: Expr<'a>,
        place: Place,
        mut member: impl FnMut(&mut Self, usize, Place),
    ) -> (Expr<'a>, Group) {
        let id = self.groups.len();
        self.groups.push(Group { current: None, edges: vec![vec![]; binders.len()], waiting: vec![], entries: 0 });
        for (index, binder) in binders.iter().enumerate() {
            self.declare(binder, place, Some((id as u32, index as u32)));
        }
        let body = self.expr(body, place);
        while let Some(index) = self.groups[id].waiting.pop() {
            let inside = self.nested(place).in_rhs(&binders[index]);
            self.groups[id].current = Some((index, inside.context));
            member(self, index, inside);
        }
        (body, self.groups.remove(id))
    }

    fn let_rec(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, place: Place) -> Expr<'a> {
        let mut binders: Vec<Binder> = bindings.iter().map(|binding| binding.binder).collect();
        let mut rhss: Vec<Expr> = bindings.iter().map(|binding| binding.rhs).collect();
        let (mut body, Group { edges, entries, .. }) = self.group(&binders, body, place, |this, index, inside| {
            rhss[index] = match *rhss[index] {
                Node::Lam(params, body) => this.lambda(params, body, inside, false),
                _ => this.bound_rhs(rhss[index], inside),
            };
        });
        let is_loop = matches!((&binders[..], &rhss[..]), ([only], [Node::Lam(params, _)])
            if entries == 1 && self.uses[&only.var].recursive_calls == TailCalls::All(params.len()));
        let mut are_labels = true;
        for (binder, rhs) in binders.iter_mut().zip(&rhss) {
            let calls;
            (*binder, calls) = self.close(binder);
            let arity = rhs.lambdas().0.len();
            are_labels &= binder.is_dead() || arity > 0 && calls == TailCalls::All(arity);
        }
        if is_loop && !are_labels {
            return self.enclose_loop(Binding { binder: binders[0], rhs: rhss[0] }, body);
        }
        binders.iter_mut().for_each(|binder| binder.is_tail_called = are_labels);
        for (members, is_cyclic) in regroup(&mut binders, &rhss, &edges).into_iter().rev() {
            let group = self.arena.collect(members.iter().map(|&it| Binding { binder: binders[it], rhs: rhss[it] }));
            body = self.arena.alloc(if is_cyclic { Node::LetRec(group, body) } else { Node::Let(&group[0], body) });
        }
        body
    }

    /// `letrec go x = .. go y .. in k (go 1)` is `let f x = (letrec go x = .. go y .. in go x) in k (f 1)`, where `f` will
    /// be inlined and `go` become a label: the loop needs no closure, and keeps its free variables in registers.
    fn enclose_loop(&self, Binding { binder, rhs }: Binding<'a>, body: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let label = Binder { occurrence: Occurrence::LoopBreaker, is_tail_called: true, ..arena.rebind(&binder) };
        let looping = term::copy(arena, rhs, &mut [(binder.var, arena.var(label.var))].into_iter().collect());
        let param = |it: &Binder<'a>| Binder { occurrence: term::ONCE, ..arena.rebind(it) };
        let params = arena.collect(rhs.lambdas().0.iter().map(param));
        let entry = arena.app(arena.var(label.var), arena.vars(params));
        let rhs = arena.lam(params, arena.let_rec(&[Binding { binder: label, rhs: looping }], entry));
        let occurrence = Occurrence::Once { branches: 1, inside_lambda: true, consumed: true };
        arena.let_in(Binder { occurrence, ..binder }, rhs, body)
    }

    fn join_rec(&mut self, joins: &[Join<'a>], body: Expr<'a>, place: Place) -> Expr<'a> {
        let mut joins = joins.to_vec();
        let mut labels: Vec<Binder> = joins.iter().map(|join| join.label).collect();
        let (mut body, Group { edges, .. }) = self.group(&labels, body, place, |this, index, inside| {
            let join = &mut joins[index];
            (join.params, join.body) = this.under(
                join.params,
                join.body,
                Place { lambdas: place.lambdas + 1, context: place.context, ..inside },
            );
        });
        labels.iter_mut().for_each(|label| *label = self.close(label).0);
        let bodies: Vec<Expr> = joins.iter().map(|join| join.body).collect();
        for (members, is_cyclic) in regroup(&mut labels, &bodies, &edges).into_iter().rev() {
            let group = self.arena.collect(members.iter().map(|&it| Join { label: labels[it], ..joins[it] }));
            body = self.arena.alloc(if is_cyclic { Node::JoinRec(group, body) } else { Node::Join(&group[0], body) });
        }
        body
    }

    fn case(&mut self, scrutinee: Expr<'a>, binder: &Binder<'a>, alts: &[Alt<'a>], place: Place) -> Expr<'a> {
        let arena = self.arena;
        self.declare(binder, place, None);
        let start = self.now();
        let depth = self.branches.len();
        // Work must not move to another cost centre, any more than into a lambda.
        let after = Place { lambdas: place.lambdas + u32::from(Marker::changes_centre(scrutinee)), ..place };
        let alts = arena.collect(alts.iter().enumerate().map(|(index, alt)| {
            if index > 0 {
                let now = self.now();
                self.branches.push((start, now));
            }
            let (binders, rhs) = self.under(alt.binders, alt.rhs, after);
            self.branches.truncate(depth);
            Alt { pattern: alt.pattern, binders, rhs }
        }));
        let (binder, _) = self.close(binder);
        if let [alt] = alts
            && binder.is_dead()
            && alt.binders.iter().all(Binder::is_dead)
            && term::can_discard(scrutinee)
        {
            return alt.rhs;
        }
        let inside = Place { is_consumed: true, ..self.nested(place) };
        arena.alloc(Node::Case(self.expr(scrutinee, inside), arena.alloc(binder), alts))
    }
}

/// Whether a mention at `time` is in another alternative of a `case` that is still open.
fn is_in_earlier_branch(branches: &[(u32, u32)], time: u32) -> bool {
    let begun = branches.partition_point(|&(start, _)| start <= time);
    begun > 0 && time < branches[begun - 1].1
}

/// The live members in groups, outermost first, each with whether it is recursive. Marks the loop breakers.
fn regroup(binders: &mut [Binder], rhss: &[Expr], edges: &[Vec<usize>]) -> Vec<(Vec<usize>, bool)> {
    if let [binder] = binders {
        let is_cyclic = !edges[0].is_empty();
        if is_cyclic {
            binder.occurrence = Occurrence::LoopBreaker;
        }
        return if binder.is_dead() { vec![] } else { vec![(vec![0], is_cyclic)] };
    }
    let is_used_once = |binder: &Binder| matches!(binder.occurrence, Occurrence::Once { branches: 1, .. });
    let scores: Vec<u8> =
        binders.iter().zip(rhss).map(|(it, rhs)| loop_breakers::score(it.inline, rhs, is_used_once(it))).collect();
    let mut groups = vec![];
    for component in rhc_span::components(binders.len(), |index| edges[index].iter().copied()) {
        if component.is_cyclic {
            let order = loop_breakers::order(&component.members, edges, &scores);
            order.iter().filter(|it| it.1).for_each(|it| binders[it.0].occurrence = Occurrence::LoopBreaker);
            groups.push((order.into_iter().map(|(member, _)| member).collect(), true));
        } else if !binders[component.members[0]].is_dead() {
            groups.push((component.members, false));
        }
    }
    groups
}
