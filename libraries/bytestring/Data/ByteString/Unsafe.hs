{-# LANGUAGE MagicHash, Unsafe #-}

-- | Operations on byte strings that check nothing, or share memory with C.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeTail, unsafeInit, unsafeLast, unsafeIndex, unsafeTake, unsafeDrop
  , unsafeUseAsCString, unsafeUseAsCStringLen, unsafePackCString, unsafePackCStringLen
  , unsafePackMallocCString, unsafePackMallocCStringLen, unsafePackAddress, unsafePackAddressLen
  , unsafePackCStringFinalizer, unsafeFinalize
  ) where

import Data.ByteString.Internal
import Foreign hiding (plusForeignPtr)
import Foreign.C.String
import Foreign.Concurrent qualified as Concurrent
import GHC.Exts (Addr#, Ptr (..))
import Prelude

-- | The first and the last byte of a string that is not empty.
unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead bytes = byteAt bytes 0
unsafeLast bytes@(BS _ size) = byteAt bytes (size - 1)

-- | All but the first, or the last, byte of a string that is not empty.
unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = unsafeDrop 1
unsafeInit (BS pointer size) = BS pointer (size - 1)

-- | The byte at a position that is in range.
unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex = byteAt

-- | Keeps or drops a number of bytes that is in range.
unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake count (BS pointer _) = BS pointer count
unsafeDrop count (BS pointer size) = BS (plusForeignPtr pointer count) (size - count)

-- | Lends an action the bytes themselves, with no zero after them.
unsafeUseAsCString :: ByteString -> (CString -> IO a) -> IO a
unsafeUseAsCString (BS pointer _) use = withForeignPtr pointer (use . castPtr)

-- | Lends an action the bytes themselves, and their number.
unsafeUseAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
unsafeUseAsCStringLen bytes@(BS _ size) use = unsafeUseAsCString bytes (use . (,size))

measured :: CString -> IO CStringLen
measured p = (p,) . fromIntegral <$> c_strlen p

-- | The bytes up to a zero, with no copy. The @Malloc@ version frees them once they are garbage.
unsafePackCString, unsafePackMallocCString :: CString -> IO ByteString
unsafePackCString p = measured p >>= unsafePackCStringLen
unsafePackMallocCString p = measured p >>= unsafePackMallocCStringLen

-- | So many bytes, with no copy. The @Malloc@ version frees them once they are garbage.
unsafePackCStringLen, unsafePackMallocCStringLen :: CStringLen -> IO ByteString
unsafePackCStringLen (p, size) = (`BS` size) <$> newForeignPtr_ (castPtr p)
unsafePackMallocCStringLen (p, size) = (`BS` size) <$> newForeignPtr finalizerFree (castPtr p)

-- | So many bytes of a literal.
unsafePackAddressLen :: Int -> Addr# -> IO ByteString
unsafePackAddressLen size address = unsafePackCStringLen (Ptr address, size)

-- | So many bytes, with no copy, and an action to run once they are garbage.
unsafePackCStringFinalizer :: Ptr Word8 -> Int -> IO () -> IO ByteString
unsafePackCStringFinalizer p size finalizer = (`BS` size) <$> Concurrent.newForeignPtr p finalizer

-- | Runs the finalizers of the memory now.
unsafeFinalize :: ByteString -> IO ()
unsafeFinalize (BS pointer _) = finalizeForeignPtr pointer
