{-# LANGUAGE AllowAmbiguousTypes, DataKinds, GADTs, MagicHash, NoStarIsType, PatternSynonyms, RoleAnnotations #-}
{-# LANGUAGE TypeFamilies, ViewPatterns #-}

-- | Type-level natural numbers. The compiler evaluates the families.
module GHC.TypeNats
  ( Natural, Nat, KnownNat (natSing), natVal, natVal', SomeNat (..), someNatVal, sameNat, cmpNat
  , SNat, pattern SNat, fromSNat, withSomeSNat, withKnownNat
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), CmpNat, Div, Mod, Log2
  ) where

import Data.Proxy
import Data.Type.Coercion
import Data.Type.Equality
import Data.Type.Ord
import GHC.Base
import GHC.Magic.Dict
import GHC.Read
import GHC.Show
import GHC.TypeNats.Internal

infixl 6 +, -
infixl 7 *, `Div`, `Mod`
infixr 8 ^

-- | The kind of type-level numbers.
type Nat = Natural

-- | Addition.
type family (a :: Natural) + (b :: Natural) :: Natural where {}

-- | Multiplication.
type family (a :: Natural) * (b :: Natural) :: Natural where {}

-- | Exponentiation.
type family (a :: Natural) ^ (b :: Natural) :: Natural where {}

-- | Subtraction, where the result is not negative.
type family (a :: Natural) - (b :: Natural) :: Natural where {}

-- | Division, rounding down.
type family Div (a :: Natural) (b :: Natural) :: Natural where {}

-- | The remainder of 'Div'.
type family Mod (a :: Natural) (b :: Natural) :: Natural where {}

-- | The logarithm in base 2, rounding down.
type family Log2 (a :: Natural) :: Natural where {}

-- | The one value that stands for a type-level number.
newtype SNat (n :: Nat) = UnsafeSNat Natural

type role SNat nominal

-- | A number whose value is known at run time. The compiler solves it for literals.
class KnownNat (n :: Nat) where
  natSing :: SNat n

data KnownNatInstance n = KnownNat n => KnownNatInstance

knownNatInstance :: SNat n -> KnownNatInstance n
knownNatInstance value = withKnownNat value KnownNatInstance

-- | Any 'SNat', as evidence of 'KnownNat'.
pattern SNat :: forall n. () => KnownNat n => SNat n
pattern SNat <- (knownNatInstance -> KnownNatInstance)
  where SNat = natSing
{-# COMPLETE SNat #-}

instance Show (SNat n) where
  showsPrec context (UnsafeSNat value) = showParen (context > appPrec) (showString "SNat @" . showsPrec appPrec1 value)

instance TestEquality SNat where
  testEquality (UnsafeSNat a) (UnsafeSNat b) = if a == b then Just (unsafeCoerce# Refl) else Nothing

instance TestCoercion SNat where
  testCoercion a b = fmap repr (testEquality a b)

-- | The number that a singleton stands for.
fromSNat :: SNat n -> Natural
fromSNat (UnsafeSNat value) = value

-- | Uses a singleton as evidence of 'KnownNat'.
withKnownNat :: forall n rep (r :: TYPE rep). SNat n -> (KnownNat n => r) -> r
withKnownNat = withDict @(KnownNat n)

-- | Makes a type of a number that is known only at run time.
withSomeSNat :: forall rep (r :: TYPE rep). Natural -> (forall n. SNat n -> r) -> r
withSomeSNat value continue = continue (UnsafeSNat value)

-- | The number that a proxy stands for.
natVal :: forall n proxy. KnownNat n => proxy n -> Natural
natVal _ = fromSNat (natSing @n)

-- | 'natVal' for a proxy that takes no space.
natVal' :: forall n. KnownNat n => Proxy# n -> Natural
natVal' _ = fromSNat (natSing @n)

-- | Some type-level number.
data SomeNat = forall n. KnownNat n => SomeNat (Proxy n)

-- | The type for a number.
someNatVal :: Natural -> SomeNat
someNatVal value = withSomeSNat value (\(single :: SNat n) -> withKnownNat single (SomeNat (Proxy @n)))

instance Eq SomeNat where
  SomeNat a == SomeNat b = natVal a == natVal b

instance Ord SomeNat where
  compare (SomeNat a) (SomeNat b) = compare (natVal a) (natVal b)

instance Show SomeNat where
  showsPrec context (SomeNat a) = showsPrec context (natVal a)

instance Read SomeNat where
  readPrec = fmap someNatVal readPrec

-- | Evidence that two numbers are equal, if they are.
sameNat :: forall a b proxy1 proxy2. (KnownNat a, KnownNat b) => proxy1 a -> proxy2 b -> Maybe (a :~: b)
sameNat _ _ = testEquality (natSing @a) (natSing @b)

-- | Compares two numbers, with evidence.
cmpNat :: forall a b proxy1 proxy2. (KnownNat a, KnownNat b) => proxy1 a -> proxy2 b -> OrderingI a b
cmpNat a b = case compare (natVal a) (natVal b) of
  LT -> unsafeCoerce# (LTI :: OrderingI 0 1)
  EQ -> unsafeCoerce# (EQI :: OrderingI 0 0)
  GT -> unsafeCoerce# (GTI :: OrderingI 1 0)
