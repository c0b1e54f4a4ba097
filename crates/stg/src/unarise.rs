//! Unarisation: how tuples, sums and constructors are spread over registers and words.

use rhc_core::{DataCon, Literal};
use rhc_prim::{Rep, Reps};
use smallvec::SmallVec;

pub(crate) type Parts = SmallVec<[Rep; 2]>;

/// The representations of the registers that hold a value. A void one has none.
pub(crate) fn parts(rep: Rep) -> Parts {
    match rep {
        Rep::State | Rep::Token => Parts::new(),
        Rep::Tuple(components) => components.as_slice().iter().flat_map(|&component| parts(component)).collect(),
        Rep::Sum(alternatives) => sum_slots(alternatives),
        _ => Parts::from_slice(&[rep]),
    }
}

/// As a parameter, a void value still takes a place.
pub(crate) fn parameter_parts(rep: Rep) -> Parts {
    let parts = parts(rep);
    if parts.is_empty() { Parts::from_slice(&[Rep::State]) } else { parts }
}

fn slot_class(rep: Rep) -> Rep {
    match rep {
        Rep::Lifted | Rep::Unlifted | Rep::Float | Rep::Double => rep,
        _ => Rep::Word,
    }
}

/// A sum is its alternative's number, followed by slots that the alternatives share.
fn sum_slots(alternatives: Reps) -> Parts {
    let mut slots = Parts::from_slice(&[Rep::Int]);
    for &alternative in alternatives.as_slice() {
        fit(&mut slots, alternative);
    }
    slots
}

/// The slot of each part of an alternative. It adds slots if there are too few.
pub(crate) fn fit(slots: &mut Parts, alternative: Rep) -> Vec<usize> {
    let mut taken = Vec::new();
    for class in parts(alternative).into_iter().map(slot_class) {
        let free = (1..slots.len()).find(|slot| slots[*slot] == class && !taken.contains(slot));
        taken.push(free.unwrap_or_else(|| {
            slots.push(class);
            slots.len() - 1
        }));
    }
    taken
}

/// A value that is never used.
pub(crate) fn filler(rep: Rep) -> Literal<'static> {
    match rep {
        Rep::Lifted | Rep::Unlifted => Literal::Rubbish(rep),
        Rep::Float => Literal::Float(0),
        Rep::Double => Literal::Double(0),
        _ => Literal::Integer(0, rep),
    }
}

/// Where each field of a constructor starts in its payload.
pub(crate) fn field_positions(con: &DataCon) -> Vec<u32> {
    let mut position = Payload::of(con).positions();
    let start = |field: &rhc_core::Field| parts(field.rep).into_iter().map(&mut position).min().unwrap_or(0);
    con.fields.iter().map(start).collect()
}

/// The size of a constructor's payload, in which each part of each field takes a word.
#[derive(Clone, Copy, Default)]
pub struct Payload {
    pub pointers: u32,
    pub words: u32,
}

impl Payload {
    pub fn of(con: &DataCon) -> Self {
        let mut size = Self::default();
        con.fields.iter().flat_map(|field| parts(field.rep)).for_each(|part| size.count(part));
        size
    }

    fn count(&mut self, part: Rep) {
        *(if part.is_pointer() { &mut self.pointers } else { &mut self.words }) += 1;
    }

    /// Gives the position of each part, when asked for them in the order of the fields.
    pub(crate) fn positions(self) -> impl FnMut(Rep) -> u32 {
        let mut next = Self { pointers: 0, words: self.pointers };
        move |part| {
            let position = if part.is_pointer() { next.pointers } else { next.words };
            next.count(part);
            position
        }
    }
}
