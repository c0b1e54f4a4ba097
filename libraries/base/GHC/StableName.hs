{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Names for objects, which stay the same when the objects move.
module GHC.StableName (StableName (..), makeStableName, hashStableName, eqStableName) where

import GHC.Base

-- | Equal names are of the same object. An object may get another name once it is evaluated.
data StableName a = StableName (StableName# a)

instance Eq (StableName a) where
  (==) = eqStableName

-- | The name of an object, which is not evaluated.
makeStableName :: a -> IO (StableName a)
makeStableName x = IO (\s -> case makeStableName# x s of (# s1, name #) -> (# s1, StableName name #))

-- | A number that equal names share.
hashStableName :: StableName a -> Int
hashStableName (StableName name) = I# (stableNameToInt# name)

-- | Compares names of any types.
eqStableName :: StableName a -> StableName b -> Bool
eqStableName a b = hashStableName a == hashStableName b
