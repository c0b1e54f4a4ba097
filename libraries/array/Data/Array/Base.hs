{-# LANGUAGE Unsafe #-}
{-# OPTIONS_GHC -Wno-simplifiable-class-constraints #-}

-- | The array classes with their unchecked methods, and the representation of unboxed arrays.
module Data.Array.Base
  ( module Data.Array.Class, UArray (..), STUArray (..), castSTUArray
  , freezeSTUArray, thawSTUArray, unsafeFreezeSTUArray, unsafeThawSTUArray
  , arrEleBottom, safeIndex, safeRangeSize
  , unsafeReplaceST, unsafeAccumST, unsafeAccumArrayST, unsafeAccumArrayUArray, unsafeAccumUArray
  , unsafeReplaceUArray, unsafeArrayUArray, listArrayST, listUArrayST, freezeIOArray, unsafeFreezeIOArray
  , thawIOArray, unsafeThawIOArray, eqUArray, cmpUArray
  ) where

import Data.Array.Class
import Data.Array.Unboxed.Internal
import GHC.Arr
  ( Array, Ix, STArray, arrEleBottom, freezeSTArray, safeIndex, safeRangeSize, thawSTArray, unsafeFreezeSTArray
  , unsafeThawSTArray
  )
import GHC.IO (stToIO)
import GHC.IOArray
import GHC.ST
import Prelude

-- | 'unsafeReplace', giving a mutable array.
unsafeReplaceST :: (IArray a e, Ix i) => a i e -> [(Int, e)] -> ST s (STArray s i e)
unsafeReplaceST source items = thaw source >>= \target -> target <$ mapM_ (uncurry (unsafeWrite target)) items

-- | 'unsafeAccum', giving a mutable array.
unsafeAccumST :: (IArray a e, Ix i) => (e -> e' -> e) -> a i e -> [(Int, e')] -> ST s (STArray s i e)
unsafeAccumST combine source items = thaw source >>= accumulateInto combine items

-- | 'unsafeAccumArray', giving a mutable array.
unsafeAccumArrayST :: Ix i => (e -> e' -> e) -> e -> (i, i) -> [(Int, e')] -> ST s (STArray s i e)
unsafeAccumArrayST combine start limits items = newArray limits start >>= accumulateInto combine items

-- | 'unsafeAccumArray' for unboxed arrays, in 'ST'.
unsafeAccumArrayUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> e' -> e) -> e -> (i, i) -> [(Int, e')] -> ST s (UArray i e)
unsafeAccumArrayUArray combine start limits items =
  newArray limits start >>= accumulateInto combine items >>= unsafeFreezeSTUArray

-- | 'unsafeAccum' for unboxed arrays, in 'ST'.
unsafeAccumUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> e' -> e) -> UArray i e -> [(Int, e')] -> ST s (UArray i e)
unsafeAccumUArray combine source items = thawSTUArray source >>= accumulateInto combine items >>= unsafeFreezeSTUArray

-- | 'unsafeReplace' for unboxed arrays, in 'ST'.
unsafeReplaceUArray :: (MArray (STUArray s) e (ST s), Ix i) => UArray i e -> [(Int, e)] -> ST s (UArray i e)
unsafeReplaceUArray = unsafeAccumUArray (const id)

-- | 'unsafeArray' for unboxed arrays, in 'ST', with a value for the places that are not given.
unsafeArrayUArray :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [(Int, e)] -> e -> ST s (UArray i e)
unsafeArrayUArray limits items start = unsafeAccumArrayUArray (const id) start limits items

accumulateInto :: (MArray a e m, Ix i) => (e -> e' -> e) -> [(Int, e')] -> a i e -> m (a i e)
accumulateInto combine items target = target <$ mapM_ step items
  where step (offset, new) = unsafeRead target offset >>= \old -> unsafeWrite target offset $! combine old new

-- | 'newListArray' for boxed arrays.
listArrayST :: Ix i => (i, i) -> [e] -> ST s (STArray s i e)
listArrayST = newListArray

-- | 'newListArray' for unboxed arrays.
listUArrayST :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [e] -> ST s (STUArray s i e)
listUArrayST = newListArray

-- | The array in 'IO' as an immutable one, with and without a copy.
freezeIOArray, unsafeFreezeIOArray :: IOArray i e -> IO (Array i e)
freezeIOArray (IOArray source) = stToIO (freezeSTArray source)
unsafeFreezeIOArray (IOArray source) = stToIO (unsafeFreezeSTArray source)

-- | The array as a mutable one in 'IO', with and without a copy.
thawIOArray, unsafeThawIOArray :: Array i e -> IO (IOArray i e)
thawIOArray source = IOArray <$> stToIO (thawSTArray source)
unsafeThawIOArray source = IOArray <$> stToIO (unsafeThawSTArray source)

-- | Equality of unboxed arrays.
eqUArray :: (IArray UArray e, Ix i, Eq e) => UArray i e -> UArray i e -> Bool
eqUArray a b = if numElements a == 0 then numElements b == 0 else bounds a == bounds b && elems a == elems b

-- | The order of unboxed arrays.
cmpUArray :: (IArray UArray e, Ix i, Ord e) => UArray i e -> UArray i e -> Ordering
cmpUArray a b = compare (assocs a) (assocs b)
