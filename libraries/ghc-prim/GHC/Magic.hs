{-# LANGUAGE MagicHash #-}

-- | Functions that steer the optimiser. The compiler itself supplies them.
module GHC.Magic (inline, noinline, lazy, oneShot, runRW#) where

import GHC.Prim
