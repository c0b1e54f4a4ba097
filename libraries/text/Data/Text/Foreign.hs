{-# LANGUAGE Unsafe #-}

-- | Passing text to and from C, as UTF-8.
module Data.Text.Foreign
  ( I8, lengthWord8
  , fromPtr, fromPtr0, unsafeCopyToPtr, useAsPtr, asForeignPtr, peekCStringLen, withCString, withCStringLen
  , takeWord8, dropWord8
  ) where

import Control.Monad.ST.Unsafe (unsafeSTToIO)
import Data.ByteString qualified as Bytes
import Data.ByteString.Internal (c_strlen, toForeignPtr0)
import Data.ByteString.Unsafe
import Data.Text.Array qualified as Array
import Data.Text.Encoding
import Data.Text.Internal
import Data.Text.Unsafe (lengthWord8)
import Data.Text.Unsafe qualified as Unsafe
import Foreign
import Foreign.C.String (CString, CStringLen)
import Prelude

-- | A number of bytes.
newtype I8 = I8 Int
  deriving (Bounded, Enum, Eq, Integral, Num, Ord, Read, Real, Show)

-- | A copy of so many bytes, which must be valid.
fromPtr :: Ptr Word8 -> I8 -> IO Text
fromPtr p (I8 size) =
  unsafeSTToIO (Array.new size >>= \target -> Array.copyFromPointer target 0 p size >> finish target size)

-- | A copy of the bytes up to a zero, which must be valid.
fromPtr0 :: Ptr Word8 -> IO Text
fromPtr0 p = c_strlen (castPtr p) >>= fromPtr p . fromIntegral

-- | Copies the bytes to an address that has room.
unsafeCopyToPtr :: Text -> Ptr Word8 -> IO ()
unsafeCopyToPtr (Text array offset size) p = unsafeSTToIO (Array.copyToPointer array offset p size)

-- | Lends an action a copy of the bytes.
useAsPtr :: Text -> (Ptr Word8 -> I8 -> IO a) -> IO a
useAsPtr source use = withCStringLen source (\(p, size) -> use (castPtr p) (I8 size))

-- | A copy of the bytes that the collector frees.
asForeignPtr :: Text -> IO (ForeignPtr Word8, I8)
asForeignPtr = pure . fmap I8 . toForeignPtr0 . encodeUtf8

-- | Decodes so many bytes.
peekCStringLen :: CStringLen -> IO Text
peekCStringLen bytes = unsafePackCStringLen bytes >>= \shared -> pure $! decodeUtf8 shared

-- | Lends an action a copy of the bytes, with a zero after them.
withCString :: Text -> (CString -> IO a) -> IO a
withCString = Bytes.useAsCString . encodeUtf8

-- | Lends an action a copy of the bytes, and their number.
withCStringLen :: Text -> (CStringLen -> IO a) -> IO a
withCStringLen = unsafeUseAsCStringLen . encodeUtf8

-- | Keeps or drops so many bytes, and the rest of any character that they end in.
takeWord8, dropWord8 :: I8 -> Text -> Text
takeWord8 size source = Unsafe.takeWord8 (boundary size source) source
dropWord8 size source = Unsafe.dropWord8 (boundary size source) source

boundary :: I8 -> Text -> Int
boundary (I8 wanted) (Text array offset size) = go (max 0 wanted)
  where
    go i | i >= size = size
         | otherwise = if Array.unsafeIndex array (offset + i) .&. 0xC0 == 0x80 then go (i + 1) else i
