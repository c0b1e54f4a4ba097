-- | MD5 hashes of data.
module GHC.Fingerprint
  ( Fingerprint (..), fingerprint0, fingerprintData, fingerprintString, fingerprintFingerprints, getFileHash
  ) where

import Control.Monad (when)
import Foreign
import GHC.Fingerprint.Type
import GHC.IO (bracket, unsafeDupablePerformIO)
import Prelude
import System.IO

foreign import ccall unsafe "rhc_md5_begin" begin :: IO (Ptr ())
foreign import ccall unsafe "rhc_md5_add" add :: Ptr () -> Ptr Word8 -> Int -> IO ()
foreign import ccall unsafe "rhc_md5_finish" finish :: Ptr () -> Ptr Fingerprint -> IO ()

-- | The hash of the blocks that an action passes to its argument.
hashing :: ((Ptr Word8 -> Int -> IO ()) -> IO ()) -> IO Fingerprint
hashing produce = alloca $ \result -> bracket begin (`finish` result) (produce . add) >> peek result

-- | The hash that is all zeros.
fingerprint0 :: Fingerprint
fingerprint0 = Fingerprint 0 0

-- | The hash of some bytes.
fingerprintData :: Ptr Word8 -> Int -> IO Fingerprint
fingerprintData bytes count = hashing (\consume -> consume bytes count)

hashArray :: Storable a => [a] -> Fingerprint
hashArray items = unsafeDupablePerformIO $ withArrayLen items $ \count start ->
  fingerprintData (castPtr start) (advancePtr start count `minusPtr` start)

-- | The hash of a string in UTF-32BE.
fingerprintString :: String -> Fingerprint
fingerprintString = hashArray . map (byteSwap32 . fromIntegral . fromEnum)

-- | The hash of some hashes.
fingerprintFingerprints :: [Fingerprint] -> Fingerprint
fingerprintFingerprints = hashArray

-- | The hash of a file, which is read in constant space.
getFileHash :: FilePath -> IO Fingerprint
getFileHash path = withBinaryFile path ReadMode $ \file -> allocaBytes blockSize $ \block -> hashing $ \consume ->
  let go = hGetBuf file block blockSize >>= \count -> when (count > 0) (consume block count >> go) in go
  where blockSize = 32768
