-- | Groups of allocations that are freed together.
module Foreign.Marshal.Pool
  ( Pool, newPool, freePool, withPool, pooledMalloc, pooledMallocBytes, pooledRealloc, pooledReallocBytes
  , pooledMallocArray, pooledMallocArray0, pooledReallocArray, pooledReallocArray0
  , pooledNew, pooledNewArray, pooledNewArray0
  ) where

import Data.OldList (delete)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Ptr
import Foreign.Storable
import GHC.IO (bracket, mask_)
import GHC.IORef
import Prelude

-- | The blocks that have been allocated together.
newtype Pool = Pool (IORef [Ptr ()])

-- | An empty pool.
newPool :: IO Pool
newPool = Pool <$> newIORef []

-- | Frees everything in a pool.
freePool :: Pool -> IO ()
freePool (Pool blocks) = atomicSwapIORef blocks [] >>= mapM_ free

-- | Runs an action with a pool that is freed afterwards, even after an exception.
withPool :: (Pool -> IO b) -> IO b
withPool = bracket newPool freePool

-- | Changes the size in bytes of a block of the pool, which may move.
pooledReallocBytes :: Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocBytes (Pool blocks) old size = mask_ $ do
  new <- reallocBytes old size
  let others = if old == nullPtr then id else delete (castPtr old)
  atomicModifyIORef' blocks (\known -> (castPtr new : others known, new))

-- | Allocates some bytes.
pooledMallocBytes :: Pool -> Int -> IO (Ptr a)
pooledMallocBytes pool = pooledReallocBytes pool nullPtr

-- | Allocates one value.
pooledMalloc :: Storable a => Pool -> IO (Ptr a)
pooledMalloc pool = pooledMallocArray pool 1

-- | Resizes a block to hold one value.
pooledRealloc :: Storable a => Pool -> Ptr a -> IO (Ptr a)
pooledRealloc pool old = pooledReallocArray pool old 1

-- | Allocates an array, without or with room for a terminator.
pooledMallocArray, pooledMallocArray0 :: Storable a => Pool -> Int -> IO (Ptr a)
pooledMallocArray pool = pooledReallocArray pool nullPtr
pooledMallocArray0 pool = pooledReallocArray0 pool nullPtr

-- | Resizes an array, without or with room for a terminator.
pooledReallocArray, pooledReallocArray0 :: Storable a => Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocArray pool old count = pooledReallocBytes pool old (advancePtr old count `minusPtr` old)
pooledReallocArray0 pool old count = pooledReallocArray pool old (count + 1)

-- | Allocates and stores a value.
pooledNew :: Storable a => Pool -> a -> IO (Ptr a)
pooledNew pool x = pooledNewArray pool [x]

-- | Allocates and stores a list.
pooledNewArray :: Storable a => Pool -> [a] -> IO (Ptr a)
pooledNewArray pool items = pooledMallocArray pool (length items) >>= \block -> block <$ pokeArray block items

-- | Allocates and stores a list, with a terminator after it.
pooledNewArray0 :: Storable a => Pool -> a -> [a] -> IO (Ptr a)
pooledNewArray0 pool terminator items = pooledNewArray pool (items ++ [terminator])
