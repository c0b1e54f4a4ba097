#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rhc_fuzz::front_end(bytes));

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mutated = str::from_utf8(&bytes[..size]).ok().and_then(|text| rhc_fuzz::mutate(text, seed));
    match mutated.filter(|text| text.len() <= most && !seed.is_multiple_of(16)) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
});
