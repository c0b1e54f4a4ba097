{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Transactional variables that are full or empty.
module Control.Concurrent.STM.TMVar
  ( TMVar, newTMVar, newEmptyTMVar, newTMVarIO, newEmptyTMVarIO, takeTMVar, putTMVar, readTMVar, writeTMVar
  , swapTMVar, tryTakeTMVar, tryPutTMVar, tryReadTMVar, isEmptyTMVar, mkWeakTMVar
  ) where

import Control.Monad
import Control.Monad.STM
import Data.Maybe
import GHC.Base (IO (..), mkWeak#)
import GHC.Conc
import GHC.Weak
import Prelude

-- | A box that holds one value or none.
newtype TMVar a = TMVar (TVar (Maybe a))
  deriving (Eq)

-- | A new full box.
newTMVar :: a -> STM (TMVar a)
newTMVar = fmap TMVar . newTVar . Just

-- | A new empty box.
newEmptyTMVar :: STM (TMVar a)
newEmptyTMVar = TMVar <$> newTVar Nothing

-- | 'newTMVar' with no transaction.
newTMVarIO :: a -> IO (TMVar a)
newTMVarIO = fmap TMVar . newTVarIO . Just

-- | 'newEmptyTMVar' with no transaction.
newEmptyTMVarIO :: IO (TMVar a)
newEmptyTMVarIO = TMVar <$> newTVarIO Nothing

-- | Retries until there is a value, and takes it out or leaves it in.
takeTMVar, readTMVar :: TMVar a -> STM a
takeTMVar box = tryTakeTMVar box >>= maybe retry pure
readTMVar box = tryReadTMVar box >>= maybe retry pure

-- | 'takeTMVar' and 'readTMVar' that do not retry.
tryTakeTMVar, tryReadTMVar :: TMVar a -> STM (Maybe a)
tryTakeTMVar (TMVar variable) = readTVar variable >>= \value ->
  value <$ when (isJust value) (writeTVar variable Nothing)
tryReadTMVar (TMVar variable) = readTVar variable

-- | Fills the box: once it is empty, or whatever it holds.
putTMVar, writeTMVar :: TMVar a -> a -> STM ()
putTMVar box x = tryPutTMVar box x >>= check
writeTMVar (TMVar variable) = writeTVar variable . Just

-- | Fills the box if it is empty, and says whether it was.
tryPutTMVar :: TMVar a -> a -> STM Bool
tryPutTMVar box x = isEmptyTMVar box >>= \isEmpty -> isEmpty <$ when isEmpty (writeTMVar box x)

-- | Retries until there is a value, and exchanges it.
swapTMVar :: TMVar a -> a -> STM a
swapTMVar box new = readTMVar box <* writeTMVar box new

-- | Whether the box is empty.
isEmptyTMVar :: TMVar a -> STM Bool
isEmptyTMVar box = isNothing <$!> tryReadTMVar box

-- | A reference to a box that does not keep it alive, with an action to run once it is dead.
mkWeakTMVar :: TMVar a -> IO () -> IO (Weak (TMVar a))
mkWeakTMVar box@(TMVar (TVar key)) (IO finalizer) = IO $ \s -> case mkWeak# key box finalizer s of
  (# s1, weak #) -> (# s1, Weak weak #)
