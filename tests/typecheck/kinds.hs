-- Kind inference, standalone signatures, promotion and roles.
{-# LANGUAGE DataKinds, GADTs, RoleAnnotations, TypeFamilyDependencies #-}
module Kinds where

import Data.Kind

data Apply f a = Apply (f a)
data Tagged t a = Tagged a
data Dependent k (a :: k) = Dependent
newtype Fix f = Fix (f (Fix f))
type Natural f g = forall a. f a -> g a

type Vector :: [k] -> Type
data Vector xs where
  Nil :: Vector '[]
  Cons :: Vector xs -> Vector (x : xs)

type role Sorted nominal _
data Sorted k v = Sorted [(k, v)]

class Category cat where
  type Object cat :: Type
  identity :: cat a a

type family Both c a b :: Constraint where
  Both c a b = (c a, c b)

class xs ~ '[x] => Single (xs :: [Type]) x
instance '[] ~ '[x] => Single '[] x

type family Swap a = r | r -> a where
  Swap Int = Char
  Swap Char = Int
  Swap a = a

swapped :: Swap a -> a
swapped = undefined

fromInt = swapped (0 :: Int)
fromBool = swapped True

-- The equality is about hidden types alone, so the result can still be inferred.
data Related = forall a b. Swap a ~ Swap [b] => Related a b

isRelated (Related _ _) = True
