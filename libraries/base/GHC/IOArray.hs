{-# LANGUAGE RoleAnnotations, Unsafe #-}

-- | Mutable arrays of lazy values in 'IO'.
module GHC.IOArray
  ( IOArray (..), newIOArray, boundsIOArray, readIOArray, writeIOArray, unsafeReadIOArray, unsafeWriteIOArray
  ) where

import GHC.Arr
import GHC.Base
import GHC.IO

-- | A mutable array.
newtype IOArray i e = IOArray (STArray RealWorld i e)
  deriving (Eq)
type role IOArray nominal representational

-- | A new array with one value throughout.
newIOArray :: Ix i => (i, i) -> e -> IO (IOArray i e)
newIOArray limits x = stToIO (fmap IOArray (newSTArray limits x))

-- | The bounds.
boundsIOArray :: IOArray i e -> (i, i)
boundsIOArray (IOArray target) = boundsSTArray target

-- | The element at an index.
readIOArray :: Ix i => IOArray i e -> i -> IO e
readIOArray (IOArray target) i = stToIO (readSTArray target i)

-- | Replaces the element at an index.
writeIOArray :: Ix i => IOArray i e -> i -> e -> IO ()
writeIOArray (IOArray target) i x = stToIO (writeSTArray target i x)

-- | The element at an offset, which is not checked.
unsafeReadIOArray :: IOArray i e -> Int -> IO e
unsafeReadIOArray (IOArray target) offset = stToIO (unsafeReadSTArray target offset)

-- | Replaces the element at an offset, which is not checked.
unsafeWriteIOArray :: IOArray i e -> Int -> e -> IO ()
unsafeWriteIOArray (IOArray target) offset x = stToIO (unsafeWriteSTArray target offset x)
