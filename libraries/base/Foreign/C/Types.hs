{-# LANGUAGE DerivingStrategies #-}

-- | The types of C on 64-bit Linux.
module Foreign.C.Types
  ( CInt (..), CChar (..), CSChar (..), CUChar (..), CShort (..), CUShort (..), CUInt (..)
  , CLong (..), CULong (..), CLLong (..), CULLong (..), CBool (..), CPtrdiff (..), CSize (..)
  , CWchar (..), CSigAtomic (..), CIntPtr (..), CUIntPtr (..), CIntMax (..), CUIntMax (..)
  , CClock (..), CTime (..), CUSeconds (..), CSUSeconds (..), CFloat (..), CDouble (..), CFile
  , CFpos, CJmpBuf
  ) where

import Foreign.C.Int
import Foreign.Storable
import GHC.Bits
import GHC.Int
import GHC.Ix
import GHC.Word
import Prelude

-- | C's @char@.
newtype {-# CTYPE "char" #-} CChar = CChar Int8
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @signed char@.
newtype CSChar = CSChar Int8
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @unsigned char@.
newtype CUChar = CUChar Word8
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @short@.
newtype CShort = CShort Int16
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @unsigned short@.
newtype CUShort = CUShort Word16
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @unsigned int@.
newtype CUInt = CUInt Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @long@.
newtype CLong = CLong Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @unsigned long@.
newtype CULong = CULong Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @long long@.
newtype {-# CTYPE "long long" #-} CLLong = CLLong Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @unsigned long long@.
newtype {-# CTYPE "unsigned long long" #-} CULLong = CULLong Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @bool@.
newtype {-# CTYPE "_Bool" #-} CBool = CBool Word8
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @ptrdiff_t@.
newtype CPtrdiff = CPtrdiff Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @size_t@.
newtype CSize = CSize Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @wchar_t@.
newtype CWchar = CWchar Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @sig_atomic_t@.
newtype CSigAtomic = CSigAtomic Int32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @intptr_t@.
newtype CIntPtr = CIntPtr Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @uintptr_t@.
newtype CUIntPtr = CUIntPtr Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @intmax_t@.
newtype CIntMax = CIntMax Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @uintmax_t@.
newtype CUIntMax = CUIntMax Word64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Bounded, Integral, Ix, Bits, FiniteBits, Storable)

-- | C's @clock_t@.
newtype CClock = CClock Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable)

-- | C's @time_t@.
newtype CTime = CTime Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable)

-- | C's @useconds_t@.
newtype CUSeconds = CUSeconds Word32
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable)

-- | C's @suseconds_t@.
newtype CSUSeconds = CSUSeconds Int64
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable)

-- | C's @float@.
newtype CFloat = CFloat Float
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable, Fractional, Floating, RealFrac, RealFloat)

-- | C's @double@.
newtype CDouble = CDouble Double
  deriving newtype (Eq, Ord, Read, Show, Num, Enum, Real, Storable, Fractional, Floating, RealFrac, RealFloat)

-- | C's @FILE@.
data CFile

-- | C's @fpos_t@.
data CFpos

-- | C's @jmp_buf@.
data CJmpBuf
