{-# LANGUAGE DataKinds, TypeFamilies #-}

-- | The comparisons of type-level strings and characters, which "Data.Type.Ord" builds on.
module GHC.TypeLits.Internal (Symbol, CmpSymbol, CmpChar) where

import GHC.Base

-- | Compares two strings. The compiler evaluates it.
type family CmpSymbol (m :: Symbol) (n :: Symbol) :: Ordering where {}

-- | Compares two characters. The compiler evaluates it.
type family CmpChar (a :: Char) (b :: Char) :: Ordering where {}
