//! Evacuating what frames, and mutable, remembered and static objects, point to.
//! See Note [What the collector relies on].

use super::Collector;
use crate::object::{Area, cards, frame_pointers, frames, header_of, is_mutable, is_tagged, load, pointers, store};
use crate::stack::Stack;
use rhc_abi::object::{CARD_BITS, CLEAN, THUNK_RESULT, UPDATE_FRAME_THUNK};
use rhc_abi::{Kind, WORD};

impl<const MAJOR: bool> Collector<'_, MAJOR> {
    /// Scans until nothing that was reached is unscanned.
    pub(super) unsafe fn drain(&mut self) {
        loop {
            if let Some(object) = self.mutables_pending.pop() {
                if self.survivors.contains(object) {
                    self.scan_words(pointers(object, header_of(object)), false);
                } else {
                    self.scan_in_place(object, Cards::All);
                }
            } else if let Some(object) = self.statics_pending.pop() {
                self.scan_static(object);
            } else {
                return;
            }
        }
    }

    /// Evacuates the pointer in each word, and says whether any is still young.
    unsafe fn scan_words(&mut self, words: Area, promote: bool) -> bool {
        let mut holds_young = false;
        for word in words.words() {
            let pointer = self.evacuate(load(word), promote);
            store(word, pointer);
            holds_young |= self.survivors.contains(pointer);
        }
        holds_young
    }

    pub(super) unsafe fn scan_remembered_field(&mut self, field: usize) {
        if self.scan_words(Area { start: field, size: WORD }, true) {
            self.remember_field(field);
        }
    }

    pub(super) unsafe fn scan_remembered(&mut self, object: usize) {
        self.scan_in_place(object, Cards::Marked);
    }

    /// Scans an old object of any kind, and remembers it if it still points to a young one.
    unsafe fn scan_in_place(&mut self, object: usize, which: Cards) {
        let header = header_of(object);
        let fields = pointers(object, header);
        let holds_young = match header.kind {
            Kind::Array => self.scan_cards(fields, cards(object), which),
            Kind::MutVar | Kind::MVar => self.scan_words(fields, false),
            _ => self.scan_words(fields, true),
        };
        if is_mutable(header.kind) {
            store(object + CLEAN, (!holds_young).into());
        }
        if holds_young {
            self.heap.remembered.push(object);
        }
    }

    unsafe fn scan_cards(&mut self, elements: Area, table: Area, which: Cards) -> bool {
        const CARD_BYTES: usize = WORD << CARD_BITS;
        let (mut holds_young, mut index) = (false, 0);
        while index < table.size {
            let card = (table.start + index) as *mut u8;
            if which == Cards::Marked && index % WORD == 0 && load(card as usize) == 0 {
                index += WORD;
                continue;
            }
            if which == Cards::All || card.read() != 0 {
                let start = elements.start + index * CARD_BYTES;
                let covered = Area { start, size: CARD_BYTES.min(elements.end() - start) };
                let stays_marked = self.scan_words(covered, true);
                card.write(stays_marked.into());
                holds_young |= stays_marked;
            }
            index += 1;
        }
        holds_young
    }

    /// Only an evaluated CAF points into the heap. The fields of other static objects are never rewritten.
    unsafe fn scan_static(&mut self, object: usize) {
        let header = header_of(object);
        let is_entered = matches!(header.kind, Kind::Indirection | Kind::Blackhole);
        match (header.kind, if is_entered { super::recompute::original_info(object) } else { None }) {
            (_, Some(info)) => {
                self.reach_references(info);
                self.recomputable.extend((header.kind == Kind::Indirection).then_some(object));
            }
            (Kind::Indirection, None) => self.scan_caf(object),
            _ => {
                self.reach_references(load(object));
                for word in pointers(object, header).words() {
                    self.reach_static(load(word));
                }
            }
        }
    }

    pub(super) unsafe fn scan_caf(&mut self, caf: usize) {
        if self.scan_words(Area { start: caf + THUNK_RESULT, size: WORD }, true) {
            self.heap.remembered.push(caf);
        }
    }

    /// What older chunks point to is promoted, so that a deep stack is scanned once and not at every collection.
    /// Gives whether any chunk still points to a young object.
    pub(super) unsafe fn scan_stack(&mut self, stack: &mut Stack, promotes_newest: bool) -> bool {
        let (newest, mut first_young) = (stack.chunk_count() - 1, None);
        for chunk in stack.first_dirty..=newest {
            if self.scan_frames(stack.frames_in(chunk), chunk < newest || promotes_newest) {
                first_young.get_or_insert(chunk);
            }
        }
        stack.first_dirty = first_young.unwrap_or(newest);
        first_young.is_some()
    }

    unsafe fn scan_frames(&mut self, chunk: Area, promote: bool) -> bool {
        let mut holds_young = false;
        for frame in frames(chunk) {
            self.reach_references(load(frame));
            for word in frame_pointers(frame) {
                let pointer = self.evacuate(load(word), promote);
                store(word, pointer);
                holds_young |= self.survivors.contains(pointer);
            }
            // A thunk that was entered twice has been given its value by the inner evaluation.
            if header_of(frame).kind == Kind::Update && is_tagged(load(frame + UPDATE_FRAME_THUNK)) {
                store(frame, self.program.skip_frame);
            }
        }
        holds_young
    }
}

/// Which parts of an `Array#` may point to young objects.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cards {
    All,
    Marked,
}
