-- | Converting, adding and subtracting lengths of time.
module Data.Time.Clock.Internal.Arithmetic
  ( secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds, secondsToNominalDiffTime, nominalDiffTimeToSeconds
  , nominalDay, addUTCTime, diffUTCTime, getTime_resolution
  ) where

import Data.Fixed (Fixed (..), Pico)
import Data.Time.Clock.Internal.System
import Data.Time.Clock.POSIX
import Data.Time.Clock.Types
import Prelude

-- | So many seconds, and so many picoseconds.
secondsToDiffTime, picosecondsToDiffTime :: Integer -> DiffTime
secondsToDiffTime = fromInteger
picosecondsToDiffTime = MkDiffTime . MkFixed

-- | The length in picoseconds.
diffTimeToPicoseconds :: DiffTime -> Integer
diffTimeToPicoseconds (MkDiffTime (MkFixed picoseconds)) = picoseconds

-- | So many seconds.
secondsToNominalDiffTime :: Pico -> NominalDiffTime
secondsToNominalDiffTime = MkNominalDiffTime

-- | The length in seconds.
nominalDiffTimeToSeconds :: NominalDiffTime -> Pico
nominalDiffTimeToSeconds (MkNominalDiffTime seconds) = seconds

-- | One day.
nominalDay :: NominalDiffTime
nominalDay = posixDayLength

-- | A time that is so much later.
addUTCTime :: NominalDiffTime -> UTCTime -> UTCTime
addUTCTime later = posixSecondsToUTCTime . (+ later) . utcTimeToPOSIXSeconds

-- | How long the first time is after the second.
diffUTCTime :: UTCTime -> UTCTime -> NominalDiffTime
diffUTCTime a b = utcTimeToPOSIXSeconds a - utcTimeToPOSIXSeconds b

-- | The smallest step of the system's clock.
getTime_resolution :: DiffTime
getTime_resolution = clockResolution realClock
