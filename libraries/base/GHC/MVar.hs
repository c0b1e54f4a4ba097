{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Variables that are full or empty.
module GHC.MVar
  ( MVar (..), newEmptyMVar, newMVar, takeMVar, readMVar, putMVar
  , tryTakeMVar, tryReadMVar, tryPutMVar, isEmptyMVar, addMVarFinalizer
  ) where

import GHC.Base

-- | A box that holds one value or none.
data MVar a = MVar (MVar# RealWorld a)

instance Eq (MVar a) where
  MVar a == MVar b = isTrue# (reallyUnsafePtrEquality# a b)

-- | A new empty box.
newEmptyMVar :: IO (MVar a)
newEmptyMVar = IO (\s -> case newMVar# s of (# s1, box #) -> (# s1, MVar box #))

-- | A new full box.
newMVar :: a -> IO (MVar a)
newMVar x = newEmptyMVar >>= \box -> box <$ putMVar box x

-- | Waits for a value, and takes it out or leaves it in.
takeMVar, readMVar :: MVar a -> IO a
takeMVar (MVar box) = IO (\s -> takeMVar# box s)
readMVar (MVar box) = IO (\s -> readMVar# box s)

-- | Waits for the box to be empty, and fills it.
putMVar :: MVar a -> a -> IO ()
putMVar (MVar box) x = IO (\s -> case putMVar# box x s of s1 -> (# s1, () #))

-- | 'takeMVar' and 'readMVar' that do not wait.
tryTakeMVar, tryReadMVar :: MVar a -> IO (Maybe a)
tryTakeMVar (MVar box) = IO (\s -> ifFull (tryTakeMVar# box s))
tryReadMVar (MVar box) = IO (\s -> ifFull (tryReadMVar# box s))

ifFull :: (# State# RealWorld, Int#, a #) -> (# State# RealWorld, Maybe a #)
{-# INLINE ifFull #-}
ifFull (# s, 0#, _ #) = (# s, Nothing #)
ifFull (# s, _, x #) = (# s, Just x #)

-- | Fills the box if it is empty, and says whether it was.
tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar (MVar box) x = IO (\s -> case tryPutMVar# box x s of (# s1, done #) -> (# s1, isTrue# done #))

-- | Whether the box is empty just now.
isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar (MVar box) = IO (\s -> case isEmptyMVar# box s of (# s1, vacant #) -> (# s1, isTrue# vacant #))

-- | Runs an action once the box is garbage.
addMVarFinalizer :: MVar a -> IO () -> IO ()
addMVarFinalizer (MVar box) (IO finalizer) = IO (\s -> case mkWeak# box () finalizer s of (# s1, _ #) -> (# s1, () #))
