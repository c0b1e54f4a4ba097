-- | Names for objects, which stay the same when the objects move.
module System.Mem.StableName (StableName, makeStableName, hashStableName, eqStableName) where

import GHC.StableName
