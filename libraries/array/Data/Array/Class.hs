-- | The classes of immutable and mutable arrays, and what can be done with any instance.
module Data.Array.Class
  ( IArray (..), array, listArray, genArray, accumArray, (!), (!?), (//), accum, amap, ixmap, indices, elems, assocs
  , showsIArray, readIArray
  , MArray (..), newListArray, newGenArray, readArray, writeArray, modifyArray, modifyArray'
  , getElems, getAssocs, mapArray, mapIndices, freeze, thaw, unsafeFreeze, unsafeThaw
  ) where

import Control.Monad
import Control.Monad.ST.Lazy qualified as Lazy
import GHC.Arr (Array, STArray, arrEleBottom, safeIndex, safeRangeSize)
import GHC.Arr qualified as Boxed
import GHC.Base (build, oneShot)
import GHC.IO (stToIO)
import GHC.IOArray
import GHC.Ix
import GHC.Read (expectP, parens, readPrec)
import GHC.ST
import Prelude
import Text.Read (Lexeme (Ident), ReadPrec, prec, step)

infixl 9 !, !?, //

-- * Immutable arrays

-- | Immutable arrays of type @a@ with elements of type @e@. The unsafe methods take offsets from
-- zero, and do not check them.
class IArray a e where
  bounds :: Ix i => a i e -> (i, i)
  numElements :: Ix i => a i e -> Int
  unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> a i e
  unsafeAt :: Ix i => a i e -> Int -> e
  unsafeReplace :: Ix i => a i e -> [(Int, e)] -> a i e
  unsafeReplace source items = fromBoxed (Boxed.unsafeReplace (toBoxed source) items)
  unsafeAccum :: Ix i => (e -> e' -> e) -> a i e -> [(Int, e')] -> a i e
  unsafeAccum combine source items = fromBoxed (Boxed.unsafeAccum combine (toBoxed source) items)
  unsafeAccumArray :: Ix i => (e -> e' -> e) -> e -> (i, i) -> [(Int, e')] -> a i e
  unsafeAccumArray combine start limits items = fromBoxed (Boxed.unsafeAccumArray combine start limits items)

toBoxed :: (IArray a e, Ix i) => a i e -> Array i e
toBoxed source = Boxed.listArray (bounds source) (elems source)

fromBoxed :: (IArray a e, Ix i) => Array i e -> a i e
fromBoxed source = listArray (Boxed.bounds source) (Boxed.elems source)

instance IArray Array e where
  bounds = Boxed.bounds
  numElements = Boxed.numElements
  {-# INLINE unsafeArray #-}
  unsafeArray = Boxed.unsafeArray
  {-# INLINE unsafeAt #-}
  unsafeAt = Boxed.unsafeAt
  {-# INLINE unsafeReplace #-}
  unsafeReplace = Boxed.unsafeReplace
  {-# INLINE unsafeAccum #-}
  unsafeAccum = Boxed.unsafeAccum
  {-# INLINE unsafeAccumArray #-}
  unsafeAccumArray = Boxed.unsafeAccumArray

located :: Ix i => (i, i) -> [(i, e)] -> [(Int, e)]
{-# INLINE located #-}
located limits items =
  let !size = safeRangeSize limits in map (\(i, x) -> let !offset = safeIndex limits size i in (offset, x)) items

-- | Pairs elements with the offsets below a size.
numbered :: Int -> [e] -> [(Int, e)]
{-# INLINE numbered #-}
numbered size items = build $ \cons nil ->
  let number x rest = oneShot (\ !offset -> (offset, x) `cons` if offset + 1 == size then nil else rest (offset + 1))
   in if size == 0 then nil else foldr number (\ !_ -> nil) items 0

-- | An array from its bounds and associations.
array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
{-# INLINE array #-}
array limits items = unsafeArray limits (located limits items)

-- | An array from its bounds and its elements in order.
listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
{-# INLINE listArray #-}
listArray limits items = unsafeArray limits (numbered (safeRangeSize limits) items)

-- | An array from its bounds and a function of the index.
genArray :: (IArray a e, Ix i) => (i, i) -> (i -> e) -> a i e
{-# INLINE genArray #-}
genArray limits f = listArray limits (map f (range limits))

-- | An array in which each element combines a start with the values given for its index.
accumArray :: (IArray a e, Ix i) => (e -> e' -> e) -> e -> (i, i) -> [(i, e')] -> a i e
{-# INLINE accumArray #-}
accumArray combine start limits items = unsafeAccumArray combine start limits (located limits items)

-- | The element at an index.
(!) :: (IArray a e, Ix i) => a i e -> i -> e
{-# INLINE (!) #-}
source ! i = case bounds source of (lower, upper) -> unsafeAt source $! safeIndex (lower, upper) (numElements source) i

-- | The element at an index, if that is within the bounds.
(!?) :: (IArray a e, Ix i) => a i e -> i -> Maybe e
{-# INLINE (!?) #-}
source !? i = if inRange (bounds source) i then Just (source ! i) else Nothing

-- | A copy with some elements replaced.
(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
{-# INLINE (//) #-}
source // items = unsafeReplace source (located (bounds source) items)

-- | A copy with values combined into some elements.
accum :: (IArray a e, Ix i) => (e -> e' -> e) -> a i e -> [(i, e')] -> a i e
{-# INLINE accum #-}
accum combine source items = unsafeAccum combine source (located (bounds source) items)

-- | Applies a function to every element.
amap :: (IArray a e', IArray a e, Ix i) => (e' -> e) -> a i e' -> a i e
{-# INLINE amap #-}
amap f source =
  unsafeArray (bounds source) [(offset, f (unsafeAt source offset)) | offset <- [0 .. numElements source - 1]]

-- | An array whose elements are those of another, at indices that a function gives.
ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f source = genArray limits ((source !) . f)

-- | The indices in order.
indices :: (IArray a e, Ix i) => a i e -> [i]
{-# INLINE indices #-}
indices = range . bounds

-- | The elements in order.
elems :: (IArray a e, Ix i) => a i e -> [e]
{-# INLINE elems #-}
elems source = map (unsafeAt source) [0 .. numElements source - 1]

-- | The indices with their elements.
assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
{-# INLINE assocs #-}
assocs source = [(i, source ! i) | i <- indices source]

-- | Shows an array as a call of 'array'.
showsIArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsIArray context = showsPrec context . toBoxed

-- | Reads what 'showsIArray' writes.
readIArray :: (IArray a e, Ix i, Read i, Read e) => ReadPrec (a i e)
readIArray = parens (prec 10 (expectP (Ident "array") >> array <$> step readPrec <*> step readPrec))

-- * Mutable arrays

-- | Mutable arrays of type @a@ with elements of type @e@, in the monad @m@.
class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: Ix i => a i e -> m Int
  newArray :: Ix i => (i, i) -> e -> m (a i e)
  {-# INLINE newArray #-}
  newArray limits x = do
    target <- unsafeNewArray_ limits
    forM_ [0 .. safeRangeSize limits - 1] (\offset -> unsafeWrite target offset x)
    return target
  newArray_, unsafeNewArray_ :: Ix i => (i, i) -> m (a i e)
  newArray_ limits = newArray limits arrEleBottom
  unsafeNewArray_ limits = newArray limits arrEleBottom
  unsafeRead :: Ix i => a i e -> Int -> m e
  unsafeWrite :: Ix i => a i e -> Int -> e -> m ()
  {-# MINIMAL getBounds, getNumElements, (newArray | unsafeNewArray_), unsafeRead, unsafeWrite #-}

instance MArray (STArray s) e (ST s) where
  getBounds !target = return (Boxed.boundsSTArray target)
  getNumElements !target = return (Boxed.numElementsSTArray target)
  newArray = Boxed.newSTArray
  unsafeRead = Boxed.unsafeReadSTArray
  unsafeWrite = Boxed.unsafeWriteSTArray

instance MArray (STArray s) e (Lazy.ST s) where
  getBounds target = Lazy.strictToLazyST (getBounds target)
  getNumElements target = Lazy.strictToLazyST (getNumElements target)
  newArray limits x = Lazy.strictToLazyST (newArray limits x)
  unsafeRead target offset = Lazy.strictToLazyST (unsafeRead target offset)
  unsafeWrite target offset x = Lazy.strictToLazyST (unsafeWrite target offset x)

instance MArray IOArray e IO where
  getBounds (IOArray target) = stToIO (getBounds target)
  getNumElements (IOArray target) = stToIO (getNumElements target)
  newArray = newIOArray
  unsafeRead = unsafeReadIOArray
  unsafeWrite = unsafeWriteIOArray

offsetOf :: (MArray a e m, Ix i) => a i e -> i -> (Int -> m r) -> m r
{-# INLINE offsetOf #-}
offsetOf target i use = do
  (lower, upper) <- getBounds target
  size <- getNumElements target
  use $! safeIndex (lower, upper) size i

-- | The element at an index.
readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
{-# INLINE readArray #-}
readArray target i = offsetOf target i (unsafeRead target)

-- | Replaces the element at an index.
writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
{-# INLINE writeArray #-}
writeArray target i x = offsetOf target i (\offset -> unsafeWrite target offset x)

-- | Applies a function to the element at an index, lazily or at once.
modifyArray, modifyArray' :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
{-# INLINE modifyArray #-}
modifyArray target i f = offsetOf target i (\offset -> unsafeRead target offset >>= unsafeWrite target offset . f)
{-# INLINE modifyArray' #-}
modifyArray' target i f =
  offsetOf target i (\offset -> unsafeRead target offset >>= \old -> unsafeWrite target offset $! f old)

-- | A new array whose elements, in order, are the results of some actions.
filled :: (MArray a e m, Ix i) => (i, i) -> (x -> m e) -> [x] -> m (a i e)
{-# INLINE filled #-}
filled limits element inputs = do
  target <- newArray_ limits
  let store x rest = oneShot (\ !offset -> element x >>= unsafeWrite target offset >> rest (offset + 1))
  foldr store (\ !_ -> return target) (take (safeRangeSize limits) inputs) 0

-- | A new array from its bounds and its elements in order.
newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
{-# INLINE newListArray #-}
newListArray limits = filled limits return

-- | A new array from its bounds and an action for each index.
newGenArray :: (MArray a e m, Ix i) => (i, i) -> (i -> m e) -> m (a i e)
{-# INLINE newGenArray #-}
newGenArray limits element = filled limits element (range limits)

-- | The elements in order.
getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems source = getNumElements source >>= \size -> go (size - 1) []
  where
    go offset done = if offset < 0 then return done else unsafeRead source offset >>= \x -> go (offset - 1) (x : done)

-- | The indices with their elements.
getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs source = liftM2 (zip . range) (getBounds source) (getElems source)

-- | A new array with a function applied to every element.
mapArray :: (MArray a e' m, MArray a e m, Ix i) => (e' -> e) -> a i e' -> m (a i e)
mapArray f source =
  getBounds source >>= \limits -> filled limits (fmap f . unsafeRead source) [0 .. safeRangeSize limits - 1]

-- | A new array whose elements are those of another, at indices that a function gives.
mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits f source = newGenArray limits (readArray source . f)

-- | An immutable copy. The unsafe version may share memory, so the array must not be written again.
freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
{-# NOINLINE [1] freeze #-}
freeze source = do
  limits <- getBounds source
  items <- getElems source
  return $! listArray limits items
{-# INLINE [1] unsafeFreeze #-}
unsafeFreeze source = freeze source

-- | A mutable copy. The unsafe version may share memory, so the array must not be read again.
thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
{-# NOINLINE [1] thaw #-}
thaw source = filled (bounds source) return (elems source)
{-# INLINE [1] unsafeThaw #-}
unsafeThaw source = thaw source

{-# RULES
"freeze/STArray" freeze = Boxed.freezeSTArray
"thaw/STArray" thaw = Boxed.thawSTArray
"unsafeFreeze/STArray" unsafeFreeze = Boxed.unsafeFreezeSTArray
"unsafeThaw/STArray" unsafeThaw = Boxed.unsafeThawSTArray
"freeze/IOArray" freeze = \(IOArray source) -> stToIO (Boxed.freezeSTArray source)
"thaw/IOArray" thaw = \source -> stToIO (IOArray <$> Boxed.thawSTArray source)
"unsafeFreeze/IOArray" unsafeFreeze = \(IOArray source) -> stToIO (Boxed.unsafeFreezeSTArray source)
"unsafeThaw/IOArray" unsafeThaw = \source -> stToIO (IOArray <$> Boxed.unsafeThawSTArray source)
  #-}
