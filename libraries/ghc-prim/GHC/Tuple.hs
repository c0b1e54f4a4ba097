{-# LANGUAGE PatternSynonyms #-}

-- | The tuple types.
module GHC.Tuple (module GHC.Tuple.Prim, Solo (.., Solo)) where

import GHC.Tuple.Prim

-- | 'MkSolo' under its older name.
pattern Solo :: a -> Solo a
pattern Solo x = MkSolo x
{-# COMPLETE Solo #-}
