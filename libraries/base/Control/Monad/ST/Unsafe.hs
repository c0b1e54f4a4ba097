{-# LANGUAGE Unsafe #-}

-- | Ways around the guarantees of @ST@.
module Control.Monad.ST.Unsafe (unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO) where

import GHC.IO
import GHC.ST
