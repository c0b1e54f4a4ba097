//! Evaluating selector thunks during a collection. See Note [What the collector relies on].
//!
//! Note [Selector thunks]
//! In `let (line, rest) = break (== '\n') text`, the thunk for `rest` points to the pair, and so to all
//! of `line` while that is consumed. Once the pair is evaluated the collector can take the field
//! itself, and the pair dies. Without this, `lines` would need memory for the longest line.

use super::Collector;
use super::evacuate::FORWARDED;
use crate::blocks::State;
use crate::object::{header, header_of, is_tagged, load, store, untag};
use rhc_abi::object::{PAYLOAD, THUNK_PAYLOAD, THUNK_RESULT};
use rhc_abi::{Kind, WORD};

/// How many selections from selections to follow.
const DEEPEST: usize = 16;

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// Turns a selector that is about to move into an indirection to its field, if that is known.
    #[inline(never)]
    pub(super) unsafe fn select(&mut self, selector: usize, depth: usize) -> bool {
        let position = usize::from(header_of(selector).detail);
        let mut product = past_indirections(load(selector + THUNK_PAYLOAD));
        while !is_tagged(product) {
            let can_select = kind_of(product) == Some(Kind::Selector) && self.moves(product) && depth < DEEPEST;
            if !can_select || !self.select(product, depth + 1) {
                return false;
            }
            product = past_indirections(product);
        }
        // Moving the product overwrote only its first word.
        let field = past_indirections(load(untag(product) + PAYLOAD + position * WORD));
        // In `let p = (fst p, 0)` the field is the selector, and an indirection to itself would never end.
        if field == selector {
            return false;
        }
        store(selector + THUNK_RESULT, field);
        store(selector, self.program.indirection_info);
        true
    }

    pub(super) unsafe fn moves(&self, object: usize) -> bool {
        self.condemned.contains(object) || self.states.get(object) == Some(State::Condemned)
    }
}

/// `None` for an object that has moved.
unsafe fn kind_of(object: usize) -> Option<Kind> {
    Some(load(object)).filter(|info| info & FORWARDED == 0).map(|info| header(info).kind)
}

pub unsafe fn past_indirections(mut pointer: usize) -> usize {
    while !is_tagged(pointer) && kind_of(pointer) == Some(Kind::Indirection) {
        pointer = load(pointer + THUNK_RESULT);
    }
    pointer
}
