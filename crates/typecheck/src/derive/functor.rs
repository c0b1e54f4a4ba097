//! Deriving `Functor`, `Foldable` and `Traversable`, by following the last parameter through each field's type.

use super::subject::{Matched, Subject};
use super::{Refusal, Stock};
use crate::prelude::*;

/// Where the parameter is in a type.
enum Occurrence {
    Absent,
    Itself,
    /// In the last argument of this type constructor.
    Under(Type, Box<Occurrence>),
    Tuple(Vec<Occurrence>),
    UnboxedTuple(Vec<(Occurrence, Type)>),
    /// The argument, its type, and the result.
    Function(Box<Occurrence>, Type, Box<Occurrence>),
    /// Under a `forall` whose context has these constraints, in terms of new skolems.
    Polymorphic(Vec<Type>, Box<Occurrence>),
}

/// What a derived method does to each element, and the dictionary of its `Monoid` or `Applicative`.
#[derive(Clone, Copy)]
struct Action {
    function: Local,
    dictionary: Local,
    span: Span,
}

impl Occurrence {
    fn is_present(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    fn has_function(&self) -> bool {
        match self {
            Self::Absent | Self::Itself => false,
            Self::Under(_, inner) => inner.has_function(),
            Self::Tuple(parts) => parts.iter().any(Self::has_function),
            Self::Function(..) | Self::Polymorphic(..) | Self::UnboxedTuple(_) => true,
        }
    }
}

impl Checker<'_> {
    fn occurrence(&self, ty: &Type, parameter: u32, is_covariant: bool) -> Result<Occurrence, &'static str> {
        let (ty, inner) = (ty.head_normal(), |ty: &Type| self.occurrence(ty, parameter, is_covariant));
        Ok(match ty.shape() {
            _ if !ty.mentions(parameter) => Occurrence::Absent,
            Shape::Skolem(_) if is_covariant => Occurrence::Itself,
            Shape::Skolem(_) => return Err("uses the last parameter in the argument of a function"),
            Shape::Fun(_, argument, result) => Occurrence::Function(
                Box::new(self.occurrence(argument, parameter, !is_covariant)?),
                argument.clone(),
                Box::new(inner(result)?),
            ),
            Shape::Con(name, parts) if builtin::tuple_arity(*name).is_some() => {
                Occurrence::Tuple(parts.iter().map(inner).collect::<Result<_, _>>()?)
            }
            Shape::Con(name, parts) if builtin::unboxed_tuple_arity(*name).is_some() => Occurrence::UnboxedTuple(
                parts[parts.len() / 2..]
                    .iter()
                    .map(|part| Ok((inner(part)?, part.clone())))
                    .collect::<Result<_, _>>()?,
            ),
            Shape::Forall(..) | Shape::Qualified(..) => {
                let (binders, body) = ty.split_foralls();
                let body = body.instantiate(&self.skolems_for(binders, Span::default()));
                let (context, rest) = body.split_context();
                if context.iter().any(|constraint| constraint.mentions(parameter)) {
                    return Err("constrains the last parameter");
                }
                Occurrence::Polymorphic(context, Box::new(inner(rest)?))
            }
            _ => match self.env.split_application(&ty).filter(|(container, _)| !container.mentions(parameter)) {
                Some((container, element)) => Occurrence::Under(container, Box::new(inner(&element)?)),
                None => return Err("uses the last parameter other than as the last argument of a type"),
            },
        })
    }

    /// The variable that stands for the type's last parameter in the fields of a matched constructor.
    fn occurrences(&self, con: &DataCon, matched: &Matched) -> Result<Vec<Occurrence>, &'static str> {
        let parameter =
            con.result.instantiate(&matched.types).as_con().and_then(|(_, arguments)| arguments.last()?.variable_id());
        let find = |ty| parameter.map_or(Ok(Occurrence::Absent), |parameter| self.occurrence(ty, parameter, true));
        matched.fields.iter().map(|field| find(&field.ty)).collect()
    }

    pub(super) fn check_functor_like(&mut self, stock: Stock, subject: &Subject) -> Result<(), Refusal> {
        let last = subject.arguments.len().saturating_sub(1) as u32;
        for con in &subject.constructors {
            let refuse = |why: &str| (16437, format!("`{}` {why}", con.name.symbol()));
            let index = con.universal.iter().rev().position(|universal| *universal == Some(last));
            let is_free = |index| {
                !con.context
                    .iter()
                    .chain(con.equalities.iter().map(|(_, ty)| ty))
                    .any(|ty| ty.mentions_bound(index as u32))
            };
            if stock != Stock::Foldable && !index.is_some_and(is_free) {
                return Err(refuse("is not fully polymorphic in the last parameter"));
            }
            let uses = self.proofs.use_count();
            let (matched, _) = self.capture(|this| this.scoped(|this| this.take_apart(subject, con)));
            self.proofs.forget_uses(uses);
            if self.occurrences(con, &matched).map_err(refuse)?.iter().any(Occurrence::has_function)
                && stock != Stock::Functor
            {
                return Err(refuse("has the last parameter inside a function"));
            }
        }
        Ok(())
    }

    pub(super) fn functor_method(&mut self, method: Name, subject: &Subject) -> Option<Expr> {
        let action = Action { function: self.local(), dictionary: self.dictionary_parameter(), span: subject.span };
        let (start, value) = (self.local(), self.local());
        let parameters = match method {
            _ if method == known::fmap() => vec![action.function, value],
            _ if method == known::foldr() => vec![action.function, start, value],
            _ if method == known::fold_map() || method == known::traverse() => {
                vec![action.dictionary, action.function, value]
            }
            _ => return None,
        };
        let alternative = |con: &Rc<DataCon>| {
            self.scoped(|this| {
                let matched = this.take_apart(subject, con);
                let occurrences = this.occurrences(con, &matched).unwrap_or_default();
                let fields = matched.fields.iter().map(|field| field.value.clone()).collect();
                let rebuild = |this: &mut Self, fields| this.put_together(con, &matched.evidence, fields);
                let result = this.over_fields(method, action, var(start), &occurrences, fields, rebuild);
                (matched.pattern.clone(), result)
            })
        };
        let alternatives: Vec<_> = subject.constructors.iter().map(alternative).collect();
        let body = match method {
            _ if !alternatives.is_empty() || method == known::fmap() => case(lifted(var(value)), alternatives),
            _ => self.over_fields(method, action, var(start), &[], vec![], |_, _| case(lifted(var(value)), [])),
        };
        Some(lambda(parameters, body))
    }

    /// A method's result for the fields of a constructor or tuple. `rest` is what `foldr` starts from.
    fn over_fields(
        &mut self,
        method: Name,
        action: Action,
        rest: Expr,
        occurrences: &[Occurrence],
        mut fields: Vec<Arg>,
        rebuild: impl FnOnce(&mut Self, Vec<Arg>) -> Expr,
    ) -> Expr {
        let present = fields.iter_mut().zip(occurrences).filter(|(_, occurrence)| occurrence.is_present());
        let operator = |this: &Self, name| this.select(name, var(action.dictionary));
        if method == known::foldr() {
            return present.rev().fold(rest, |rest, (field, occurrence)| {
                self.over(method, action, occurrence, field.value.clone(), rest)
            });
        }
        let (mut results, mut parameters) = (vec![], vec![]);
        for (field, occurrence) in present {
            let result = self.over(method, action, occurrence, field.value.clone(), rest.clone());
            if method == known::fmap() {
                field.value = result;
            } else {
                parameters.push(self.local());
                field.value = var(parameters[results.len()]);
                results.push(result);
            }
        }
        if method == known::fold_map() {
            let append = |rest, result| app(operator(self, known::mappend()), [result, rest]);
            return results.into_iter().rev().reduce(append).unwrap_or_else(|| operator(self, known::mempty()));
        }
        let rebuilt = lambda(parameters, rebuild(self, fields));
        let others = results.split_off(results.len().min(2));
        let start = match results.len() {
            _ if method == known::fmap() => return rebuilt,
            0 => operator(self, known::pure()),
            1 => {
                let functor = Expr::Select(self.env.layout(known::applicative()), 0, Box::new(var(action.dictionary)));
                self.select(known::fmap(), functor)
            }
            _ => operator(self, known::lift_a2()),
        };
        let start = app(start, [rebuilt].into_iter().chain(results));
        others.into_iter().fold(start, |function, result| app(operator(self, known::ap()), [function, result]))
    }

    /// A method's result for one value.
    fn over(&mut self, method: Name, action: Action, occurrence: &Occurrence, value: Expr, rest: Expr) -> Expr {
        let is_fold = method == known::foldr();
        match occurrence {
            Occurrence::Absent => value,
            Occurrence::Itself => app(var(action.function), [value].into_iter().chain(is_fold.then_some(rest))),
            Occurrence::Under(container, inner) => {
                let (element, more) = (self.local(), self.local());
                let step = match **inner {
                    Occurrence::Itself => var(action.function),
                    _ => lambda(
                        if is_fold { vec![element, more] } else { vec![element] },
                        self.over(method, action, inner, var(element), var(more)),
                    ),
                };
                let dictionary = (!is_fold && method != known::fmap()).then(|| var(action.dictionary));
                self.invoke(
                    method,
                    container,
                    action.span,
                    dictionary.into_iter().chain([step]).chain(is_fold.then_some(rest)).chain([value]),
                )
            }
            Occurrence::Tuple(parts) => {
                let locals: Vec<_> = parts.iter().map(|_| self.local()).collect();
                let fields = locals.iter().map(|&local| lifted(var(local))).collect();
                let rebuild = |this: &mut Self, fields: Vec<Arg>| {
                    this.tuple(fields.into_iter().map(|field| field.value).collect())
                };
                let result = self.over_fields(method, action, rest, parts, fields, rebuild);
                case(lifted(value), [(self.match_tuple(locals.into_iter().map(bind).collect()), result)])
            }
            Occurrence::UnboxedTuple(parts) => {
                let (mut patterns, mut results) = (vec![], vec![]);
                for (inner, ty) in parts {
                    let rep = self.rep_of(ty, action.span);
                    let local = self.local_of(rep);
                    patterns.push((bind(local), rep));
                    results.push(Arg { value: self.over(method, action, inner, var(local), rest.clone()), rep });
                }
                let types: Vec<_> = parts.iter().map(|(_, ty)| ty.clone()).collect();
                let rep = self.rep_of(
                    &self.env.unboxed(builtin::unboxed_tuple(Namespace::Type, types.len()), &types),
                    action.span,
                );
                case(Arg { value, rep }, [(Pattern::UnboxedTuple(patterns), Expr::UnboxedTuple(results))])
            }
            Occurrence::Function(argument, ty, result) => {
                let rep = self.rep_of(ty, action.span);
                let parameter = self.local_of(rep);
                let passed = Arg { value: self.over(method, action, argument, var(parameter), rest.clone()), rep };
                lambda([parameter], self.over(method, action, result, apply(value, vec![passed]), rest))
            }
            Occurrence::Polymorphic(context, inner) => {
                self.enter();
                let dictionaries = self.assume_all(context, &[]);
                let body = self.over(method, action, inner, app(value, dictionaries.iter().copied().map(var)), rest);
                self.leave_around(dictionaries, body)
            }
        }
    }
}
