//! Division of big numbers: by one limb, by a few, or through `dashu`.

use super::{shift_left, shift_right, significant, store};
use dashu_int::UBig;
use dashu_int::ops::DivRem;

/// Operands up to these lengths are divided on the stack. For longer ones, allocating is a small part of the work.
const SHORT_DIVIDEND: usize = 24;
const SHORT_DIVISOR: usize = 12;

/// From this many limbs, working out a reciprocal is cheaper than dividing each.
const WORTH_A_RECIPROCAL: usize = 6;

fn join(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// A divisor whose top bit is set, ready for the method of Möller and Granlund's "Improved division by
/// invariant integers".
#[derive(Clone, Copy)]
struct Reciprocal {
    divisor: u64,
    inverse: u64,
}

impl Reciprocal {
    fn of(divisor: u64) -> Self {
        Self { divisor, inverse: (join(!divisor, u64::MAX) / u128::from(divisor)) as u64 }
    }

    /// The quotient and the remainder of two limbs. `high` is less than the divisor.
    #[inline(always)]
    fn divide(self, high: u64, low: u64) -> (u64, u64) {
        let estimate = u128::from(self.inverse) * u128::from(high) + join(high, low);
        let quotient = ((estimate >> 64) as u64).wrapping_add(1);
        let remainder = low.wrapping_sub(quotient.wrapping_mul(self.divisor));
        let is_over = remainder > estimate as u64;
        let quotient = quotient.wrapping_sub(is_over.into());
        let remainder = std::hint::select_unpredictable(is_over, remainder.wrapping_add(self.divisor), remainder);
        if remainder >= self.divisor {
            under_estimated(quotient, remainder - self.divisor)
        } else {
            (quotient, remainder)
        }
    }
}

#[cold]
fn under_estimated(quotient: u64, remainder: u64) -> (u64, u64) {
    (quotient + 1, remainder)
}

/// Hands each limb of the quotient to `emit`, from the top down, and gives the remainder.
#[inline(always)]
fn divide_by_limb(a: &[u64], divisor: u64, mut emit: impl FnMut(usize, u64)) -> u64 {
    if a.len() < WORTH_A_RECIPROCAL {
        return a.iter().enumerate().rev().fold(0, |remainder, (index, &limb)| {
            let quotient = (join(remainder, limb) / u128::from(divisor)) as u64;
            emit(index, quotient);
            limb.wrapping_sub(quotient.wrapping_mul(divisor))
        });
    }
    // Both numbers are shifted so that the divisor has its top bit set.
    let shift = divisor.leading_zeros();
    let shifted = |high, low| (join(high, low) << (shift % 64) >> 64) as u64;
    let reciprocal = Reciprocal::of(divisor << shift);
    let mut remainder = shifted(0, a[a.len() - 1]);
    for index in (0..a.len()).rev() {
        let quotient;
        (quotient, remainder) =
            reciprocal.divide(remainder, shifted(a[index], if index > 0 { a[index - 1] } else { 0 }));
        emit(index, quotient);
    }
    remainder >> shift
}

/// Long division, as in Knuth's algorithm D. The operands are short, and `b` has at least two limbs.
#[inline(always)]
fn divide_short(remainder: &mut [u64], a: &[u64], b: &[u64], mut emit: impl FnMut(usize, u64)) {
    let (size, shift) = (b.len(), b[b.len() - 1].leading_zeros() as usize);
    let (mut left, mut divisor) = ([0; SHORT_DIVIDEND + 1], [0; SHORT_DIVISOR + 1]);
    shift_left(&mut left[..=a.len()], a, shift);
    shift_left(&mut divisor[..=size], b, shift);
    let top = Reciprocal::of(divisor[size - 1]);
    for position in (0..=a.len() - size).rev() {
        let window = &mut left[position..=position + size];
        // This is never too small, and at most two too large.
        let mut digit =
            if window[size] < top.divisor { top.divide(window[size], window[size - 1]).0 } else { u64::MAX };
        let (mut carry, mut is_negative) = (0, false);
        for (limb, &factor) in window.iter_mut().zip(&divisor) {
            let product;
            (product, carry) = factor.carrying_mul(digit, carry);
            (*limb, is_negative) = limb.borrowing_sub(product, is_negative);
        }
        while is_negative {
            let mut overflows = false;
            for (limb, &addend) in window.iter_mut().zip(&divisor) {
                (*limb, overflows) = limb.carrying_add(addend, overflows);
            }
            (digit, is_negative) = (digit - 1, !overflows);
        }
        emit(position, digit);
    }
    shift_right(remainder, &left[..size], shift);
}

fn is_short(a: &[u64], b: &[u64]) -> bool {
    a.len() <= SHORT_DIVIDEND && b.len() <= SHORT_DIVISOR
}

/// `b` is not zero nor longer than `a`. `remainder` is as long as `b`, and all of it is written.
pub fn divide(quotient: &mut [u64], remainder: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    if let [divisor] = *b {
        remainder[0] = divide_by_limb(a, divisor, |index, limb| quotient[index] = limb);
    } else if is_short(a, b) {
        divide_short(remainder, a, b, |index, limb| quotient[index] = limb);
    } else {
        let (whole, left) = UBig::from_words(a).div_rem(UBig::from_words(b));
        store(remainder, &left);
        store(quotient, &whole);
    }
    significant(quotient)
}

/// `b` is not zero nor longer than `a`, and `result` is as long as `b`.
pub fn remainder(result: &mut [u64], a: &[u64], b: &[u64]) -> usize {
    if let [divisor] = *b {
        result[0] = divide_by_limb(a, divisor, |_, _| ());
    } else if is_short(a, b) {
        divide_short(result, a, b, |_, _| ());
    } else {
        store(result, &(UBig::from_words(a) % UBig::from_words(b)));
    }
    significant(result)
}
