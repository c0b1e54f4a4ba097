{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples, Unsafe #-}

-- | Arrays of lazy values, immutable and in 'ST'.
module GHC.Arr
  ( Ix (..), Array (..), STArray (..), arrEleBottom, safeRangeSize, safeIndex
  , array, listArray, accumArray, (!), (//), accum, amap, ixmap, bounds, numElements, indices, elems, assocs
  , unsafeAt, unsafeArray, unsafeReplace, unsafeAccum, unsafeAccumArray
  , newSTArray, boundsSTArray, numElementsSTArray, readSTArray, writeSTArray, unsafeReadSTArray, unsafeWriteSTArray
  , freezeSTArray, thawSTArray, unsafeFreezeSTArray, unsafeThawSTArray
  , foldlElems, foldlElems', foldrElems, foldrElems', foldl1Elems, foldr1Elems, eqArray, cmpArray
  ) where

import Data.Foldable
import GHC.Base (Array#, Int (..), Int#, MutableArray#, build, isTrue#, oneShot)
import GHC.Base qualified as Prim
import GHC.Ix
import GHC.Read
import GHC.ST
import Prelude
import Text.Read (Lexeme (Ident), prec, step)

infixl 9 !, //

-- | Bounds, the number of elements, and the elements.
data Array i e = Array !i !i {-# UNPACK #-} !Int (Array# e)
type role Array nominal representational

-- | A mutable 'Array'.
data STArray s i e = STArray !i !i {-# UNPACK #-} !Int (MutableArray# s e)
type role STArray nominal nominal representational

instance Eq (STArray s i e) where
  STArray _ _ _ a == STArray _ _ _ b = isTrue# (Prim.reallyUnsafePtrEquality# a b)

-- | The value of an element that was not given.
arrEleBottom :: a
{-# NOINLINE arrEleBottom #-}
arrEleBottom = errorWithoutStackTrace "(Array.!): undefined array element"

-- | 'rangeSize' that is checked for overflow.
safeRangeSize :: Ix i => (i, i) -> Int
{-# INLINE safeRangeSize #-}
safeRangeSize limits = let size = rangeSize limits in if size < 0 then negativeSize else size

negativeSize :: Int
{-# NOINLINE negativeSize #-}
negativeSize = errorWithoutStackTrace "Negative range size"

-- | 'index' that is checked against the number of elements, since an instance may be wrong.
safeIndex :: Ix i => (i, i) -> Int -> i -> Int
{-# INLINE [1] safeIndex #-}
safeIndex limits size@(I# unboxedSize) i = case index limits i of
  offset@(I# unboxed)
    | (fromIntegral offset :: Word) < fromIntegral size -> offset
    | otherwise -> badOffset unboxed unboxedSize

badOffset :: Int# -> Int# -> Int
{-# NOINLINE badOffset #-}
badOffset offset size =
  errorWithoutStackTrace ("Error in array index; " ++ show (I# offset) ++ " not in range [0.." ++ show (I# size) ++ ")")

-- The instance for Int is known to be right.
{-# RULES "safeIndex/Int" forall (limits :: (Int, Int)) size i. safeIndex limits size i = index limits i #-}

-- * Mutable arrays

-- | A new array with one value throughout.
newSTArray :: Ix i => (i, i) -> e -> ST s (STArray s i e)
{-# INLINE newSTArray #-}
newSTArray (lower, upper) x = ST $ \s -> case safeRangeSize (lower, upper) of
  size@(I# count) -> case Prim.newArray# count x s of (# s1, items #) -> (# s1, STArray lower upper size items #)

-- | The bounds.
boundsSTArray :: STArray s i e -> (i, i)
boundsSTArray (STArray lower upper _ _) = (lower, upper)

-- | The number of elements.
numElementsSTArray :: STArray s i e -> Int
numElementsSTArray (STArray _ _ size _) = size

-- | The element at an index.
readSTArray :: Ix i => STArray s i e -> i -> ST s e
{-# INLINE readSTArray #-}
readSTArray target@(STArray lower upper size _) i = unsafeReadSTArray target (safeIndex (lower, upper) size i)

-- | Replaces the element at an index.
writeSTArray :: Ix i => STArray s i e -> i -> e -> ST s ()
{-# INLINE writeSTArray #-}
writeSTArray target@(STArray lower upper size _) i = unsafeWriteSTArray target (safeIndex (lower, upper) size i)

-- | The element at an offset, which is not checked.
unsafeReadSTArray :: STArray s i e -> Int -> ST s e
{-# INLINE unsafeReadSTArray #-}
unsafeReadSTArray (STArray _ _ _ items) (I# offset) = ST (\s -> Prim.readArray# items offset s)

-- | Replaces the element at an offset, which is not checked.
unsafeWriteSTArray :: STArray s i e -> Int -> e -> ST s ()
{-# INLINE unsafeWriteSTArray #-}
unsafeWriteSTArray (STArray _ _ _ items) (I# offset) x =
  ST (\s -> case Prim.writeArray# items offset x s of s1 -> (# s1, () #))

-- | An immutable copy, or the array itself, which must then not be written.
freezeSTArray, unsafeFreezeSTArray :: STArray s i e -> ST s (Array i e)
freezeSTArray (STArray lower upper size@(I# count) items) =
  ST (\s -> case Prim.freezeArray# items 0# count s of (# s1, copy #) -> (# s1, Array lower upper size copy #))
{-# INLINE unsafeFreezeSTArray #-}
unsafeFreezeSTArray (STArray lower upper size items) =
  ST (\s -> case Prim.unsafeFreezeArray# items s of (# s1, same #) -> (# s1, Array lower upper size same #))

-- | A mutable copy, or the array itself, whose immutable version must then not be used.
thawSTArray, unsafeThawSTArray :: Array i e -> ST s (STArray s i e)
thawSTArray (Array lower upper size@(I# count) items) =
  ST (\s -> case Prim.thawArray# items 0# count s of (# s1, copy #) -> (# s1, STArray lower upper size copy #))
unsafeThawSTArray (Array lower upper size items) =
  ST (\s -> case Prim.unsafeThawArray# items s of (# s1, same #) -> (# s1, STArray lower upper size same #))

-- * Building immutable arrays

-- | Turns the indices of some associations into offsets.
located :: Ix i => (i, i) -> Int -> [(i, e)] -> [(Int, e)]
{-# INLINE located #-}
located limits size = map (\(i, x) -> let !offset = safeIndex limits size i in (offset, x))

replacing :: [(Int, e)] -> STArray s i e -> ST s (Array i e)
{-# INLINE replacing #-}
replacing items target = mapM_ (\(offset, x) -> unsafeWriteSTArray target offset x) items >> unsafeFreezeSTArray target

accumulating :: (e -> a -> e) -> [(Int, a)] -> STArray s i e -> ST s (Array i e)
{-# INLINE accumulating #-}
accumulating combine items target = mapM_ add items >> unsafeFreezeSTArray target
  where
    add (offset, x) = unsafeReadSTArray target offset >>= \old -> unsafeWriteSTArray target offset $! combine old x

-- | An array from its bounds and associations. The last one for an index counts.
array :: Ix i => (i, i) -> [(i, e)] -> Array i e
{-# INLINE array #-}
array limits items = unsafeArray limits (located limits (safeRangeSize limits) items)

-- | 'array' with offsets, which are not checked.
unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> Array i e
{-# INLINE unsafeArray #-}
unsafeArray limits items = runST (newSTArray limits arrEleBottom >>= replacing items)

-- | An array from its bounds and its elements in order.
listArray :: Ix i => (i, i) -> [e] -> Array i e
{-# INLINE listArray #-}
listArray limits items = runST $ do
  target@(STArray _ _ size _) <- newSTArray limits arrEleBottom
  let store x rest = oneShot $ \offset ->
        unsafeWriteSTArray target offset x >> if offset + 1 == size then pure () else rest (offset + 1)
  if size == 0 then pure () else foldr store (\ !_ -> pure ()) items 0
  unsafeFreezeSTArray target

-- | An array in which each element combines a start with the values given for its index, strictly.
accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
{-# INLINE accumArray #-}
accumArray combine start limits items =
  unsafeAccumArray combine start limits (located limits (safeRangeSize limits) items)

-- | 'accumArray' with offsets, which are not checked.
unsafeAccumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(Int, a)] -> Array i e
{-# INLINE unsafeAccumArray #-}
unsafeAccumArray combine start limits items = runST (newSTArray limits start >>= accumulating combine items)

-- | A copy with some elements replaced.
(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
{-# INLINE (//) #-}
source // items = unsafeReplace source (located (bounds source) (numElements source) items)

-- | '//' with offsets, which are not checked.
unsafeReplace :: Array i e -> [(Int, e)] -> Array i e
{-# INLINE unsafeReplace #-}
unsafeReplace source items = runST (thawSTArray source >>= replacing items)

-- | A copy with values combined into some elements, strictly.
accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
{-# INLINE accum #-}
accum combine source items = unsafeAccum combine source (located (bounds source) (numElements source) items)

-- | 'accum' with offsets, which are not checked.
unsafeAccum :: (e -> a -> e) -> Array i e -> [(Int, a)] -> Array i e
{-# INLINE unsafeAccum #-}
unsafeAccum combine source items = runST (thawSTArray source >>= accumulating combine items)

-- | An array with the bounds of another, and the given elements.
reshaped :: Array i a -> [b] -> Array i b
{-# INLINE reshaped #-}
reshaped (Array lower upper size _) items = case listArray (1, size) items of
  Array _ _ _ stored -> Array lower upper size stored

-- | Applies a function to every element.
amap :: (a -> b) -> Array i a -> Array i b
amap f source = reshaped source (map f (elems source))

-- | An array whose elements are those of another, at indices that a function gives.
ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap limits f source = listArray limits [source ! f i | i <- range limits]

-- * Reading immutable arrays

-- | The element at an index.
(!) :: Ix i => Array i e -> i -> e
{-# INLINE (!) #-}
source@(Array lower upper size _) ! i = unsafeAt source (safeIndex (lower, upper) size i)

-- | The element at an offset, which is not checked.
unsafeAt :: Array i e -> Int -> e
{-# INLINE unsafeAt #-}
unsafeAt (Array _ _ _ items) (I# offset) = case Prim.indexArray# items offset of (# x #) -> x

-- | The least and the greatest index.
bounds :: Array i e -> (i, i)
bounds (Array lower upper _ _) = (lower, upper)

-- | The number of elements.
numElements :: Array i e -> Int
numElements (Array _ _ size _) = size

-- | The indices in order.
indices :: Ix i => Array i e -> [i]
{-# INLINE indices #-}
indices = range . bounds

-- | The elements in order.
elems :: Array i e -> [e]
{-# INLINE elems #-}
elems source = build (\cons nil -> foldr cons nil source)

-- | The indices with their elements.
assocs :: Ix i => Array i e -> [(i, e)]
{-# INLINE assocs #-}
assocs source = zip (indices source) (elems source)

instance Functor (Array i) where
  fmap = amap

instance Foldable (Array i) where
  {-# INLINE foldr #-}
  foldr combine end (Array _ _ size items) = go 0
    where
      go offset@(I# unboxed)
        | offset == size = end
        | otherwise = case Prim.indexArray# items unboxed of (# x #) -> combine x (go (offset + 1))
  {-# INLINE foldl #-}
  foldl combine start source = go (numElements source - 1)
    where
      go offset = if offset < 0 then start else combine (go (offset - 1)) (unsafeAt source offset)
  length = numElements
  null source = numElements source == 0

instance Ix i => Traversable (Array i) where
  traverse f source = reshaped source <$> traverse f (elems source)

instance (Ix i, Eq e) => Eq (Array i e) where
  a == b = if null a then null b else bounds a == bounds b && elems a == elems b

instance (Ix i, Ord e) => Ord (Array i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec context source = showParen (context > 9) $
    showString "array " . showsPrec 11 (bounds source) . showChar ' ' . showsPrec 11 (assocs source)

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readPrec = parens (prec 10 (expectP (Ident "array") >> array <$> step readPrec <*> step readPrec))
  readListPrec = readListPrecDefault

-- | Folds over the elements from the left, lazily or strictly.
foldlElems, foldlElems' :: (b -> a -> b) -> b -> Array i a -> b
foldlElems = foldl
foldlElems' = foldl'

-- | Folds over the elements from the right, lazily or strictly.
foldrElems, foldrElems' :: (a -> b -> b) -> b -> Array i a -> b
foldrElems = foldr
foldrElems' = foldr'

-- | Folds over the elements of an array that has some.
foldl1Elems, foldr1Elems :: (a -> a -> a) -> Array i a -> a
foldl1Elems = foldl1
foldr1Elems = foldr1

-- | Equality of arrays.
eqArray :: (Ix i, Eq e) => Array i e -> Array i e -> Bool
eqArray = (==)

-- | The order of arrays.
cmpArray :: (Ix i, Ord e) => Array i e -> Array i e -> Ordering
cmpArray = compare
