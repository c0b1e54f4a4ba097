module Size (size) where

import Language.Haskell.TH

size :: Q Exp
size = litE (integerL (foreignAbs (-3)))
  where
    foreignAbs = toInteger . absolute
{-# NOINLINE size #-}

foreign import ccall "labs" absolute :: Int -> Int
