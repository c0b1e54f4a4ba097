{-# LANGUAGE MagicHash, Unsafe #-}

-- | Changing the type of a value with no check.
module Unsafe.Coerce (unsafeCoerce, unsafeCoerceUnlifted, unsafeCoerce#) where

import GHC.Base

-- | A value at another type, which must have the same representation.
unsafeCoerce :: forall a b. a -> b
{-# INLINE unsafeCoerce #-}
unsafeCoerce x = unsafeCoerce# x

-- | 'unsafeCoerce' for unlifted pointers.
unsafeCoerceUnlifted :: forall (a :: UnliftedType) (b :: UnliftedType). a -> b
{-# INLINE unsafeCoerceUnlifted #-}
unsafeCoerceUnlifted x = unsafeCoerce# x
