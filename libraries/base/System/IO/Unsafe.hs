{-# LANGUAGE Unsafe #-}

-- | Running actions from pure code.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO) where

import GHC.IO
