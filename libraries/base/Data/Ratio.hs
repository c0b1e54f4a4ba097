-- | Fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import GHC.Real
import Prelude

-- | The simplest ratio within a distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x tolerance = simplest (min below above) (max below above)
  where
    below = toRational x - toRational tolerance
    above = toRational x + toRational tolerance
    simplest low high
      | high < 0 = negate (simplest (negate high) (negate low))
      | low <= 0 = 0
      | whole == low = low
      | whole + 1 <= high = whole + 1
      | otherwise = whole + recip (simplest (recip (high - whole)) (recip (low - whole)))
      where
        whole = fromInteger (floor low)
