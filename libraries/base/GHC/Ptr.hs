{-# LANGUAGE MagicHash, RoleAnnotations, Unsafe #-}

-- | Addresses of data and of functions outside the Haskell heap.
module GHC.Ptr
  ( Ptr (..), FunPtr (..), nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr
  ) where

import GHC.Base
import GHC.Bits
import GHC.Real
import GHC.Show

-- | The address of a value of type @a@.
data Ptr (a :: Type) = Ptr Addr#
type role Ptr representational

-- | The address of a function of type @a@.
data FunPtr (a :: Type) = FunPtr Addr#
type role FunPtr representational

address :: Ptr a -> Word
address (Ptr a) = W# (int2Word# (addr2Int# a))

instance Eq (Ptr a) where
  p == q = address p == address q

instance Ord (Ptr a) where
  compare p q = compare (address p) (address q)
  p < q = address p < address q
  p <= q = address p <= address q
  p > q = address p > address q
  p >= q = address p >= address q

instance Show (Ptr a) where
  showsPrec _ p rest = '0' : 'x' : foldr digit rest [60, 56 .. 0]
    where
      digit position others = intToDigit (fromIntegral (shiftR (address p) position .&. 15)) : others

instance Eq (FunPtr a) where
  p == q = castFunPtrToPtr p == castFunPtrToPtr q

instance Ord (FunPtr a) where
  compare p q = compare (castFunPtrToPtr p) (castFunPtrToPtr q)

instance Show (FunPtr a) where
  showsPrec context = showsPrec context . castFunPtrToPtr

-- | The address of nothing.
nullPtr :: Ptr a
nullPtr = Ptr nullAddr#

-- | The same address at another type.
castPtr :: Ptr a -> Ptr b
castPtr (Ptr a) = Ptr a

-- | Moves an address by a number of bytes.
plusPtr :: Ptr a -> Int -> Ptr b
plusPtr (Ptr a) (I# offset) = Ptr (plusAddr# a offset)

-- | Rounds an address up to a multiple of a number.
alignPtr :: Ptr a -> Int -> Ptr a
alignPtr p@(Ptr a) (I# alignment) = case remAddr# a alignment of
  0# -> p
  over -> Ptr (plusAddr# a (alignment -# over))

-- | How many bytes the first address is past the second.
minusPtr :: Ptr a -> Ptr b -> Int
minusPtr (Ptr a) (Ptr b) = I# (minusAddr# a b)

-- | The address of no function.
nullFunPtr :: FunPtr a
nullFunPtr = FunPtr nullAddr#

-- | The same address at another type.
castFunPtr :: FunPtr a -> FunPtr b
castFunPtr (FunPtr a) = FunPtr a

-- | The address of a function as one of data.
castFunPtrToPtr :: FunPtr a -> Ptr b
castFunPtrToPtr (FunPtr a) = Ptr a

-- | The address of data as one of a function.
castPtrToFunPtr :: Ptr a -> FunPtr b
castPtrToFunPtr (Ptr a) = FunPtr a
