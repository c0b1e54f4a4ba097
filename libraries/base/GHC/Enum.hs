{-# LANGUAGE MagicHash #-}

-- | The 'Bounded' and 'Enum' classes. Ranges fuse: see Note [List fusion] in "GHC.Base".
module GHC.Enum
  ( Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen
  , toEnumError, fromEnumError, succError, predError
  ) where

import GHC.Base
import GHC.Char
import GHC.Num
import GHC.Show
import GHC.Tuple.Prim (Solo (..))

-- | Types with a least and a greatest value.
class Bounded a where
  minBound, maxBound :: a

-- | Types whose values come in sequence. Ranges such as @[x, y .. z]@ mean these methods.
class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen :: a -> a -> [a]
  enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x z = map toEnum (enumFromTo (fromEnum x) (fromEnum z))
  enumFromThenTo x y z = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))
  {-# MINIMAL toEnum, fromEnum #-}

-- | An 'enumFrom' that stops at 'maxBound'.
boundedEnumFrom :: forall a. (Enum a, Bounded a) => a -> [a]
{-# INLINE boundedEnumFrom #-}
boundedEnumFrom x = map toEnum (enumFromTo (fromEnum x) (fromEnum (maxBound :: a)))

-- | An 'enumFromThen' that stops at a bound.
boundedEnumFromThen :: forall a. (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum limit))
  where
    limit = if fromEnum y >= fromEnum x then maxBound else minBound :: a

-- | The error of 'toEnum' at the named type, which has the given bounds.
toEnumError :: Show a => String -> Int -> (a, a) -> b
{-# NOINLINE toEnumError #-}
toEnumError name tag bounds =
  enumError "toEnum" name ("tag (" ++ show tag ++ ") is outside of bounds " ++ show bounds)

-- | The error of 'fromEnum' at the named type.
fromEnumError :: Show a => String -> a -> b
{-# NOINLINE fromEnumError #-}
fromEnumError name x =
  enumError "fromEnum" name ("value (" ++ show x ++ ") is outside of Int's bounds " ++ show (minInt, maxInt))

-- | The errors of stepping past a bound of the named type.
succError, predError :: String -> a
{-# NOINLINE succError #-}
succError name = enumError "succ" name "tried to take `succ' of maxBound"
{-# NOINLINE predError #-}
predError name = enumError "pred" name "tried to take `pred' of minBound"

enumError :: String -> String -> String -> a
enumError method name problem = errorWithoutStackTrace ("Enum." ++ method ++ "{" ++ name ++ "}: " ++ problem)

badArgument :: String -> a
{-# NOINLINE badArgument #-}
badArgument method = errorWithoutStackTrace ("Prelude.Enum." ++ method ++ ": bad argument")

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  succ _ = badArgument "().succ"
  pred _ = badArgument "().pred"
  toEnum tag = if tag == 0 then () else badArgument "().toEnum"
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  succ x = if x then badArgument "Bool.succ" else True
  pred x = if x then False else badArgument "Bool.pred"
  toEnum 0 = False
  toEnum 1 = True
  toEnum _ = badArgument "Bool.toEnum"
  fromEnum x = if x then 1 else 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  succ x = if x == GT then badArgument "Ordering.succ" else toEnum (fromEnum x + 1)
  pred x = if x == LT then badArgument "Ordering.pred" else toEnum (fromEnum x - 1)
  toEnum 0 = LT
  toEnum 1 = EQ
  toEnum 2 = GT
  toEnum _ = badArgument "Ordering.toEnum"
  fromEnum LT = 0
  fromEnum EQ = 1
  fromEnum GT = 2
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then badArgument "Char.succ" else unsafeChr (ord c + 1)
  pred c = if c == minBound then badArgument "Char.pred" else unsafeChr (ord c - 1)
  toEnum = chr
  fromEnum = ord
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map unsafeChr (enumFromTo (ord x) (ord z))
  enumFromThenTo x y z = map unsafeChr (enumFromThenTo (ord x) (ord y) (ord z))

-- * Int and Word

instance Bounded Int where
  minBound = minInt
  maxBound = maxInt

instance Enum Int where
  succ x
    | x == maxInt = errorWithoutStackTrace "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = x + 1
  pred x
    | x == minInt = errorWithoutStackTrace "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = x - 1
  toEnum x = x
  fromEnum x = x
  {-# INLINE enumFrom #-}
  enumFrom (I# x) = intRange x 0x7FFFFFFFFFFFFFFF#
  {-# INLINE enumFromTo #-}
  enumFromTo (I# x) (I# z) = intRange x z
  {-# INLINE enumFromThen #-}
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxInt else minInt)
  {-# INLINE enumFromThenTo #-}
  enumFromThenTo (I# x) (I# y) (I# z) = intSteps x y z

intRange :: Int# -> Int# -> [Int]
{-# NOINLINE [1] intRange #-}
intRange first limit = if isTrue# (first ># limit) then [] else go first
  where
    go x = I# x : if isTrue# (x ==# limit) then [] else go (x +# 1#)

intRangeFB :: (Int -> r -> r) -> r -> Int# -> Int# -> r
{-# INLINE [0] intRangeFB #-}
intRangeFB cons nil first limit = if isTrue# (first ># limit) then nil else go first
  where
    go x = I# x `cons` if isTrue# (x ==# limit) then nil else go (x +# 1#)

intSteps :: Int# -> Int# -> Int# -> [Int]
{-# NOINLINE [1] intSteps #-}
intSteps first second limit = stepThrough (:) [] first second limit

intStepsFB :: (Int -> r -> r) -> r -> Int# -> Int# -> Int# -> r
{-# INLINE [0] intStepsFB #-}
intStepsFB cons nil first second limit = stepThrough cons nil first second limit

-- Note [Stepping without overflow]
-- In [minBound, 1 .. maxBound] the step does not fit an Int, and the element after the last would
-- wrap around. Distances do fit a Word. So one loop serves both directions: it counts down the
-- distance that is left to the limit, and stops when that is less than a step.
stepThrough :: (Int -> r -> r) -> r -> Int# -> Int# -> Int# -> r
{-# INLINE stepThrough #-}
stepThrough cons nil first second limit
  | isTrue# (second >=# first) = if isTrue# (limit <# first) then nil else start (second -# first) (limit -# first)
  | otherwise = if isTrue# (limit ># first) then nil else start (first -# second) (first -# limit)
  where
    start stride distance = go first distance
      where
        go x left =
          I# x `cons` if isTrue# (ltWord# (int2Word# left) (int2Word# stride))
            then nil
            else go (x +# (second -# first)) (left -# stride)

{-# RULES
"intRange" [~1] forall x z. intRange x z = build (\cons nil -> intRangeFB cons nil x z)
"intRange/list" [1] forall x z. intRangeFB (:) [] x z = intRange x z
"intSteps" [~1] forall x y z. intSteps x y z = build (\cons nil -> intStepsFB cons nil x y z)
"intSteps/list" [1] forall x y z. intStepsFB (:) [] x y z = intSteps x y z
  #-}

instance Bounded Word where
  minBound = W# 0##
  maxBound = W# 0xFFFFFFFFFFFFFFFF##

instance Enum Word where
  succ x = if x == maxBound then succError "Word" else x + 1
  pred x = if x == minBound then predError "Word" else x - 1
  toEnum tag@(I# i) = if tag >= 0 then W# (int2Word# i) else toEnumError "Word" tag (minBound, maxBound :: Word)
  fromEnum x@(W# w) = if I# (word2Int# w) >= 0 then I# (word2Int# w) else fromEnumError "Word" x
  {-# INLINE enumFrom #-}
  enumFrom x = enumFromTo x maxBound
  enumFromThen x y = enumFromThenTo x y (if y >= x then maxBound else minBound)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = map unsigned (enumFromTo (signed x) (signed z))
  {-# INLINE enumFromThenTo #-}
  enumFromThenTo x y z = map unsigned (enumFromThenTo (signed x) (signed y) (signed z))

-- | Moves the range of 'Word' onto that of 'Int', keeping the order.
signed :: Word -> Int
signed (W# w) = I# (word2Int# w) + minInt

unsigned :: Int -> Word
unsigned x = case x - minInt of I# i -> W# (int2Word# i)

-- * Integer and Natural

instance Enum Integer where
  succ x = x + 1
  pred x = x - 1
  toEnum = integerFromInt
  fromEnum = integerToInt
  {-# INLINE enumFrom #-}
  enumFrom x = integersFrom x 1
  {-# INLINE enumFromThen #-}
  enumFromThen x y = integersFrom x (y - x)
  {-# INLINE enumFromTo #-}
  enumFromTo x z = integerSteps x 1 z
  {-# INLINE enumFromThenTo #-}
  enumFromThenTo x y z = integerSteps x (y - x) z

integersFrom :: Integer -> Integer -> [Integer]
{-# NOINLINE [1] integersFrom #-}
integersFrom !x step = x : integersFrom (x + step) step

integersFromFB :: (Integer -> r -> r) -> Integer -> Integer -> r
{-# INLINE [0] integersFromFB #-}
integersFromFB cons first step = go first
  where
    go !x = x `cons` go (x + step)

integerSteps :: Integer -> Integer -> Integer -> [Integer]
{-# NOINLINE [1] integerSteps #-}
integerSteps first step limit = if step >= 0 then up first else down first
  where
    up x = if x > limit then [] else x : up (x + step)
    down x = if x < limit then [] else x : down (x + step)

integerStepsFB :: (Integer -> r -> r) -> r -> Integer -> Integer -> Integer -> r
{-# INLINE [0] integerStepsFB #-}
integerStepsFB cons nil first step limit = go first
  where
    go x = if (if step >= 0 then x > limit else x < limit) then nil else x `cons` go (x + step)

{-# RULES
"integersFrom" [~1] forall x step. integersFrom x step = build (\cons _ -> integersFromFB cons x step)
"integersFrom/list" [1] integersFromFB (:) = integersFrom
"integerSteps" [~1] forall x step z. integerSteps x step z = build (\cons nil -> integerStepsFB cons nil x step z)
"integerSteps/list" [1] integerStepsFB (:) [] = integerSteps
  #-}

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum tag
    | tag >= 0 = integerToNatural (integerFromInt tag)
    | otherwise = errorWithoutStackTrace "toEnum: unexpected negative Int"
  fromEnum x = case integerFromNatural x of
    IS i -> I# i
    _ -> errorWithoutStackTrace "fromEnum: out of Int range"
  enumFrom x = map integerToNatural (enumFrom (integerFromNatural x))
  enumFromThen x y
    | y >= x = map integerToNatural (enumFromThen (integerFromNatural x) (integerFromNatural y))
    | otherwise = enumFromThenTo x y 0
  enumFromTo x z = map integerToNatural (enumFromTo (integerFromNatural x) (integerFromNatural z))
  enumFromThenTo x y z =
    map integerToNatural (enumFromThenTo (integerFromNatural x) (integerFromNatural y) (integerFromNatural z))

-- * Tuples

deriving instance Bounded a => Bounded (Solo a)
deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f)
  => Bounded (a, b, c, d, e, f)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g)
  => Bounded (a, b, c, d, e, f, g)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h)
  => Bounded (a, b, c, d, e, f, g, h)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i)
  => Bounded (a, b, c, d, e, f, g, h, i)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j)
  => Bounded (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
   Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n, Bounded o)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

deriving instance Bounded Levity
deriving instance Enum Levity
deriving instance Bounded VecCount
deriving instance Enum VecCount
deriving instance Bounded VecElem
deriving instance Enum VecElem

instance Enum a => Enum (Solo a) where
  succ (MkSolo a) = MkSolo (succ a)
  pred (MkSolo a) = MkSolo (pred a)
  toEnum = MkSolo . toEnum
  fromEnum (MkSolo a) = fromEnum a
  enumFrom (MkSolo a) = map MkSolo (enumFrom a)
  enumFromThen (MkSolo a) (MkSolo b) = map MkSolo (enumFromThen a b)
  enumFromTo (MkSolo a) (MkSolo c) = map MkSolo (enumFromTo a c)
  enumFromThenTo (MkSolo a) (MkSolo b) (MkSolo c) = map MkSolo (enumFromThenTo a b c)
