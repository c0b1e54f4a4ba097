//! Operations on terms that several passes share: copying, comparing and finding what they mention.

use rhc_core::{Arena, Binder, Expr, Literal, Node, Occurrence, PrimOp, Rep, TopBinding, Var};
use rhc_prim::{Binary, Code, Effect};
use rhc_span::{Component, Name};
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};

/// A function or a label.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Head {
    Local(Var),
    Global(Name),
}

impl Head {
    pub fn of(expr: Expr) -> Option<Self> {
        match *expr {
            Node::Var(var) => Some(Self::Local(var)),
            Node::Global(name) => Some(Self::Global(name)),
            _ => None,
        }
    }
}

/// A copy of `expr` with fresh binders, and with its free variables replaced as `substitution` says.
pub fn copy<'a>(arena: &'a Arena, expr: Expr<'a>, substitution: &mut FxHashMap<Var, Expr<'a>>) -> Expr<'a> {
    let renamed = match *expr {
        Node::Var(var) => return substitution.get(&var).copied().unwrap_or(expr),
        Node::Jump(label, args) => match substitution.get(&label) {
            Some(&&Node::Var(label)) => arena.alloc(Node::Jump(label, args)),
            _ => expr,
        },
        _ => expr.map_binders(arena, |binder| {
            let fresh = Binder { var: arena.fresh_var(), ..*binder };
            substitution.insert(binder.var, arena.var(fresh.var));
            fresh
        }),
    };
    renamed.map_children(arena, |child| copy(arena, child, substitution))
}

/// Equality of terms that bind nothing; others are never the same.
pub fn same<'a>(a: Expr<'a>, b: Expr<'a>) -> bool {
    let all = |a: &[Expr<'a>], b: &[Expr<'a>]| {
        a.len() == b.len() && rhc_span::with_stack(|| a.iter().zip(b).all(|(a, b)| same(a, b)))
    };
    match (*a, *b) {
        (Node::Var(a), Node::Var(b)) => a == b,
        (Node::Global(a), Node::Global(b)) => a == b,
        (Node::Lit(a), Node::Lit(b)) => a == b,
        (Node::App(f, a), Node::App(g, b)) => same(f, g) && all(a, b),
        (Node::Con(c, a), Node::Con(d, b)) => c == d && all(a, b),
        (Node::Prim(p, a), Node::Prim(q, b)) => p == q && all(a, b),
        (Node::Jump(k, a), Node::Jump(l, b)) => k == l && all(a, b),
        (Node::Tuple(a), Node::Tuple(b)) => all(a, b),
        (Node::Select(c, i, a), Node::Select(d, j, b)) => c == d && i == j && same(a, b),
        _ => false,
    }
}

pub fn for_each_global(expr: Expr, mut visit: impl FnMut(Name)) {
    expr.for_each_node(&mut |node| {
        if let Node::Global(name) = *node {
            visit(name);
        }
    });
}

/// For each binding, the positions of those that its right-hand side mentions, once for each mention.
pub fn references(bindings: &[TopBinding]) -> Vec<Vec<usize>> {
    let positions: FxHashMap<Name, usize> = bindings.iter().enumerate().map(|(index, it)| (it.name, index)).collect();
    let of = |binding: &TopBinding| {
        let mut found = vec![];
        for_each_global(binding.rhs, |name| found.extend(positions.get(&name)));
        found
    };
    bindings.iter().map(of).collect()
}

/// The top-level bindings in groups, each after those that it uses.
pub fn dependency_order(bindings: &[TopBinding]) -> Vec<Component> {
    let references = references(bindings);
    rhc_span::components(bindings.len(), |index| references[index].iter().copied())
}

/// Whether a primop may run early or needlessly: it is quick, and can neither fail nor be observed.
pub fn can_speculate(op: PrimOp, args: &[Expr]) -> bool {
    match (op, args) {
        (
            PrimOp::Binary(Binary::Quot | Binary::Rem, _) | PrimOp::QuotRem(_),
            [_, Node::Lit(Literal::Integer(by, _))],
        ) => !matches!(by, 0 | -1),
        (PrimOp::Math(..), _) => false,
        _ => op.info().effect == Effect::Pure && op.info().code == Code::Inline,
    }
}

/// Whether a scrutinee whose results are all unused may be left out.
pub fn can_discard(scrutinee: Expr) -> bool {
    match *scrutinee {
        Node::Prim(PrimOp::RealWorld, _) | Node::Lit(_) | Node::Tuple(_) | Node::TagToEnum(..) => true,
        Node::Prim(PrimOp::DataToTag, _) => false,
        Node::Prim(op, _) => op.info().effect <= Effect::Reads && op.info().code != Code::Pseudo,
        _ => scrutinee.is_value(),
    }
}

/// Whether a value of this representation is the result of an action.
pub fn holds_state(rep: Rep) -> bool {
    match rep {
        Rep::Tuple(components) => components.as_slice().iter().any(|&rep| holds_state(rep)),
        _ => rep == Rep::State,
    }
}

/// A binder with a fixed name, which is interned only once.
macro_rules! temporary {
    ($arena:expr, $name:literal, $rep:expr) => {{
        static NAME: std::sync::LazyLock<rhc_span::Symbol> = std::sync::LazyLock::new(|| $name.into());
        $arena.binder(*NAME, $rep)
    }};
}
pub(crate) use temporary;

/// The occurrence of a variable that is passed on once.
pub const ONCE: Occurrence = Occurrence::Once { branches: 1, inside_lambda: false, consumed: false };

/// A small term that binds nothing, as a key of a table.
#[derive(Clone, Copy)]
pub struct Key<'a>(Expr<'a>);

pub fn key(expr: Expr) -> Option<Key> {
    let is_head = matches!(expr, Node::App(..) | Node::Con(..) | Node::Prim(..) | Node::Select(..));
    let mut is_flat = is_head && crate::size::is_below(expr, 400);
    if is_flat {
        expr.for_each_node(&mut |node| node.for_each_binder(|_| is_flat = false));
    }
    (is_flat && same(expr, expr)).then_some(Key(expr))
}

impl PartialEq for Key<'_> {
    fn eq(&self, other: &Self) -> bool {
        same(self.0, other.0)
    }
}

impl Eq for Key<'_> {}

impl Hash for Key<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.for_each_node(&mut |node| match node {
            Node::Var(var) => var.hash(state),
            Node::Global(name) => name.hash(state),
            Node::Lit(literal) => literal.hash(state),
            Node::Con(con, _) => con.hash(state),
            Node::Prim(op, _) => op.hash(state),
            _ => {}
        });
    }
}
