{-# OPTIONS_GHC -Wno-orphans #-}

-- | Time zones, times of day, and times as a wall clock shows them.
module Data.Time.LocalTime
  ( TimeZone (..), timeZoneOffsetString, timeZoneOffsetString', minutesToTimeZone, hoursToTimeZone, utc
  , getTimeZone, getCurrentTimeZone
  , TimeOfDay (..), midnight, midday, makeTimeOfDayValid, timeToDaysAndTimeOfDay, daysAndTimeOfDayToTime
  , utcToLocalTimeOfDay, localToUTCTimeOfDay, timeToTimeOfDay, pastMidnight, timeOfDayToTime, sinceMidnight
  , dayFractionToTimeOfDay, timeOfDayToDayFraction
  , CalendarDiffTime (..), calendarTimeDays, calendarTimeTime, scaleCalendarDiffTime
  , LocalTime (..), addLocalTime, diffLocalTime, utcToLocalTime, localTimeToUTC, ut1ToLocalTime, localTimeToUT1
  , ZonedTime (..), utcToZonedTime, zonedTimeToUTC, getZonedTime, utcToLocalZonedTime
  ) where

import Control.DeepSeq (NFData (..))
import Data.Data (Data)
import Data.Fixed (divMod', showFixed)
import Data.Time.Calendar.Days
import Data.Time.Clock.Internal.Arithmetic
import Data.Time.Clock.POSIX
import Data.Time.Clock.Types
import Data.Time.LocalTime.Zone
import Prelude
import Text.ParserCombinators.ReadP (readP_to_S, skipSpaces)

-- | The start and the middle of the day.
midnight, midday :: TimeOfDay
midnight = TimeOfDay 0 0 0
midday = TimeOfDay 12 0 0

-- | Whole days and a part of one, together.
daysAndTimeOfDayToTime :: Integer -> TimeOfDay -> NominalDiffTime
daysAndTimeOfDayToTime days time = fromInteger days * nominalDay + realToFrac (timeOfDayToTime time)

-- | The same moment in a zone and out of it, with the days by which it moves.
utcToLocalTimeOfDay, localToUTCTimeOfDay :: TimeZone -> TimeOfDay -> (Integer, TimeOfDay)
utcToLocalTimeOfDay zone (TimeOfDay hour minute second) = (toInteger days, uncurry TimeOfDay (minutes `divMod` 60) second)
  where (days, minutes) = (60 * hour + minute + timeZoneMinutes zone) `divMod` 1440
localToUTCTimeOfDay = utcToLocalTimeOfDay . minutesToTimeZone . negate . timeZoneMinutes

-- | Another name for 'timeToTimeOfDay'.
pastMidnight :: DiffTime -> TimeOfDay
pastMidnight = timeToTimeOfDay

-- | Another name for 'timeOfDayToTime'.
sinceMidnight :: TimeOfDay -> DiffTime
sinceMidnight = timeOfDayToTime

-- | The time when this much of the day has gone.
dayFractionToTimeOfDay :: Rational -> TimeOfDay
dayFractionToTimeOfDay = timeToTimeOfDay . fromRational . (* 86400)

-- | How much of the day has gone.
timeOfDayToDayFraction :: TimeOfDay -> Rational
timeOfDayToDayFraction = (/ 86400) . toRational . timeOfDayToTime

-- | Months, and then seconds.
data CalendarDiffTime = CalendarDiffTime {ctMonths :: Integer, ctTime :: NominalDiffTime} deriving (Eq, Data)

instance NFData CalendarDiffTime where
  rnf (CalendarDiffTime months time) = rnf (months, time)

instance Semigroup CalendarDiffTime where
  CalendarDiffTime a b <> CalendarDiffTime c d = CalendarDiffTime (a + c) (b + d)

instance Monoid CalendarDiffTime where
  mempty = CalendarDiffTime 0 0

instance Show CalendarDiffTime where
  show (CalendarDiffTime months time) = "P" ++ show months ++ "MT" ++ showFixed True (nominalDiffTimeToSeconds time) ++ "S"

-- | The same length.
calendarTimeDays :: CalendarDiffDays -> CalendarDiffTime
calendarTimeDays (CalendarDiffDays months days) = CalendarDiffTime months (fromInteger days * nominalDay)

-- | The same length.
calendarTimeTime :: NominalDiffTime -> CalendarDiffTime
calendarTimeTime = CalendarDiffTime 0

-- | A multiple of a length.
scaleCalendarDiffTime :: Integer -> CalendarDiffTime -> CalendarDiffTime
scaleCalendarDiffTime factor (CalendarDiffTime months time) = CalendarDiffTime (factor * months) (fromInteger factor * time)

-- | A time that is so much later.
addLocalTime :: NominalDiffTime -> LocalTime -> LocalTime
addLocalTime later = utcToLocalTime utc . addUTCTime later . localTimeToUTC utc

-- | How long the first time is after the second.
diffLocalTime :: LocalTime -> LocalTime -> NominalDiffTime
diffLocalTime a b = diffUTCTime (localTimeToUTC utc a) (localTimeToUTC utc b)

-- | What clocks in a zone show.
utcToLocalTime :: TimeZone -> UTCTime -> LocalTime
utcToLocalTime zone (UTCTime day time) = let (days, local) = utcToLocalTimeOfDay zone (timeToTimeOfDay time) in LocalTime (addDays days day) local

-- | The moment at which clocks in a zone show this.
localTimeToUTC :: TimeZone -> LocalTime -> UTCTime
localTimeToUTC zone (LocalTime day local) = let (days, time) = localToUTCTimeOfDay zone local in UTCTime (addDays days day) (timeOfDayToTime time)

-- | Mean solar time at so many degrees east.
ut1ToLocalTime :: Rational -> UniversalTime -> LocalTime
ut1ToLocalTime east (ModJulianDate date) = LocalTime (ModifiedJulianDay day) (dayFractionToTimeOfDay fraction)
  where (day, fraction) = (date + east / 360) `divMod'` 1

-- | Undoes 'ut1ToLocalTime'.
localTimeToUT1 :: Rational -> LocalTime -> UniversalTime
localTimeToUT1 east (LocalTime (ModifiedJulianDay day) time) = ModJulianDate (fromInteger day + timeOfDayToDayFraction time - east / 360)

-- | A local time and its zone.
data ZonedTime = ZonedTime {zonedTimeToLocalTime :: LocalTime, zonedTimeZone :: TimeZone} deriving Data

instance NFData ZonedTime where
  rnf (ZonedTime time zone) = rnf (time, zone)

instance Show ZonedTime where
  show (ZonedTime time zone) = show time ++ " " ++ show zone

instance Read ZonedTime where
  readsPrec _ = readParen False $ \text ->
    [(ZonedTime time zone, rest) | (time, more) <- reads text, (zone, rest) <- optionalZone more]
    where optionalZone text = case readP_to_S (skipSpaces >> readZone commonZones) text of
            [] -> [(utc, text)]
            found -> found

instance Read UTCTime where
  readsPrec context text = [(zonedTimeToUTC time, rest) | (time, rest) <- readsPrec context text]

instance Read UniversalTime where
  readsPrec context text = [(localTimeToUT1 0 time, rest) | (time, rest) <- readsPrec context text]

-- | The same moment in a zone.
utcToZonedTime :: TimeZone -> UTCTime -> ZonedTime
utcToZonedTime zone time = ZonedTime (utcToLocalTime zone time) zone

-- | The same moment in UTC.
zonedTimeToUTC :: ZonedTime -> UTCTime
zonedTimeToUTC (ZonedTime time zone) = localTimeToUTC zone time

-- | The same moment in the system's zone.
utcToLocalZonedTime :: UTCTime -> IO ZonedTime
utcToLocalZonedTime time = (`utcToZonedTime` time) <$> getTimeZone time

-- | The time now, in the system's zone.
getZonedTime :: IO ZonedTime
getZonedTime = getCurrentTime >>= utcToLocalZonedTime
