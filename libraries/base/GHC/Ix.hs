{-# LANGUAGE MagicHash, Unsafe #-}

-- | The class of array indices.
module GHC.Ix (Ix (..), indexError, hopelessIndexError) where

import GHC.Base
import GHC.Enum
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Tuple.Prim (Solo (..))

-- | Types whose values between two bounds can be numbered from zero.
class Ord a => Ix a where
  range :: (a, a) -> [a]
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize, unsafeRangeSize :: (a, a) -> Int
  {-# INLINE index #-}
  index bounds i = if inRange bounds i then unsafeIndex bounds i else hopelessIndexError
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, upper) = if inRange bounds upper then unsafeIndex bounds upper + 1 else 0
  unsafeRangeSize bounds@(_, upper) = unsafeIndex bounds upper + 1
  {-# MINIMAL range, (index | unsafeIndex), inRange #-}

-- | The error for an index of the named type that is out of range.
indexError :: Show a => (a, a) -> a -> String -> b
{-# NOINLINE indexError #-}
indexError bounds i name =
  errorWithoutStackTrace ("Ix{" ++ name ++ "}.index: Index (" ++ show i ++ ") out of range (" ++ show bounds ++ ")")

-- | The error for an index that is out of range and cannot be shown.
hopelessIndexError :: Int
{-# NOINLINE hopelessIndexError #-}
hopelessIndexError = errorWithoutStackTrace "Error in array index"

between :: Ord a => (a, a) -> a -> Bool
{-# INLINE between #-}
between (lower, upper) i = lower <= i && i <= upper

distance :: Enum a => (a, a) -> a -> Int
{-# INLINE distance #-}
distance (lower, _) i = fromEnum i - fromEnum lower

checkedIndex :: (Ix a, Show a) => String -> (a, a) -> a -> Int
{-# INLINE checkedIndex #-}
checkedIndex name bounds i = if inRange bounds i then unsafeIndex bounds i else indexError bounds i name

instance Ix Int where
  {-# INLINE range #-}
  range (lower, upper) = [lower .. upper]
  unsafeIndex = distance
  {-# INLINE index #-}
  index bounds@(I# lower, I# upper) i@(I# n) = if inRange bounds i then I# (n -# lower) else outOfRange lower upper n
  inRange (!lower, !upper) i = lower <= i && i <= upper

-- | Takes unboxed numbers, so that a bounds check allocates nothing.
outOfRange :: Int# -> Int# -> Int# -> a
{-# NOINLINE outOfRange #-}
outOfRange lower upper i = indexError (I# lower, I# upper) (I# i) "Int"

instance Ix Char where
  {-# INLINE range #-}
  range (lower, upper) = [lower .. upper]
  unsafeIndex = distance
  index = checkedIndex "Char"
  inRange = between

instance Ix Word where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral (i - lower)
  inRange = between

instance Ix Integer where
  {-# INLINE range #-}
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromInteger (i - lower)
  index = checkedIndex "Integer"
  inRange = between

instance Ix Natural where
  range (lower, upper) = [lower .. upper]
  unsafeIndex (lower, _) i = fromIntegral (i - lower)
  index = checkedIndex "Natural"
  inRange = between

instance Ix Bool where
  range (lower, upper) = [lower .. upper]
  unsafeIndex = distance
  index = checkedIndex "Bool"
  inRange = between

instance Ix Ordering where
  range (lower, upper) = [lower .. upper]
  unsafeIndex = distance
  index = checkedIndex "Ordering"
  inRange = between

instance Ix () where
  range ((), ()) = [()]
  unsafeIndex ((), ()) () = 0
  inRange ((), ()) () = True

instance Ix Void where
  range _ = []
  index _ = absurd
  inRange _ = absurd
  rangeSize _ = 0

-- | Extends an offset by one more dimension, which varies faster than the others.
by :: Ix a => Int -> ((a, a), a) -> Int
{-# INLINE by #-}
offset `by` (bounds, i) = offset * unsafeRangeSize bounds + unsafeIndex bounds i

instance Ix a => Ix (Solo a) where
  range (MkSolo low, MkSolo high) = map MkSolo (range (low, high))
  unsafeIndex (MkSolo low, MkSolo high) (MkSolo i) = unsafeIndex (low, high) i
  inRange (MkSolo low, MkSolo high) (MkSolo i) = inRange (low, high) i

instance (Ix a, Ix b) => Ix (a, b) where
  {-# INLINE range #-}
  range ((l1, l2), (u1, u2)) = [(i1, i2) | i1 <- range (l1, u1), i2 <- range (l2, u2)]
  {-# INLINE unsafeIndex #-}
  unsafeIndex ((l1, l2), (u1, u2)) (i1, i2) = unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2)
  {-# INLINE inRange #-}
  inRange ((l1, l2), (u1, u2)) (i1, i2) = inRange (l1, u1) i1 && inRange (l2, u2) i2

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  {-# INLINE range #-}
  range ((l1, l2, l3), (u1, u2, u3)) =
    [(i1, i2, i3) | i1 <- range (l1, u1), i2 <- range (l2, u2), i3 <- range (l3, u3)]
  {-# INLINE unsafeIndex #-}
  unsafeIndex ((l1, l2, l3), (u1, u2, u3)) (i1, i2, i3) =
    unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2) `by` ((l3, u3), i3)
  {-# INLINE inRange #-}
  inRange ((l1, l2, l3), (u1, u2, u3)) (i1, i2, i3) =
    inRange (l1, u1) i1 && inRange (l2, u2) i2 && inRange (l3, u3) i3

instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d) where
  range ((l1, l2, l3, l4), (u1, u2, u3, u4)) =
    [(i1, i2, i3, i4) | i1 <- range (l1, u1), i2 <- range (l2, u2), i3 <- range (l3, u3),
      i4 <- range (l4, u4)]
  unsafeIndex ((l1, l2, l3, l4), (u1, u2, u3, u4)) (i1, i2, i3, i4) =
    unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2) `by` ((l3, u3), i3) `by` ((l4, u4), i4)
  inRange ((l1, l2, l3, l4), (u1, u2, u3, u4)) (i1, i2, i3, i4) =
    inRange (l1, u1) i1 && inRange (l2, u2) i2 && inRange (l3, u3) i3 && inRange (l4, u4) i4

instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e) where
  range ((l1, l2, l3, l4, l5), (u1, u2, u3, u4, u5)) =
    [(i1, i2, i3, i4, i5) | i1 <- range (l1, u1), i2 <- range (l2, u2), i3 <- range (l3, u3),
      i4 <- range (l4, u4), i5 <- range (l5, u5)]
  unsafeIndex ((l1, l2, l3, l4, l5), (u1, u2, u3, u4, u5)) (i1, i2, i3, i4, i5) =
    unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2) `by` ((l3, u3), i3) `by` ((l4, u4), i4)
      `by` ((l5, u5), i5)
  inRange ((l1, l2, l3, l4, l5), (u1, u2, u3, u4, u5)) (i1, i2, i3, i4, i5) =
    inRange (l1, u1) i1 && inRange (l2, u2) i2 && inRange (l3, u3) i3 && inRange (l4, u4) i4
      && inRange (l5, u5) i5

instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f) => Ix (a, b, c, d, e, f) where
  range ((l1, l2, l3, l4, l5, l6), (u1, u2, u3, u4, u5, u6)) =
    [(i1, i2, i3, i4, i5, i6) | i1 <- range (l1, u1), i2 <- range (l2, u2), i3 <- range (l3, u3),
      i4 <- range (l4, u4), i5 <- range (l5, u5), i6 <- range (l6, u6)]
  unsafeIndex ((l1, l2, l3, l4, l5, l6), (u1, u2, u3, u4, u5, u6)) (i1, i2, i3, i4, i5, i6) =
    unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2) `by` ((l3, u3), i3) `by` ((l4, u4), i4)
      `by` ((l5, u5), i5) `by` ((l6, u6), i6)
  inRange ((l1, l2, l3, l4, l5, l6), (u1, u2, u3, u4, u5, u6)) (i1, i2, i3, i4, i5, i6) =
    inRange (l1, u1) i1 && inRange (l2, u2) i2 && inRange (l3, u3) i3 && inRange (l4, u4) i4
      && inRange (l5, u5) i5 && inRange (l6, u6) i6

instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g) => Ix (a, b, c, d, e, f, g) where
  range ((l1, l2, l3, l4, l5, l6, l7), (u1, u2, u3, u4, u5, u6, u7)) =
    [(i1, i2, i3, i4, i5, i6, i7) | i1 <- range (l1, u1), i2 <- range (l2, u2),
      i3 <- range (l3, u3), i4 <- range (l4, u4), i5 <- range (l5, u5), i6 <- range (l6, u6),
      i7 <- range (l7, u7)]
  unsafeIndex ((l1, l2, l3, l4, l5, l6, l7), (u1, u2, u3, u4, u5, u6, u7)) (i1, i2, i3, i4, i5, i6, i7) =
    unsafeIndex (l1, u1) i1 `by` ((l2, u2), i2) `by` ((l3, u3), i3) `by` ((l4, u4), i4)
      `by` ((l5, u5), i5) `by` ((l6, u6), i6) `by` ((l7, u7), i7)
  inRange ((l1, l2, l3, l4, l5, l6, l7), (u1, u2, u3, u4, u5, u6, u7)) (i1, i2, i3, i4, i5, i6, i7) =
    inRange (l1, u1) i1 && inRange (l2, u2) i2 && inRange (l3, u3) i3 && inRange (l4, u4) i4
      && inRange (l5, u5) i5 && inRange (l6, u6) i6 && inRange (l7, u7) i7
