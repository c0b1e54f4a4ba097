//! Looking inside objects, for `cmm/inspect.cmm`. Each function takes a pointer to a well-formed object.

#![expect(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "Note [The runtime's contract]")]

use crate::object::{header_of, pointers, size, untag};

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_object_size(pointer: usize) -> usize {
    size(untag(pointer), header_of(untag(pointer)))
}

/// The address of its first pointer.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_object_pointers(pointer: usize) -> usize {
    pointers(untag(pointer), header_of(untag(pointer))).start
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_object_pointer_count(pointer: usize) -> usize {
    pointers(untag(pointer), header_of(untag(pointer))).size / rhc_abi::WORD
}
