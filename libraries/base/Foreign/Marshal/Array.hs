-- | Arrays in raw memory. A name that ends in 0 has room for, or uses, a marker after the elements.
module Foreign.Marshal.Array
  ( mallocArray, mallocArray0, callocArray, callocArray0, allocaArray, allocaArray0, reallocArray, reallocArray0
  , peekArray, peekArray0, pokeArray, pokeArray0, newArray, newArray0
  , withArray, withArray0, withArrayLen, withArrayLen0, copyArray, moveArray, lengthArray0, advancePtr
  ) where

import Control.Monad (zipWithM_)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Utils
import Foreign.Storable
import GHC.Ptr
import Prelude

bytesFor :: forall a. Storable a => Ptr a -> Int -> Int
bytesFor _ count = count * sizeOf (undefined :: a)

-- | Room for so many elements, which the caller must free.
mallocArray, mallocArray0, callocArray, callocArray0 :: forall a. Storable a => Int -> IO (Ptr a)
mallocArray = mallocBytes . bytesFor (nullPtr :: Ptr a)
mallocArray0 count = mallocArray (count + 1)
callocArray = callocBytes . bytesFor (nullPtr :: Ptr a)
callocArray0 count = callocArray (count + 1)

-- | Lends an action room for so many elements.
allocaArray, allocaArray0 :: forall a b. Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray count = allocaBytesAligned (bytesFor (nullPtr :: Ptr a) count) (alignment (undefined :: a))
allocaArray0 count = allocaArray (count + 1)

-- | Resizes an array.
reallocArray, reallocArray0 :: Storable a => Ptr a -> Int -> IO (Ptr a)
reallocArray p = reallocBytes p . bytesFor p
reallocArray0 p count = reallocArray p (count + 1)

-- | Reads so many elements.
peekArray :: Storable a => Int -> Ptr a -> IO [a]
peekArray count p = go (count - 1) []
  where
    go index done = if index < 0 then pure done else peekElemOff p index >>= \x -> go (index - 1) (x : done)

-- | Reads the elements before a marker.
peekArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO [a]
peekArray0 marker p = lengthArray0 marker p >>= (`peekArray` p)

-- | Writes elements.
pokeArray :: Storable a => Ptr a -> [a] -> IO ()
pokeArray p = zipWithM_ (pokeElemOff p) [0 ..]

-- | Writes elements and a marker.
pokeArray0 :: Storable a => a -> Ptr a -> [a] -> IO ()
pokeArray0 marker p xs = pokeArray p (xs ++ [marker])

-- | Stores elements in memory that the caller must free.
newArray :: Storable a => [a] -> IO (Ptr a)
newArray xs = mallocArray (length xs) >>= \p -> p <$ pokeArray p xs

-- | 'newArray' with a marker.
newArray0 :: Storable a => a -> [a] -> IO (Ptr a)
newArray0 marker xs = newArray (xs ++ [marker])

-- | Lends an action an array of elements.
withArray :: Storable a => [a] -> (Ptr a -> IO b) -> IO b
withArray xs = withArrayLen xs . const

-- | 'withArray' with a marker.
withArray0 :: Storable a => a -> [a] -> (Ptr a -> IO b) -> IO b
withArray0 marker xs = withArray (xs ++ [marker])

-- | 'withArray' that also gives the number of elements.
withArrayLen :: Storable a => [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen xs use = let count = length xs in allocaArray count (\p -> pokeArray p xs >> use count p)

-- | 'withArrayLen' with a marker, which is not counted.
withArrayLen0 :: Storable a => a -> [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen0 marker xs use = withArrayLen (xs ++ [marker]) (use . subtract 1)

-- | Copies so many elements to the first address from the second. For 'moveArray' they may overlap.
copyArray, moveArray :: Storable a => Ptr a -> Ptr a -> Int -> IO ()
copyArray target source = copyBytes target source . bytesFor source
moveArray target source = moveBytes target source . bytesFor source

-- | The number of elements before a marker.
lengthArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO Int
lengthArray0 marker p = go 0
  where
    go !index = peekElemOff p index >>= \x -> if x == marker then pure index else go (index + 1)

-- | Moves an address by a number of elements.
advancePtr :: Storable a => Ptr a -> Int -> Ptr a
advancePtr p count = p `plusPtr` bytesFor p count
