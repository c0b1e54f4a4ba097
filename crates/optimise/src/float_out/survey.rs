//! Finds how far out each expression could move, and what kind of thing it is.

use super::Floats;
use crate::globals::Globals;
use crate::guards;
use crate::streams::Streams;
use rhc_core::{Alt, Binder, Binding, Expr, Join, Literal, Node, PrimOp, Var};
use rustc_hash::{FxHashMap, FxHashSet};

/// Nothing moves between levels that are nested more deeply.
const LEVELS: usize = 8;

/// The level inside a lambda or loop that may run many times, given the level outside it. The top is level 0.
pub fn deeper(level: usize) -> usize {
    (level + 1).min(LEVELS - 1)
}

pub fn is_repeated(binders: &[Binder]) -> bool {
    !binders.iter().all(Binder::is_one_shot)
}

#[derive(Clone, Copy)]
pub struct Summary {
    /// For each level, how deep in the tree its outermost variable among those mentioned is bound.
    outermost: [u32; LEVELS],
    /// The innermost level of a free variable. `None` if there is none.
    pub home: Option<usize>,
    /// It is a value, or stands for one of a fixed size.
    pub is_constant: bool,
    pub may_build_stream: bool,
    pub calls_known: bool,
    pub calls_unknown: bool,
    /// It coerces, or matches on evidence. A test around it may be all that makes that safe, as in `eqTypeRep`.
    pub is_pinned: bool,
}

const NOTHING: Summary = Summary {
    outermost: [u32::MAX; LEVELS],
    home: None,
    is_constant: true,
    may_build_stream: false,
    calls_known: false,
    calls_unknown: false,
    is_pinned: false,
};

impl Summary {
    fn add(&mut self, part: Self) {
        self.outermost.iter_mut().zip(part.outermost).for_each(|(ours, theirs)| *ours = theirs.min(*ours));
        self.is_constant &= part.is_constant;
        self.may_build_stream |= part.may_build_stream;
        self.calls_known |= part.calls_known;
        self.calls_unknown |= part.calls_unknown;
        self.is_pinned |= part.is_pinned;
    }
}

#[derive(Clone, Copy)]
struct Place {
    level: usize,
    depth: u32,
}

pub struct Survey<'a, 'g> {
    globals: &'g Globals<'a, 'g>,
    streams: &'g Streams<'a, 'g>,
    floats: Floats,
    /// Where each variable is bound, unless its binding moves to the top.
    places: FxHashMap<Var, Place>,
    values: FxHashSet<Var>,
    /// The enclosing matches that bind evidence, which no use of a variable from outside them may leave.
    evidence: Vec<Place>,
    /// See Note [Guarded labels].
    guarded: FxHashSet<Var>,
    /// Of the expressions that could move.
    summaries: FxHashMap<*const Node<'a>, Summary>,
    /// The `let` variables that become top-level names.
    pub promoted: FxHashSet<Var>,
}

impl<'a, 'g> Survey<'a, 'g> {
    pub fn of(rhs: Expr<'a>, globals: &'g Globals<'a, 'g>, streams: &'g Streams<'a, 'g>, floats: Floats) -> Self {
        let (places, values, evidence, summaries, promoted) = Default::default();
        let guarded = guards::guarded(rhs);
        let mut survey = Self { globals, streams, floats, places, values, evidence, guarded, summaries, promoted };
        survey.expr(rhs, Place { level: 0, depth: 0 });
        survey
    }

    pub fn summary(&self, expr: Expr<'a>) -> Option<Summary> {
        self.summaries.get(&std::ptr::from_ref(expr)).copied()
    }

    fn mention(&self, var: Var) -> Summary {
        let mut summary = NOTHING;
        if let Some(place) = self.places.get(&var) {
            let mut crossed = &self.evidence[self.evidence.partition_point(|it| it.depth <= place.depth)..];
            while let Some(first) = crossed.first() {
                summary.outermost[first.level] = first.depth;
                crossed = &crossed[crossed.partition_point(|it| it.level <= first.level)..];
            }
            summary.outermost[place.level] = place.depth;
        }
        summary
    }

    fn expr(&mut self, expr: Expr<'a>, place: Place) -> Summary {
        let verdict = self.streams.verdict(expr, &mut self.values);
        let mut summary = match *expr {
            Node::Var(var) => return self.mention(var),
            Node::Global(_) | Node::Lit(_) => return Summary { may_build_stream: verdict == Some(true), ..NOTHING },
            Node::Jump(label, _) => self.mention(label),
            _ => NOTHING,
        };
        rhc_span::with_stack(|| self.parts(expr, place, &mut summary));
        summary.may_build_stream = verdict.unwrap_or(summary.may_build_stream);
        summary.home = summary.outermost.iter().rposition(|&depth| depth < place.depth);
        match *expr {
            Node::Con(..) => {}
            Node::App(Node::Global(_), [Node::Lit(Literal::Bytes(_))]) | Node::Lam(..) => summary.is_constant = true,
            _ => summary.is_constant = self.globals.is_constant_dictionary(expr),
        }
        match *expr {
            Node::App(&Node::Global(name), args) => {
                summary.calls_known |= args.len() >= self.globals.info(name).params.len()
            }
            Node::App(..) => summary.calls_unknown = true,
            Node::JoinRec(..) | Node::LetRec(..) => summary.calls_known = true,
            Node::Prim(PrimOp::UnsafeCoerce, _) => summary.is_pinned = true,
            Node::Case(_, _, alts) => summary.is_pinned |= alts.iter().any(Alt::binds_evidence),
            _ => {}
        }
        if summary.home.is_none_or(|home| home < place.level) {
            self.summaries.insert(expr, summary);
        }
        summary
    }

    fn parts(&mut self, expr: Expr<'a>, place: Place, summary: &mut Summary) {
        let level = match *expr {
            Node::Lam(binders, _) if is_repeated(binders) => deeper(place.level),
            Node::JoinRec(..) => deeper(place.level),
            _ => place.level,
        };
        expr.for_each_binder(|binder| _ = self.places.insert(binder.var, Place { level, ..place }));
        let inside = Place { level, depth: place.depth + 1 };
        match *expr {
            Node::Let(binding, body) => *summary = self.group(std::slice::from_ref(binding), body, inside),
            Node::LetRec(bindings, body) => *summary = self.group(bindings, body, inside),
            Node::Case(scrutinee, _, alts) => {
                summary.add(self.expr(scrutinee, inside));
                alts.iter().for_each(|alt| summary.add(self.under(alt.binds_evidence(), place, alt.rhs, inside)));
            }
            Node::Join(join, body) => *summary = self.labels(std::slice::from_ref(join), body, inside),
            Node::JoinRec(joins, body) => *summary = self.labels(joins, body, inside),
            _ => expr.for_each_child(|child| summary.add(self.expr(child, inside))),
        }
    }

    fn under(&mut self, is_guarded: bool, guard: Place, expr: Expr<'a>, inside: Place) -> Summary {
        let outer = self.evidence.len();
        self.evidence.extend(is_guarded.then_some(guard));
        let summary = self.expr(expr, inside);
        self.evidence.truncate(outer);
        summary
    }

    fn labels(&mut self, joins: &[Join<'a>], body: Expr<'a>, inside: Place) -> Summary {
        let (mut summary, guard) = (NOTHING, Place { depth: inside.depth - 1, ..inside });
        for join in joins {
            summary.add(self.under(self.guarded.contains(&join.label.var), guard, join.body, inside));
        }
        summary.add(self.expr(body, inside));
        summary
    }

    fn group(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, inside: Place) -> Summary {
        let mut summary = NOTHING;
        for Binding { binder, rhs } in bindings {
            let level = if is_repeated(rhs.lambdas().0) { deeper(inside.level) } else { inside.level };
            summary.add(self.under(self.guarded.contains(&binder.var), Place { level, ..inside }, rhs, inside));
        }
        let is_closed = summary.outermost.iter().all(|&depth| depth >= inside.depth - 1);
        let are_functions = bindings.iter().all(|binding| matches!(binding.rhs, Node::Lam(..)));
        let is_alone = bindings.iter().all(|it| self.summary(it.rhs).is_some_and(|it| it.home.is_none()));
        let moves = match self.floats {
            _ if summary.is_constant => self.floats == Floats::All && (are_functions || is_alone),
            _ => is_alone && inside.level > 0 && !summary.may_build_stream,
        };
        if is_closed && moves {
            for Binding { binder, .. } in bindings {
                self.places.remove(&binder.var);
                self.promoted.insert(binder.var);
            }
        }
        summary.add(self.expr(body, inside));
        summary
    }
}
