-- | What the garbage collector has done, for a program run with @+RTS -T@. Fields for parts that this
-- runtime lacks (parallel and non-moving collection, compact regions, slop) are 0.
module GHC.Stats (RTSStats (..), GCDetails (..), RtsTime, getRTSStats, getRTSStatsEnabled) where

import Control.Monad
import Data.Int
import Data.Word
import Foreign.Marshal.Array
import GHC.Generics (Generic)
import GHC.IO.Exception (IOErrorType (..))
import GHC.IO.System (failure)
import GHC.Ptr
import Prelude

-- | Nanoseconds.
type RtsTime = Int64

-- | Totals since the program started.
data RTSStats = RTSStats
  { gcs, major_gcs :: Word32
  , allocated_bytes, max_live_bytes, max_large_objects_bytes, max_compact_bytes, max_slop_bytes
  , max_mem_in_use_bytes, cumulative_live_bytes, copied_bytes, par_copied_bytes
  , cumulative_par_max_copied_bytes, cumulative_par_balanced_copied_bytes :: Word64
  , init_cpu_ns, init_elapsed_ns, mutator_cpu_ns, mutator_elapsed_ns, gc_cpu_ns, gc_elapsed_ns, cpu_ns, elapsed_ns
  , nonmoving_gc_sync_cpu_ns, nonmoving_gc_sync_elapsed_ns, nonmoving_gc_sync_max_elapsed_ns
  , nonmoving_gc_cpu_ns, nonmoving_gc_elapsed_ns, nonmoving_gc_max_elapsed_ns :: RtsTime
  , gc :: GCDetails
  }
  deriving (Read, Show, Generic)

-- | The last collection.
data GCDetails = GCDetails
  { gcdetails_gen, gcdetails_threads :: Word32
  , gcdetails_allocated_bytes, gcdetails_live_bytes, gcdetails_large_objects_bytes, gcdetails_compact_bytes
  , gcdetails_slop_bytes, gcdetails_mem_in_use_bytes, gcdetails_copied_bytes, gcdetails_par_max_copied_bytes
  , gcdetails_par_balanced_copied_bytes, gcdetails_block_fragmentation_bytes :: Word64
  , gcdetails_sync_elapsed_ns, gcdetails_cpu_ns, gcdetails_elapsed_ns
  , gcdetails_nonmoving_gc_sync_cpu_ns, gcdetails_nonmoving_gc_sync_elapsed_ns :: RtsTime
  }
  deriving (Read, Show, Generic)

foreign import ccall unsafe "rhc_statistics" readStatistics :: Ptr Int64 -> IO Bool

numbers :: IO (Bool, [Int64])
numbers = allocaArray 20 (\array -> liftA2 (,) (readStatistics array) (peekArray 20 array))

-- | Whether statistics are kept.
getRTSStatsEnabled :: IO Bool
getRTSStatsEnabled = fst <$> numbers

-- | The statistics so far.
getRTSStats :: IO RTSStats
getRTSStats = do
  (areKept, values) <- numbers
  unless areKept (failure UnsupportedOperation "GC stats not enabled. Use `+RTS -T -RTS' to enable them.")
  let at :: Num n => Int -> n
      at = fromIntegral . (values !!)
      (collections, majors, allocated, live, large, inUse, totalLive, copied) = (0, 1, 2, 3, 4, 5, 6, 7)
      (generation, lastAllocated, lastLive, lastLarge, lastInUse, lastCopied) = (8, 9, 10, 11, 12, 13)
      (gcCpu, gcElapsed, cpu, elapsed, lastCpu, lastElapsed) = (at 14, at 15, at 16, at 17, at 18, at 19)
  pure $
    RTSStats (at collections) (at majors) (at allocated) (at live) (at large) 0 0 (at inUse) (at totalLive)
      (at copied) 0 0 0 0 0 (cpu - gcCpu) (elapsed - gcElapsed) gcCpu gcElapsed cpu elapsed 0 0 0 0 0 0 $
    GCDetails (at generation) 1 (at lastAllocated) (at lastLive) (at lastLarge) 0 0 (at lastInUse)
      (at lastCopied) 0 0 0 0 lastCpu lastElapsed 0 0
