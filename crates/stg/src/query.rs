//! What every back end asks of STG.

use crate::{Alt, Arity, Atom, Node, Pattern, Program, Rhs, Shape};
use rhc_span::Name;

/// The alternatives of a `Match` as a switch, with the back end's own targets.
pub struct Choice<T> {
    /// How many constructors the type has, if the subject is not an integer.
    pub family: Option<usize>,
    /// By integer, or by the index of a constructor.
    pub cases: Vec<(i64, T)>,
    pub default: Option<T>,
}

impl<T: Copy> Choice<T> {
    /// There is a target for each alternative.
    pub fn of(alts: &[Alt], targets: &[T]) -> Self {
        let mut choice = Self { family: None, cases: Vec::with_capacity(alts.len()), default: None };
        for (alt, &target) in alts.iter().zip(targets) {
            match alt.pattern {
                Pattern::Con(con, _) => {
                    choice.family = Some(con.family_size as usize);
                    choice.cases.push((con.tag.into(), target));
                }
                Pattern::Integer(n) => choice.cases.push((n, target)),
                Pattern::Default => choice.default = Some(target),
            }
        }
        choice
    }
}

impl Program<'_> {
    /// Of a top-level name, if it is known to be a function.
    pub fn arity_of(&self, name: Name) -> Option<Arity> {
        if let Shape::Function(arity) = self.globals.get(&name)?.shape { Some(arity) } else { None }
    }
}

impl<'a> Rhs<'a> {
    /// The product and the position in its payload, if this is a thunk that only selects a field.
    pub fn selection(&self) -> Option<(Atom<'a>, usize)> {
        let (product, only) = match *self {
            Self::Thunk(&Node::Case(&Node::Enter(product), &[value], &Node::Match(subject, &[only])))
                if subject == Atom::Var(value) =>
            {
                (product, only)
            }
            Self::Thunk(&Node::Match(product, &[only])) => (product, only),
            _ => return None,
        };
        let (Pattern::Con(con, &[(position, field)]), Node::Enter(result) | Node::Return(&[result])) =
            (only.pattern, *only.rhs)
        else {
            return None;
        };
        (result == Atom::Var(field) && con.family_size == 1).then_some((product, position as usize))
    }
}
