-- | Complex numbers.
module Data.Complex (Complex (..), realPart, imagPart, mkPolar, cis, polar, magnitude, phase, conjugate) where

import Control.Monad.Fix
import Control.Monad.Zip
import Foreign.Ptr (castPtr)
import Foreign.Storable
import Prelude

infix 6 :+

-- | A real part and an imaginary part.
data Complex a = !a :+ !a
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

-- | The parts.
realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

-- | The reflection in the real axis.
conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

-- | The number with a magnitude and a phase.
mkPolar :: Floating a => a -> a -> Complex a
mkPolar r angle = r * cos angle :+ r * sin angle

-- | The number on the unit circle with a phase.
cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

-- | The magnitude and the phase.
polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

-- | The distance from zero, and the angle from -pi to pi.
magnitude, phase :: RealFloat a => Complex a -> a
magnitude z = let (scale, x :+ y) = normalised z in scaleFloat scale (sqrt (x * x + y * y))
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

-- | A power of two, and the number divided by it, whose parts can be squared without overflow.
normalised :: RealFloat a => Complex a -> (Int, Complex a)
{-# INLINE normalised #-}
normalised z@(x :+ y) = let !scale = max (exponent x) (exponent y) in (scale, scaleFloat (negate scale) <$> z)

instance Applicative Complex where
  pure x = x :+ x
  (f :+ g) <*> (x :+ y) = f x :+ g y

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate (x :+ y) = negate x :+ negate y
  abs z = magnitude z :+ 0
  signum z = if z == 0 :+ 0 then 0 :+ 0 else let r = magnitude z in (/ r) <$> z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  (a :+ b) / divisor@(c :+ d) = (a * c' + b * d') / norm :+ (b * c' - a * d') / norm
    where
      (_, c' :+ d') = normalised divisor
      norm = c * c' + d * d'
  fromRational ratio = fromRational ratio :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  base@(x :+ y) ** power
    | power == 0 = 1
    | base == 0 = extreme 0 infinite
    | isInfinite x || isInfinite y = extreme infinite 0
    | otherwise = exp (log base * power)
    where
      infinite = 1 / 0
      extreme ifPositive ifNegative = case compare (realPart power) 0 of
        GT -> ifPositive :+ 0
        LT -> ifNegative :+ 0
        EQ -> 0 / 0 :+ 0 / 0
  sqrt z@(x :+ y)
    | z == 0 = 0
    | x < 0 = smaller :+ signed larger
    | otherwise = larger :+ signed smaller
    where
      larger = sqrt ((magnitude z + abs x) / 2)
      smaller = abs y / (larger * 2)
      signed part = if y < 0 then negate part else part
  sin (x :+ y) = sin x * cosh y :+ cos x * sinh y
  cos (x :+ y) = cos x * cosh y :+ negate (sin x * sinh y)
  sinh (x :+ y) = cos y * sinh x :+ sin y * cosh x
  cosh (x :+ y) = cos y * cosh x :+ sin y * sinh x
  asin z@(x :+ y) = case log ((negate y :+ x) + sqrt (1 - z * z)) of a :+ b -> b :+ negate a
  acos z = case sqrt (1 - z * z) of x :+ y -> case log (z + (negate y :+ x)) of a :+ b -> b :+ negate a
  atan z@(x :+ y) = case log (((1 - y) :+ x) / sqrt (1 + z * z)) of a :+ b -> b :+ negate a
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = 0.5 * log ((1 + z) / (1 - z))

instance Storable a => Storable (Complex a) where
  sizeOf z = 2 * sizeOf (realPart z)
  alignment z = alignment (realPart z)
  peek p = (:+) <$> peek (castPtr p) <*> peekElemOff (castPtr p) 1
  poke p (x :+ y) = poke (castPtr p) x >> pokeElemOff (castPtr p) 1 y

instance MonadFix Complex where
  mfix f = fix (realPart . f) :+ fix (imagPart . f)

instance MonadZip Complex where
  mzipWith = liftA2
