{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- hlint does not see that `(# #)` needs UnboxedTuples.
{- HLINT ignore "Unused LANGUAGE pragma" -}

-- | The arithmetic exceptions, for code that comes before their type.
module GHC.Prim.Exception (raiseOverflow, raiseUnderflow, raiseDivZero) where

import GHC.Prim
import GHC.Types ()

-- | Each throws its @ArithException@.
raiseOverflow, raiseUnderflow, raiseDivZero :: a
raiseOverflow = raiseOverflow# (# #)
raiseUnderflow = raiseUnderflow# (# #)
raiseDivZero = raiseDivZero# (# #)
