-- | Running the garbage collector.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import Prelude

foreign import ccall safe "rhc_collect" collect :: Int -> IO ()

-- | Collects the whole heap.
performGC, performMajorGC :: IO ()
performGC = performMajorGC
performMajorGC = collect 1

-- | Collects what was allocated recently.
performMinorGC :: IO ()
performMinorGC = collect 0
