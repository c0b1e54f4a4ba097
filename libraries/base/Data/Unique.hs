-- | Values that differ from all made before them.
module Data.Unique (Unique, newUnique, hashUnique) where

import GHC.IO (unsafePerformIO)
import GHC.IORef
import Prelude

-- | A value equal only to itself. Later ones are greater.
newtype Unique = Unique Int
  deriving (Eq, Ord)

latest :: IORef Int
{-# NOINLINE latest #-}
latest = unsafePerformIO (newIORef 0)

-- | A new value.
newUnique :: IO Unique
newUnique = atomicModifyIORef' latest (\n -> (n + 1, Unique (n + 1)))

-- | A number for a value.
hashUnique :: Unique -> Int
hashUnique (Unique n) = n
