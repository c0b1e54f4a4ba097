-- | Running the garbage collector, and limiting allocation.
module System.Mem
  ( performGC, performMajorGC, performMinorGC
  , setAllocationCounter, getAllocationCounter, enableAllocationLimit, disableAllocationLimit
  ) where

import GHC.Conc.Sync
import GHC.IO.System (collect)
import Prelude

-- | Collects the whole heap.
performGC, performMajorGC :: IO ()
performGC = performMajorGC
performMajorGC = collect 1

-- | Collects what was allocated recently.
performMinorGC :: IO ()
performMinorGC = collect 0
