{-# LANGUAGE GADTs #-}

-- | Things that compose like functions.
module Control.Category (Category (..), (<<<), (>>>)) where

import Data.Type.Coercion
import Data.Type.Equality
import GHC.Base qualified as Function

infixr 9 .
infixr 1 <<<, >>>

-- | Types of morphisms, with an identity and an associative composition.
class Category cat where
  id :: cat a a
  (.) :: cat b c -> cat a b -> cat a c

instance Category (->) where
  id = Function.id
  (.) = (Function..)

-- | Composition from the right.
(<<<) :: Category cat => cat b c -> cat a b -> cat a c
(<<<) = (.)

-- | Composition from the left.
(>>>) :: Category cat => cat a b -> cat b c -> cat a c
{-# INLINE (>>>) #-}
f >>> g = g . f

instance Category (:~:) where
  id = Refl
  Refl . Refl = Refl

instance Category (:~~:) where
  id = HRefl
  HRefl . HRefl = HRefl

instance Category Coercion where
  id = Coercion
  Coercion . Coercion = Coercion
