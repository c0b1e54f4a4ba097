//! Moves what mentions no local variable to the top level, where it is built once.

use crate::globals::Globals;
use crate::streams::Streams;
use crate::term::{self, Key, temporary};
use crate::unfolding::{self, Role};
use rhc_core::{Arena, Binding, Expr, Inline, Node, Pattern, Program, Rep, TopBinding, Var};
use rhc_span::{Name, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floats {
    /// Only computations that a function would repeat. The rest stays where rules and inlining can use it.
    Work,
    /// Also functions, constructors, strings, dictionaries and streams. The simplifier must not run afterwards.
    All,
}

pub fn float_out<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>, floats: Floats) {
    let streams = Streams::find(&program.bindings, globals);
    let (levels, closed, moved, shared, made) = Default::default();
    let mut floater = Floater { arena: program.arena, globals, streams, floats, levels, closed, moved, shared, made };
    for binding in program.bindings.iter_mut().filter(|binding| !binding.is_dictionary) {
        floater.find_closed(binding.rhs, 0);
        binding.rhs = floater.inside(binding.rhs, false);
        (floater.levels, floater.closed, floater.moved) = Default::default();
    }
    program.bindings.append(&mut floater.made);
}

/// The level of an expression with no free variable.
const CLOSED: u32 = u32::MAX;

struct Floater<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    streams: Streams<'a, 'g>,
    floats: Floats,
    /// How deep in the tree each variable is bound, unless its binding moves to the top.
    levels: FxHashMap<Var, u32>,
    closed: FxHashSet<*const Node<'a>>,
    moved: FxHashMap<Var, Name>,
    shared: FxHashMap<Key<'a>, Name>,
    made: Vec<TopBinding<'a>>,
}

impl<'a> Floater<'a, '_> {
    /// The level of the outermost free variable of `expr`, which is at `depth`.
    fn find_closed(&mut self, expr: Expr<'a>, depth: u32) -> u32 {
        let mut level = match *expr {
            Node::Var(var) => return self.levels.get(&var).copied().unwrap_or(CLOSED),
            Node::Global(_) | Node::Lit(_) => return CLOSED,
            Node::Jump(label, _) => self.levels.get(&label).copied().unwrap_or(0),
            _ => CLOSED,
        };
        expr.for_each_binder(|binder| _ = self.levels.insert(binder.var, depth));
        rhc_span::with_stack(|| match *expr {
            Node::Let(binding, body) => level = self.group(std::slice::from_ref(binding), body, depth),
            Node::LetRec(bindings, body) => level = self.group(bindings, body, depth),
            _ => expr.for_each_child(|child| level = level.min(self.find_closed(child, depth + 1))),
        });
        if level >= depth {
            self.closed.insert(expr);
            return CLOSED;
        }
        level
    }

    fn group(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, depth: u32) -> u32 {
        let level = bindings.iter().map(|binding| self.find_closed(binding.rhs, depth + 1)).fold(CLOSED, u32::min);
        let is_static =
            |it: &Binding<'a>| matches!(it.rhs, Node::Lam(..)) || level == CLOSED && self.is_constant(it.rhs);
        if level >= depth && self.floats == Floats::All && bindings.iter().all(is_static) {
            for Binding { binder, .. } in bindings {
                self.levels.remove(&binder.var);
                self.moved.insert(binder.var, self.globals.fresh_name("$l", binder.name));
            }
        }
        level.min(self.find_closed(body, depth + 1))
    }

    /// Whether the closed `expr` is a value, or stands for one of a fixed size.
    fn is_constant(&self, expr: Expr<'a>) -> bool {
        match *expr {
            Node::Con(_, args) => {
                rhc_span::with_stack(|| args.iter().all(|arg| arg.is_atom() || self.is_constant(arg)))
            }
            Node::App(Node::Global(_), [Node::Lit(rhc_core::Literal::Bytes(_))]) | Node::Lam(..) => true,
            _ => self.globals.is_constant_dictionary(expr),
        }
    }

    /// `expr` with its parts floated. `is_repeated` says that it may be evaluated many times.
    fn inside(&mut self, expr: Expr<'a>, is_repeated: bool) -> Expr<'a> {
        let arena = self.arena;
        match *expr {
            Node::Var(var) => self.moved.get(&var).map_or(expr, |&name| arena.global(name)),
            Node::Lam(binders, body) => {
                let is_repeated = is_repeated || !binders.iter().all(|binder| binder.is_one_shot());
                arena.alloc(Node::Lam(binders, self.tail(body, is_repeated)))
            }
            Node::Let(binding, body) if self.moved.contains_key(&binding.binder.var) => self.lift(&[*binding], body, is_repeated),
            Node::LetRec(bindings @ [first, ..], body) if self.moved.contains_key(&first.binder.var) => {
                self.lift(bindings, body, is_repeated)
            }
            _ => expr.map_children(arena, |child| match *expr {
                Node::Case(scrutinee, binder, alts) if std::ptr::eq(child, scrutinee) => {
                    let is_number = matches!(alts, [alt] if matches!(alt.pattern, Pattern::Con(con) if !con.fields.iter().any(|it| it.rep.is_pointer())));
                    if binder.rep == Rep::Lifted {
                        // The `case` holds a recomputable value as well as a thunk would.
                        match self.lifted(child, is_repeated, is_number) {
                            &Node::Case(caf @ Node::Global(_), _, [_]) if !matches!(child, Node::Case(..)) => caf,
                            scrutinee => scrutinee,
                        }
                    } else { self.tail(child, is_repeated) }
                }
                Node::Let(_, body) | Node::LetRec(_, body) if std::ptr::eq(child, body) => self.tail(child, is_repeated),
                Node::JoinRec(_, body) => self.tail(child, is_repeated || !std::ptr::eq(child, body)),
                Node::Case(..) | Node::Join(..) => self.tail(child, is_repeated),
                _ => self.lifted(child, is_repeated, false),
            }),
        }
    }

    fn lift(&mut self, bindings: &[Binding<'a>], body: Expr<'a>, is_repeated: bool) -> Expr<'a> {
        for Binding { binder, rhs } in bindings {
            let rhs = self.inside(rhs, false);
            self.add(TopBinding { signature: binder.signature, ..TopBinding::new(self.moved[&binder.var], rhs) });
        }
        rhc_span::with_stack(|| self.tail(body, is_repeated))
    }

    /// An expression of unknown representation: it floats only if it is plainly lifted, or never returns.
    fn tail(&mut self, expr: Expr<'a>, is_repeated: bool) -> Expr<'a> {
        match *expr {
            Node::Con(con, _) if self.floats == Floats::All && con.kind != rhc_core::ConKind::UnliftedData => {
                self.lifted(expr, is_repeated, false)
            }
            _ if is_repeated
                && self.closed.contains(&std::ptr::from_ref(expr))
                && unfolding::diverges(self.globals, expr) =>
            {
                if crate::size::is_below(expr, 30) {
                    return self.inside(expr, false);
                }
                self.arena.case(self.float(expr, "error"), temporary!(self.arena, "never", Rep::Lifted), &[])
            }
            _ => self.inside(expr, is_repeated),
        }
    }

    /// `is_number` says that the value holds no pointers, however it is computed.
    fn lifted(&mut self, expr: Expr<'a>, is_repeated: bool, is_number: bool) -> Expr<'a> {
        if crate::globals::is_atom_or_boxed_literal(expr) || !self.closed.contains(&std::ptr::from_ref(expr)) {
            return self.inside(expr, is_repeated);
        }
        let is_value = match *expr {
            Node::Con(..) | Node::Lam(..) => true,
            Node::App(&Node::Global(name), args) => args.len() < self.globals.info(name).params.len(),
            _ => false,
        };
        let moves = match self.floats {
            _ if self.is_constant(expr) => self.floats == Floats::All && (is_repeated || is_value),
            _ if is_value => false,
            _ if !is_repeated => false,
            _ if is_number || !self.streams.may_build(expr, &mut FxHashSet::default()) => true,
            Floats::All => return self.recomputable(expr),
            Floats::Work => false,
        };
        if moves { self.float(expr, "constant") } else { self.inside(expr, is_repeated) }
    }

    fn float(&mut self, expr: Expr<'a>, role: &str) -> Expr<'a> {
        // The parts of a constant list stay in it: the code generator lays them out together.
        let is_data =
            matches!(expr, Node::Con(..)) && self.moved.is_empty() && crate::size::size_within(expr, 200).is_none();
        let rhs = if is_data { expr } else { self.inside(expr, false) };
        let key = term::key(rhs);
        if let Some(&name) = key.as_ref().and_then(|key| self.shared.get(key)) {
            return self.arena.global(name);
        }
        let name = self.globals.fresh_name("$", Symbol::new(role));
        self.shared.extend(key.map(|key| (key, name)));
        self.add(TopBinding { inline: Inline::default(), ..TopBinding::new(name, rhs) });
        self.arena.global(name)
    }

    /// See Note [Sharing a stream leaks]. A thunk stays in the old place and holds the value for as long as the
    /// original would have, so nothing is computed more often than the source says.
    fn recomputable(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let (name, rhs) = (self.globals.fresh_name("$", Symbol::new("stream")), self.inside(expr, false));
        self.add(TopBinding { is_recomputable: true, ..TopBinding::new(name, rhs) });
        let value = temporary!(self.arena, "v", Rep::Lifted);
        self.arena.eval(self.arena.global(name), value, self.arena.var(value.var))
    }

    fn add(&mut self, binding: TopBinding<'a>) {
        self.globals.set_info(binding.name, unfolding::info(self.globals, &binding, Role::LoopBreaker));
        self.made.push(binding);
    }
}
