{-# LANGUAGE GADTs, MagicHash, PolyKinds, Unsafe #-}

-- | Changing the type of a value with no check.
module Unsafe.Coerce
  ( unsafeCoerce, unsafeCoerceUnlifted, unsafeCoerceAddr, unsafeCoerce#, UnsafeEquality (..), unsafeEqualityProof
  ) where

import GHC.Base

-- | A value at another type, which must have the same representation.
unsafeCoerce :: forall a b. a -> b
{-# INLINE unsafeCoerce #-}
unsafeCoerce x = unsafeCoerce# x

-- | 'unsafeCoerce' for unlifted pointers.
unsafeCoerceUnlifted :: forall (a :: UnliftedType) (b :: UnliftedType). a -> b
{-# INLINE unsafeCoerceUnlifted #-}
unsafeCoerceUnlifted x = unsafeCoerce# x

-- | 'unsafeCoerce' for addresses.
unsafeCoerceAddr :: forall (a :: TYPE 'AddrRep) (b :: TYPE 'AddrRep). a -> b
{-# INLINE unsafeCoerceAddr #-}
unsafeCoerceAddr x = unsafeCoerce# x

-- | Evidence that two types are one.
data UnsafeEquality (a :: k) (b :: k) where
  UnsafeRefl :: UnsafeEquality a a

-- | That evidence, forged for any two types.
unsafeEqualityProof :: forall a b. UnsafeEquality a b
{-# NOINLINE unsafeEqualityProof #-}
unsafeEqualityProof = unsafeCoerce (UnsafeRefl :: UnsafeEquality a a)
