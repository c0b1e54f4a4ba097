{-# LANGUAGE DerivingStrategies #-}

-- | Addresses outside the Haskell heap.
module Foreign.Ptr
  ( Ptr, nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , FunPtr, nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr, freeHaskellFunPtr
  , IntPtr (..), ptrToIntPtr, intPtrToPtr, WordPtr (..), ptrToWordPtr, wordPtrToPtr
  ) where

import Foreign.Storable
import GHC.Bits
import GHC.Ix
import GHC.Ptr
import Prelude

-- | A signed integer that can hold an address.
newtype IntPtr = IntPtr Int
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | An unsigned integer that can hold an address.
newtype WordPtr = WordPtr Word
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | An address as a signed number.
ptrToIntPtr :: Ptr a -> IntPtr
ptrToIntPtr p = IntPtr (p `minusPtr` nullPtr)

-- | The inverse of 'ptrToIntPtr'.
intPtrToPtr :: IntPtr -> Ptr a
intPtrToPtr (IntPtr n) = nullPtr `plusPtr` n

-- | An address as an unsigned number.
ptrToWordPtr :: Ptr a -> WordPtr
ptrToWordPtr = fromIntegral . ptrToIntPtr

-- | The inverse of 'ptrToWordPtr'.
wordPtrToPtr :: WordPtr -> Ptr a
wordPtrToPtr = intPtrToPtr . fromIntegral

-- | Frees a function that a @wrapper@ import made.
foreign import ccall unsafe "hs_free_fun_ptr" freeHaskellFunPtr :: FunPtr a -> IO ()
