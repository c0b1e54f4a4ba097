-- | Seconds since 1970, with every day the same length.
module Data.Time.Clock.POSIX
  (posixDayLength, POSIXTime, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime, systemToPOSIXTime) where

import Data.Fixed (divMod')
import Data.Time.Calendar.Days
import Data.Time.Clock.Internal.System
import Data.Time.Clock.Types
import Prelude

-- | Seconds since 1970.
type POSIXTime = NominalDiffTime

-- | 86,400 seconds.
posixDayLength :: NominalDiffTime
posixDayLength = 86400

-- | The same time in UTC.
posixSecondsToUTCTime :: POSIXTime -> UTCTime
posixSecondsToUTCTime (MkNominalDiffTime seconds) = let (days, time) = seconds `divMod'` 86400 in UTCTime (addDays days systemEpochDay) (MkDiffTime time)

-- | The same time in seconds. A leap second counts as the end of its day.
utcTimeToPOSIXSeconds :: UTCTime -> POSIXTime
utcTimeToPOSIXSeconds (UTCTime day (MkDiffTime time)) = fromInteger (diffDays day systemEpochDay) * posixDayLength + min posixDayLength (MkNominalDiffTime time)

-- | The same time in seconds.
systemToPOSIXTime :: SystemTime -> POSIXTime
systemToPOSIXTime (MkSystemTime seconds nanoseconds) = fromIntegral seconds + fromIntegral nanoseconds / 1000000000

-- | The time now.
getPOSIXTime :: IO POSIXTime
getPOSIXTime = systemToPOSIXTime <$> getSystemTime

-- | The time now.
getCurrentTime :: IO UTCTime
getCurrentTime = systemToUTCTime <$> getSystemTime
