{-# LANGUAGE DataKinds, MagicHash, Unsafe #-}

-- | Whether two references are to the same object. Each function gives 1 or 0.
module GHC.Prim.PtrEq
  ( reallyUnsafePtrEquality, unsafePtrEquality#, eqStableName#, sameArray#, sameMutableArray#, sameSmallArray#
  , sameSmallMutableArray#, sameByteArray#, sameMutableByteArray#, sameMutVar#, sameTVar#, sameMVar#, sameIOPort#
  ) where

import GHC.Prim
import GHC.Types

-- | For lifted values. It may give 0 for one value, if that is seen before and after evaluation.
reallyUnsafePtrEquality :: a -> a -> Int#
reallyUnsafePtrEquality x y = reallyUnsafePtrEquality# x y

-- | For unlifted values.
unsafePtrEquality# :: forall (a :: UnliftedType). a -> a -> Int#
unsafePtrEquality# x y = reallyUnsafePtrEquality# x y

-- | For stable names, of any two types.
eqStableName# :: forall {k} {l} (a :: TYPE (BoxedRep k)) (b :: TYPE (BoxedRep l)).
  StableName# a -> StableName# b -> Int#
eqStableName# x y = reallyUnsafePtrEquality# x y

-- | For 'Array#'.
sameArray# :: forall {l} (a :: TYPE (BoxedRep l)). Array# a -> Array# a -> Int#
sameArray# = unsafePtrEquality#

-- | For 'MutableArray#'.
sameMutableArray# :: forall {l} s (a :: TYPE (BoxedRep l)). MutableArray# s a -> MutableArray# s a -> Int#
sameMutableArray# = unsafePtrEquality#

-- | For 'SmallArray#'.
sameSmallArray# :: forall {l} (a :: TYPE (BoxedRep l)). SmallArray# a -> SmallArray# a -> Int#
sameSmallArray# = unsafePtrEquality#

-- | For 'SmallMutableArray#'.
sameSmallMutableArray# :: forall {l} s (a :: TYPE (BoxedRep l)).
  SmallMutableArray# s a -> SmallMutableArray# s a -> Int#
sameSmallMutableArray# = unsafePtrEquality#

-- | For 'ByteArray#'.
sameByteArray# :: ByteArray# -> ByteArray# -> Int#
sameByteArray# = unsafePtrEquality#

-- | For 'MutableByteArray#'.
sameMutableByteArray# :: MutableByteArray# s -> MutableByteArray# s -> Int#
sameMutableByteArray# = unsafePtrEquality#

-- | For 'MutVar#'.
sameMutVar# :: forall {l} s (a :: TYPE (BoxedRep l)). MutVar# s a -> MutVar# s a -> Int#
sameMutVar# = unsafePtrEquality#

-- | For 'TVar#'.
sameTVar# :: forall {l} s (a :: TYPE (BoxedRep l)). TVar# s a -> TVar# s a -> Int#
sameTVar# = unsafePtrEquality#

-- | For 'MVar#'.
sameMVar# :: forall {l} s (a :: TYPE (BoxedRep l)). MVar# s a -> MVar# s a -> Int#
sameMVar# = unsafePtrEquality#

-- | For 'IOPort#'.
sameIOPort# :: forall {l} s (a :: TYPE (BoxedRep l)). IOPort# s a -> IOPort# s a -> Int#
sameIOPort# = unsafePtrEquality#
