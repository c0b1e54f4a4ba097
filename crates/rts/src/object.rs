//! Reading and writing raw objects and frames. `rhc_abi` describes their layouts.
//!
//! Addresses are plain integers. Each function must be given the untagged address of a well-formed
//! object or frame, or of a word in one.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use rhc_abi::info::{HAS_COST_CENTRES, HAS_NAME};
use rhc_abi::object::{
    ARRAY_LENGTH, ARRAY_PAYLOAD, BYTE_ARRAY_LENGTH, BYTE_ARRAY_PAYLOAD, CARD_BITS, CLEAN, PAYLOAD, TAG_MASK,
    THUNK_PAYLOAD, THUNK_RESULT,
};
use rhc_abi::{Header, Kind, WORD};

/// A stretch of addresses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub start: usize,
    pub size: usize,
}

impl Area {
    #[inline(always)]
    pub fn contains(self, address: usize) -> bool {
        address.wrapping_sub(self.start) < self.size
    }

    pub fn end(self) -> usize {
        self.start + self.size
    }

    /// The address of each word.
    #[inline(always)]
    pub fn words(self) -> impl Iterator<Item = usize> {
        (0..self.size / WORD).map(move |index| self.start + index * WORD)
    }
}

#[inline(always)]
pub fn untag(pointer: usize) -> usize {
    pointer & !TAG_MASK
}

#[inline(always)]
pub fn is_tagged(pointer: usize) -> bool {
    pointer & TAG_MASK != 0
}

#[inline(always)]
pub unsafe fn load(address: usize) -> usize {
    (address as *const usize).read()
}

#[inline(always)]
pub unsafe fn store(address: usize, word: usize) {
    (address as *mut usize).write(word);
}

#[inline(always)]
pub unsafe fn header(info: usize) -> Header {
    ((info - WORD) as *const Header).read_unaligned()
}

#[inline(always)]
pub unsafe fn header_of(object: usize) -> Header {
    header(load(object))
}

#[inline(always)]
unsafe fn table_word(info: usize, index: usize) -> u64 {
    ((info - (index + 1) * WORD) as *const u64).read_unaligned()
}

/// The static object that leads to the CAFs that the code at `info` may use.
#[inline(always)]
pub unsafe fn static_reference(info: usize) -> Option<usize> {
    header(info).reference(info, || table_word(info, 1))
}

/// What heap profiles call the objects with this info pointer.
pub unsafe fn name(info: usize) -> Option<String> {
    let bytes = (2..).flat_map(|index| table_word(info, index).to_le_bytes()).take_while(|&byte| byte != 0);
    (usize::from(header(info).flags) & HAS_NAME != 0)
        .then(|| String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into())
}

/// The cost-centre stack that made an object, or 0. See Note [The profiled way].
pub unsafe fn cost_centres(object: usize, header: Header) -> usize {
    if usize::from(header.flags) & HAS_COST_CENTRES == 0 { 0 } else { load(object + size(object, header) - WORD) }
}

/// The size in bytes of an object whose info table fixes it, given where its payload starts.
#[inline(always)]
pub fn fixed_size(header: Header, payload: usize) -> usize {
    payload + (usize::from(header.pointers) + usize::from(header.words)) * WORD
}

/// The size of an object, in bytes.
#[inline]
pub unsafe fn size(object: usize, header: Header) -> usize {
    match header.kind {
        Kind::Thunk | Kind::Selector => fixed_size(header, THUNK_PAYLOAD),
        Kind::Indirection | Kind::Blackhole => THUNK_PAYLOAD,
        Kind::ByteArray => BYTE_ARRAY_PAYLOAD + load(object + BYTE_ARRAY_LENGTH).next_multiple_of(WORD),
        Kind::SmallArray => ARRAY_PAYLOAD + pointers(object, header).size,
        Kind::Array => cards(object).end().next_multiple_of(WORD) - object,
        _ => fixed_size(header, PAYLOAD),
    }
}

/// The words of an object that are pointers.
#[inline(always)]
pub unsafe fn pointers(object: usize, header: Header) -> Area {
    let (offset, count) = match header.kind {
        Kind::Thunk | Kind::Selector => (THUNK_PAYLOAD, header.pointers.into()),
        Kind::Indirection => (THUNK_RESULT, 1),
        Kind::Array | Kind::SmallArray => (ARRAY_PAYLOAD, load(object + ARRAY_LENGTH)),
        Kind::MutVar | Kind::MVar => (CLEAN + WORD, header.pointers.into()),
        _ => (PAYLOAD, header.pointers.into()),
    };
    Area { start: object + offset, size: count * WORD }
}

/// The card table of an `Array#`.
#[inline]
pub unsafe fn cards(array: usize) -> Area {
    let length = load(array + ARRAY_LENGTH);
    Area { start: array + ARRAY_PAYLOAD + length * WORD, size: length.div_ceil(1 << CARD_BITS) }
}

/// Whether an object has a `CLEAN` word.
pub fn is_mutable(kind: Kind) -> bool {
    matches!(kind, Kind::Array | Kind::SmallArray | Kind::MutVar | Kind::MVar)
}

/// The addresses of the pointers in a frame.
#[inline(always)]
pub unsafe fn frame_pointers(frame: usize) -> impl Iterator<Item = usize> {
    let info = load(frame);
    let header = header(info);
    (0..header.frame_words())
        .filter(move |&index| header.frame_has_pointer(index, |word| table_word(info, word)))
        .map(move |index| frame + (1 + index) * WORD)
}

/// The address of each frame in a stretch of stack.
#[inline(always)]
pub unsafe fn frames(stack: Area) -> impl Iterator<Item = usize> {
    let mut next = stack.start;
    std::iter::from_fn(move || {
        let frame = Some(next).filter(|&frame| frame < stack.end())?;
        next += frame_size(frame);
        Some(frame)
    })
}

/// In bytes, with its return address.
#[inline(always)]
pub unsafe fn frame_size(frame: usize) -> usize {
    (1 + header_of(frame).frame_words()) * WORD
}
