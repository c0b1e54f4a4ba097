//! Conversions of floating-point numbers that would be slow in Haskell.

use std::ffi::c_int;
use std::io::Write;

unsafe extern "C" {
    safe fn ldexp(x: f64, exponent: c_int) -> f64;
}

/// `significand * 2^exponent`.
#[unsafe(no_mangle)]
pub extern "C" fn rhc_encode_double(significand: i64, exponent: i64) -> f64 {
    ldexp(significand as f64, exponent.clamp(c_int::MIN.into(), c_int::MAX.into()) as c_int)
}

/// The fewest digits that identify a positive finite number, which is `0.digits * 10^exponent`.
#[unsafe(no_mangle)]
pub extern "C" fn rhc_shortest_decimal(x: f64, exponent: &mut i64) -> u64 {
    let mut buffer = [0; 32];
    let mut rest = &mut buffer[..];
    write!(rest, "{x:e}").expect("a double has at most 17 digits and a short exponent");
    let unused = rest.len();
    let text = &buffer[..buffer.len() - unused];
    let (digits, power) = text.split_at(text.iter().position(|&byte| byte == b'e').unwrap_or(text.len()));
    let value = |text: &[u8]| {
        text.iter().filter(|byte| byte.is_ascii_digit()).fold(0, |total, digit| total * 10 + u64::from(digit - b'0'))
    };
    *exponent = 1 + if power.contains(&b'-') { -(value(power) as i64) } else { value(power) as i64 };
    value(digits)
}
