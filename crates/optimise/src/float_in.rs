//! Moves each `let` into the branches that use it, so that the others do not allocate it.

use rhc_core::{Arena, Binding, Expr, Marker, Node, Program, Var};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// How many branches may each get their own copy of a constructor.
const MAX_COPIES: usize = 6;

pub fn float_in(program: &mut Program) {
    for binding in &mut program.bindings {
        let mut plan = Plan::default();
        plan.region(binding.rhs);
        if !plan.arrivals.is_empty() {
            binding.rhs = Mover { arena: program.arena, plan, renamed: FxHashMap::default() }.expr(binding.rhs);
        }
    }
}

/// An alternative, the body of a label, or the start of a region. Scopes are numbered in the order of a walk.
struct Scope {
    parent: usize,
    /// The number after its last descendant.
    end: usize,
}

/// A region is code that runs at most once each time that it is entered: nothing moves into a function, thunk, loop
/// or cost centre.
#[derive(Default)]
struct Plan<'a> {
    scopes: Vec<Scope>,
    /// For each enclosing region, the scopes in which the code in hand will stand.
    places: Vec<SmallVec<[usize; 1]>>,
    /// For each `let` variable, its region and the scopes of that region that use it.
    uses: FxHashMap<Var, (usize, Vec<usize>)>,
    /// The scope that a `case` or label opens at each position, by the address of what holds it.
    opened: FxHashMap<*const Expr<'a>, usize>,
    /// The `let`s that move to the start of each scope, innermost first.
    arrivals: FxHashMap<usize, Vec<Expr<'a>>>,
    moved: rustc_hash::FxHashSet<*const Node<'a>>,
}

fn group<'a>(expr: Expr<'a>) -> Option<(&'a [Binding<'a>], Expr<'a>)> {
    match *expr {
        Node::Let(binding, body) => Some((std::slice::from_ref(binding), body)),
        Node::LetRec(bindings, body) => Some((bindings, body)),
        _ => None,
    }
}

impl<'a> Plan<'a> {
    fn open(&mut self, parent: usize) -> usize {
        self.scopes.push(Scope { parent, end: usize::MAX });
        self.scopes.len() - 1
    }

    fn region(&mut self, expr: Expr<'a>) {
        if expr.is_atom() {
            return self.expr(expr, 0);
        }
        let scope = self.open(0);
        self.places.push(smallvec::smallvec![scope]);
        self.expr(expr, scope);
        self.places.pop();
    }

    fn branch(&mut self, slot: &Expr<'a>, parent: usize) {
        let scope = self.open(parent);
        self.opened.insert(slot, scope);
        self.at(smallvec::smallvec![scope], |this| this.expr(slot, scope));
        self.scopes[scope].end = self.scopes.len();
    }

    fn at(&mut self, places: SmallVec<[usize; 1]>, walk: impl FnOnce(&mut Self)) {
        let region = self.places.len() - 1;
        let outer = std::mem::replace(&mut self.places[region], places);
        walk(self);
        self.places[region] = outer;
    }

    fn expr(&mut self, expr: Expr<'a>, scope: usize) {
        rhc_span::with_stack(|| match *expr {
            Node::Var(var) => {
                if let Some((region, scopes)) = self.uses.get_mut(&var) {
                    scopes.extend(&self.places[*region]);
                }
            }
            Node::Case(scrutinee, _, alts) if !Marker::changes_centre(scrutinee) => {
                self.region(scrutinee);
                alts.iter().for_each(|alt| self.branch(&alt.rhs, scope));
            }
            Node::Join(join, body) => {
                self.branch(&join.body, scope);
                self.expr(body, scope);
            }
            Node::JoinRec(joins, body) => {
                joins.iter().for_each(|join| self.region(join.body));
                self.expr(body, scope);
            }
            _ if let Some((bindings, body)) = group(expr) => self.place(expr, bindings, body, scope),
            _ => expr.for_each_child(|child| self.region(child)),
        });
    }

    fn place(&mut self, expr: Expr<'a>, bindings: &[Binding<'a>], body: Expr<'a>, scope: usize) {
        let region = self.places.len() - 1;
        self.uses.extend(bindings.iter().map(|binding| (binding.binder.var, (region, vec![]))));
        self.expr(body, scope);
        let mut used: Vec<usize> =
            bindings.iter().filter_map(|it| self.uses.remove(&it.binder.var)).flat_map(|it| it.1).collect();
        used.sort_unstable();
        let mut targets = SmallVec::<[usize; 1]>::new();
        for &scope in &used {
            if targets.last().is_none_or(|&last| scope >= self.scopes[last].end) {
                targets.push(scope);
            }
        }
        let is_copyable =
            matches!(expr, Node::Let(Binding { rhs: Node::Con(_, args), .. }, _) if args.iter().all(|it| it.is_atom()));
        if let [first, .., mut common] = targets[..]
            && (!is_copyable || targets.len() > MAX_COPIES)
        {
            while common > first {
                common = self.scopes[common].parent;
            }
            targets = smallvec::smallvec![common];
        }
        if targets[..] != [scope] {
            self.moved.insert(expr);
            targets.iter().for_each(|&target| self.arrivals.entry(target).or_default().push(expr));
        }
        self.at(targets, |this| bindings.iter().for_each(|binding| this.region(binding.rhs)));
    }
}

struct Mover<'a> {
    arena: &'a Arena,
    plan: Plan<'a>,
    /// The copy of each moved variable that is in scope.
    renamed: FxHashMap<Var, Expr<'a>>,
}

impl<'a> Mover<'a> {
    fn expr(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        rhc_span::with_stack(|| match *expr {
            Node::Var(var) => self.renamed.get(&var).copied().unwrap_or(expr),
            Node::Let(_, body) | Node::LetRec(_, body) if self.plan.moved.contains(&std::ptr::from_ref(expr)) => {
                self.expr(body)
            }
            Node::Case(scrutinee, binder, alts) => {
                let scrutinee = self.expr(scrutinee);
                let alts = arena.collect(alts.iter().map(|alt| rhc_core::Alt { rhs: self.branch(&alt.rhs), ..*alt }));
                arena.alloc(Node::Case(scrutinee, binder, alts))
            }
            Node::Join(join, body) => {
                arena.join(rhc_core::Join { body: self.branch(&join.body), ..*join }, self.expr(body))
            }
            _ => expr.map_children(arena, |child| self.expr(child)),
        })
    }

    fn branch(&mut self, slot: &Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let scope = self.plan.opened.get(&std::ptr::from_ref(slot));
        let arrivals = scope.and_then(|scope| self.plan.arrivals.remove(scope)).unwrap_or_default();
        let arrive = |expr: Expr<'a>| match *expr {
            Node::Let(binding, _) => {
                let copy = Binding { binder: arena.rebind(&binding.binder), rhs: self.expr(binding.rhs) };
                self.renamed.insert(binding.binder.var, arena.var(copy.binder.var));
                (false, arena.slice(&[copy]))
            }
            _ => {
                let bindings = group(expr).map_or(&[][..], |(bindings, _)| bindings);
                (true, arena.collect(bindings.iter().map(|it| Binding { rhs: self.expr(it.rhs), ..*it })))
            }
        };
        let groups: Vec<(bool, &[Binding])> = arrivals.into_iter().rev().map(arrive).collect();
        groups.into_iter().rev().fold(self.expr(slot), |body, (is_recursive, bindings)| {
            arena.alloc(if is_recursive { Node::LetRec(bindings, body) } else { Node::Let(&bindings[0], body) })
        })
    }
}
