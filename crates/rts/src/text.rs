//! The loops over bytes that `text` and `bytestring` leave to the runtime.

/// The length of the longest prefix of some bytes that is UTF-8.
///
/// # Safety
/// There are `count` bytes at `offset` from `base`, which is not null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rhc_utf8_valid_prefix(base: *const u8, offset: usize, count: usize) -> usize {
    // SAFETY: there are so many bytes there.
    unsafe {
        std::str::from_utf8(std::slice::from_raw_parts(base.add(offset), count))
            .map_or_else(|error| error.valid_up_to(), str::len)
    }
}

/// The number of characters in `count` bytes of UTF-8 at `offset` from `base`.
///
/// # Safety
/// They are there, and are UTF-8, as those of a `Text` are.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_utf8_length(base: *const u8, offset: usize, count: usize) -> usize {
    // SAFETY: that is all that a `str` needs.
    unsafe { std::str::from_utf8_unchecked(std::slice::from_raw_parts(base.add(offset), count)).chars().count() }
}

/// Where the second stretch of bytes first occurs in the first, counted from that one's start, or -1.
///
/// # Safety
/// Each stretch is so many bytes, at an offset from an address.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_find_bytes(
    base: *const u8,
    offset: usize,
    count: usize,
    needle: *const u8,
    needle_offset: usize,
    needle_count: usize,
) -> isize {
    // SAFETY: `memmem` reads only those, and gives null or an address in the first.
    unsafe {
        let start = base.add(offset);
        let found = libc::memmem(start.cast(), count, needle.add(needle_offset).cast(), needle_count);
        if found.is_null() { -1 } else { found.cast::<u8>().offset_from(start) }
    }
}
