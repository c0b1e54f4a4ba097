{-# LANGUAGE DataKinds #-}

-- | Numbers with a fixed count of decimal places, and division with remainder for any 'Real'.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Data.Data (Data, Typeable)
import Data.List (dropWhileEnd)
import Data.Proxy (Proxy (..))
import Data.Ratio ((%))
import GHC.Read (readNumber)
import GHC.TypeNats (KnownNat, natVal)
import Prelude
import Text.Read
import Text.Read.Lex (numberToFixed)

-- | The quotient, rounded down.
div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

-- | 'div'' and 'mod'' together.
divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = let q = div' n d in (q, n - fromIntegral q * d)

-- | What 'div'' leaves.
mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

-- | A count of units, of which 'resolution' make one.
newtype Fixed (a :: k) = MkFixed Integer deriving (Eq, Ord)

deriving instance (Typeable k, Typeable a) => Data (Fixed (a :: k))

-- | How many units make one.
class HasResolution (a :: k) where
  resolution :: p a -> Integer

instance KnownNat n => HasResolution n where
  resolution _ = toInteger (natVal (Proxy @n))

instance Enum (Fixed a) where
  succ (MkFixed n) = MkFixed (n + 1)
  pred (MkFixed n) = MkFixed (n - 1)
  toEnum = MkFixed . toEnum
  fromEnum (MkFixed n) = fromEnum n
  enumFrom (MkFixed a) = map MkFixed [a ..]
  enumFromThen (MkFixed a) (MkFixed b) = map MkFixed [a, b ..]
  enumFromTo (MkFixed a) (MkFixed c) = map MkFixed [a .. c]
  enumFromThenTo (MkFixed a) (MkFixed b) (MkFixed c) = map MkFixed [a, b .. c]

instance HasResolution a => Num (Fixed a) where
  MkFixed a + MkFixed b = MkFixed (a + b)
  MkFixed a - MkFixed b = MkFixed (a - b)
  x@(MkFixed a) * MkFixed b = MkFixed (a * b `div` resolution x)
  negate (MkFixed n) = MkFixed (negate n)
  abs (MkFixed n) = MkFixed (abs n)
  signum (MkFixed n) = fromInteger (signum n)
  fromInteger n = MkFixed (n * resolution (Proxy @a))

instance HasResolution a => Real (Fixed a) where
  toRational x@(MkFixed n) = n % resolution x

instance HasResolution a => Fractional (Fixed a) where
  x@(MkFixed a) / MkFixed b = MkFixed (a * resolution x `div` b)
  fromRational r = MkFixed (floor (r * fromInteger (resolution (Proxy @a))))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x = let whole = truncate (toRational x) in (whole, x - fromIntegral whole)

-- | How many decimal places show every multiple of the unit.
places :: Integer -> Int
places unit = length (takeWhile (< unit) (iterate (* 10) 1))

-- | Shows a number, without the zeros that end its fraction if told 'True'.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed trims x@(MkFixed n)
  | n < 0 = '-' : showFixed trims (negate x)
  | otherwise = show whole ++ if null shown then "" else '.' : shown
  where
    unit = resolution x
    (whole, part) = n `divMod` unit
    scale = 10 ^ places unit
    -- Rounding up makes reading, which rounds down, give the number back.
    digits = if unit == 1 then "0" else drop 1 (show (scale + (part * scale + unit - 1) `div` unit))
    shown = if trims then dropWhileEnd (== '0') digits else digits

instance HasResolution a => Show (Fixed a) where
  showsPrec context x = showParen (context > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readPrec = readNumber convert
    where
      count = places (resolution (Proxy @a))
      convert (Number n) | Just (whole, part) <- numberToFixed (toInteger count) n =
        pure (fromInteger whole + fromRational (part % 10 ^ count))
      convert _ = pfail
  readListPrec = readListPrecDefault

-- | The resolution of 'Uni'.
data E0

instance HasResolution E0 where
  resolution _ = 1

-- | Numbers with 0 decimal places.
type Uni = Fixed E0

-- | The resolution of 'Deci'.
data E1

instance HasResolution E1 where
  resolution _ = 10

-- | Numbers with 1 decimal place.
type Deci = Fixed E1

-- | The resolution of 'Centi'.
data E2

instance HasResolution E2 where
  resolution _ = 100

-- | Numbers with 2 decimal places.
type Centi = Fixed E2

-- | The resolution of 'Milli'.
data E3

instance HasResolution E3 where
  resolution _ = 1000

-- | Numbers with 3 decimal places.
type Milli = Fixed E3

-- | The resolution of 'Micro'.
data E6

instance HasResolution E6 where
  resolution _ = 1000000

-- | Numbers with 6 decimal places.
type Micro = Fixed E6

-- | The resolution of 'Nano'.
data E9

instance HasResolution E9 where
  resolution _ = 1000000000

-- | Numbers with 9 decimal places.
type Nano = Fixed E9

-- | The resolution of 'Pico'.
data E12

instance HasResolution E12 where
  resolution _ = 1000000000000

-- | Numbers with 12 decimal places.
type Pico = Fixed E12
