//! Data constructors: their layout, and evaluating, unpacking and reboxing their strict fields.

use crate::{Desugarer, known};
use rhc_core::{Alt, Binder, ConKind, DataCon, Expr, Field, Inline, InlineKind, Node, Pattern, Rep, TopBinding};
use rhc_span::{Namespace, builtin};
use rhc_types::elaborated::{Constructor, ConstructorSort, FieldLayout};

fn flatten(field: &FieldLayout, stored: &mut Vec<Field>) {
    match &field.unpack {
        Some(inner) => inner.fields.iter().for_each(|field| flatten(field, stored)),
        None => stored.push(Field { rep: field.rep, is_strict: field.is_strict, is_dictionary: false }),
    }
}

/// How many fields of the object a declared field takes.
pub fn width(field: &FieldLayout) -> usize {
    field.unpack.as_ref().map_or(1, |inner| inner.fields.iter().map(width).sum())
}

pub fn arity(constructor: &Constructor) -> usize {
    constructor.evidence.len() + constructor.fields.len()
}

impl<'a> Desugarer<'a, '_> {
    pub fn data_con(&mut self, constructor: &Constructor) -> &'a DataCon<'a> {
        let arena = self.arena;
        let Constructor { name, tag, family_size, .. } = *constructor;
        self.constructors.entry(name).or_insert_with(|| {
            let evidence = |&rep: &Rep| Field { is_dictionary: rep.is_lifted(), ..known::lazy(rep) };
            let mut fields: Vec<Field> = constructor.evidence.iter().map(evidence).collect();
            constructor.fields.iter().for_each(|field| flatten(field, &mut fields));
            let kind = match constructor.sort {
                ConstructorSort::Data => ConKind::Data,
                ConstructorSort::RecursiveData => ConKind::RecursiveData,
                ConstructorSort::UnliftedData => ConKind::UnliftedData,
                ConstructorSort::Dictionary if fields.len() == 1 => ConKind::TransparentDictionary,
                ConstructorSort::Dictionary => ConKind::Dictionary,
            };
            arena.alloc(DataCon { name, tag, family_size, fields: arena.slice(&fields), kind })
        })
    }

    pub fn tuple_con(&self, arity: usize) -> &'a DataCon<'a> {
        let name = builtin::tuple(Namespace::Constructor, arity);
        let fields = self.arena.collect((0..arity).map(|_| known::lazy(Rep::Lifted)));
        self.arena.alloc(DataCon { name, tag: 0, family_size: 1, fields, kind: ConKind::Data })
    }

    pub fn field_binders(&self, con: &DataCon) -> &'a [Binder<'a>] {
        self.arena.collect(con.fields.iter().map(|field| self.fresh(field.rep)))
    }

    /// A saturated constructor, whose unlifted arguments are atoms.
    pub fn construct(&mut self, constructor: &Constructor, args: &[Expr<'a>]) -> Expr<'a> {
        let arena = self.arena;
        // An implicit parameter is an ordinary argument: nothing is specialised on it.
        if constructor.name == known::implicit_parameter() {
            return args[0];
        }
        let (evidence, declared) = args.split_at(constructor.evidence.len());
        let (mut stored, mut steps) = (evidence.to_vec(), vec![]);
        for (field, &arg) in constructor.fields.iter().zip(declared) {
            if let Some(inner) = &field.unpack {
                let con = self.data_con(inner);
                let binders = self.field_binders(con);
                stored.extend(arena.vars(binders));
                steps.push((arg, self.fresh(Rep::Lifted), Pattern::Con(con), binders));
            } else if field.is_strict {
                let value = self.fresh(Rep::Lifted);
                stored.push(arena.var(value.var));
                steps.push((arg, value, Pattern::Default, &[]));
            } else {
                stored.push(arg);
            }
        }
        let built = arena.con(self.data_con(constructor), &stored);
        steps
            .into_iter()
            .rev()
            .fold(built, |rhs, (arg, value, pattern, binders)| arena.case(arg, value, &[Alt { pattern, binders, rhs }]))
    }

    /// The declared field at `index`.
    pub fn select(&mut self, constructor: &Constructor, index: usize, from: Expr<'a>) -> Expr<'a> {
        let arena = self.arena;
        let position: usize = constructor.fields[..index].iter().map(width).sum();
        let stored = arena.alloc(Node::Select(self.data_con(constructor), position as u32, from));
        let Some(inner) = &constructor.fields[index].unpack else { return stored };
        let con = self.data_con(inner);
        let number = self.field_binders(con);
        arena.eval(stored, number[0], arena.con(con, arena.vars(number)))
    }

    /// The constructor as a function.
    pub fn wrapper(&mut self, constructor: &Constructor) -> Option<TopBinding<'a>> {
        if arity(constructor) == 0 || constructor.sort == ConstructorSort::Dictionary {
            return None;
        }
        let reps = constructor.evidence.iter().copied().chain(constructor.fields.iter().map(|field| field.rep));
        let params: Vec<Binder> = reps.map(|rep| self.fresh(rep)).collect();
        let rhs = self.arena.lam(&params, self.construct(constructor, self.arena.vars(&params)));
        let inline = Inline { kind: InlineKind::Wrapper, ..Inline::default() };
        Some(TopBinding { is_exported: true, inline, ..TopBinding::new(constructor.name, rhs) })
    }
}
