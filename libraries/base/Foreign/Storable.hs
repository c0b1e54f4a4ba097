{-# LANGUAGE DerivingStrategies, MagicHash, UnboxedTuples #-}

-- | Values that can be kept in raw memory.
module Foreign.Storable (Storable (..)) where

import Foreign.C.Int
import GHC.Base
import GHC.Int
import GHC.Num
import GHC.Ptr
import GHC.Real
import GHC.Stable
import GHC.Word

-- | Types of a fixed size. 'sizeOf' and 'alignment' do not evaluate their argument.
class Storable a where
  sizeOf, alignment :: a -> Int
  peekElemOff :: Ptr a -> Int -> IO a
  peekElemOff p index = peekByteOff p (index * sizeOf (undefined :: a))
  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  pokeElemOff p index x = pokeByteOff p (index * sizeOf x) x
  peekByteOff :: Ptr b -> Int -> IO a
  peekByteOff p offset = peek (p `plusPtr` offset)
  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  pokeByteOff p offset = poke (p `plusPtr` offset)
  peek :: Ptr a -> IO a
  peek p = peekElemOff p 0
  poke :: Ptr a -> a -> IO ()
  poke p = pokeElemOff p 0
  {-# MINIMAL sizeOf, alignment, (peek | peekElemOff | peekByteOff), (poke | pokeElemOff | pokeByteOff) #-}

effect :: (State# RealWorld -> State# RealWorld) -> IO ()
{-# INLINE effect #-}
effect write = IO (\s -> case write s of s1 -> (# s1, () #))

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = pure ()
  poke _ _ = pure ()

instance Storable Bool where
  sizeOf _ = 4
  alignment _ = 4
  peek p = fmap (/= (0 :: Int32)) (peek (castPtr p))
  poke p x = poke (castPtr p) (if x then 1 else 0 :: Int32)

instance Storable Char where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWideCharOffAddr# p i s of (# s1, x #) -> (# s1, C# x #))
  pokeElemOff (Ptr p) (I# i) (C# x) = effect (\s -> writeWideCharOffAddr# p i x s)

instance Storable Int where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readIntOffAddr# p i s of (# s1, x #) -> (# s1, I# x #))
  pokeElemOff (Ptr p) (I# i) (I# x) = effect (\s -> writeIntOffAddr# p i x s)

instance Storable Word where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWordOffAddr# p i s of (# s1, x #) -> (# s1, W# x #))
  pokeElemOff (Ptr p) (I# i) (W# x) = effect (\s -> writeWordOffAddr# p i x s)

instance Storable Float where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readFloatOffAddr# p i s of (# s1, x #) -> (# s1, F# x #))
  pokeElemOff (Ptr p) (I# i) (F# x) = effect (\s -> writeFloatOffAddr# p i x s)

instance Storable Double where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readDoubleOffAddr# p i s of (# s1, x #) -> (# s1, D# x #))
  pokeElemOff (Ptr p) (I# i) (D# x) = effect (\s -> writeDoubleOffAddr# p i x s)

instance Storable (Ptr a) where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readAddrOffAddr# p i s of (# s1, x #) -> (# s1, Ptr x #))
  pokeElemOff (Ptr p) (I# i) (Ptr x) = effect (\s -> writeAddrOffAddr# p i x s)

instance Storable (FunPtr a) where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readAddrOffAddr# p i s of (# s1, x #) -> (# s1, FunPtr x #))
  pokeElemOff (Ptr p) (I# i) (FunPtr x) = effect (\s -> writeAddrOffAddr# p i x s)

instance Storable (StablePtr a) where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readStablePtrOffAddr# p i s of (# s1, x #) -> (# s1, StablePtr x #))
  pokeElemOff (Ptr p) (I# i) (StablePtr x) = effect (\s -> writeStablePtrOffAddr# p i x s)

instance Storable Int8 where
  sizeOf _ = 1
  alignment _ = 1
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readInt8OffAddr# p i s of (# s1, x #) -> (# s1, I8# x #))
  pokeElemOff (Ptr p) (I# i) (I8# x) = effect (\s -> writeInt8OffAddr# p i x s)

instance Storable Int16 where
  sizeOf _ = 2
  alignment _ = 2
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readInt16OffAddr# p i s of (# s1, x #) -> (# s1, I16# x #))
  pokeElemOff (Ptr p) (I# i) (I16# x) = effect (\s -> writeInt16OffAddr# p i x s)

instance Storable Int32 where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readInt32OffAddr# p i s of (# s1, x #) -> (# s1, I32# x #))
  pokeElemOff (Ptr p) (I# i) (I32# x) = effect (\s -> writeInt32OffAddr# p i x s)

instance Storable Int64 where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readInt64OffAddr# p i s of (# s1, x #) -> (# s1, I64# x #))
  pokeElemOff (Ptr p) (I# i) (I64# x) = effect (\s -> writeInt64OffAddr# p i x s)

instance Storable Word8 where
  sizeOf _ = 1
  alignment _ = 1
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWord8OffAddr# p i s of (# s1, x #) -> (# s1, W8# x #))
  pokeElemOff (Ptr p) (I# i) (W8# x) = effect (\s -> writeWord8OffAddr# p i x s)

instance Storable Word16 where
  sizeOf _ = 2
  alignment _ = 2
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWord16OffAddr# p i s of (# s1, x #) -> (# s1, W16# x #))
  pokeElemOff (Ptr p) (I# i) (W16# x) = effect (\s -> writeWord16OffAddr# p i x s)

instance Storable Word32 where
  sizeOf _ = 4
  alignment _ = 4
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWord32OffAddr# p i s of (# s1, x #) -> (# s1, W32# x #))
  pokeElemOff (Ptr p) (I# i) (W32# x) = effect (\s -> writeWord32OffAddr# p i x s)

instance Storable Word64 where
  sizeOf _ = 8
  alignment _ = 8
  peekElemOff (Ptr p) (I# i) = IO (\s -> case readWord64OffAddr# p i s of (# s1, x #) -> (# s1, W64# x #))
  pokeElemOff (Ptr p) (I# i) (W64# x) = effect (\s -> writeWord64OffAddr# p i x s)

deriving newtype instance Storable CInt

instance (Storable a, Integral a) => Storable (Ratio a) where
  sizeOf _ = 2 * sizeOf (undefined :: a)
  alignment _ = alignment (undefined :: a)
  peek address = liftA2 (%) (peek (castPtr address)) (peekElemOff (castPtr address) 1)
  poke address (top :% bottom) = poke (castPtr address) top >> pokeElemOff (castPtr address) 1 bottom
