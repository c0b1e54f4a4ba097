//! The MD5 hashes behind `GHC.Fingerprint`.

use md5::{Digest, Md5};

#[unsafe(no_mangle)]
pub extern "C" fn rhc_md5_begin() -> Box<Md5> {
    Box::default()
}

/// # Safety
/// `bytes` has `length` readable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rhc_md5_add(hash: &mut Md5, bytes: *const u8, length: isize) {
    // An empty block may have a null address, which a slice cannot.
    if length > 0 {
        // SAFETY: there are so many, so the address is not null.
        hash.update(unsafe { std::slice::from_raw_parts(bytes, length as usize) });
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn rhc_md5_finish(hash: Box<Md5>, result: &mut [u8; 16]) {
    *result = hash.finalize().into();
}
