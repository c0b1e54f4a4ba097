//! Refuses types that are too large to work with. A few lines can double a type's size many times over.

use crate::prelude::*;

const MOST_PARTS: usize = 1_000_000;

/// Each use of a synonym holds its definition, so a chain of them is quadratic in an interface.
const DEEPEST_SYNONYM: usize = 1_000;

/// The limit that a type is past, if it is written out in full.
fn excess(ty: &Type) -> Option<String> {
    let (mut waiting, mut parts) = (Vec::with_capacity(16), 0);
    waiting.push((ty, 0));
    while let Some((ty, synonyms)) = waiting.pop() {
        parts += 1;
        if parts > MOST_PARTS {
            return Some(format!("has more than {MOST_PARTS} parts when it is written out"));
        }
        let shape = ty.followed().shape();
        if let Shape::Synonym(_, arguments, definition) = shape {
            if synonyms == DEEPEST_SYNONYM {
                return Some(format!("has synonyms nested more than {DEEPEST_SYNONYM} deep"));
            }
            waiting.push((definition.expand(arguments), synonyms + 1));
        } else {
            shape.for_each_child(|child, _| waiting.push((child, synonyms)));
        }
    }
    None
}

impl Checker<'_> {
    /// Reports a type that is past a limit. `what` says whose it is.
    pub fn is_too_large(&mut self, ty: &Type, what: &str, span: Span) -> bool {
        let Some(excess) = excess(ty) else { return false };
        let error = Diagnostic::error(span, format!("{what} {excess}"));
        self.report(error.hint("that is rhc's limit: a `newtype` or `data` counts as one part"));
        true
    }
}
