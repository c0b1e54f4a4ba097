{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples, Unsafe, TemplateHaskellQuotes #-}

-- | The representation of short byte strings, which may move and so do not fragment the heap.
module Data.ByteString.Short.Type
  ( ShortByteString (..), toShort, fromShort, pack, unpack, empty, null, length, unsafeIndex, slice
  , createFromPtr, copyToPtr
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.ByteString.Internal qualified as Strict
import Data.Data (Data (..), mkNoRepType)
import Data.Semigroup (Semigroup (..), stimesMonoid)
import GHC.Exts hiding (IsList (..))
import GHC.ForeignPtr (unsafeWithForeignPtr)
import GHC.IO (IO (..), unsafeDupablePerformIO)
import GHC.IsList qualified as IsList
import GHC.Word
import Language.Haskell.TH.Syntax.Lift (Lift (..))
import Prelude hiding (length, null)

-- | Some bytes in an array of their own.
data ShortByteString = SBS ByteArray#

create :: Int -> (MutableByteArray# RealWorld -> State# RealWorld -> State# RealWorld) -> IO ShortByteString
{-# INLINE create #-}
create (I# size) fill = IO $ \s -> case newByteArray# size s of
  (# s1, array #) -> case unsafeFreezeByteArray# array (fill array s1) of (# s2, frozen #) -> (# s2, SBS frozen #)

-- | A copy of so many bytes at an address.
createFromPtr :: Ptr a -> Int -> IO ShortByteString
createFromPtr (Ptr source) size@(I# count) = create size (\array -> copyAddrToByteArray# source array 0# count)

-- | Copies from an offset to an address, so many bytes.
copyToPtr :: ShortByteString -> Int -> Ptr a -> Int -> IO ()
copyToPtr (SBS array) (I# offset) (Ptr target) (I# count) =
  IO (\s -> case copyByteArrayToAddr# array offset target count s of s1 -> (# s1, () #))

-- | A copy of a strict string.
toShort :: Strict.ByteString -> ShortByteString
toShort (Strict.BS pointer size) = unsafeDupablePerformIO (unsafeWithForeignPtr pointer (`createFromPtr` size))

-- | A copy as a strict string.
fromShort :: ShortByteString -> Strict.ByteString
fromShort short = Strict.unsafeCreate (length short) (\p -> copyToPtr short 0 p (length short))

-- | A copy from an offset of so many bytes, which must be in range.
slice :: Int -> Int -> ShortByteString -> ShortByteString
slice (I# offset) size@(I# count) (SBS source) =
  unsafeDupablePerformIO (create size (\array -> copyByteArray# source offset array 0# count))

-- | The string of some bytes.
pack :: [Word8] -> ShortByteString
pack = toShort . Strict.packBytes

-- | The bytes.
unpack :: ShortByteString -> [Word8]
{-# INLINE unpack #-}
unpack short = [byte | i <- [0 .. length short - 1], let !byte = unsafeIndex short i]

-- | The string of no bytes.
empty :: ShortByteString
empty = toShort Strict.empty

-- | Whether there are no bytes.
null :: ShortByteString -> Bool
null short = length short == 0

-- | The number of bytes.
length :: ShortByteString -> Int
length (SBS array) = I# (sizeofByteArray# array)

-- | The byte at a position, which is not checked.
unsafeIndex :: ShortByteString -> Int -> Word8
unsafeIndex (SBS array) (I# i) = W8# (indexWord8Array# array i)

instance Eq ShortByteString where
  a == b = length a == length b && compare a b == EQ

instance Ord ShortByteString where
  compare a@(SBS x) b@(SBS y) = case min (length a) (length b) of
    I# common -> compare (I# (compareByteArrays# x 0# y 0# common)) 0 <> compare (length a) (length b)

instance Semigroup ShortByteString where
  a <> b = mconcat [a, b]
  stimes = stimesMonoid

instance Monoid ShortByteString where
  mempty = empty
  mconcat pieces = unsafeDupablePerformIO (create (sum (map length pieces)) (go 0# pieces))
    where
      go _ [] _ s = s
      go at (SBS piece : rest) array s =
        go (at +# sizeofByteArray# piece) rest array (copyByteArray# piece 0# array at (sizeofByteArray# piece) s)

instance Show ShortByteString where
  showsPrec context = showsPrec context . fromShort

instance Read ShortByteString where
  readsPrec context input = [(toShort bytes, rest) | (bytes, rest) <- readsPrec context input]

instance IsString ShortByteString where
  fromString = toShort . fromString

instance IsList.IsList ShortByteString where
  type Item ShortByteString = Word8
  fromList = pack
  toList = unpack

instance NFData ShortByteString where
  rnf = rwhnf

instance Data ShortByteString where
  gfoldl apply start short = start pack `apply` unpack short
  gunfold _ _ = error "Data.ByteString.Short.ShortByteString.gunfold"
  toConstr _ = error "Data.ByteString.Short.ShortByteString.toConstr"
  dataTypeOf _ = mkNoRepType "Data.ByteString.Short.ShortByteString"

instance Lift ShortByteString where
  liftTyped short = let bytes = fromShort short in [||toShort bytes||]
