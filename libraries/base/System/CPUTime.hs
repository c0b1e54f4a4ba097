-- | The processor time that the program has used.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import GHC.IO.System
import Prelude

-- | The time so far, in picoseconds.
getCPUTime :: IO Integer
getCPUTime = (* cpuTimePrecision) . toInteger <$> osCpuTime

-- | The unit that the time is measured in, in picoseconds.
cpuTimePrecision :: Integer
cpuTimePrecision = 1000
