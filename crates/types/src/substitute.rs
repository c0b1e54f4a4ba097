//! Walking and rebuilding types: opening and closing binders, zonking, and free variables.

use crate::{Binder, Definition, Flags, Shape, Type, Visibility};
use rhc_span::with_stack;
use rustc_hash::{FxHashMap, FxHashSet};

impl Type {
    /// This node with each direct part replaced. `change` is told how many binders the node puts around the part.
    pub fn map_children(&self, mut change: impl FnMut(&Type, u32) -> Type) -> Type {
        let mut all = |parts: &[Type]| parts.iter().map(|part| change(part, 0)).collect::<Vec<_>>();
        Type::new(match self.shape() {
            Shape::Bound(_) | Shape::Literal(_) | Shape::Skolem(_) | Shape::Meta(_) => return self.clone(),
            Shape::Con(name, arguments) => Shape::Con(*name, all(arguments)),
            Shape::Family(name, arguments) => Shape::Family(*name, all(arguments)),
            Shape::Synonym(name, arguments, definition) => {
                Shape::Synonym(*name, all(arguments), Definition::new(definition.body.clone()))
            }
            Shape::App(function, argument) => return change(function, 0).apply(change(argument, 0)),
            Shape::Fun(m, argument, result) => Shape::Fun(change(m, 0), change(argument, 0), change(result, 0)),
            Shape::Qualified(constraint, body) => Shape::Qualified(change(constraint, 0), change(body, 0)),
            Shape::Cast(inner, kind) => Shape::Cast(change(inner, 0), change(kind, 0)),
            Shape::Forall(binder, body) => {
                Shape::Forall(Binder { kind: change(&binder.kind, 0), ..*binder }, change(body, 1))
            }
        })
    }

    /// Replaces the variables of the enclosing telescope, given outermost first.
    pub fn instantiate(&self, arguments: &[Type]) -> Type {
        if arguments.is_empty() { self.clone() } else { self.instantiate_under(arguments, 0) }
    }

    fn instantiate_under(&self, arguments: &[Type], depth: u32) -> Type {
        match self.shape() {
            _ if self.loose() <= depth => self.clone(),
            Shape::Bound(index) => match arguments.len().checked_sub((index - depth) as usize + 1) {
                Some(position) => arguments[position].shifted(depth, 0),
                None => Type::bound(*index as usize - arguments.len()),
            },
            _ => with_stack(|| self.map_children(|part, binders| part.instantiate_under(arguments, depth + binders))),
        }
    }

    /// The same type under `count` more binders. Indices below `depth` are bound inside what is being shifted.
    pub(crate) fn shifted(&self, count: u32, depth: u32) -> Type {
        match self.shape() {
            _ if count == 0 || self.loose() <= depth => self.clone(),
            Shape::Bound(index) => Type::new(Shape::Bound(index + count)),
            _ => self.map_children(|part, binders| part.shifted(count, depth + binders)),
        }
    }

    /// Replaces every filled metavariable by its value, so that the flags tell the whole truth.
    pub fn zonk(&self) -> Type {
        let ty = self.followed();
        if ty.has(Flags::META) { with_stack(|| ty.map_children(|part, _| part.zonk())) } else { ty.clone() }
    }

    /// Replaces skolems and unfilled metavariables, by their identities.
    pub fn replace(&self, replacements: &FxHashMap<u32, Type>) -> Type {
        let ty = self.followed();
        match ty.shape() {
            _ if !ty.has(Flags::VARIABLE) => ty.clone(),
            Shape::Skolem(_) | Shape::Meta(_) => {
                ty.variable_id().and_then(|id| replacements.get(&id)).unwrap_or(ty).clone()
            }
            _ => with_stack(|| ty.map_children(|part, _| part.replace(replacements))),
        }
    }

    /// Whether `test` holds of any part, looking through synonyms. Parts with none of `flags` are skipped.
    pub fn any(&self, flags: Flags, test: &mut impl FnMut(&Type) -> bool) -> bool {
        let ty = self.resolved();
        if !ty.has(flags.or(Flags::META)) {
            return false;
        }
        let mut found = test(ty);
        with_stack(|| ty.shape().for_each_child(|part, _| found = found || part.any(flags, test)));
        found
    }

    pub fn mentions(&self, variable: u32) -> bool {
        self.any(Flags::VARIABLE, &mut |part| part.variable_id() == Some(variable))
    }

    pub fn has_unfilled_meta(&self) -> bool {
        self.any(Flags::META, &mut |part| part.as_meta().is_some())
    }

    pub fn has_family(&self) -> bool {
        self.any(Flags::FAMILY, &mut |part| matches!(part.shape(), Shape::Family(..)))
    }

    pub fn is_polytype(&self) -> bool {
        self.any(Flags::POLYTYPE, &mut |part| matches!(part.shape(), Shape::Forall(..) | Shape::Qualified(..)))
    }

    /// Whether the index, counted from just outside this type, occurs in it.
    pub fn mentions_bound(&self, index: u32) -> bool {
        let mut found = matches!(self.view(), Shape::Bound(other) if *other == index);
        if self.loose() > index {
            self.view().for_each_child(|part, binders| found = found || part.mentions_bound(index + binders));
        }
        found
    }

    /// The leading invisible binders, and what is under them.
    pub fn split_foralls(&self) -> (Vec<&Binder>, &Type) {
        let (mut binders, mut body) = (vec![], self);
        while let Shape::Forall(binder, inner) = body.view()
            && binder.visibility != Visibility::Required
        {
            binders.push(binder);
            body = inner;
        }
        (binders, body)
    }

    /// The leading constraints, and what is under them.
    pub fn split_context(&self) -> (Vec<Type>, &Type) {
        let (mut context, mut body) = (vec![], self);
        while let Shape::Qualified(constraint, inner) = body.view() {
            context.push(constraint.clone());
            body = inner;
        }
        (context, body)
    }

    pub fn free_variables(&self) -> Variables {
        Variables::of([self])
    }
}

/// A set of skolems and unfilled metavariables. Each comes after the variables of its kind.
#[derive(Clone, Default)]
pub struct Variables {
    pub list: Vec<Type>,
    ids: FxHashSet<u32>,
}

impl Variables {
    pub fn of<'a>(types: impl IntoIterator<Item = &'a Type>) -> Self {
        let mut variables = Self::default();
        types.into_iter().for_each(|ty| variables.add(ty));
        variables
    }

    /// Adds the free variables of a type, those of the arguments that a synonym ignores included.
    pub fn add(&mut self, ty: &Type) {
        let ty = ty.followed();
        match ty.shape() {
            _ if !ty.has(Flags::VARIABLE) => {}
            Shape::Skolem(crate::Skolem { id, kind, .. }) | Shape::Meta(crate::Meta { id, kind, .. }) => {
                if self.ids.insert(*id) {
                    self.add(kind);
                    self.list.push(ty.clone());
                }
            }
            shape => with_stack(|| shape.for_each_child(|part, _| self.add(part))),
        }
    }

    /// Adds one variable, without those of its kind.
    pub fn insert(&mut self, variable: &Type) {
        if variable.variable_id().is_some_and(|id| self.ids.insert(id)) {
            self.list.push(variable.clone());
        }
    }

    pub fn contains(&self, variable: &Type) -> bool {
        variable.variable_id().is_some_and(|id| self.ids.contains(&id))
    }

    /// Whether the type mentions a member.
    pub fn meets(&self, ty: &Type) -> bool {
        !self.list.is_empty() && ty.any(Flags::VARIABLE, &mut |part| self.contains(part))
    }

    /// Whether every variable of the type is a member.
    pub fn covers(&self, ty: &Type) -> bool {
        !ty.any(Flags::VARIABLE, &mut |part| part.variable_id().is_some_and(|id| !self.ids.contains(&id)))
    }
}

/// Variables that are about to become binders.
#[derive(Default)]
pub struct Telescope {
    pub binders: Vec<Binder>,
    positions: FxHashMap<u32, u32>,
}

impl Telescope {
    pub fn new<'a>(variables: impl IntoIterator<Item = (&'a Type, Visibility)>) -> Self {
        let mut telescope = Self::default();
        variables.into_iter().for_each(|(variable, visibility)| telescope.push(variable, visibility));
        telescope
    }

    pub fn push(&mut self, variable: &Type, visibility: Visibility) {
        // After an error, two of the user's variables may have been unified with each other or with a type.
        let (name, kind) = variable.as_variable().map_or(("_".into(), crate::wired::star()), |(n, k)| (n, k.clone()));
        let binder = Binder { name, kind: self.close(&kind), visibility };
        self.positions.extend(variable.variable_id().map(|id| (id, self.binders.len() as u32)));
        self.binders.push(binder);
    }

    /// Zonks a type and turns these variables into indices.
    pub fn close(&self, ty: &Type) -> Type {
        self.close_under(ty, 0)
    }

    pub fn close_all(&self, types: &[Type]) -> Vec<Type> {
        types.iter().map(|ty| self.close(ty)).collect()
    }

    fn close_under(&self, ty: &Type, depth: u32) -> Type {
        let ty = ty.followed();
        match ty.shape() {
            _ if !ty.has(Flags::VARIABLE) => ty.clone(),
            Shape::Skolem(_) | Shape::Meta(_) => match ty.variable_id().and_then(|id| self.positions.get(&id)) {
                Some(position) => Type::new(Shape::Bound(depth + self.binders.len() as u32 - 1 - position)),
                None => ty.clone(),
            },
            _ => with_stack(|| ty.map_children(|part, binders| self.close_under(part, depth + binders))),
        }
    }

    /// `forall variables. body`
    pub fn quantify(&self, body: &Type) -> Type {
        Type::foralls(&self.binders, self.close(body))
    }
}
