//! The kind of a type, and the representation that it gives to a value.

use crate::constraint::Given;
use crate::environment::Environment;
use crate::prelude::*;

/// A representation that is read off a type when inference is over.
pub(crate) struct PendingRep {
    id: RepId,
    ty: Type,
    /// Where to report that it is not fixed.
    span: Option<Span>,
    /// They may say what a variable in the type's kind is.
    givens: Vec<Given>,
}

impl Environment<'_> {
    /// The kind of a well-kinded type. A variable that is bound outside it counts as a `Type`.
    pub fn kind_of(&self, ty: &Type) -> Type {
        match ty.followed().shape() {
            Shape::Skolem(skolem) => skolem.kind.clone(),
            Shape::Meta(meta) => meta.kind.clone(),
            Shape::Con(name, arguments) | Shape::Family(name, arguments) | Shape::Synonym(name, arguments, _) => {
                kind_after(&self.kind(*name), arguments)
            }
            Shape::App(function, argument) => kind_after(&self.kind_of(function), std::slice::from_ref(argument)),
            Shape::Fun(..) | Shape::Bound(_) => wired::star(),
            Shape::Cast(_, kind) => kind.clone(),
            Shape::Qualified(_, body) if is_constraint_kind(&self.kind_of(body)) => wired::constraint(),
            Shape::Qualified(..) => wired::star(),
            Shape::Forall(..) if matches!(ty.split_foralls().1.view(), Shape::Fun(..)) => wired::star(),
            Shape::Forall(binder, body) => {
                let (name, kind) = (binder.name, binder.kind.clone());
                let skolem = rhc_types::Skolem { id: u32::MAX, name, kind, level: 0, span: Span::default() };
                self.kind_of(&body.instantiate(&[Type::new(Shape::Skolem(skolem))]))
            }
            Shape::Literal(TypeLiteral::Natural(_)) => Type::constant(known::natural()),
            Shape::Literal(TypeLiteral::Symbol(_)) => Type::constant(wired::symbol()),
            Shape::Literal(TypeLiteral::Char(_)) => Type::constant(known::char()),
        }
    }

    /// The `r` of a type whose kind is `TYPE r`.
    pub fn runtime_rep_of(&self, ty: &Type) -> Type {
        match self.kind_of(ty).as_con() {
            Some((_, [rep])) => rep.clone(),
            _ => wired::lifted_rep(),
        }
    }

    /// An application as its function and last argument. An arrow is an application of `FUN`.
    pub fn split_application(&self, ty: &Type) -> Option<(Type, Type)> {
        match ty.view() {
            Shape::App(function, argument) => Some((function.clone(), argument.clone())),
            Shape::Con(name, arguments) => {
                let (last, rest) = arguments.split_last()?;
                let kind = self.kind(*name);
                let is_dependent =
                    kind.has(Flags::POLYTYPE) && matches!(kind_after(&kind, rest).view(), Shape::Forall(..));
                (!is_dependent).then(|| (Type::con(*name, rest.to_vec()), last.clone()))
            }
            Shape::Fun(multiplicity, argument, result) => {
                let reps = [argument, result].map(|part| self.runtime_rep_of(part));
                let parts = [multiplicity.clone()].into_iter().chain(reps).chain([argument.clone()]);
                Some((Type::con(wired::function(), parts.collect()), result.clone()))
            }
            _ => None,
        }
    }

    /// An unboxed tuple or sum of these types.
    pub fn unboxed(&self, name: Name, parts: &[Type]) -> Type {
        Type::con(name, parts.iter().map(|part| self.runtime_rep_of(part)).chain(parts.iter().cloned()).collect())
    }
}

/// The kind of something of kind `kind` when it is applied to `arguments`.
pub(crate) fn kind_after(mut kind: &Type, arguments: &[Type]) -> Type {
    let mut bound = vec![];
    for (position, argument) in arguments.iter().enumerate() {
        while let Shape::Qualified(_, body) = kind.view() {
            kind = body;
        }
        kind = match kind.view() {
            Shape::Fun(_, _, result) => result,
            Shape::Forall(_, body) => {
                bound.push(argument.clone());
                body
            }
            _ if !bound.is_empty() => return kind_after(&kind.instantiate(&bound), &arguments[position..]),
            // Only after a kind error.
            _ => return wired::star(),
        };
    }
    kind.instantiate(&bound)
}

pub(crate) fn is_constraint_kind(kind: &Type) -> bool {
    kind.is_con(wired::constraint_constructor())
}

/// The representation of values whose type has this kind, unless it is still a variable. What is unknown is lifted.
pub(crate) fn rep_of_kind(kind: &Type) -> Option<Rep> {
    match kind.head_normal().view() {
        Shape::Con(_, arguments) if arguments.len() == 1 => concrete_rep(&arguments[0]),
        Shape::Meta(_) => Some(Rep::Lifted),
        _ => None,
    }
}

fn concrete_rep(rep: &Type) -> Option<Rep> {
    let rep = rep.head_normal();
    let Some((name, arguments)) = rep.as_con() else { return rep.as_meta().map(|_| Rep::Lifted) };
    let components = || {
        let (mut reps, mut list) = (vec![], arguments.first()?);
        while let Some((_, [_, first, rest])) = list.as_con() {
            reps.push(concrete_rep(first)?);
            list = rest;
        }
        list.is_con(wired::nil()).then(|| rhc_prim::Reps::new(&reps))
    };
    Some(match name.symbol().as_str() {
        "BoxedRep" => match arguments.first()?.view() {
            Shape::Con(levity, _) if *levity == wired::unlifted() => Rep::Unlifted,
            Shape::Con(..) | Shape::Meta(_) => Rep::Lifted,
            _ => return None,
        },
        "TupleRep" => Rep::Tuple(components()?),
        "SumRep" => Rep::Sum(components()?),
        "VecRep" if arguments.iter().all(|part| part.as_con().is_some()) => Rep::vector(),
        "IntRep" => Rep::Int,
        "Int8Rep" => Rep::Int8,
        "Int16Rep" => Rep::Int16,
        "Int32Rep" => Rep::Int32,
        "Int64Rep" => Rep::Int64,
        "WordRep" => Rep::Word,
        "Word8Rep" => Rep::Word8,
        "Word16Rep" => Rep::Word16,
        "Word32Rep" => Rep::Word32,
        "Word64Rep" => Rep::Word64,
        "AddrRep" => Rep::Addr,
        "FloatRep" => Rep::Float,
        "DoubleRep" => Rep::Double,
        _ => return None,
    })
}

impl Checker<'_> {
    /// The representation of a type that inference has finished with.
    pub fn known_rep(&mut self, ty: &Type) -> Option<Rep> {
        let kind = self.rewrite(&self.env.kind_of(ty));
        let rep = rep_of_kind(&kind)?;
        let Rep::Tuple(_) = rep else {
            return match (rep, ty.head_normal().as_con()) {
                (Rep::Sum(_), Some((name, parts))) if wired::unboxed_sum_arity(name).is_some() => {
                    self.component_reps(parts).map(Rep::Sum)
                }
                _ => Some(rep),
            };
        };
        // Kinds do not tell `State# s` from `(# #)`, but the optimiser must.
        let ty = self.rewrite(ty).head_normal();
        Some(match ty.as_con() {
            Some((name, parts)) if builtin::unboxed_tuple_arity(name).is_some() => {
                Rep::Tuple(self.component_reps(parts)?)
            }
            Some((name, _)) if name == wired::primitive("State#") => Rep::State,
            Some((name, _)) if name == wired::primitive("Proxy#") => Rep::Token,
            _ => match self.unwrap_newtype(&ty) {
                Some((_, inner)) if inner.as_con().is_some_and(|(name, _)| !ty.is_con(name)) => {
                    self.known_rep(&inner)?
                }
                _ => rep,
            },
        })
    }

    fn component_reps(&mut self, arguments: &[Type]) -> Option<rhc_prim::Reps> {
        let reps: Option<Vec<_>> = arguments[arguments.len() / 2..].iter().map(|part| self.known_rep(part)).collect();
        Some(rhc_prim::Reps::new(&reps?))
    }

    pub fn fixed_rep(&mut self, rep: Rep) -> RepId {
        if rep.is_lifted() {
            return RepId::LIFTED;
        }
        self.program.tables.reps.push(rep);
        RepId(self.program.tables.reps.len() as u32 - 1)
    }

    /// The representation of a binder, argument or scrutinee, which must be concrete when inference is over.
    pub fn rep_of(&mut self, ty: &Type, span: Span) -> RepId {
        self.eventual_rep(ty, Some(span))
    }

    /// Without a span, a representation that stays a variable is no error, and counts as lifted.
    pub fn eventual_rep(&mut self, ty: &Type, span: Option<Span>) -> RepId {
        let kind = self.env.kind_of(ty);
        if kind.is_star() {
            return RepId::LIFTED;
        }
        let id = self.fixed_rep(Rep::Token);
        let span = span.filter(|_| !self.quotes.is_in_body);
        let givens = if kind.zonk().has(Flags::SKOLEM) { self.innermost_equalities(usize::MAX) } else { vec![] };
        self.pending.reps.push(PendingRep { id, ty: ty.clone(), span, givens });
        id
    }

    pub fn finish_reps(&mut self) {
        for PendingRep { id, ty, span, givens } in std::mem::take(&mut self.pending.reps) {
            let rep = self.known_rep(&ty).or_else(|| self.assuming(&givens, |this| this.known_rep(&ty)));
            self.program.tables[id] = rep.unwrap_or(Rep::Lifted);
            if let (None, Some(span)) = (rep, span) {
                self.report_unfixed_rep(&ty, span, 55287);
            }
        }
    }

    pub fn report_unfixed_rep(&mut self, ty: &Type, span: Span, code: u32) {
        let kind = self.env.kind_of(ty);
        let (ty, kind) = self.env.printing(|printer| (printer.print(ty), printer.print(&kind)));
        let error = Diagnostic::error(span, "this value does not have one fixed representation at run time");
        self.report(error.code(code).note(format!("its type `{ty}` has kind `{kind}`")));
    }
}
