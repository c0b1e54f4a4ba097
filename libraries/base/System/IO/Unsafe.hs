{-# LANGUAGE Unsafe #-}

-- | Running actions from pure code.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import Control.Exception.Base (NonTermination (..), throw)
import GHC.Base
import GHC.IO
import GHC.IORef

-- | A fixed point of an action, for use in one thread. The action must not evaluate its argument.
unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO action = do
  cell <- newIORef (throw NonTermination)
  result <- unsafeDupableInterleaveIO (readIORef cell) >>= action
  result <$ writeIORef cell result
