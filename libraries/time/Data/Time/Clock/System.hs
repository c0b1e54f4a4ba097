-- | The system's clock, as the system gives it.
module Data.Time.Clock.System
  ( SystemTime (..), getSystemTime, systemEpochDay, systemToUTCTime, utcToSystemTime, systemToTAITime
  , truncateSystemTimeLeapSecond
  ) where

import Data.Time.Clock.Internal.System
