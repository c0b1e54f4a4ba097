{-# LANGUAGE Unsafe #-}

-- | Escapes from the lazy state thread.
module Control.Monad.ST.Lazy.Unsafe (unsafeInterleaveST, unsafeIOToST) where

import Control.Monad.ST.Lazy.Imp
