-- | Passing single values to C, and copying bytes.
module Foreign.Marshal.Utils
  ( with, new, fromBool, toBool, maybeNew, maybeWith, maybePeek, withMany, copyBytes, moveBytes, fillBytes
  ) where

import Foreign.Marshal.Alloc
import Foreign.Storable
import GHC.Ptr
import GHC.Word
import Prelude

-- | Lends an action the address of a copy of a value.
with :: Storable a => a -> (Ptr a -> IO b) -> IO b
with x use = alloca (\p -> poke p x >> use p)

-- | Stores a value in memory that the caller must free.
new :: Storable a => a -> IO (Ptr a)
new x = malloc >>= \p -> p <$ poke p x

-- | 1 for 'True' and 0 for 'False'.
fromBool :: Num a => Bool -> a
fromBool x = if x then 1 else 0

-- | Whether a number is not zero.
toBool :: (Eq a, Num a) => a -> Bool
toBool = (/= 0)

-- | Stores an optional value, with null for 'Nothing'.
maybeNew :: (a -> IO (Ptr b)) -> Maybe a -> IO (Ptr b)
maybeNew = maybe (pure nullPtr)

-- | Lends an optional value, with null for 'Nothing'.
maybeWith :: (a -> (Ptr b -> IO c) -> IO c) -> Maybe a -> (Ptr b -> IO c) -> IO c
maybeWith = maybe ($ nullPtr)

-- | Reads from an address unless it is null.
maybePeek :: (Ptr a -> IO b) -> Ptr a -> IO (Maybe b)
maybePeek load p = if p == nullPtr then pure Nothing else Just <$> load p

-- | Lends each of a list of values.
withMany :: (a -> (b -> r) -> r) -> [a] -> ([b] -> r) -> r
withMany _ [] use = use []
withMany lend (x : xs) use = lend x (\y -> withMany lend xs (use . (y :)))

-- | Copies so many bytes to the first address from the second. They must not overlap.
foreign import ccall unsafe "memcpy" copyBytes :: Ptr a -> Ptr a -> Int -> IO ()

-- | Copies so many bytes to the first address from the second. They may overlap.
foreign import ccall unsafe "memmove" moveBytes :: Ptr a -> Ptr a -> Int -> IO ()

-- | Sets so many bytes to one value.
foreign import ccall unsafe "memset" fillBytes :: Ptr a -> Word8 -> Int -> IO ()
