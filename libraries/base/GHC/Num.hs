{-# LANGUAGE MagicHash #-}

-- | The 'Num' class and its instances for the integer types.
module GHC.Num (module GHC.Num.Integer, module GHC.Num.Natural, Num (..), subtract) where

import GHC.Base
import {-# SOURCE #-} GHC.Exception.Type (underflowException)
import GHC.Num.Integer
import GHC.Num.Natural

infixl 7 *
infixl 6 +, -

-- | Numbers that can be added and multiplied.
class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = fromInteger (IS 0#) - x
  {-# MINIMAL (+), (*), abs, signum, fromInteger, (negate | (-)) #-}

-- | @subtract x y@ is @y - x@; the section @(- x)@ would be a negation.
subtract :: Num a => a -> a -> a
{-# INLINE subtract #-}
subtract x y = y - x

instance Num Int where
  I# x + I# y = I# (x +# y)
  I# x - I# y = I# (x -# y)
  I# x * I# y = I# (x *# y)
  negate (I# x) = I# (negateInt# x)
  abs (I# x) = case uncheckedIShiftRA# x 63# of sign -> I# (xorI# x sign -# sign)
  signum (I# x) = I# ((x ># 0#) -# (x <# 0#))
  {-# INLINE fromInteger #-}
  fromInteger n = I# (integerToInt# n)

instance Num Word where
  W# x + W# y = W# (plusWord# x y)
  W# x - W# y = W# (minusWord# x y)
  W# x * W# y = W# (timesWord# x y)
  negate (W# x) = W# (minusWord# 0## x)
  abs x = x
  signum (W# x) = W# (int2Word# (neWord# x 0##))
  {-# INLINE fromInteger #-}
  fromInteger n = W# (integerToWord# n)

instance Num Integer where
  (+) = integerAdd
  (-) = integerSub
  (*) = integerMul
  negate = integerNegate
  abs = integerAbs
  signum = integerSignum
  fromInteger n = n

instance Num Natural where
  (+) = naturalAdd
  x - y = if x < y then raise# underflowException else naturalSubUnsafe x y
  (*) = naturalMul
  abs x = x
  signum x = if naturalIsZero x then x else NS 1##
  fromInteger n = if integerIsNegative n then raise# underflowException else integerToNatural n
