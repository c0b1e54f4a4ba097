-- | Running the garbage collector.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import GHC.IO.System (collect)
import Prelude

-- | Collects the whole heap.
performGC, performMajorGC :: IO ()
performGC = performMajorGC
performMajorGC = collect 1

-- | Collects what was allocated recently.
performMinorGC :: IO ()
performMinorGC = collect 0
