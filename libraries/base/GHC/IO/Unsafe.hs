{-# LANGUAGE Unsafe #-}

-- | Running 'IO' outside its order.
module GHC.IO.Unsafe
  ( unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeDupableInterleaveIO, noDuplicate
  ) where

import GHC.IO
