//! Constraints, where they come from, and the implications that they are nested in.

use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Wanted {
    pub goal: Goal,
    pub origin: Origin,
    /// The level of any metavariable that solving it makes.
    pub level: Level,
}

#[derive(Clone)]
pub(crate) enum Goal {
    Equal(Type, Type),
    Coercible(Type, Type),
    /// Anything of kind `Constraint`.
    Holds(Type, Proof),
    /// Never solved: a typed hole, or a wildcard in a signature, to be reported when its type is known.
    Hole(Rc<Hole>),
}

pub(crate) struct Hole {
    pub name: Symbol,
    pub ty: Type,
    /// For an expression, the variables that might fill it.
    pub candidates: Option<Vec<(Symbol, Type)>>,
}

#[derive(Clone)]
pub(crate) struct Origin {
    pub span: Span,
    pub reason: Reason,
    /// Under `-fdefer-type-errors`, the expression to replace if this cannot be solved.
    pub blame: Option<ExprId>,
}

#[derive(Clone)]
pub(crate) enum Reason {
    /// A use of an overloaded name.
    Use(Symbol),
    /// Overloaded syntax or a declaration, as a noun phrase.
    Syntax(&'static str),
    /// The whole types of which an equality is a part.
    Mismatch {
        actual: Type,
        expected: Type,
        source: Option<(Span, Demand)>,
    },
    /// As `Mismatch`, for the kinds of a written type.
    Kind {
        ty: Type,
        actual: Type,
        expected: Type,
    },
    /// A variable of some multiplicity is not used as that allows.
    Usage(Symbol),
    Deriving,
    /// The check that this signature could ever be used.
    Ambiguity(Type),
    /// A constraint that was reduced to this one.
    Reduced(Rc<Reduction>),
}

/// What made a type the expected one.
#[derive(Clone, Copy)]
pub(crate) enum Demand {
    /// A function, by its argument's position from 1.
    Argument(usize),
    Signature,
}

pub(crate) struct Reduction {
    pub constraint: Type,
    pub origin: Origin,
    pub depth: u32,
}

impl Origin {
    pub fn reduced(&self, constraint: &Type) -> Self {
        let reduction = Reduction { constraint: constraint.clone(), origin: self.clone(), depth: self.depth() + 1 };
        Self { span: self.span, reason: Reason::Reduced(Rc::new(reduction)), blame: self.blame }
    }

    pub fn depth(&self) -> u32 {
        match &self.reason {
            Reason::Reduced(reduction) => reduction.depth,
            _ => 0,
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Wanteds {
    pub simple: Vec<Wanted>,
    pub implications: Vec<Implication>,
}

/// Constraints that may use some givens. With no givens none is needed: levels alone keep skolems from escaping.
#[derive(Clone)]
pub(crate) struct Implication {
    pub level: Level,
    pub givens: Vec<Given>,
    pub scope: EvidenceId,
    /// Whether the givens say something about types from outside, as of the last attempt to solve it.
    pub has_equalities: bool,
    pub wanted: Wanteds,
}

#[derive(Clone)]
pub(crate) enum Given {
    Equal(Type, Type),
    Holds(Type, Proof),
}

impl Wanteds {
    pub fn is_empty(&self) -> bool {
        self.simple.is_empty() && self.implications.is_empty()
    }

    pub fn append(&mut self, mut other: Self) {
        // Moving the shorter list keeps deep nesting linear.
        if self.is_empty() {
            *self = other;
        } else {
            self.simple.append(&mut other.simple);
            self.implications.append(&mut other.implications);
        }
    }

    /// Visits every simple constraint, or only those that are not under a given equality.
    pub fn for_each<'a>(&'a self, past_equalities: bool, visit: &mut impl FnMut(&'a Wanted)) {
        self.simple.iter().for_each(&mut *visit);
        for implication in self.implications.iter().filter(|inner| past_equalities || !inner.has_equalities) {
            with_stack(|| implication.wanted.for_each(past_equalities, visit));
        }
    }
}

impl Goal {
    pub fn for_each_type(&self, mut visit: impl FnMut(&Type)) {
        match self {
            Self::Equal(a, b) | Self::Coercible(a, b) => [a, b].into_iter().for_each(visit),
            Self::Holds(constraint, _) => visit(constraint),
            Self::Hole(_) => {}
        }
    }
}

/// The implications around the place that is being checked.
#[derive(Default)]
pub(crate) struct Nesting {
    open: Vec<Open>,
    /// The innermost entry of `Proofs::refinements` that is in force.
    pub refinement: Option<usize>,
    pub blame: Option<ExprId>,
    /// The type that is being checked against, and the place that asked for it.
    pub demand: Option<(Type, Span, Demand)>,
}

struct Open {
    /// How many simple constraints and implications were waiting when this one opened.
    start: (usize, usize),
    touchable: Level,
    refinement: Option<usize>,
    givens: Vec<Given>,
    scope: Option<EvidenceId>,
}

/// How many implications are open.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mark(usize);

impl Checker<'_> {
    pub fn origin(&self, span: Span, reason: Reason) -> Origin {
        Origin { span, reason, blame: self.nesting.blame }
    }

    /// Runs `check`, marking `span` too in any mismatch with `ty`.
    pub fn demanding<T>(&mut self, ty: &Type, span: Span, demand: Demand, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.nesting.demand.replace((ty.clone(), span, demand));
        let result = check(self);
        self.nesting.demand = outer;
        result
    }

    /// The place that asked for this very type.
    pub fn source_of(&self, expected: &Type) -> Option<(Span, Demand)> {
        self.nesting
            .demand
            .as_ref()
            .filter(|(ty, ..)| ty.is_same_node(expected))
            .map(|&(_, span, demand)| (span, demand))
    }

    pub fn emit(&mut self, goal: Goal, origin: Origin) {
        self.wanted.simple.push(Wanted { goal, origin, level: self.level });
    }

    /// Asks for a constraint, and gives the expression that will be its evidence.
    pub fn want(&mut self, constraint: Type, span: Span, reason: Reason) -> Expr {
        let proof = self.proofs.add(Evidence::Unsolved);
        self.emit(Goal::Holds(constraint.clone(), proof), self.origin(span, reason));
        self.use_proof(proof, constraint)
    }

    /// Asks for a class whose only parameter is `ty`.
    pub fn want_class(&mut self, class: Name, ty: &Type, span: Span, reason: Reason) -> Expr {
        self.want(Type::con(class, vec![ty.clone()]), span, reason)
    }

    /// Runs `action`, and gives the constraints that it emitted instead of keeping them.
    pub fn capture<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> (T, Wanteds) {
        let outer = std::mem::take(&mut self.wanted);
        let result = action(self);
        (result, std::mem::replace(&mut self.wanted, outer))
    }

    pub fn mark(&self) -> Mark {
        Mark(self.nesting.open.len())
    }

    /// Goes one level deeper. Skolems and givens made until the matching `leave` belong to this level.
    pub fn enter(&mut self) {
        let start = (self.wanted.simple.len(), self.wanted.implications.len());
        let (touchable, refinement) = (self.touchable, self.nesting.refinement);
        self.nesting.open.push(Open { start, touchable, refinement, givens: vec![], scope: None });
        self.level += 1;
        self.touchable = self.level;
    }

    /// Gives the evidence bindings of the level, if it had givens.
    pub fn leave(&mut self) -> Option<EvidenceId> {
        let Open { start, touchable, refinement, givens, scope } = self.nesting.open.pop()?;
        if let Some(scope) = scope {
            let (simple, implications) = (&mut self.wanted.simple, &mut self.wanted.implications);
            let wanted = Wanteds { simple: simple.split_off(start.0), implications: implications.split_off(start.1) };
            if !wanted.is_empty() {
                let has_equalities = refinement != self.nesting.refinement;
                self.wanted.implications.push(Implication { level: self.level, givens, scope, has_equalities, wanted });
            }
        }
        (self.level, self.touchable, self.nesting.refinement) = (self.level - 1, touchable, refinement);
        scope
    }

    pub fn leave_to(&mut self, mark: Mark) {
        while self.nesting.open.len() > mark.0 {
            self.leave();
        }
    }

    /// Leaves a level whose dictionaries are the parameters of `body`.
    pub fn leave_around(&mut self, dictionaries: Vec<Local>, body: Expr) -> Expr {
        match self.leave() {
            Some(scope) => lambda(dictionaries, Expr::Evidence(scope, Box::new(body))),
            None => body,
        }
    }

    /// The evidence bindings of the innermost level.
    pub fn current_scope(&mut self) -> EvidenceId {
        let scope = self.nesting.open.last().and_then(|open| open.scope).unwrap_or_else(|| self.new_scope(self.level));
        self.nesting.open.last_mut().into_iter().for_each(|open| open.scope = Some(scope));
        scope
    }

    fn add_given(&mut self, given: Given) {
        self.current_scope();
        self.nesting.open.last_mut().expect("givens are made inside a level").givens.push(given);
    }

    /// Makes a constraint a given of the innermost level, and gives the variable for its dictionary.
    pub fn assume(&mut self, constraint: Type) -> Local {
        let scope = self.current_scope();
        let (local, proof) = self.given_proof(&constraint, scope);
        if self.may_hold_equality(&constraint) {
            self.refine(local, vec![constraint.clone()]);
        }
        self.add_given(Given::Holds(constraint, proof));
        local
    }

    pub fn assume_all(&mut self, context: &[Type], arguments: &[Type]) -> Vec<Local> {
        context.iter().map(|constraint| self.assume(constraint.instantiate(arguments))).collect()
    }

    /// Makes a constructor's equalities givens of the innermost level, and gives the variable for their token.
    pub fn assume_equal(&mut self, equalities: Vec<(Type, Type)>) -> Local {
        let rep = self.fixed_rep(Rep::Token);
        let token = self.local_of(rep);
        self.refine(token, equalities.iter().flat_map(|(a, b)| [a.clone(), b.clone()]).collect());
        equalities.into_iter().for_each(|(a, b)| self.add_given(Given::Equal(a, b)));
        token
    }

    /// The givens of every open level, outermost first.
    pub fn enclosing_givens(&self) -> Vec<Given> {
        self.nesting.open.iter().flat_map(|open| open.givens.iter().cloned()).collect()
    }

    pub fn innermost_givens(&self) -> &[Given] {
        self.nesting.open.last().map_or(&[], |open| &open.givens)
    }

    /// The givens of the innermost levels that may hold equalities, outermost first. About `most` are taken.
    pub fn innermost_equalities(&self, most: usize) -> Vec<Given> {
        let (mut inner, mut givens) = (self.nesting.refinement, vec![]);
        for open in self.nesting.open.iter().rev() {
            if inner.is_none() || givens.len() >= most {
                break;
            }
            if std::mem::replace(&mut inner, open.refinement) != open.refinement {
                givens.extend(open.givens.iter().rev().cloned());
            }
        }
        givens.reverse();
        givens
    }

    /// Whether a constraint is an equality or has one among its superclasses.
    pub fn may_hold_equality(&mut self, constraint: &Type) -> bool {
        let constraint = constraint.head_normal();
        let (name, arguments) = match constraint.shape() {
            Shape::Con(name, arguments) => (*name, arguments),
            Shape::Forall(_, body) | Shape::Qualified(_, body) => return self.may_hold_equality(body),
            shape => return matches!(shape, Shape::Family(..)),
        };
        if [wired::equality(), wired::heterogeneous_equality(), wired::coercible()].contains(&name) {
            return true;
        }
        if let Some(&known) = self.solver.classes_with_equalities.get(&name) {
            return known;
        }
        // The provisional answer ends a cycle of superclasses.
        self.solver.classes_with_equalities.insert(name, false);
        let tycon = self.env.tycon(name);
        let superclasses = tycon.as_class().map_or(&[][..], |class| &class.superclasses);
        let found = superclasses.iter().any(|parent| self.may_hold_equality(&parent.instantiate(arguments)));
        if superclasses.iter().all(|parent| parent.as_con().is_some()) {
            self.solver.classes_with_equalities.insert(name, found);
        } else {
            self.solver.classes_with_equalities.remove(&name);
        }
        found
    }
}
