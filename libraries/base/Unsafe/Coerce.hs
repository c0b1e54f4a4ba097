{-# LANGUAGE MagicHash, Unsafe #-}

-- | Changing the type of a value with no check.
module Unsafe.Coerce (unsafeCoerce, unsafeCoerceUnlifted, unsafeCoerceAddr, unsafeCoerce#) where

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
