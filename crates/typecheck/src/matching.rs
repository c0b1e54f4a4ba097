//! Matching and unification that fill no metavariable, for choosing instances and family equations.

use crate::environment::Environment;
use crate::prelude::*;

/// One-way matching of patterns under a telescope against types.
#[derive(Clone)]
pub(crate) struct Matcher<'e, 'a> {
    env: &'e Environment<'a>,
    binders: &'e [Binder],
    pub found: Vec<Option<Type>>,
}

impl<'e, 'a> Matcher<'e, 'a> {
    pub fn new(env: &'e Environment<'a>, binders: &'e [Binder]) -> Self {
        Self { env, binders, found: vec![None; binders.len()] }
    }

    pub fn all(&mut self, patterns: &[Type], types: &[Type]) -> bool {
        patterns.len() == types.len() && patterns.iter().zip(types).all(|(pattern, ty)| self.one(pattern, ty))
    }

    pub fn one(&mut self, pattern: &Type, ty: &Type) -> bool {
        self.under(self.binders.len(), pattern, ty)
    }

    /// `visible` is how many of the binders the pattern is under.
    fn under(&mut self, visible: usize, pattern: &Type, ty: &Type) -> bool {
        match (pattern.view(), ty.view()) {
            _ if pattern.loose() == 0 => pattern == ty,
            (Shape::Bound(index), _) => {
                let position = visible - 1 - *index as usize;
                if let Some(earlier) = &self.found[position] {
                    return earlier == ty;
                }
                self.found[position] = Some(ty.clone());
                // A kind variable may occur nowhere else. Any other kind is settled by the surrounding constructor.
                let kind = &self.binders[position].kind;
                if kind.loose() > 0 {
                    let before = self.found.clone();
                    if !self.under(position, kind, &self.env.kind_of(ty)) {
                        self.found = before;
                    }
                }
                true
            }
            (Shape::Con(a, patterns), Shape::Con(b, types)) | (Shape::Family(a, patterns), Shape::Family(b, types)) => {
                a == b
                    && patterns.len() == types.len()
                    && with_stack(|| patterns.iter().zip(types).all(|(pattern, ty)| self.under(visible, pattern, ty)))
            }
            (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => {
                (n.as_meta().is_some() && m.loose() == 0 || self.under(visible, m, n))
                    && self.with_kind(visible, a, b)
                    && self.with_kind(visible, x, y)
            }
            (Shape::App(function, argument), _) => self.env.split_application(ty).is_some_and(|(head, last)| {
                self.under(visible, function, &head) && self.with_kind(visible, argument, &last)
            }),
            (Shape::Con(..) | Shape::Fun(..), Shape::App(..)) => {
                let normal = ty.head_normal();
                !matches!(normal.shape(), Shape::App(..)) && self.under(visible, pattern, &normal)
            }
            _ => false,
        }
    }

    /// Matches at a place that does not fix the kind, as the argument of `f a` does not.
    fn with_kind(&mut self, visible: usize, pattern: &Type, ty: &Type) -> bool {
        let Shape::Bound(index) = pattern.view() else { return self.under(visible, pattern, ty) };
        let position = visible - 1 - *index as usize;
        let (wanted, actual) = (&self.binders[position].kind, self.env.kind_of(ty));
        let is_undecided = actual.has_unfilled_meta() || actual.has_family() || actual.as_skolem().is_some();
        (self.under(position, wanted, &actual) || is_undecided && wanted.is_star()) && self.under(visible, pattern, ty)
    }

    /// The types for the binders. What the patterns did not mention is made by `missing`.
    pub fn finish(self, mut missing: impl FnMut(&Binder, Type) -> Type) -> Vec<Type> {
        let mut types = Vec::with_capacity(self.found.len());
        for (found, binder) in self.found.into_iter().zip(self.binders) {
            let ty = found.unwrap_or_else(|| missing(binder, binder.kind.instantiate(&types)));
            types.push(ty);
        }
        types
    }
}

/// Unification in which chosen variables may stand for anything, and so may an application of a family.
pub(crate) struct Unifier<'e, 'a> {
    env: &'e Environment<'a>,
    can_bind: &'e dyn Fn(&Type) -> bool,
    /// What each variable or family application stands for.
    bindings: Vec<(Type, Type)>,
    /// False if the types are only possibly equal: through a family, or as infinite types.
    pub is_certain: bool,
    pub is_infinite: bool,
}

impl<'e, 'a> Unifier<'e, 'a> {
    pub fn new(env: &'e Environment<'a>, can_bind: &'e dyn Fn(&Type) -> bool) -> Self {
        Self { env, can_bind, bindings: vec![], is_certain: true, is_infinite: false }
    }

    /// Every variable may be bound.
    pub fn free(env: &'e Environment<'a>) -> Self {
        Self::new(env, &|_| true)
    }

    /// False if the types are apart.
    pub fn all(&mut self, left: &[Type], right: &[Type]) -> bool {
        left.iter().zip(right).all(|(left, right)| self.one(left, right))
    }

    /// Whether two right sides could be equal, knowing only the injectivity of the families in them.
    pub fn injectively(&mut self, left: &Type, right: &Type) -> bool {
        match (left.view(), right.view()) {
            (Shape::Family(a, xs), Shape::Family(b, ys)) if a == b => {
                let tycon = self.env.tycon(*a);
                let flags = tycon.as_family().map_or(&[][..], |family| &family.injective);
                xs.iter().zip(ys).zip(flags).all(|((x, y), is_injective)| !is_injective || self.injectively(x, y))
            }
            (Shape::Family(..), _) | (_, Shape::Family(..)) => true,
            (Shape::Con(a, xs), Shape::Con(b, ys)) => a == b && xs.iter().zip(ys).all(|(x, y)| self.injectively(x, y)),
            (Shape::Fun(_, a, x), Shape::Fun(_, b, y)) => self.injectively(a, b) && self.injectively(x, y),
            (Shape::App(f, x), Shape::App(g, y)) => self.injectively(f, g) && self.injectively(x, y),
            _ => self.one(left, right),
        }
    }

    fn lookup(&self, ty: &Type) -> Option<Type> {
        let is_key = matches!(ty.view(), Shape::Skolem(_) | Shape::Meta(_) | Shape::Family(..));
        self.bindings.iter().find(|(key, _)| is_key && key == ty).map(|(_, value)| value.clone())
    }

    /// Applies the bindings of variables.
    pub fn apply(&self, ty: &Type) -> Type {
        let ty = ty.resolved();
        match self.lookup(ty) {
            Some(value) if ty.variable_id().is_some() => self.apply(&value),
            _ => ty.map_children(|part, _| self.apply(part)),
        }
    }

    fn occurs(&self, key: &Type, ty: &Type) -> bool {
        let flags = Flags::VARIABLE.or(Flags::FAMILY);
        ty.any(flags, &mut |part| part == key || self.lookup(part).is_some_and(|value| self.occurs(key, &value)))
    }

    fn bind(&mut self, key: &Type, ty: &Type) -> bool {
        if self.occurs(key, ty) {
            (self.is_certain, self.is_infinite) = (false, key.variable_id().is_some() && !ty.has_family());
            return true;
        }
        self.bindings.push((key.clone(), ty.clone()));
        self.is_certain &= key.variable_id().is_some();
        self.one(&self.env.kind_of(key), &self.env.kind_of(ty))
    }

    pub fn one(&mut self, left: &Type, right: &Type) -> bool {
        if let Some(value) = self.lookup(left) {
            return self.one(&value, right);
        }
        if let Some(value) = self.lookup(right) {
            return self.one(left, &value);
        }
        match (left.view(), right.view()) {
            _ if left == right => true,
            (Shape::Skolem(_) | Shape::Meta(_), _) if (self.can_bind)(left) => self.bind(left, right),
            (_, Shape::Skolem(_) | Shape::Meta(_)) if (self.can_bind)(right) => self.bind(right, left),
            (Shape::Family(..), _) => self.bind(left, right),
            (_, Shape::Family(..)) => self.bind(right, left),
            (Shape::Con(a, xs), Shape::Con(b, ys)) => a == b && xs.len() == ys.len() && with_stack(|| self.all(xs, ys)),
            (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => self.one(m, n) && self.one(a, b) && self.one(x, y),
            (Shape::App(..), _) | (_, Shape::App(..)) => {
                match (self.env.split_application(left), self.env.split_application(right)) {
                    (Some((f, x)), Some((g, y))) => self.one(&f, &g) && self.one(&x, &y),
                    _ => false,
                }
            }
            _ => false,
        }
    }
}

impl Checker<'_> {
    /// Matches patterns under a telescope. A variable that they do not mention becomes a metavariable.
    pub fn match_types(&self, binders: &[Binder], patterns: &[Type], types: &[Type]) -> Option<Vec<Type>> {
        let mut matcher = Matcher::new(&self.env, binders);
        let fresh = |binder: &Binder, kind| self.meta_at(self.level, Flavour::Monotype, binder.name, kind);
        matcher.all(patterns, types).then(|| matcher.finish(fresh))
    }

    /// Patterns with new skolems for their variables, and those skolems.
    pub fn freshen(&self, binders: &[Binder], patterns: &[Type]) -> (Vec<Type>, Vec<Type>) {
        let skolems = self.skolems_for(binders, Span::default());
        (instantiate_all(patterns, &skolems), skolems)
    }
}

pub(crate) fn instantiate_all(types: &[Type], arguments: &[Type]) -> Vec<Type> {
    types.iter().map(|ty| ty.instantiate(arguments)).collect()
}
