{-# LANGUAGE DataKinds, TypeFamilyDependencies #-}

-- | Logic on types.
module Data.Type.Bool (If, type (&&), type (||), Not) where

import GHC.Base hiding ((&&), (||))

infixr 3 &&
infixr 2 ||

-- | A choice between two types.
type If :: Bool -> k -> k -> k
type family If cond tru fls where
  If 'True tru _ = tru
  If 'False _ fls = fls

-- | Conjunction.
type family (a :: Bool) && (b :: Bool) :: Bool where
  'False && _ = 'False
  'True && b = b
  _ && 'False = 'False
  a && 'True = a
  a && a = a

-- | Disjunction.
type family (a :: Bool) || (b :: Bool) :: Bool where
  'False || b = b
  'True || _ = 'True
  a || 'False = a
  _ || 'True = 'True
  a || a = a

-- | Negation.
type family Not (a :: Bool) = (result :: Bool) | result -> a where
  Not 'False = 'True
  Not 'True = 'False
