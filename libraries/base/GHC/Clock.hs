-- | A clock that never goes back.
module GHC.Clock (getMonotonicTime, getMonotonicTimeNSec) where

import GHC.IO.System
import GHC.Word
import Prelude

-- | Seconds since some fixed moment.
getMonotonicTime :: IO Double
getMonotonicTime = (/ 1e9) . fromIntegral <$> osMonotonicTime

-- | Nanoseconds since the same moment.
getMonotonicTimeNSec :: IO Word64
getMonotonicTimeNSec = fromIntegral <$> osMonotonicTime
