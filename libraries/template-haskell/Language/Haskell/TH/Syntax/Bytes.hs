{-# LANGUAGE MagicHash, TemplateHaskellQuotes, UnboxedTuples #-}
{-# OPTIONS_GHC -Wno-orphans #-}

-- | Literals of raw bytes.
module Language.Haskell.TH.Syntax.Bytes (bytesToList, eqBytes, compareBytes, memcmp, addrToByteArray, addrToByteArrayName) where

import Data.Array.Byte (ByteArray (..))
import Foreign.C.Types (CInt (..), CSize (..))
import Foreign.ForeignPtr (withForeignPtr)
import Foreign.Marshal.Array (peekArray)
import GHC.Exts
import GHC.IO (unsafePerformIO)
import GHC.Ptr (plusPtr)
import GHC.ST (ST (..), runST)
import GHC.Word (Word8)
import Language.Haskell.TH.Syntax.Lift
import Language.Haskell.TH.Syntax.Name
import Language.Haskell.TH.Syntax.Tree
import Prelude

withBytes :: Bytes -> (Ptr Word8 -> IO a) -> IO a
withBytes bytes action = withForeignPtr (bytesPtr bytes) (action . (`plusPtr` fromIntegral (bytesOffset bytes)))

-- | The bytes, in order.
bytesToList :: Bytes -> [Word8]
bytesToList bytes = unsafePerformIO (withBytes bytes (peekArray (fromIntegral (bytesSize bytes))))

-- | C's comparison of bytes.
foreign import ccall unsafe "memcmp" memcmp :: Ptr a -> Ptr b -> CSize -> IO CInt

-- | Whether the contents are the same.
eqBytes :: Bytes -> Bytes -> Bool
eqBytes a b = bytesSize a == bytesSize b && compareBytes a b == EQ

-- | Compares the contents, as a dictionary would.
compareBytes :: Bytes -> Bytes -> Ordering
compareBytes a b = compare common 0 <> compare (bytesSize a) (bytesSize b)
  where
    size = fromIntegral (min (bytesSize a) (bytesSize b))
    common = unsafePerformIO (withBytes a (\p -> withBytes b (\q -> memcmp p q size)))

instance Eq Bytes where
  (==) = eqBytes

instance Ord Bytes where
  compare = compareBytes

instance Show Bytes where
  show = map (toEnum . fromIntegral) . bytesToList

instance Lift ByteArray where
  lift array = [|addrToByteArray $(lift (length bytes)) $(pure (LitE (StringPrimL bytes)))|] where bytes = toList array
  liftTyped = unsafeCodeCoerce . lift

-- | A copy of so many bytes.
addrToByteArray :: Int -> Addr# -> ByteArray
addrToByteArray (I# size) address = runST $ ST $ \s -> case newByteArray# size s of
  (# s1, array #) -> case unsafeFreezeByteArray# array (copyAddrToByteArray# address array 0# size s1) of
    (# s2, frozen #) -> (# s2, ByteArray frozen #)

-- | The name of 'addrToByteArray'.
addrToByteArrayName :: Name
addrToByteArrayName = 'addrToByteArray
