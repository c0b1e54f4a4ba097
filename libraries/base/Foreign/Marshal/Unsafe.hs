{-# LANGUAGE Unsafe #-}

-- | Marshalling from pure code.
module Foreign.Marshal.Unsafe (unsafeLocalState) where

import GHC.IO

-- | The result of an action whose only effects are on memory that it allocates and frees.
unsafeLocalState :: IO a -> a
unsafeLocalState = unsafeDupablePerformIO
