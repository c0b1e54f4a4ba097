//! Seeded operands of every size for `Integer`, with the answers that `dashu` gives.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use fastrand::Rng;
use std::fmt::Write;

pub const PROGRAM: &str = "\
import Data.Bits
main = interact (unlines . map (show . results . map read . words) . lines)
results :: [Integer] -> [Integer]
results [a, b, n] =
  [ a + b, a - b, a * b, a `quot` b, a `rem` b, a `div` b, a `mod` b, gcd a b, a .&. b, a .|. b, xor a b, complement a
  , shiftL a (fromInteger n), shiftR a (fromInteger n), toInteger (fromEnum (compare a b)), b ^ (n `mod` 4) ]
";

/// Limbs that are all zeros or all ones are where carries go wrong.
fn operand(rng: &mut Rng) -> IBig {
    let limbs = [1, 1, 1, 2, 2, 3, 5, 12, 40, 150][rng.usize(..10)];
    let limb = |_| [0, 1, 1 << 63, u64::MAX, rng.u64(..), rng.u64(..), rng.u64(..1000)][rng.usize(..7)];
    let magnitude = IBig::from(UBig::from_words(&(0..limbs).map(limb).collect::<Vec<_>>()));
    if rng.bool() { magnitude } else { -magnitude }
}

/// The program's input, and what it must print.
pub fn cases(seed: u64, count: usize) -> (String, String) {
    let mut rng = Rng::with_seed(seed);
    let (mut input, mut output) = (String::new(), String::new());
    for _ in 0..count {
        let (a, mut b, n) = (&operand(&mut rng), operand(&mut rng), rng.usize(..200));
        if b == IBig::ZERO {
            b = IBig::NEG_ONE;
        }
        let b = &b;
        let rounds_up = a % b != IBig::ZERO && (*a < IBig::ZERO) != (*b < IBig::ZERO);
        let floor = a / b - IBig::from(rounds_up);
        let modulus = a - &floor * b;
        let arithmetic = [a + b, a - b, a * b, a / b, a % b, floor, modulus, a.gcd(b).into()];
        let others = [a & b, a | b, a ^ b, !a, a << n, a >> n, IBig::from(a.cmp(b) as i8 + 1), b.pow(n % 4)];
        let shown: Vec<String> = arithmetic.iter().chain(&others).map(IBig::to_string).collect();
        _ = writeln!(input, "{a} {b} {n}");
        _ = writeln!(output, "[{}]", shown.join(","));
    }
    (input, output)
}
