{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | References to Haskell values that C may hold.
module GHC.Stable
  ( StablePtr (..), newStablePtr, deRefStablePtr, freeStablePtr, castStablePtrToPtr, castPtrToStablePtr
  ) where

import GHC.Base
import GHC.Ptr

-- | Keeps a value alive, and does not change when the value moves.
data StablePtr a = StablePtr (StablePtr# a)

instance Eq (StablePtr a) where
  StablePtr a == StablePtr b = isTrue# (eqStablePtr# a b)

-- | A new reference to a value.
newStablePtr :: a -> IO (StablePtr a)
newStablePtr x = IO (\s -> case makeStablePtr# x s of (# s1, reference #) -> (# s1, StablePtr reference #))

-- | The value behind a reference that has not been freed.
deRefStablePtr :: StablePtr a -> IO a
deRefStablePtr (StablePtr reference) = IO (\s -> deRefStablePtr# reference s)

-- | Lets the value go.
freeStablePtr :: StablePtr a -> IO ()
freeStablePtr (StablePtr reference) = IO (\s -> case freeStablePtr# reference s of s1 -> (# s1, () #))

-- | A reference as an address, which must not be followed.
castStablePtrToPtr :: StablePtr a -> Ptr ()
castStablePtrToPtr (StablePtr reference) = Ptr (unsafeCoerce# reference)

-- | The inverse of 'castStablePtrToPtr'.
castPtrToStablePtr :: Ptr () -> StablePtr a
castPtrToStablePtr (Ptr address) = StablePtr (unsafeCoerce# address)
