//! Generic traversals, for the passes that care about few kinds of node.

use crate::{Alt, Arena, Binder, Binding, Expr, Join, Node};

impl<'a> Node<'a> {
    /// Visits the direct subexpressions.
    pub fn for_each_child(&self, mut visit: impl FnMut(Expr<'a>)) {
        match *self {
            Node::Var(_) | Node::Global(_) | Node::Lit(_) | Node::Unreachable => {}
            Node::App(function, args) => {
                visit(function);
                args.iter().copied().for_each(visit);
            }
            Node::Con(_, args)
            | Node::Tuple(args)
            | Node::Prim(_, args)
            | Node::Foreign(_, args)
            | Node::Jump(_, args) => args.iter().copied().for_each(visit),
            Node::Lam(_, inner) | Node::Sum(_, _, inner) | Node::TagToEnum(_, inner) | Node::Select(_, _, inner) => {
                visit(inner);
            }
            Node::Let(Binding { rhs, .. }, body) | Node::Join(Join { body: rhs, .. }, body) => {
                visit(rhs);
                visit(body);
            }
            Node::LetRec(bindings, body) => {
                bindings.iter().for_each(|binding| visit(binding.rhs));
                visit(body);
            }
            Node::JoinRec(joins, body) => {
                joins.iter().for_each(|join| visit(join.body));
                visit(body);
            }
            Node::Case(scrutinee, _, alts) => {
                visit(scrutinee);
                alts.iter().for_each(|alt| visit(alt.rhs));
            }
        }
    }

    /// Visits the binders of this node alone.
    pub fn for_each_binder(&self, mut visit: impl FnMut(&'a Binder<'a>)) {
        let mut of_joins = |joins: &'a [Join<'a>]| {
            joins.iter().flat_map(|join| std::iter::once(&join.label).chain(join.params)).for_each(&mut visit);
        };
        match *self {
            Node::Join(join, _) => of_joins(std::slice::from_ref(join)),
            Node::JoinRec(joins, _) => of_joins(joins),
            Node::Lam(binders, _) => binders.iter().for_each(visit),
            Node::Let(binding, _) => visit(&binding.binder),
            Node::LetRec(bindings, _) => bindings.iter().for_each(|binding| visit(&binding.binder)),
            Node::Case(_, binder, alts) => {
                visit(binder);
                alts.iter().flat_map(|alt| alt.binders).for_each(visit);
            }
            _ => {}
        }
    }

    /// Visits this node and everything below it, parents first.
    pub fn for_each_node(&'a self, visit: &mut impl FnMut(Expr<'a>)) {
        visit(self);
        if !self.is_atom() {
            rhc_span::with_stack(|| self.for_each_child(|child| child.for_each_node(visit)));
        }
    }

    /// The same node over new subexpressions, made in the order of [`Node::for_each_child`].
    pub fn map_children(&'a self, arena: &'a Arena, mut map: impl FnMut(Expr<'a>) -> Expr<'a>) -> Expr<'a> {
        if self.is_atom() {
            return self;
        }
        let all = |args: &[Expr<'a>], map: &mut dyn FnMut(Expr<'a>) -> Expr<'a>| {
            arena.collect(args.iter().map(|arg| map(arg)))
        };
        arena.alloc(rhc_span::with_stack(|| match *self {
            Node::Var(_) | Node::Global(_) | Node::Lit(_) | Node::Unreachable => *self,
            Node::App(function, args) => Node::App(map(function), all(args, &mut map)),
            Node::Lam(binders, body) => Node::Lam(binders, map(body)),
            Node::Con(con, args) => Node::Con(con, all(args, &mut map)),
            Node::Tuple(args) => Node::Tuple(all(args, &mut map)),
            Node::Sum(index, reps, payload) => Node::Sum(index, reps, map(payload)),
            Node::Prim(op, args) => Node::Prim(op, all(args, &mut map)),
            Node::Foreign(call, args) => Node::Foreign(call, all(args, &mut map)),
            Node::TagToEnum(cons, tag) => Node::TagToEnum(cons, map(tag)),
            Node::Select(con, index, dictionary) => Node::Select(con, index, map(dictionary)),
            Node::Jump(label, args) => Node::Jump(label, all(args, &mut map)),
            Node::Let(binding, body) => {
                Node::Let(arena.alloc(Binding { rhs: map(binding.rhs), ..*binding }), map(body))
            }
            Node::LetRec(bindings, body) => {
                let bindings = arena.collect(bindings.iter().map(|it| Binding { rhs: map(it.rhs), ..*it }));
                Node::LetRec(bindings, map(body))
            }
            Node::Join(join, body) => Node::Join(arena.alloc(Join { body: map(join.body), ..*join }), map(body)),
            Node::JoinRec(joins, body) => {
                Node::JoinRec(arena.collect(joins.iter().map(|it| Join { body: map(it.body), ..*it })), map(body))
            }
            Node::Case(scrutinee, binder, alts) => {
                let scrutinee = map(scrutinee);
                Node::Case(scrutinee, binder, arena.collect(alts.iter().map(|alt| Alt { rhs: map(alt.rhs), ..*alt })))
            }
        }))
    }

    /// The same node with new binders of its own.
    pub fn map_binders(&'a self, arena: &'a Arena, mut map: impl FnMut(&Binder<'a>) -> Binder<'a>) -> Expr<'a> {
        let mut join = |it: &Join<'a>| Join {
            label: map(&it.label),
            params: arena.collect(it.params.iter().map(&mut map)),
            body: it.body,
        };
        arena.alloc(match *self {
            Node::Join(it, body) => Node::Join(arena.alloc(join(it)), body),
            Node::JoinRec(joins, body) => Node::JoinRec(arena.collect(joins.iter().map(join)), body),
            Node::Lam(binders, body) => Node::Lam(arena.collect(binders.iter().map(map)), body),
            Node::Let(it, body) => Node::Let(arena.alloc(Binding { binder: map(&it.binder), ..*it }), body),
            Node::LetRec(bindings, body) => {
                Node::LetRec(arena.collect(bindings.iter().map(|it| Binding { binder: map(&it.binder), ..*it })), body)
            }
            Node::Case(scrutinee, binder, alts) => {
                let binder = arena.alloc(map(binder));
                let alts =
                    alts.iter().map(|alt| Alt { binders: arena.collect(alt.binders.iter().map(&mut map)), ..*alt });
                Node::Case(scrutinee, binder, arena.collect(alts))
            }
            _ => return self,
        })
    }
}
