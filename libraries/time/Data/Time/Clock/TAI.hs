-- | Atomic time, which has no leap seconds.
module Data.Time.Clock.TAI
  ( AbsoluteTime, taiEpoch, addAbsoluteTime, diffAbsoluteTime, taiNominalDayStart
  , LeapSecondMap, utcDayLength, utcToTAITime, taiToUTCTime, taiClock
  ) where

import Data.Fixed (div')
import Data.Time.Calendar.Days
import Data.Time.Clock.Internal.System
import Data.Time.Clock.Types
import Prelude

-- | The start of 1858-11-17.
taiEpoch :: AbsoluteTime
taiEpoch = MkAbsoluteTime 0

-- | A time that is so much later.
addAbsoluteTime :: DiffTime -> AbsoluteTime -> AbsoluteTime
addAbsoluteTime later (MkAbsoluteTime seconds) = MkAbsoluteTime (seconds + later)

-- | How long the first time is after the second.
diffAbsoluteTime :: AbsoluteTime -> AbsoluteTime -> DiffTime
diffAbsoluteTime (MkAbsoluteTime a) (MkAbsoluteTime b) = a - b

-- | When a day starts, if every day is 86,400 seconds.
taiNominalDayStart :: Day -> AbsoluteTime
taiNominalDayStart (ModifiedJulianDay day) = MkAbsoluteTime (86400 * fromInteger day)

-- | How many seconds TAI is ahead of UTC on a day, where that is known.
type LeapSecondMap = Day -> Maybe Int

dayStart :: LeapSecondMap -> Day -> Maybe AbsoluteTime
dayStart leaps day = (\ahead -> addAbsoluteTime (fromIntegral ahead) (taiNominalDayStart day)) <$> leaps day

-- | The length of a day of UTC.
utcDayLength :: LeapSecondMap -> Day -> Maybe DiffTime
utcDayLength leaps day = diffAbsoluteTime <$> dayStart leaps (succ day) <*> dayStart leaps day

-- | The same time in TAI.
utcToTAITime :: LeapSecondMap -> UTCTime -> Maybe AbsoluteTime
utcToTAITime leaps (UTCTime day time) = addAbsoluteTime time <$> dayStart leaps day

-- | The same time in UTC.
taiToUTCTime :: LeapSecondMap -> AbsoluteTime -> Maybe UTCTime
taiToUTCTime leaps time = from (ModifiedJulianDay (diffAbsoluteTime time taiEpoch `div'` 86400))
  where
    from day = do
      elapsed <- diffAbsoluteTime time <$> dayStart leaps day
      days <- div' elapsed <$> utcDayLength leaps day
      if days == 0 then Just (UTCTime day elapsed) else from (addDays days day)

-- | The resolution of the system's TAI clock, and how to read it.
taiClock :: Maybe (DiffTime, IO AbsoluteTime)
taiClock = Just (clockResolution atomicClock, systemToTAITime <$> clockTime atomicClock)
