//! Evidence for constraints: the graph that the solver builds, and the bindings that it becomes.

// Note [Evidence is placed last]
// The solver only records how each constraint was solved. Afterwards equal terms are merged, and each is bound just
// inside the innermost given that it needs. In
//     f :: Show a => a -> String
//     f x = show [x] ++ g () ++ show [1 :: Int]  where g _ = show [x]
// one `Show [a]` is bound under `f`'s dictionary, and `Show [Int]` is a constant of the module.

// Note [Refined variables hide their shape]
// In `f t x = case t of TPair -> fst x`, only the branch knows that `x` is a pair. With types erased, nothing would
// stop `fst x` from floating out and becoming a selector thunk on something else. So under a given equality, a variable
// from outside whose type mentions a refined type variable is used as `refine token x`, which depends on the match.
// Evidence that is built there, such as the `Refl` of `Just Refl`, depends on it too. Were it a constant, inlining would
// dissolve the `refine`s of whoever matches on it, although they hold only in this branch.

use crate::prelude::*;

/// A node of the graph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Proof(u32);

#[derive(Clone)]
pub(crate) enum Evidence {
    Unsolved,
    Given(Local, EvidenceId, Type),
    Same(Proof),
    Apply(Head, Vec<Proof>),
    /// Like `Apply`, but built where it is used unless it is a constant: a call stack is mostly for cold code.
    Cold(Head, Vec<Proof>),
    /// For a quantified constraint: its own givens and bindings, the conclusion, and where it was wanted.
    Function {
        givens: Vec<Local>,
        inner: EvidenceId,
        body: Proof,
        outer: EvidenceId,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Head {
    Global(Name),
    /// A data constructor, or the constructor of a class's dictionaries.
    Con(Name),
    /// A field of a class's dictionary.
    Select(Name, u32),
    /// The first argument, applied to the others.
    Call,
    List,
    /// An expression with no free local variables.
    Closed(ExprId),
}

/// A given equality that is in force. See Note [Refined variables hide their shape].
struct Refinement {
    outer: Option<usize>,
    token: Local,
    level: Level,
    types: Vec<Type>,
}

struct Use {
    place: ExprId,
    proof: Proof,
    constraint: Type,
    refinement: Option<usize>,
    is_inline: bool,
}

#[derive(Default)]
pub(crate) struct Proofs {
    graph: Vec<Evidence>,
    uses: Vec<Use>,
    /// The level of each `EvidenceId` but the first, which is the module's.
    scope_levels: Vec<Level>,
    /// The scopes of implicit parameters, for which the tree has no `Evidence` node.
    without_bindings: FxHashSet<EvidenceId>,
    refinements: Vec<Refinement>,
    /// Uses of local variables under a refinement, with their types and the levels of their binders.
    refined_uses: Vec<(ExprId, usize, Type, Level)>,
}

pub(crate) const TOP_SCOPE: EvidenceId = EvidenceId(0);

impl Proofs {
    pub fn add(&mut self, evidence: Evidence) -> Proof {
        self.graph.push(evidence);
        Proof(self.graph.len() as u32 - 1)
    }

    pub fn apply(&mut self, head: Head, arguments: impl Into<Vec<Proof>>) -> Proof {
        self.add(Evidence::Apply(head, arguments.into()))
    }

    pub fn set(&mut self, proof: Proof, evidence: Evidence) {
        self.graph[proof.0 as usize] = evidence;
    }

    /// The instances that solving has used.
    pub fn instances(&self) -> impl Iterator<Item = Name> {
        self.graph.iter().filter_map(|evidence| match evidence {
            Evidence::Apply(Head::Global(name), _) => Some(*name),
            _ => None,
        })
    }

    pub fn is_by_instance(&self, proof: Proof) -> bool {
        matches!(self.graph[proof.0 as usize], Evidence::Apply(Head::Global(_), _))
    }

    pub fn use_count(&self) -> usize {
        self.uses.len()
    }

    /// Forgets the uses since `use_count`, whose code has been thrown away.
    pub fn forget_uses(&mut self, count: usize) {
        self.uses.truncate(count);
    }

    /// Every proof that some code rests on.
    pub fn in_use(&self) -> FxHashSet<Proof> {
        let (mut seen, mut work) = (FxHashSet::default(), self.used_since(0));
        while let Some(next) = work.pop() {
            match &self.graph[next.0 as usize] {
                _ if !seen.insert(next) => {}
                Evidence::Same(other) | Evidence::Function { body: other, .. } => work.push(*other),
                Evidence::Apply(_, parts) | Evidence::Cold(_, parts) => work.extend(parts),
                Evidence::Given(..) | Evidence::Unsolved => {}
            }
        }
        seen
    }

    pub fn used_since(&self, count: usize) -> Vec<Proof> {
        self.uses[count..].iter().map(|used| used.proof).collect()
    }

    /// The instances that a proof starts with. The graph may be cyclic or much shared, so only so many are taken.
    pub fn dictionary(&self, proof: Proof) -> Dictionary {
        const MOST_INSTANCES: u32 = 64;
        self.dictionary_within(proof, &mut { MOST_INSTANCES })
    }

    fn dictionary_within(&self, proof: Proof, room: &mut u32) -> Dictionary {
        match &self.graph[proof.0 as usize] {
            Evidence::Same(other) => self.dictionary_within(*other, room),
            Evidence::Apply(Head::Global(instance), context) if *room > 0 => {
                *room -= 1;
                Dictionary::Instance(
                    *instance,
                    context.iter().map(|&part| self.dictionary_within(part, room)).collect(),
                )
            }
            _ => Dictionary::Open,
        }
    }

    /// Makes the uses since `use_count` whole terms, with no bindings.
    pub fn inline_uses(&mut self, count: usize) {
        self.uses[count..].iter_mut().for_each(|used| used.is_inline = true);
    }

    /// Has whatever depends on this scope's givens built where it is used.
    pub fn forbid_bindings(&mut self, scope: EvidenceId) {
        self.without_bindings.insert(scope);
    }

    fn level(&self, scope: EvidenceId) -> Level {
        scope.0.checked_sub(1).map_or(0, |index| self.scope_levels[index as usize])
    }

    fn deeper(&self, a: EvidenceId, b: EvidenceId) -> EvidenceId {
        if self.level(b) > self.level(a) { b } else { a }
    }

    /// The givens and quantified constraints that a proof rests on.
    fn leaves(&self, proof: Proof) -> Vec<&Evidence> {
        let (mut seen, mut work, mut leaves) = (FxHashSet::default(), vec![proof], vec![]);
        while let Some(next) = work.pop() {
            match &self.graph[next.0 as usize] {
                _ if !seen.insert(next) => {}
                Evidence::Same(other) => work.push(*other),
                Evidence::Apply(_, parts) | Evidence::Cold(_, parts) => work.extend(parts),
                leaf => leaves.push(leaf),
            }
        }
        leaves
    }

    /// A refinement and those around it, from the inside out.
    fn in_force(&self, innermost: Option<usize>) -> impl Iterator<Item = &Refinement> {
        std::iter::successors(innermost.map(|index| &self.refinements[index]), |r| Some(&self.refinements[r.outer?]))
    }

    /// The tokens on which a variable of this type and level depends, under `refinement`.
    fn tokens(&self, refinement: usize, ty: &Type, level: Level) -> Vec<Local> {
        let (mut reached, has_family, mut tokens) = (ty.free_variables(), ty.has_family(), vec![]);
        if reached.list.is_empty() && !has_family {
            return tokens;
        }
        let mut remaining: Vec<_> = self.in_force(Some(refinement)).collect();
        // An equality that is matched again says nothing new.
        remaining.reverse();
        remaining.dedup_by(|inner, outer| inner.types == outer.types);
        // `a ~ b` carries a refinement of `b` over to `a`.
        let is_reached = |refinement: &Refinement, reached: &Variables| {
            refinement.types.iter().any(|side| reached.meets(side) || has_family && side.has_family())
        };
        while let Some(position) = remaining.iter().position(|refinement| is_reached(refinement, &reached)) {
            let refinement = remaining.swap_remove(position);
            refinement.types.iter().for_each(|side| reached.add(side));
            tokens.extend((refinement.level > level).then_some(refinement.token));
        }
        tokens
    }
}

impl Checker<'_> {
    pub fn new_scope(&mut self, level: Level) -> EvidenceId {
        self.proofs.scope_levels.push(level);
        self.program.tables.evidence.push(vec![]);
        EvidenceId(self.proofs.scope_levels.len() as u32)
    }

    pub fn given_proof(&mut self, constraint: &Type, scope: EvidenceId) -> (Local, Proof) {
        let is_dictionary = !constraint.is_con(wired::implicit_parameter());
        let local = self.local_with(LocalInfo { name: "d".into(), rep: RepId::LIFTED, is_dictionary });
        (local, self.proofs.add(Evidence::Given(local, scope, constraint.clone())))
    }

    pub fn use_proof(&mut self, proof: Proof, constraint: Type) -> Expr {
        let place = self.defer(self.erroneous());
        self.proofs.uses.push(Use { place, proof, constraint, refinement: self.nesting.refinement, is_inline: false });
        Expr::Deferred(place)
    }

    pub fn closed_proof(&mut self, expr: Expr) -> Proof {
        let head = Head::Closed(self.defer(expr));
        self.proofs.apply(head, [])
    }

    /// Starts the scope of a given equality between, or among, `types`.
    pub fn refine(&mut self, token: Local, types: Vec<Type>) {
        self.proofs.refinements.push(Refinement { outer: self.nesting.refinement, token, level: self.level, types });
        self.nesting.refinement = Some(self.proofs.refinements.len() - 1);
    }

    /// The level of the innermost given that may be an equality.
    pub fn refinement_level(&self) -> Level {
        self.nesting.refinement.map_or(0, |index| self.proofs.refinements[index].level)
    }

    /// A use of a local variable. See Note [Refined variables hide their shape].
    pub fn use_term(&mut self, term: Term) -> Expr {
        match self.nesting.refinement {
            Some(refinement) if term.level < self.refinement_level() && !term.is_closed => {
                let place = self.defer(term.value);
                self.proofs.refined_uses.push((place, refinement, term.ty, term.level));
                Expr::Deferred(place)
            }
            _ => term.value,
        }
    }

    /// The evidence for the equalities of a constructor that is built here. See Note [Refined variables hide their shape].
    pub fn equality_token(&mut self) -> Arg {
        let mut tokens: Vec<_> = self.proofs.in_force(self.nesting.refinement).map(|it| it.token).collect();
        let tables = &self.program.tables;
        // Starting from a variable makes the usual case an atom, so that the constructor needs no thunk.
        let first = tokens.iter().position(|&token| tables[tables[token].rep] == Rep::Token);
        let value = first.map_or(Expr::Literal(Literal::Token), |position| var(tokens.remove(position)));
        let start = self.unlifted(value, Rep::Token);
        tokens.into_iter().fold(start, |inner, token| {
            let rep = inner.rep;
            Arg { value: Expr::Prim(PrimOp::Refine, vec![self.argument(token), inner], rep), rep }
        })
    }

    fn wrap_in_refinements(&mut self, place: ExprId, tokens: Vec<Local>, rep: RepId) {
        for token in tokens {
            let value = std::mem::replace(&mut self.program.tables[place], Expr::List(vec![]));
            let arguments = vec![self.argument(token), Arg { value, rep }];
            self.program.tables[place] = Expr::Prim(PrimOp::Refine, arguments, rep);
        }
    }

    /// Fills in every use of evidence. See Note [Evidence is placed last].
    pub fn finish_evidence(&mut self) {
        for (place, refinement, ty, level) in std::mem::take(&mut self.proofs.refined_uses) {
            let tokens = self.proofs.tokens(refinement, &ty, level);
            if let Some(rep) = self.known_rep(&ty).filter(|_| !tokens.is_empty()) {
                let rep = self.fixed_rep(rep);
                self.wrap_in_refinements(place, tokens, rep);
            }
        }
        let states = vec![State::Unvisited; self.proofs.graph.len()];
        let mut placer = Placer { checker: self, states, shared: FxHashMap::default(), recursive: vec![] };
        for used in std::mem::take(&mut placer.checker.proofs.uses) {
            let expr = if used.is_inline { placer.inline(used.proof, &mut vec![]) } else { placer.expr(used.proof) };
            let checker = &mut *placer.checker;
            checker.program.tables[used.place] = expr;
            if let Some(refinement) = used.refinement {
                let is_equality = checker.may_hold_equality(&used.constraint);
                let proofs = &checker.proofs;
                let tokens_of = |leaf: &Evidence| match leaf {
                    Evidence::Given(_, scope, ty) => proofs.tokens(refinement, ty, proofs.level(*scope)),
                    _ => vec![],
                };
                let mut tokens: Vec<_> = proofs.leaves(used.proof).into_iter().flat_map(tokens_of).collect();
                if is_equality {
                    tokens.extend(proofs.tokens(refinement, &used.constraint, 0));
                }
                tokens.sort_unstable();
                tokens.dedup();
                checker.wrap_in_refinements(used.place, tokens, RepId::LIFTED);
            }
        }
        for scope in placer.recursive {
            let groups = &mut self.program.tables[scope];
            let bindings = groups.drain(..).flat_map(|group| group.bindings).collect();
            groups.push(Group { is_recursive: true, bindings });
        }
        let constants = std::mem::take(&mut self.program.tables[TOP_SCOPE]);
        self.program.bindings.extend(constants.into_iter().flat_map(|group| group.bindings));
    }
}

/// A variable that holds some evidence, and the scope that binds it.
type Placed = (Var, EvidenceId);

#[derive(Clone, Copy)]
enum State {
    Unvisited,
    InProgress,
    Placed(Placed),
}

struct Placer<'c, 'a> {
    checker: &'c mut Checker<'a>,
    states: Vec<State>,
    shared: FxHashMap<(Head, Vec<Var>), Placed>,
    recursive: Vec<EvidenceId>,
}

impl Placer<'_, '_> {
    fn evidence(&self, proof: Proof) -> Evidence {
        self.checker.proofs.graph[proof.0 as usize].clone()
    }

    fn scope_of(&self, proof: Proof) -> EvidenceId {
        let proofs = &self.checker.proofs;
        proofs.leaves(proof).into_iter().fold(TOP_SCOPE, |deepest, leaf| match leaf {
            Evidence::Given(_, scope, _) | Evidence::Function { outer: scope, .. } => proofs.deeper(deepest, *scope),
            _ => deepest,
        })
    }

    fn expr(&mut self, proof: Proof) -> Expr {
        let forbidden = &self.checker.proofs.without_bindings;
        match self.evidence(proof) {
            _ if !forbidden.is_empty() && forbidden.contains(&self.scope_of(proof)) => self.inline(proof, &mut vec![]),
            Evidence::Cold(..) if self.scope_of(proof) != TOP_SCOPE => self.inline(proof, &mut vec![]),
            _ => Expr::Var(self.place(proof).0),
        }
    }

    fn inline(&mut self, proof: Proof, path: &mut Vec<Proof>) -> Expr {
        match self.evidence(proof) {
            Evidence::Same(other) => self.inline(other, path),
            Evidence::Apply(head, parts) | Evidence::Cold(head, parts) if !path.contains(&proof) => {
                path.push(proof);
                let parts = parts.into_iter().map(|part| self.inline(part, path)).collect();
                path.pop();
                self.build(head, parts)
            }
            Evidence::Function { givens, inner, body, .. } if !path.contains(&proof) => {
                path.push(proof);
                let body = Expr::Evidence(inner, Box::new(self.inline(body, path)));
                path.pop();
                lambda(givens, body)
            }
            _ => Expr::Var(self.place(proof).0),
        }
    }

    fn build(&mut self, head: Head, mut parts: Vec<Expr>) -> Expr {
        match head {
            Head::Global(name) => call(name, parts),
            Head::Con(name) => self.checker.con(name, parts),
            Head::Closed(expr) => app(Expr::Deferred(expr), parts),
            Head::Call => app(parts.remove(0), parts),
            Head::List => Expr::List(parts),
            Head::Select(class, field) => {
                let layout = self.checker.env.layout(class);
                if layout.sort == ConstructorSort::Dictionary {
                    return Expr::Select(layout, field, Box::new(parts.remove(0)));
                }
                let local = self.checker.local();
                let fields = vec![(field, bind(local))];
                let pattern = ConPattern { constructor: layout, evidence: vec![], derived: None, fields };
                case(lifted(parts.remove(0)), [(Pattern::Con(Box::new(pattern)), var(local))])
            }
        }
    }

    fn variable(&mut self, scope: EvidenceId) -> Placed {
        if scope == TOP_SCOPE {
            return (Var::Global(self.checker.generated_name("$dict")), scope);
        }
        let info = LocalInfo { name: "d".into(), rep: RepId::LIFTED, is_dictionary: true };
        (Var::Local(self.checker.local_with(info)), scope)
    }

    /// Binds `rhs` to the variable that a cycle has already chosen for `proof`, or else to a new one.
    fn bind(&mut self, proof: Proof, scope: EvidenceId, rhs: Expr) -> Placed {
        let (var, scope) = match self.states[proof.0 as usize] {
            State::Placed(placed) => placed,
            _ => self.variable(scope),
        };
        let bindings = vec![Binding::Value { var, rhs, inline: None }];
        self.checker.program.tables[scope].push(Group { is_recursive: false, bindings });
        (var, scope)
    }

    fn place(&mut self, proof: Proof) -> Placed {
        let placed = match (self.states[proof.0 as usize], self.evidence(proof)) {
            (State::Placed(placed), _) => placed,
            (_, Evidence::Same(other)) => self.place(other),
            (_, Evidence::Given(local, scope, _)) => (Var::Local(local), scope),
            (_, Evidence::Apply(Head::Global(name), parts)) if parts.is_empty() => (Var::Global(name), TOP_SCOPE),
            (State::InProgress, _) => {
                let scope = self.scope_of(proof);
                self.recursive.push(scope);
                self.variable(scope)
            }
            (State::Unvisited, evidence) => {
                self.states[proof.0 as usize] = State::InProgress;
                with_stack(|| self.place_compound(proof, evidence))
            }
        };
        self.states[proof.0 as usize] = State::Placed(placed);
        placed
    }

    fn place_compound(&mut self, proof: Proof, evidence: Evidence) -> Placed {
        match evidence {
            Evidence::Apply(head, parts) | Evidence::Cold(head, parts) => {
                let (vars, scopes): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| self.place(part)).unzip();
                let key = (head, vars);
                if let (State::InProgress, Some(placed)) = (self.states[proof.0 as usize], self.shared.get(&key)) {
                    return *placed;
                }
                let scope = scopes.into_iter().fold(TOP_SCOPE, |a, b| self.checker.proofs.deeper(a, b));
                let rhs = self.build(head, key.1.iter().copied().map(Expr::Var).collect());
                let placed = self.bind(proof, scope, rhs);
                self.shared.insert(key, placed);
                placed
            }
            Evidence::Function { givens, inner, body, outer } => {
                let body = Expr::Evidence(inner, Box::new(self.expr(body)));
                self.bind(proof, outer, lambda(givens, body))
            }
            _ => {
                let text = "a constraint could not be solved".into();
                self.bind(proof, TOP_SCOPE, Expr::Failure { function: known::deferred_type_error(), span: None, text })
            }
        }
    }
}
