//! Constructor specialisation: a loop or label that takes apart an argument which its callers have just built gets a
//! copy that takes the fields instead.

use crate::globals::Globals;
use crate::size;
use crate::term::{self, Head, temporary};
use rhc_core::{
    Arena, Binder, Binding, ConKind, DataCon, Expr, Inline, Join, Node, Pattern, Program, Rep, TopBinding, Var,
};
use rustc_hash::{FxHashMap, FxHashSet};

const MAX_COPIES: usize = 3;
const MAX_SIZE: u32 = 1500;
const MAX_PARAMS: usize = 10;
/// Copies of copies multiply, so each top-level binding has a budget for the sum of their sizes.
const BUDGET: u32 = 12_000;

/// The constructor that a call gives for each parameter, where that helps.
type CallPattern<'a> = Vec<Option<&'a DataCon<'a>>>;

struct Candidate<'a> {
    name: rhc_span::Symbol,
    params: &'a [Binder<'a>],
    body: Expr<'a>,
    size: u32,
    is_scrutinised: Vec<bool>,
    copies: Vec<(CallPattern<'a>, Head)>,
    /// Copies whose own calls have not been looked at.
    waiting: Vec<Function<'a>>,
}

#[derive(Clone, Copy)]
struct Function<'a> {
    head: Head,
    params: &'a [Binder<'a>],
    body: Expr<'a>,
}

pub fn specialise<'a>(program: &mut Program<'a>, globals: &Globals<'a, '_>) {
    let arena = program.arena;
    let mut pass = Pass { arena, globals, candidates: FxHashMap::default(), built: FxHashMap::default(), budget: 0 };
    let mut heads = vec![];
    for component in term::dependency_order(&program.bindings).iter().filter(|component| component.is_cyclic) {
        for binding in component.members.iter().map(|&index| &program.bindings[index]) {
            let ((params, body), head) = (binding.rhs.lambdas(), Head::Global(binding.name));
            if binding.inline.activation != rhc_core::Activation::Never
                && pass.offer(binding.name.symbol(), Function { head, params, body })
            {
                heads.push(head);
            }
        }
    }
    for binding in program.bindings.iter_mut().filter(|binding| !binding.is_dictionary) {
        pass.budget = BUDGET;
        binding.rhs = pass.expr(binding.rhs);
    }
    pass.budget = BUDGET.saturating_mul(heads.len() as u32);
    for Function { head, params, body } in pass.copies(&heads) {
        if let Head::Global(name) = head {
            program.bindings.push(TopBinding::new(name, arena.lam(params, body)));
        }
    }
}

struct Pass<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    candidates: FxHashMap<Head, Candidate<'a>>,
    /// The variables that a `let` binds to a constructor of atoms.
    built: FxHashMap<Var, Expr<'a>>,
    budget: u32,
}

impl<'a> Pass<'a, '_> {
    /// Makes `function` a candidate if it is small and takes a parameter apart.
    fn offer(&mut self, name: rhc_span::Symbol, Function { head, params, body }: Function<'a>) -> bool {
        let has_pointer = params.iter().any(|param| param.rep.is_lifted());
        let Some(size) = has_pointer.then(|| size::size_within(body, MAX_SIZE)).flatten() else { return false };
        let mut scrutinised = FxHashSet::default();
        body.for_each_node(&mut |node| {
            if let Node::Case(&Node::Var(var), _, [first, ..]) = *node
                && matches!(first.pattern, Pattern::Con(_))
            {
                scrutinised.insert(var);
            }
        });
        let is_scrutinised: Vec<bool> = params.iter().map(|param| scrutinised.contains(&param.var)).collect();
        let is_candidate = is_scrutinised.contains(&true);
        if is_candidate {
            let candidate = Candidate { name, params, body, size, is_scrutinised, copies: vec![], waiting: vec![] };
            self.candidates.insert(head, candidate);
        }
        is_candidate
    }

    /// The finished copies of these candidates, which are then withdrawn.
    fn copies(&mut self, heads: &[Head]) -> Vec<Function<'a>> {
        let mut done = vec![];
        loop {
            let mut waiting = vec![];
            heads.iter().for_each(|head| {
                waiting.extend(self.candidates.get_mut(head).into_iter().flat_map(|it| it.waiting.drain(..)))
            });
            if waiting.is_empty() {
                heads.iter().for_each(|head| _ = self.candidates.remove(head));
                return done;
            }
            done.extend(waiting.into_iter().map(|copy| Function { body: self.expr(copy.body), ..copy }));
        }
    }

    /// `expr` with its calls rewritten, and the copies of the functions or labels that it binds.
    fn scope(
        &mut self,
        expr: Expr<'a>,
        functions: impl Iterator<Item = (Binder<'a>, &'a [Binder<'a>], Expr<'a>)>,
    ) -> (Expr<'a>, Vec<Join<'a>>) {
        let offer = |(binder, params, body): (Binder, _, _)| {
            let head = Head::Local(binder.var);
            self.offer(binder.name, Function { head, params, body }).then_some(head)
        };
        let heads: Vec<Head> = functions.filter_map(offer).collect();
        let expr = expr.map_children(self.arena, |child| self.expr(child));
        let arena = self.arena;
        let copies = self.copies(&heads).into_iter().filter_map(|Function { head, params, body }| match head {
            Head::Local(var) => {
                Some(Join { label: Binder { var, ..temporary!(arena, "$s", Rep::Lifted) }, params, body })
            }
            Head::Global(_) => None,
        });
        (expr, copies.collect())
    }

    fn expr(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let of_join = |join: &Join<'a>| (join.label, join.params, join.body);
        let (expr, copies) = match *expr {
            Node::Let(Binding { binder, rhs: rhs @ Node::Con(_, args) }, _)
                if args.iter().all(|arg| self.globals.is_trivial(arg)) =>
            {
                self.built.insert(binder.var, rhs);
                self.scope(expr, std::iter::empty())
            }
            Node::LetRec(bindings, _) => {
                self.scope(expr, bindings.iter().map(|it| (it.binder, it.rhs.lambdas().0, it.rhs.lambdas().1)))
            }
            Node::Join(join, _) => self.scope(expr, std::iter::once(of_join(join))),
            Node::JoinRec(joins, _) => self.scope(expr, joins.iter().map(of_join)),
            _ => self.scope(expr, std::iter::empty()),
        };
        let call = match *expr {
            Node::App(&Node::Var(var), args) | Node::Jump(var, args) => self.call(Head::Local(var), args),
            Node::App(&Node::Global(name), args) => self.call(Head::Global(name), args),
            _ => None,
        };
        match (*expr, call) {
            (Node::Jump(..), Some((Head::Local(label), args))) => arena.jump(label, &args),
            (_, Some((Head::Local(var), args))) => arena.app(arena.var(var), &args),
            (_, Some((Head::Global(name), args))) => arena.app(arena.global(name), &args),
            _ if copies.is_empty() => expr,
            (Node::LetRec(bindings, body), _) => {
                let copies = copies.iter().map(|it| Binding { binder: it.label, rhs: arena.lam(it.params, it.body) });
                arena.let_rec(&bindings.iter().copied().chain(copies).collect::<Vec<_>>(), body)
            }
            (Node::Join(join, body), _) => {
                copies.into_iter().chain([*join]).fold(body, |body, join| arena.join(join, body))
            }
            (Node::JoinRec(joins, body), _) => {
                arena.alloc(Node::JoinRec(arena.slice(&[joins, &copies].concat()), body))
            }
            _ => expr,
        }
    }

    /// The copy for this call, and its arguments.
    fn call(&mut self, head: Head, args: &[Expr<'a>]) -> Option<(Head, Vec<Expr<'a>>)> {
        let candidate = self.candidates.get(&head).filter(|it| it.params.len() <= args.len())?;
        let (mut pattern, mut flat) = (vec![], vec![]);
        for (index, &arg) in args.iter().enumerate() {
            let built = if let Node::Var(var) = *arg { self.built.get(&var).copied().unwrap_or(arg) } else { arg };
            match *built {
                // A constant saves no allocation.
                Node::Con(con, fields)
                    if candidate.is_scrutinised.get(index) == Some(&true)
                        && con.kind != ConKind::UnliftedData
                        && !crate::globals::is_atom_or_boxed_literal(built) =>
                {
                    pattern.push(Some(con));
                    flat.extend(fields);
                }
                _ => {
                    pattern.push(None);
                    flat.push(arg);
                }
            }
        }
        pattern.truncate(candidate.params.len());
        if pattern.iter().all(Option::is_none) || flat.len() > MAX_PARAMS {
            return None;
        }
        let existing = candidate.copies.iter().find(|(made, _)| *made == pattern).map(|&(_, copy)| copy);
        Some((existing.or_else(|| self.copy(head, pattern))?, flat))
    }

    fn copy(&mut self, head: Head, pattern: CallPattern<'a>) -> Option<Head> {
        let arena = self.arena;
        let candidate = self.candidates.get_mut(&head).filter(|it| it.copies.len() < MAX_COPIES)?;
        self.budget = self.budget.checked_sub(candidate.size)?;
        let Node::Lam(originals, mut body) =
            *term::copy(arena, arena.alloc(Node::Lam(candidate.params, candidate.body)), &mut FxHashMap::default())
        else {
            return None;
        };
        let mut params = vec![];
        for (original, con) in originals.iter().zip(&pattern) {
            let Some(con) = con else {
                params.push(*original);
                continue;
            };
            let fields = arena.field_binders(original.name, con);
            params.extend(fields);
            body = arena.let_in(
                Binder { inline: Inline::default(), ..*original },
                arena.con(con, arena.vars(fields)),
                body,
            );
        }
        let copy = match head {
            Head::Local(_) => Head::Local(arena.fresh_var()),
            Head::Global(_) => Head::Global(self.globals.fresh_name("$s", candidate.name)),
        };
        candidate.copies.push((pattern, copy));
        candidate.waiting.push(Function { head: copy, params: arena.slice(&params), body });
        Some(copy)
    }
}
