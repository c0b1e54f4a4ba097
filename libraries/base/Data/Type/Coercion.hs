{-# LANGUAGE GADTs, Unsafe #-}

-- | Evidence that two types have the same representation.
module Data.Type.Coercion (Coercion (..), TestCoercion (..), coerceWith, gcoerceWith, sym, trans, repr) where

import Data.Type.Equality ((:~:) (..), (:~~:) (..))
import GHC.Base
import GHC.Enum
import GHC.Read
import GHC.Show

-- | 'Coercible', as a value.
data Coercion a b where
  Coercion :: Coercible a b => Coercion a b

deriving instance Eq (Coercion a b)
deriving instance Ord (Coercion a b)
deriving instance Show (Coercion a b)
deriving instance Coercible a b => Read (Coercion a b)
deriving instance Coercible a b => Bounded (Coercion a b)

instance Coercible a b => Enum (Coercion a b) where
  toEnum n = if n == 0 then Coercion else errorWithoutStackTrace "Data.Type.Coercion.toEnum: bad argument"
  fromEnum Coercion = 0

-- | Converts a value.
coerceWith :: Coercion a b -> a -> b
coerceWith Coercion x = coerce x

-- | Uses the evidence as a constraint.
gcoerceWith :: Coercion a b -> (Coercible a b => r) -> r
gcoerceWith Coercion x = x

-- | The other direction.
sym :: Coercion a b -> Coercion b a
sym Coercion = Coercion

-- | One and then the other.
trans :: Coercion a b -> Coercion b c -> Coercion a c
trans Coercion Coercion = Coercion

-- | Equal types have the same representation.
repr :: a :~: b -> Coercion a b
repr Refl = Coercion

-- | Types whose values can show that their indices have the same representation.
class TestCoercion f where
  testCoercion :: f a -> f b -> Maybe (Coercion a b)

instance TestCoercion ((:~:) a) where
  testCoercion Refl Refl = Just Coercion

instance TestCoercion ((:~~:) a) where
  testCoercion HRefl HRefl = Just Coercion

instance TestCoercion (Coercion a) where
  testCoercion Coercion Coercion = Just Coercion
