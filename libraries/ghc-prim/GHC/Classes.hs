{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FunctionalDependencies, MagicHash, UnboxedTuples #-}

-- | Equality, ordering, and the Boolean and division operations that everything else builds on.
module GHC.Classes
  ( IP (..), Eq (..), Ord (..), (&&), (||), not
  , eqInt, neInt, ltInt, leInt, gtInt, geInt, compareInt
  , eqWord, eqChar, eqFloat, eqDouble
  , divInt#, modInt#, divModInt#
  , neWord, ltWord, leWord, gtWord, geWord, compareWord, compareWord#, compareInt#, neChar, divInt8#, modInt8#
  , divModInt8#, divInt16#, modInt16#, divModInt16#, divInt32#, modInt32#, divModInt32#
  ) where

import GHC.CString ()
import GHC.Prim
import GHC.Tuple.Prim
import GHC.Types

infix 4 ==, /=, <, <=, >, >=
infixr 3 &&
infixr 2 ||

-- | The class behind implicit parameters: @?x :: a@ means @IP "x" a@.
class IP (x :: Symbol) a | x -> a where
  ip :: a

-- | Types whose values can be tested for equality.
class Eq a where
  (==), (/=) :: a -> a -> Bool
  x == y = not (x /= y)
  x /= y = not (x == y)
  {-# MINIMAL (==) | (/=) #-}

-- | Totally ordered types.
class Eq a => Ord a where
  compare :: a -> a -> Ordering
  (<), (<=), (>), (>=) :: a -> a -> Bool
  max, min :: a -> a -> a
  compare x y
    | x == y = EQ
    | x <= y = LT
    | True = GT
  x < y = case compare x y of { LT -> True; _ -> False }
  x <= y = case compare x y of { GT -> False; _ -> True }
  x > y = case compare x y of { GT -> True; _ -> False }
  x >= y = case compare x y of { LT -> False; _ -> True }
  max x y = if x <= y then y else x
  min x y = if x <= y then x else y
  {-# MINIMAL compare | (<=) #-}

-- | Conjunction, lazy in its second argument.
(&&) :: Bool -> Bool -> Bool
True && x = x
False && _ = False

-- | Disjunction, lazy in its second argument.
(||) :: Bool -> Bool -> Bool
True || _ = True
False || x = x

-- | Negation.
not :: Bool -> Bool
not True = False
not False = True

instance Eq Int where
  I# x == I# y = isTrue# (x ==# y)
  I# x /= I# y = isTrue# (x /=# y)

instance Ord Int where
  compare (I# x) (I# y)
    | isTrue# (x <# y) = LT
    | isTrue# (x ==# y) = EQ
    | True = GT
  I# x < I# y = isTrue# (x <# y)
  I# x <= I# y = isTrue# (x <=# y)
  I# x > I# y = isTrue# (x ># y)
  I# x >= I# y = isTrue# (x >=# y)

instance Eq Word where
  W# x == W# y = isTrue# (eqWord# x y)
  W# x /= W# y = isTrue# (neWord# x y)

instance Ord Word where
  compare (W# x) (W# y)
    | isTrue# (ltWord# x y) = LT
    | isTrue# (eqWord# x y) = EQ
    | True = GT
  W# x < W# y = isTrue# (ltWord# x y)
  W# x <= W# y = isTrue# (leWord# x y)
  W# x > W# y = isTrue# (gtWord# x y)
  W# x >= W# y = isTrue# (geWord# x y)

instance Eq Char where
  C# x == C# y = isTrue# (eqChar# x y)
  C# x /= C# y = isTrue# (neChar# x y)

instance Ord Char where
  compare (C# x) (C# y)
    | isTrue# (ltChar# x y) = LT
    | isTrue# (eqChar# x y) = EQ
    | True = GT
  C# x < C# y = isTrue# (ltChar# x y)
  C# x <= C# y = isTrue# (leChar# x y)
  C# x > C# y = isTrue# (gtChar# x y)
  C# x >= C# y = isTrue# (geChar# x y)

instance Eq Double where
  D# x == D# y = isTrue# (x ==## y)
  D# x /= D# y = isTrue# (x /=## y)

instance Ord Double where
  compare (D# x) (D# y)
    | isTrue# (x <## y) = LT
    | isTrue# (x ==## y) = EQ
    | True = GT
  D# x < D# y = isTrue# (x <## y)
  D# x <= D# y = isTrue# (x <=## y)
  D# x > D# y = isTrue# (x >## y)
  D# x >= D# y = isTrue# (x >=## y)

instance Eq Float where
  F# x == F# y = isTrue# (eqFloat# x y)
  F# x /= F# y = isTrue# (neFloat# x y)

instance Ord Float where
  compare (F# x) (F# y)
    | isTrue# (ltFloat# x y) = LT
    | isTrue# (eqFloat# x y) = EQ
    | True = GT
  F# x < F# y = isTrue# (ltFloat# x y)
  F# x <= F# y = isTrue# (leFloat# x y)
  F# x > F# y = isTrue# (gtFloat# x y)
  F# x >= F# y = isTrue# (geFloat# x y)

instance Eq Bool where
  True == y = y
  False == y = not y

instance Ord Bool where
  compare False y = if y then LT else EQ
  compare True y = if y then EQ else GT

instance Eq Ordering where
  LT == LT = True
  EQ == EQ = True
  GT == GT = True
  _ == _ = False

instance Ord Ordering where
  compare x y = compare (rank x) (rank y)
    where
      rank LT = I# 0#
      rank EQ = I# 1#
      rank GT = I# 2#

instance Eq a => Eq [a] where
  [] == [] = True
  (x : xs) == (y : ys) = x == y && xs == ys
  _ == _ = False

instance Ord a => Ord [a] where
  compare [] [] = EQ
  compare [] (_ : _) = LT
  compare (_ : _) [] = GT
  compare (x : xs) (y : ys) = case compare x y of
    EQ -> compare xs ys
    unequal -> unequal

instance Eq () where
  () == () = True

instance Ord () where
  compare () () = EQ

deriving instance Eq a => Eq (Solo a)
deriving instance (Eq a, Eq b) => Eq (a, b)
deriving instance (Eq a, Eq b, Eq c) => Eq (a, b, c)
deriving instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g) => Eq (a, b, c, d, e, f, g)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h) => Eq (a, b, c, d, e, f, g, h)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i)
  => Eq (a, b, c, d, e, f, g, h, i)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j)
  => Eq (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k)
  => Eq (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m, Eq n)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g, Eq h, Eq i, Eq j, Eq k, Eq l, Eq m, Eq n, Eq o)
  => Eq (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

deriving instance Ord a => Ord (Solo a)
deriving instance (Ord a, Ord b) => Ord (a, b)
deriving instance (Ord a, Ord b, Ord c) => Ord (a, b, c)
deriving instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g) => Ord (a, b, c, d, e, f, g)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h)
  => Ord (a, b, c, d, e, f, g, h)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i)
  => Ord (a, b, c, d, e, f, g, h, i)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j)
  => Ord (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k)
  => Ord (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m,
   Ord n)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g, Ord h, Ord i, Ord j, Ord k, Ord l, Ord m,
   Ord n, Ord o)
  => Ord (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

-- | The comparisons at 'Int'.
eqInt, neInt, ltInt, leInt, gtInt, geInt :: Int -> Int -> Bool
eqInt = (==)
neInt = (/=)
ltInt = (<)
leInt = (<=)
gtInt = (>)
geInt = (>=)

-- | 'compare' at 'Int'.
compareInt :: Int -> Int -> Ordering
compareInt = compare

-- | Equality at 'Word'.
eqWord :: Word -> Word -> Bool
eqWord = (==)

-- | Equality at 'Char'.
eqChar :: Char -> Char -> Bool
eqChar = (==)

-- | Equality at 'Float'.
eqFloat :: Float -> Float -> Bool
eqFloat = (==)

-- | Equality at 'Double'.
eqDouble :: Double -> Double -> Bool
eqDouble = (==)

-- Note [Flooring division]
-- The machine rounds a quotient towards zero. That is one too high exactly when the remainder is
-- not zero and its sign is not the divisor's: -7 `quot` 2 = -3, remainder -1, and `div` gives -4.
-- 'overshoot' is all ones in that case and zero otherwise, so it corrects both results by
-- arithmetic. Its one test is on the divisor, and folds away when that is a constant.
overshoot :: Int# -> Int# -> Int#
{-# INLINE overshoot #-}
overshoot remainder divisor
  | isTrue# (divisor ># 0#) = uncheckedIShiftRA# remainder 63#
  | True = negateInt# (remainder ># 0#)

-- | Division that rounds down. The divisor must not be zero.
divInt# :: Int# -> Int# -> Int#
{-# INLINE [0] divInt# #-}
divInt# x y = case quotRemInt# x y of (# q, r #) -> q +# overshoot r y

-- | The remainder that has the sign of the divisor, which must not be zero.
modInt# :: Int# -> Int# -> Int#
{-# INLINE [0] modInt# #-}
modInt# x y = case remInt# x y of r -> r +# andI# y (overshoot r y)

-- | 'divInt#' and 'modInt#' from one division.
divModInt# :: Int# -> Int# -> (# Int#, Int# #)
{-# INLINE [0] divModInt# #-}
divModInt# x y = case quotRemInt# x y of
  (# q, r #) -> case overshoot r y of over -> (# q +# over, r +# andI# y over #)

-- | The comparisons at 'Word'.
neWord, ltWord, leWord, gtWord, geWord :: Word -> Word -> Bool
neWord = (/=)
ltWord = (<)
leWord = (<=)
gtWord = (>)
geWord = (>=)

-- | Three-way comparison at 'Word'.
compareWord :: Word -> Word -> Ordering
compareWord = compare

-- | Three-way comparison at 'Word#'.
compareWord# :: Word# -> Word# -> Ordering
compareWord# x y = compare (W# x) (W# y)

-- | Three-way comparison at 'Int#'.
compareInt# :: Int# -> Int# -> Ordering
compareInt# x y = compare (I# x) (I# y)

-- | Inequality at 'Char'.
neChar :: Char -> Char -> Bool
neChar = (/=)

-- | Division that rounds down, and its remainder.
divInt8#, modInt8# :: Int8# -> Int8# -> Int8#
divInt8# x y = intToInt8# (divInt# (int8ToInt# x) (int8ToInt# y))
modInt8# x y = intToInt8# (modInt# (int8ToInt# x) (int8ToInt# y))

-- | Both at once.
divModInt8# :: Int8# -> Int8# -> (# Int8#, Int8# #)
divModInt8# x y = (# divInt8# x y, modInt8# x y #)

-- | Division that rounds down, and its remainder.
divInt16#, modInt16# :: Int16# -> Int16# -> Int16#
divInt16# x y = intToInt16# (divInt# (int16ToInt# x) (int16ToInt# y))
modInt16# x y = intToInt16# (modInt# (int16ToInt# x) (int16ToInt# y))

-- | Both at once.
divModInt16# :: Int16# -> Int16# -> (# Int16#, Int16# #)
divModInt16# x y = (# divInt16# x y, modInt16# x y #)

-- | Division that rounds down, and its remainder.
divInt32#, modInt32# :: Int32# -> Int32# -> Int32#
divInt32# x y = intToInt32# (divInt# (int32ToInt# x) (int32ToInt# y))
modInt32# x y = intToInt32# (modInt# (int32ToInt# x) (int32ToInt# y))

-- | Both at once.
divModInt32# :: Int32# -> Int32# -> (# Int32#, Int32# #)
divModInt32# x y = (# divInt32# x y, modInt32# x y #)
