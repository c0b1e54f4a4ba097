{-# LANGUAGE DerivingStrategies, Unsafe #-}

-- | Reading the system's clocks.
module Data.Time.Clock.Internal.System
  ( SystemTime (..), getSystemTime, systemEpochDay, systemToUTCTime, utcToSystemTime, truncateSystemTimeLeapSecond
  , AbsoluteTime (..), systemToTAITime, Clock, realClock, atomicClock, clockTime, clockResolution
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Data (Data)
import Data.Fixed (Fixed (..), divMod')
import Data.Time.Calendar.Days
import Data.Time.Clock.Types
import Foreign
import Foreign.C
import Prelude
import System.IO.Unsafe (unsafePerformIO)

-- | Seconds since 1970, and nanoseconds, of which a leap second has more than a thousand million.
data SystemTime = MkSystemTime {systemSeconds :: !Int64, systemNanoseconds :: !Word32} deriving stock (Eq, Ord, Show, Data)

instance NFData SystemTime where
  rnf = rwhnf

-- | A time of TAI, by the seconds since 1858-11-17.
newtype AbsoluteTime = MkAbsoluteTime DiffTime
  deriving stock Data
  deriving newtype (Eq, Ord, NFData)

instance Show AbsoluteTime where
  show (MkAbsoluteTime seconds) = show (LocalTime (ModifiedJulianDay day) (timeToTimeOfDay time)) ++ " TAI"
    where (day, time) = seconds `divMod'` 86400

-- | One of Linux's clocks.
newtype Clock = Clock CInt

-- | UTC, and TAI.
realClock, atomicClock :: Clock
realClock = Clock 0
atomicClock = Clock 11

foreign import ccall unsafe "clock_gettime" c_clock_gettime :: Clock -> Ptr Int64 -> IO CInt
foreign import ccall unsafe "clock_getres" c_clock_getres :: Clock -> Ptr Int64 -> IO CInt

timespec :: String -> (Ptr Int64 -> IO CInt) -> IO SystemTime
timespec name call = allocaArray 2 $ \fields -> do
  throwErrnoIfMinus1_ name (call fields)
  MkSystemTime <$> peek fields <*> (fromIntegral <$> peekElemOff fields 1)

-- | What a clock says.
clockTime :: Clock -> IO SystemTime
clockTime = timespec "clock_gettime" . c_clock_gettime

-- | The smallest step of a clock.
clockResolution :: Clock -> DiffTime
clockResolution = sinceEpoch . unsafePerformIO . timespec "clock_getres" . c_clock_getres

-- | The time now.
getSystemTime :: IO SystemTime
getSystemTime = clockTime realClock

-- | 1970-01-01.
systemEpochDay :: Day
systemEpochDay = ModifiedJulianDay 40587

sinceEpoch :: SystemTime -> DiffTime
sinceEpoch (MkSystemTime seconds nanoseconds) = fromIntegral seconds + MkDiffTime (MkFixed (1000 * toInteger nanoseconds))

-- | The same time in UTC.
systemToUTCTime :: SystemTime -> UTCTime
systemToUTCTime (MkSystemTime seconds nanoseconds) = UTCTime (addDays (toInteger days) systemEpochDay) (sinceEpoch (MkSystemTime rest nanoseconds))
  where (days, rest) = seconds `divMod` 86400

-- | The same time as the system counts it.
utcToSystemTime :: UTCTime -> SystemTime
utcToSystemTime (UTCTime day time) = MkSystemTime (fromInteger (86400 * diffDays day systemEpochDay + seconds)) (floor ((time - fromInteger seconds) * 1000000000))
  where seconds = min 86399 (floor time)

-- | The time, if the system's clock keeps TAI.
systemToTAITime :: SystemTime -> AbsoluteTime
systemToTAITime time = MkAbsoluteTime (86400 * fromInteger (toModifiedJulianDay systemEpochDay) + sinceEpoch time)

-- | Moves a time within a leap second to the start of the next second.
truncateSystemTimeLeapSecond :: SystemTime -> SystemTime
truncateSystemTimeLeapSecond time@(MkSystemTime seconds nanoseconds)
  | nanoseconds >= 1000000000 = MkSystemTime (seconds + 1) 0
  | otherwise = time
