//! Full laziness: moves work out of the functions and loops that it does not depend on, and constants to the top level.

mod survey;

use crate::globals::{Globals, is_atom_or_boxed_literal};
use crate::streams::Streams;
use crate::term::{self, Key, temporary};
use crate::unfolding::{self, Role};
use rhc_core::{
    Alt, Arena, Binder, Binding, ConKind, DataCon, Expr, Field, Node, Pattern, Program, Rep, TopBinding, Var,
};
use rhc_span::{Name, Namespace, Symbol, builtin};
use rustc_hash::FxHashMap;
use survey::{Summary, Survey, deeper};

/// Of an unboxed tuple that is boxed so as to be shared.
const MAX_COMPONENTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floats {
    /// Only computations that would be repeated. The rest stays where rules and inlining can use it.
    Work,
    /// Only to the top level, but also functions, constructors, strings, dictionaries and streams.
    /// The simplifier must not run afterwards.
    All,
}

pub fn float_out<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>, floats: Floats) {
    let streams = Streams::find(&program.bindings, globals);
    let mut top = Top::default();
    for binding in program.bindings.iter_mut().filter(|binding| !binding.is_dictionary) {
        let survey = Survey::of(binding.rhs, globals, &streams, floats);
        let (names, hoisted) = Default::default();
        let mut floater = Floater { arena: program.arena, globals, floats, survey, top: &mut top, names, hoisted };
        binding.rhs = floater.inside(binding.rhs, Place::TOP);
    }
    program.bindings.append(&mut top.made);
}

/// The new top-level bindings.
#[derive(Default)]
struct Top<'a> {
    shared: FxHashMap<Key<'a>, Name>,
    made: Vec<TopBinding<'a>>,
}

#[derive(Clone, Copy)]
struct Place {
    /// As the survey counted it, before anything moved.
    level: usize,
    /// The levels up to this one are not left any more: the enclosing expression has moved there.
    floor: usize,
    /// It may be evaluated many times.
    is_repeated: bool,
    /// What is returned here is known to be lifted.
    is_lifted: bool,
}

impl Place {
    const TOP: Self = Self { level: 0, floor: 0, is_repeated: false, is_lifted: true };

    fn at_top(self) -> Self {
        Self { level: self.level, floor: self.level, ..Self::TOP }
    }
}

struct Floater<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    floats: Floats,
    survey: Survey<'a, 'g>,
    top: &'g mut Top<'a>,
    names: FxHashMap<Var, Name>,
    /// Bindings on their way out, with the level at which each stops.
    hoisted: Vec<(usize, Binding<'a>)>,
}

/// Whether the value that these alternatives look at holds no pointers, however it is computed.
fn is_flat(alts: &[Alt]) -> bool {
    let has_no_pointers =
        |alt: &Alt| matches!(alt.pattern, Pattern::Con(con) if !con.fields.iter().any(|it| it.rep.is_pointer()));
    matches!(alts, [Alt { pattern: Pattern::Con(con), .. }, ..] if con.family_size as usize == alts.len())
        && alts.iter().all(has_no_pointers)
}

/// Whether some branch shows that `expr` is lifted.
fn returns_lifted(expr: Expr) -> bool {
    rhc_span::with_stack(|| match *expr {
        Node::Con(con, _) => con.kind != ConKind::UnliftedData,
        Node::Lam(..) => true,
        Node::Let(_, body) | Node::LetRec(_, body) => returns_lifted(body),
        Node::Join(join, body) => returns_lifted(join.body) || returns_lifted(body),
        Node::JoinRec(joins, body) => joins.iter().any(|join| returns_lifted(join.body)) || returns_lifted(body),
        Node::Case(_, _, alts) => alts.iter().any(|alt| returns_lifted(alt.rhs)),
        _ => false,
    })
}

impl<'a> Floater<'a, '_> {
    /// `expr` with its parts floated.
    fn inside(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        let arena = self.arena;
        match *expr {
            Node::Var(var) => self.names.get(&var).map_or(expr, |&name| arena.global(name)),
            Node::Lam(binders, _) if survey::is_repeated(binders) => self.repeated(expr, place),
            Node::JoinRec(..) => self.repeated(expr, place),
            Node::Let(binding, body) if self.survey.promoted.contains(&binding.binder.var) => {
                self.promote(&[*binding], body, place)
            }
            Node::LetRec(bindings @ [first, ..], body) if self.survey.promoted.contains(&first.binder.var) => {
                self.promote(bindings, body, place)
            }
            Node::Case(scrutinee, binder, [alt])
                if let Some(boxed) = self.closed_tuple(scrutinee, binder, alt, place) =>
            {
                boxed
            }
            _ => expr.map_children(arena, |child| match *expr {
                Node::Case(scrutinee, binder, alts) if std::ptr::eq(child, scrutinee) && binder.rep == Rep::Lifted => {
                    // The `case` holds a recomputable value as well as a thunk would.
                    match self.lifted(child, place, is_flat(alts)) {
                        &Node::Case(caf @ Node::Global(_), _, [_]) if !matches!(child, Node::Case(..)) => caf,
                        scrutinee => scrutinee,
                    }
                }
                Node::Case(scrutinee, ..) if std::ptr::eq(child, scrutinee) => {
                    self.tail(child, Place { is_lifted: false, ..place })
                }
                Node::Let(_, body) | Node::LetRec(_, body) if std::ptr::eq(child, body) => self.tail(child, place),
                Node::Case(..) | Node::Join(..) => self.tail(child, place),
                Node::Lam(..) => self.tail(child, Place { is_lifted: returns_lifted(child), ..place }),
                _ => self.lifted(child, place, false),
            }),
        }
    }

    /// A lambda or loop, under what has moved out of it.
    fn repeated(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        let start = self.hoisted.len();
        let is_lifted = if let Node::Lam(_, body) = expr { returns_lifted(body) } else { place.is_lifted };
        let inside = Place { level: deeper(place.level), is_repeated: true, is_lifted, ..place };
        let mut expr = expr.map_children(self.arena, |child| self.tail(child, inside));
        for (level, binding) in self.hoisted.split_off(start).into_iter().rev() {
            if level >= place.level {
                expr = self.arena.let_in(binding.binder, binding.rhs, expr);
            } else {
                self.hoisted.insert(start, (level, binding));
            }
        }
        expr
    }

    fn promote(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, place: Place) -> Expr<'a> {
        self.names.extend(bindings.iter().map(|it| (it.binder.var, self.globals.fresh_name("$l", it.binder.name))));
        for Binding { binder, rhs } in bindings {
            let rhs = self.inside(rhs, place.at_top());
            self.add(TopBinding { signature: binder.signature, ..TopBinding::new(self.names[&binder.var], rhs) });
        }
        rhc_span::with_stack(|| self.tail(body, place))
    }

    /// An expression of unknown representation: it floats only if it is plainly lifted, or never returns.
    fn tail(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        let is_closed = || self.survey.summary(expr).is_some_and(|summary| summary.home.is_none());
        let makes_call = || self.survey.summary(expr).is_some_and(|summary| summary.calls_known);
        match *expr {
            Node::Con(con, _) if self.floats == Floats::All && con.kind != ConKind::UnliftedData => {
                self.lifted(expr, place, false)
            }
            _ if place.is_repeated
                && is_closed()
                && unfolding::diverges(self.globals, expr)
                && !crate::size::is_below(expr, 30) =>
            {
                self.arena.case(self.float(expr, place, "error"), temporary!(self.arena, "never", Rep::Lifted), &[])
            }
            Node::App(..) if self.floats == Floats::All && place.is_lifted => self.lifted(expr, place, false),
            Node::Case(_, binder, [_])
                if self.floats == Floats::All && place.is_lifted && binder.rep.is_lifted() && makes_call() =>
            {
                self.lifted(expr, place, false)
            }
            _ => self.inside(expr, place),
        }
    }

    /// A closed call of a worker is shared as well as the call of its wrapper would have been, in a tuple.
    fn closed_tuple(&mut self, call: Expr<'a>, binder: &Binder<'a>, alt: &Alt<'a>, place: Place) -> Option<Expr<'a>> {
        let arena = self.arena;
        let is_candidate =
            self.floats == Floats::All && place.is_repeated && alt.pattern == Pattern::Tuple && binder.is_dead();
        let summary = is_candidate.then(|| self.survey.summary(call)).flatten()?;
        let fits = (2..=MAX_COMPONENTS).contains(&alt.binders.len()) && alt.binders.iter().all(|it| it.rep.is_lifted());
        if !fits || summary.home.is_some() || !summary.calls_known {
            return None;
        }
        let field = Field { rep: Rep::Lifted, is_strict: false, is_dictionary: false };
        let (name, fields) = (
            builtin::tuple(Namespace::Constructor, alt.binders.len()),
            arena.collect(alt.binders.iter().map(|_| field)),
        );
        let con = arena.alloc(DataCon { name, tag: 0, family_size: 1, fields, kind: ConKind::Data });
        let binders = arena.collect(alt.binders.iter().map(|it| arena.rebind(it)));
        let call = self.inside(call, Place { is_lifted: false, ..place.at_top() });
        let rhs = arena.case(
            call,
            arena.rebind(binder),
            &[Alt { binders, rhs: arena.con(con, arena.vars(binders)), ..*alt }],
        );
        let name = self.globals.fresh_name("$", Symbol::new("stream"));
        self.add(TopBinding { is_recomputable: true, ..TopBinding::new(name, rhs) });
        let alt = Alt { pattern: Pattern::Con(con), rhs: rhc_span::with_stack(|| self.tail(alt.rhs, place)), ..*alt };
        Some(arena.case(arena.global(name), Binder { rep: Rep::Lifted, ..*binder }, &[alt]))
    }

    fn lifted(&mut self, expr: Expr<'a>, place: Place, is_flat: bool) -> Expr<'a> {
        let place = Place { is_lifted: true, ..place };
        let Some(summary) = self.survey.summary(expr).filter(|_| !is_atom_or_boxed_literal(expr)) else {
            return self.inside(expr, place);
        };
        let is_value = match *expr {
            Node::App(&Node::Global(name), args) => args.len() < self.globals.info(name).params.len(),
            _ => matches!(expr, Node::Con(..) | Node::Lam(..)),
        };
        let is_safe = is_flat || !summary.may_build_stream;
        match (summary, self.floats) {
            (Summary { home: None, is_constant: true, .. }, Floats::All) if place.is_repeated || is_value => {
                self.float(expr, place, "constant")
            }
            _ if is_value || summary.is_constant || !place.is_repeated => self.inside(expr, place),
            (Summary { home: None, .. }, _) if is_safe => self.float(expr, place, "constant"),
            (Summary { home: None, .. }, Floats::All) => self.recomputable(expr, place),
            // A function that was passed in may build a stream too.
            (Summary { home: Some(home), calls_known, calls_unknown, is_pinned: false, .. }, Floats::Work)
                if home.max(place.floor) < place.level
                    && if calls_unknown { is_flat } else { calls_known && is_safe } =>
            {
                self.hoist(expr, home.max(place.floor), place)
            }
            _ => self.inside(expr, place),
        }
    }

    fn hoist(&mut self, expr: Expr<'a>, level: usize, place: Place) -> Expr<'a> {
        if unfolding::diverges(self.globals, expr) {
            return self.inside(expr, place);
        }
        let binder = temporary!(self.arena, "shared", Rep::Lifted);
        let rhs = self.inside(expr, Place { floor: place.level, ..place });
        self.hoisted.push((level, Binding { binder, rhs }));
        self.arena.var(binder.var)
    }

    fn float(&mut self, expr: Expr<'a>, place: Place, role: &str) -> Expr<'a> {
        // The parts of a long constant list stay in it: the code generator lays them out together.
        let is_data =
            matches!(expr, Node::Con(..)) && self.survey.promoted.is_empty() && !crate::size::is_below(expr, 200);
        let rhs = if is_data { expr } else { self.inside(expr, place.at_top()) };
        let key = term::key(rhs);
        if let Some(&name) = key.as_ref().and_then(|key| self.top.shared.get(key)) {
            return self.arena.global(name);
        }
        let name = self.globals.fresh_name("$", Symbol::new(role));
        self.top.shared.extend(key.map(|key| (key, name)));
        self.add(TopBinding::new(name, rhs));
        self.arena.global(name)
    }

    /// See Note [Sharing a stream leaks]. A thunk stays in the old place and holds the value for as long as the
    /// original would have, so nothing is computed more often than the source says.
    fn recomputable(&mut self, expr: Expr<'a>, place: Place) -> Expr<'a> {
        let (name, rhs) = (self.globals.fresh_name("$", Symbol::new("stream")), self.inside(expr, place.at_top()));
        self.add(TopBinding { is_recomputable: true, ..TopBinding::new(name, rhs) });
        let value = temporary!(self.arena, "v", Rep::Lifted);
        self.arena.eval(self.arena.global(name), value, self.arena.var(value.var))
    }

    fn add(&mut self, binding: TopBinding<'a>) {
        self.globals.set_info(binding.name, unfolding::info(self.globals, &binding, Role::LoopBreaker));
        self.top.made.push(binding);
    }
}
