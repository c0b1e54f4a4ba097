-- | Reading numbers from strict text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Text (Text)
import Data.Text.Internal.Read qualified as Any
import Prelude

-- | Gives a value and the text after it, or what went wrong.
type Reader a = Any.IReader Text a

-- | Decimal digits; and hexadecimal ones, perhaps after @0x@.
decimal, hexadecimal :: Integral a => Reader a
decimal = Any.decimal
hexadecimal = Any.hexadecimal

-- | Allows a sign in front.
signed :: Num a => Reader a -> Reader a
signed = Any.signed

-- | A number with an optional sign, fraction and exponent.
rational :: Fractional a => Reader a
rational = Any.rational

-- | 'rational' that is faster, and perhaps off in its last digit.
double :: Reader Double
double = Any.double
