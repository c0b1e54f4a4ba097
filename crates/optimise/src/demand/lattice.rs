//! The algebra of demands: `both` for two uses that happen, and `either` for two of which one does.

use rhc_core::{Arena, Demand, Outcome, Shape, Var};

pub const ABSENT: Demand = Demand { is_strict: false, shape: Shape::Absent };
pub const LAZY: Demand = Demand { is_strict: false, shape: Shape::Any };
/// The demand that a diverging path puts on what it does not mention.
pub const BOTTOM: Demand = Demand { is_strict: true, shape: Shape::Absent };

#[derive(Clone, Copy, PartialEq)]
pub enum Combine {
    Both,
    Either,
}

pub fn combine<'a>(arena: &'a Arena, how: Combine, a: Demand<'a>, b: Demand<'a>) -> Demand<'a> {
    match how {
        Combine::Either if a == BOTTOM => b,
        Combine::Either if b == BOTTOM => a,
        Combine::Either if a.is_strict && b.is_strict => {
            Demand { is_strict: true, shape: shapes(arena, how, a.shape, b.shape) }
        }
        Combine::Either => lazy(arena, Demand { is_strict: false, shape: shapes(arena, how, a.shape, b.shape) }),
        Combine::Both => Demand { is_strict: a.is_strict || b.is_strict, shape: shapes(arena, how, a.shape, b.shape) },
    }
}

pub fn shapes<'a>(arena: &'a Arena, how: Combine, a: Shape<'a>, b: Shape<'a>) -> Shape<'a> {
    match (a, b) {
        (Shape::Product { con, fields, boxed }, other) | (other, Shape::Product { con, fields, boxed }) => {
            let (theirs, uniform, is_boxed) = match other {
                Shape::Product { con: same, fields, boxed } if same == con => (fields, ABSENT, boxed),
                Shape::Absent | Shape::Head => (&[][..], ABSENT, false),
                Shape::Fields => (&[][..], LAZY, false),
                Shape::Any => (&[][..], LAZY, true),
                Shape::Product { .. } | Shape::Call { .. } => return Shape::Any,
            };
            let field = |(index, &ours)| combine(arena, how, ours, theirs.get(index).copied().unwrap_or(uniform));
            Shape::Product {
                con,
                fields: arena.collect(fields.iter().enumerate().map(field)),
                boxed: boxed || is_boxed,
            }
        }
        (Shape::Call { args: a, once: first }, Shape::Call { args: b, once: second }) => {
            Shape::Call { args: a.min(b), once: first && second && how == Combine::Either }
        }
        (Shape::Absent, other) | (other, Shape::Absent) | (Shape::Head, other) | (other, Shape::Head) => other,
        (Shape::Fields, Shape::Fields) => Shape::Fields,
        _ => Shape::Any,
    }
}

fn map<'a>(arena: &'a Arena, demand: Demand<'a>, change: &impl Fn(Demand<'a>) -> Demand<'a>) -> Demand<'a> {
    let shape = match demand.shape {
        Shape::Product { con, fields, boxed } => {
            Shape::Product { con, fields: arena.collect(fields.iter().map(|&field| map(arena, field, change))), boxed }
        }
        shape => shape,
    };
    change(Demand { shape, ..demand })
}

/// The use may not happen.
pub fn lazy<'a>(arena: &'a Arena, demand: Demand<'a>) -> Demand<'a> {
    map(arena, demand, &|it| Demand { is_strict: false, ..it })
}

/// The use may happen any number of times.
pub fn repeated<'a>(arena: &'a Arena, demand: Demand<'a>) -> Demand<'a> {
    map(arena, demand, &|it| match it.shape {
        Shape::Call { args, .. } => Demand { is_strict: false, shape: Shape::Call { args, once: false } },
        _ => Demand { is_strict: false, ..it },
    })
}

/// On the way to an error, building a box again costs nothing that matters.
fn without_boxes<'a>(arena: &'a Arena, demand: Demand<'a>) -> Demand<'a> {
    map(arena, demand, &|it| match it.shape {
        Shape::Any => Demand { shape: Shape::Fields, ..it },
        Shape::Product { con, fields, .. } => Demand { shape: Shape::Product { con, fields, boxed: false }, ..it },
        _ => it,
    })
}

/// What evaluating an expression does.
#[derive(Clone, PartialEq)]
pub struct Usage<'a> {
    /// Sorted by variable.
    pub demands: Vec<(Var, Demand<'a>)>,
    pub outcome: Outcome,
    pub has_effects: bool,
}

impl<'a> Usage<'a> {
    pub fn new(outcome: Outcome) -> Self {
        Self { demands: vec![], outcome, has_effects: outcome == Outcome::Throws }
    }

    pub fn nothing() -> Self {
        Self::new(Outcome::MayReturn)
    }

    fn unmentioned(&self) -> Demand<'a> {
        if self.outcome == Outcome::Diverges { BOTTOM } else { ABSENT }
    }

    /// Ends the scope of `var`.
    pub fn take(&mut self, var: Var) -> Demand<'a> {
        match self.demands.binary_search_by_key(&var, |entry| entry.0) {
            Ok(index) => self.demands.remove(index).1,
            Err(_) => self.unmentioned(),
        }
    }

    pub fn add(&mut self, arena: &'a Arena, var: Var, demand: Demand<'a>) {
        match self.demands.binary_search_by_key(&var, |entry| entry.0) {
            Ok(index) => self.demands[index].1 = combine(arena, Combine::Both, self.demands[index].1, demand),
            Err(index) => self.demands.insert(index, (var, combine(arena, Combine::Both, self.unmentioned(), demand))),
        }
    }

    pub fn both(&mut self, arena: &'a Arena, mut other: Self) {
        if other.demands.len() > self.demands.len() {
            std::mem::swap(self, &mut other);
        }
        other.demands.iter().for_each(|&(var, demand)| self.add(arena, var, demand));
        if other.outcome == Outcome::Diverges {
            self.demands.iter_mut().for_each(|(_, demand)| demand.is_strict = true);
        }
        self.outcome = self.outcome.min(other.outcome);
        self.has_effects |= other.has_effects;
    }

    pub fn either(self, arena: &'a Arena, other: Self) -> Self {
        let of = |usage: &Self, index: Option<usize>| match index {
            Some(index) if usage.outcome != Outcome::MayReturn => without_boxes(arena, usage.demands[index].1),
            Some(index) => usage.demands[index].1,
            None => usage.unmentioned(),
        };
        let mut demands = Vec::with_capacity(self.demands.len().max(other.demands.len()));
        let (mut ours, mut theirs) = (0, 0);
        while let Some(var) =
            [self.demands.get(ours), other.demands.get(theirs)].into_iter().flatten().map(|it| it.0).min()
        {
            let next = |usage: &Self, index: &mut usize| {
                usage.demands.get(*index).filter(|entry| entry.0 == var)?;
                Some(std::mem::replace(index, *index + 1))
            };
            let (a, b) = (of(&self, next(&self, &mut ours)), of(&other, next(&other, &mut theirs)));
            demands.push((var, combine(arena, Combine::Either, a, b)));
        }
        Self { demands, outcome: self.outcome.max(other.outcome), has_effects: self.has_effects || other.has_effects }
    }

    /// The usage of a thunk or function that holds the expression. `change` is `lazy` or `repeated`.
    pub fn suspended(mut self, arena: &'a Arena, change: fn(&'a Arena, Demand<'a>) -> Demand<'a>) -> Self {
        self.demands.iter_mut().for_each(|(_, demand)| *demand = change(arena, *demand));
        Self { demands: self.demands, ..Self::nothing() }
    }

    /// Keeps how much of each variable is used, but not which constructor it has.
    pub fn forget_products(&mut self) {
        for (_, demand) in &mut self.demands {
            if let Shape::Product { boxed, .. } = demand.shape {
                demand.shape = if boxed { Shape::Any } else { Shape::Fields };
            }
        }
    }

    /// What follows visible I/O is not surely reached: the I/O may throw first.
    pub fn after_effects(self, arena: &'a Arena) -> Self {
        let outcome = self.outcome.max(Outcome::Throws);
        Self { outcome, has_effects: true, ..self.suspended(arena, lazy) }
    }
}
