{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Raw memory: for the length of an action, or until it is freed.
module Foreign.Marshal.Alloc
  ( alloca, allocaBytes, allocaBytesAligned, malloc, mallocBytes, calloc, callocBytes
  , realloc, reallocBytes, free, finalizerFree
  ) where

import Foreign.Storable
import GHC.Base
import GHC.Bits
import GHC.IO.Exception
import GHC.Ptr
import GHC.Show

foreign import ccall unsafe "malloc" cMalloc :: Int -> IO (Ptr a)
foreign import ccall unsafe "calloc" cCalloc :: Int -> Int -> IO (Ptr a)
foreign import ccall unsafe "realloc" cRealloc :: Ptr a -> Int -> IO (Ptr a)

-- | Frees memory from 'malloc', 'calloc' or 'realloc'.
foreign import ccall unsafe "free" free :: Ptr a -> IO ()

-- | The address of 'free'.
foreign import ccall unsafe "&free" finalizerFree :: FunPtr (Ptr a -> IO ())

-- | Lends an action room for one value.
alloca :: forall a b. Storable a => (Ptr a -> IO b) -> IO b
{-# INLINE alloca #-}
alloca = allocaBytesAligned (sizeOf (undefined :: a)) (alignment (undefined :: a))

-- | Lends an action so many bytes.
allocaBytes :: Int -> (Ptr a -> IO b) -> IO b
allocaBytes size = allocaBytesAligned size 16

-- | Lends an action so many bytes, at a multiple of a power of two.
allocaBytesAligned :: Int -> Int -> (Ptr a -> IO b) -> IO b
allocaBytesAligned (I# size) boundary@(I# unboxed) use
  | popCount boundary /= 1 = ioError (IOError Nothing InvalidArgument "allocaBytesAligned" problem Nothing Nothing)
  | otherwise = IO $ \s -> case newAlignedPinnedByteArray# size unboxed s of
      (# s1, array #) -> keepAlive# array s1 (unIO (use (Ptr (mutableByteArrayContents# array))))
  where
    problem = "alignment (=" ++ show boundary ++ ") is not a power of two!"

-- | Room for one value, which 'calloc' fills with zeros.
malloc, calloc :: forall a. Storable a => IO (Ptr a)
malloc = mallocBytes (sizeOf (undefined :: a))
calloc = callocBytes (sizeOf (undefined :: a))

-- | So many bytes, which 'callocBytes' fills with zeros.
mallocBytes, callocBytes :: Int -> IO (Ptr a)
mallocBytes = granted "malloc" . cMalloc
callocBytes = granted "calloc" . cCalloc 1

-- | Resizes memory for one value of another type.
realloc :: forall a b. Storable b => Ptr a -> IO (Ptr b)
realloc p = reallocBytes (castPtr p) (sizeOf (undefined :: b))

-- | Resizes memory. A size of zero frees it.
reallocBytes :: Ptr a -> Int -> IO (Ptr a)
reallocBytes p 0 = nullPtr <$ free p
reallocBytes p size = granted "realloc" (cRealloc p size)

granted :: String -> IO (Ptr a) -> IO (Ptr a)
granted operation request = request >>= \p ->
  if p == nullPtr then ioError (IOError Nothing ResourceExhausted operation "out of memory" Nothing Nothing) else pure p
