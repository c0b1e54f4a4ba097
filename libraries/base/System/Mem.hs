-- | Running the garbage collector.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import GHC.Base

-- | Collects the whole heap.
performGC :: IO ()
performGC = performMajorGC

-- | Collects the whole heap.
foreign import ccall safe "rhc_request_major_collection" performMajorGC :: IO ()

-- | Collects what was allocated recently.
foreign import ccall safe "rhc_request_minor_collection" performMinorGC :: IO ()
