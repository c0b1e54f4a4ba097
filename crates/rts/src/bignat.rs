//! Arithmetic on the limbs of big numbers. Linear and short operations work in place, and `dashu` does the rest.
//!
//! The `extern` functions share one contract with `GHC.Num.BigNat`. An operand is the address and the
//! number of its limbs, of which the last is not zero. A result has room for the largest value that the
//! operation can give, and overlaps no operand. Each returns the number of limbs in its first result.

mod division;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use division::{divide, remainder};
use std::io::Write;
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// Up to this many limbs in the shorter factor, long multiplication beats the cleverer methods.
const LONG_MULTIPLICATION: usize = 32;

fn significant(limbs: &[u64]) -> usize {
    limbs.iter().rposition(|&limb| limb != 0).map_or(0, |last| last + 1)
}

/// Stores a number, and zeroes the rest of the result.
fn store(result: &mut [u64], value: &UBig) -> usize {
    let (limbs, rest) = result.split_at_mut(value.as_words().len());
    limbs.copy_from_slice(value.as_words());
    rest.fill(0);
    limbs.len()
}

/// Adds or subtracts with a carry. `b` is no longer than `a`, and `result` no shorter. Gives the last carry.
#[inline(always)]
fn ripple(result: &mut [u64], a: &[u64], b: &[u64], step: impl Fn(u64, u64, bool) -> (u64, bool)) -> bool {
    let mut carry = false;
    // In blocks, so that the carry can stay in the processor's flag from limb to limb.
    let (blocks, _) = b.as_chunks::<8>();
    for ((result, a), b) in result.as_chunks_mut::<8>().0.iter_mut().zip(a.as_chunks::<8>().0).zip(blocks) {
        for index in 0..8 {
            (result[index], carry) = step(a[index], b[index], carry);
        }
    }
    let mut index = blocks.len() * 8;
    while index < b.len() || (carry && index < a.len()) {
        (result[index], carry) = step(a[index], b.get(index).copied().unwrap_or(0), carry);
        index += 1;
    }
    result[index..a.len()].copy_from_slice(&a[index..]);
    carry
}

/// `result` has one limb more than the longer operand.
pub fn add(result: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    let (a, b) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let carry = ripple(result, a, b, u64::carrying_add);
    result[a.len()] = carry.into();
    a.len() + usize::from(carry)
}

/// `a` is not less than `b`, and `result` is as long as `a`.
pub fn subtract(result: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    ripple(result, a, b, u64::borrowing_sub);
    significant(result)
}

/// `result` is as long as both operands together.
pub fn multiply(result: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    let (a, b) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let Some((&first, others)) = b.split_first() else { return 0 };
    if b.len() > LONG_MULTIPLICATION {
        let large = UBig::from_words(a);
        return store(result, &if std::ptr::eq(a, b) { large.sqr() } else { large * UBig::from_words(b) });
    }
    let mut carry = 0;
    for (limb, &x) in result.iter_mut().zip(a) {
        (*limb, carry) = x.carrying_mul(first, carry);
    }
    result[a.len()] = carry;
    for (index, &factor) in others.iter().enumerate() {
        let (row, mut carry) = (&mut result[index + 1..], 0);
        for (limb, &x) in row.iter_mut().zip(a) {
            (*limb, carry) = x.carrying_mul_add(factor, *limb, carry);
        }
        row[a.len()] = carry;
    }
    significant(result)
}

/// `result` is as long as the longer operand.
pub fn gcd(result: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    if result.is_empty() { 0 } else { store(result, &UBig::from_words(a).gcd(UBig::from_words(b))) }
}

/// Stein's method, after one division has brought the numbers to the same size.
#[unsafe(no_mangle)]
pub extern "C" fn rhc_gcd_word(x: u64, y: u64) -> u64 {
    let (large, mut a) = (x.max(y), x.min(y));
    let Some(mut b) = large.checked_rem(a).filter(|&rest| rest != 0) else { return if a == 0 { large } else { a } };
    let twos = (a | b).trailing_zeros();
    (a, b) = (a >> a.trailing_zeros(), b >> b.trailing_zeros());
    while a != b {
        (a, b) = (a.min(b), a.abs_diff(b) >> a.wrapping_sub(b).trailing_zeros());
    }
    a << twos
}

/// `result` is longer than `a` by one limb and by the whole limbs in `bits`.
pub fn shift_left(result: &mut [u64], a: &[u64], bits: usize) -> usize {
    let (zeros, moved) = result.split_at_mut(bits / 64);
    zeros.fill(0);
    let mut below = 0;
    for (limb, &x) in moved.iter_mut().zip(a.iter().chain(&[0])) {
        *limb = ((u128::from(x) << 64 | u128::from(below)) << (bits % 64) >> 64) as u64;
        below = x;
    }
    significant(result)
}

/// `result` is shorter than `a` by the whole limbs in `bits`.
pub fn shift_right(result: &mut [u64], a: &[u64], bits: usize) -> usize {
    let mut above = 0;
    for (limb, &x) in result.iter_mut().zip(&a[bits / 64..]).rev() {
        *limb = ((u128::from(above) << 64 | u128::from(x)) >> (bits % 64)) as u64;
        above = x;
    }
    significant(result)
}

/// Writes the digits, given room for twenty to a limb, and gives their number.
pub fn to_decimal(mut text: &mut [u8], a: &[u64]) -> usize {
    let room = text.len();
    write!(text, "{}", UBig::from_words(a)).expect("a limb is less than 10^20");
    room - text.len()
}

/// Exports an operation on two operands, whose result has the given room.
macro_rules! binary {
    ($($symbol:ident = $operation:ident, |$a:pat_param, $b:pat_param| $room:expr;)*) => {$(
        /// # Safety
        /// See the contract of this module.
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $symbol(result: *mut u64, a: *const u64, a_size: usize, b: *const u64, b_size: usize) -> usize {
            let ($a, $b) = (a_size, b_size);
            // SAFETY: the result has this room, and overlaps neither operand.
            unsafe { $operation(from_raw_parts_mut(result, $room), from_raw_parts(a, a_size), from_raw_parts(b, b_size)) }
        }
    )*};
}

binary! {
    rhc_bignat_add = add, |a, b| a.max(b) + 1;
    rhc_bignat_sub = subtract, |a, _| a;
    rhc_bignat_mul = multiply, |a, b| a + b;
    rhc_bignat_rem = remainder, |_, b| b;
    rhc_bignat_gcd = gcd, |a, b| a.max(b);
}

/// # Safety
/// See the contract of this module. `b` is no longer than `a`.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_bignat_quot_rem(
    quotient: *mut u64,
    remainder: *mut u64,
    a: *const u64,
    a_size: usize,
    b: *const u64,
    b_size: usize,
) -> usize {
    // SAFETY: the results have this room, and overlap nothing.
    unsafe {
        let (quotient, remainder) =
            (from_raw_parts_mut(quotient, a_size - b_size + 1), from_raw_parts_mut(remainder, b_size));
        divide(quotient, remainder, from_raw_parts(a, a_size), from_raw_parts(b, b_size))
    }
}

/// # Safety
/// See the contract of this module.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_bignat_shift_left(result: *mut u64, a: *const u64, size: usize, bits: usize) -> usize {
    // SAFETY: the result has this room, and does not overlap `a`.
    unsafe { shift_left(from_raw_parts_mut(result, size + bits / 64 + 1), from_raw_parts(a, size), bits) }
}

/// # Safety
/// See the contract of this module. The shift is by no more limbs than there are.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_bignat_shift_right(result: *mut u64, a: *const u64, size: usize, bits: usize) -> usize {
    // SAFETY: the result has this room, and does not overlap `a`.
    unsafe { shift_right(from_raw_parts_mut(result, size - bits / 64), from_raw_parts(a, size), bits) }
}

/// # Safety
/// See the contract of this module.
#[unsafe(no_mangle)]
unsafe extern "C" fn rhc_bignat_to_decimal(text: *mut u8, a: *const u64, size: usize) -> usize {
    // SAFETY: the text has this room, and does not overlap `a`.
    unsafe { to_decimal(from_raw_parts_mut(text, 20 * size), from_raw_parts(a, size)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Numbers of many lengths, rich in the limbs that make carries run.
    fn samples() -> Vec<UBig> {
        let mut state = 1_u64;
        let mut limb = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            [0, 1, u64::MAX, u64::MAX, 1 << 63, state, state >> 20][(state >> 33) as usize % 7]
        };
        let lengths = [0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 8, 9, 16, 17, 32, 33, 40].repeat(3);
        lengths.into_iter().map(|length| UBig::from_words(&(0..length).map(|_| limb()).collect::<Vec<_>>())).collect()
    }

    #[track_caller]
    fn check(expected: UBig, room: usize, operation: impl FnOnce(&mut [u64]) -> usize) {
        let mut result = vec![0xDADA; room];
        let size = operation(&mut result);
        assert_eq!(&result[..size], expected.as_words());
    }

    #[test]
    fn the_loops_agree_with_dashu() {
        let samples = samples();
        for (x, y) in samples.iter().flat_map(|x| samples.iter().map(move |y| (x, y))) {
            let (a, b) = (x.as_words(), y.as_words());
            check(x + y, a.len().max(b.len()) + 1, |result| add(result, a, b));
            check(x * y, a.len() + b.len(), |result| multiply(result, a, b));
            if let ([first, ..], [second, ..]) = (a, b) {
                let expected = if first | second == 0 { 0 } else { (*first).gcd(*second) };
                assert_eq!(rhc_gcd_word(*first, *second), expected);
            }
            if x >= y {
                check(x - y, a.len(), |result| subtract(result, a, b));
            }
            if !b.is_empty() && a.len() >= b.len() {
                let mut left = vec![0xDADA; b.len()];
                check(x / y, a.len() - b.len() + 1, |result| divide(result, &mut left, a, b));
                assert_eq!(UBig::from_words(&left), x % y);
                check(x % y, b.len(), |result| remainder(result, a, b));
            }
            let bits = b.len() * 8 + b.len() % 3;
            check(x << bits, a.len() + bits / 64 + 1, |result| shift_left(result, a, bits));
            if a.len() > bits / 64 {
                check(x >> bits, a.len() - bits / 64, |result| shift_right(result, a, bits));
            }
        }
    }
}
