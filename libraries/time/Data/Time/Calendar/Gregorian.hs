{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | The Gregorian calendar, weeks and periods.
module Data.Time.Calendar.Gregorian
  ( toGregorian, fromGregorian, fromGregorianValid, pattern YearMonthDay, showGregorian, isLeapYear, gregorianMonthLength
  , addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver
  , addGregorianDurationClip, addGregorianDurationRollOver, diffGregorianDurationClip, diffGregorianDurationRollOver
  , pattern CommonEra, pattern BeforeCommonEra
  , DayOfWeek (..), dayOfWeek, dayOfWeekDiff, firstDayOfWeekOnAfter, weekAllDays, weekFirstDay, weekLastDay
  , DayPeriod (..), periodAllDays, periodLength, periodFromDay, periodToDay, periodToDayValid
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (guard)
import Data.Data (Data)
import Data.Ix (Ix)
import Data.Time.Calendar.Days
import Prelude

-- | The year, month and day.
toGregorian :: Day -> (Year, MonthOfYear, DayOfMonth)
toGregorian = toDate gregorian

-- | A date, or the nearest.
fromGregorian :: Year -> MonthOfYear -> DayOfMonth -> Day
fromGregorian = fromDate gregorian

-- | A date, if there is such a one.
fromGregorianValid :: Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromGregorianValid = fromDateValid gregorian

-- | 'toGregorian' and 'fromGregorian' as a pattern.
pattern YearMonthDay :: Year -> MonthOfYear -> DayOfMonth -> Day
pattern YearMonthDay year month day <- (toGregorian -> (year, month, day)) where YearMonthDay = fromGregorian
{-# COMPLETE YearMonthDay #-}

-- | As in @2024-02-29@.
showGregorian :: Day -> String
showGregorian = showDate gregorian

-- | Whether a year has 366 days.
isLeapYear :: Year -> Bool
isLeapYear = hasLeapDay gregorian

-- | The days in a month.
gregorianMonthLength :: Year -> MonthOfYear -> DayOfMonth
gregorianMonthLength = monthLength . isLeapYear

-- | The same day some months or years later. If that month is too short, its last day, or days into the next.
addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver :: Integer -> Day -> Day
addGregorianMonthsClip = addMonthsClip gregorian
addGregorianMonthsRollOver = addMonthsRollOver gregorian
addGregorianYearsClip = addGregorianMonthsClip . (* 12)
addGregorianYearsRollOver = addGregorianMonthsRollOver . (* 12)

-- | Adds months in one of those ways, and then days.
addGregorianDurationClip, addGregorianDurationRollOver :: CalendarDiffDays -> Day -> Day
addGregorianDurationClip (CalendarDiffDays months days) = addDays days . addGregorianMonthsClip months
addGregorianDurationRollOver (CalendarDiffDays months days) = addDays days . addGregorianMonthsRollOver months

-- | What to add to the second day to get the first, in as many whole months as can be.
diffGregorianDurationClip, diffGregorianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffGregorianDurationClip = durationBy addMonthsClip gregorian
diffGregorianDurationRollOver = durationBy addMonthsRollOver gregorian

-- | Years of the common era, and before it, counted from 1.
pattern CommonEra, BeforeCommonEra :: Integer -> Year
pattern CommonEra year <- (positive -> Just year) where CommonEra year = year
pattern BeforeCommonEra year <- (positive . (1 -) -> Just year) where BeforeCommonEra year = 1 - year
{-# COMPLETE CommonEra, BeforeCommonEra #-}

positive :: Integer -> Maybe Integer
positive n = n <$ guard (n > 0)

-- | As an 'Enum' they go round: Monday is 1, and comes after Sunday.
data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
  deriving (Eq, Ord, Show, Read, Ix, Data)

week :: [DayOfWeek]
week = [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

instance NFData DayOfWeek where
  rnf = rwhnf

instance Enum DayOfWeek where
  toEnum n = week !! ((n - 1) `mod` 7)
  fromEnum day = 1 + length (takeWhile (/= day) week)
  enumFromTo first = enumFromThenTo first (succ first)
  enumFromThenTo first second final
    | first == final = [first]
    | otherwise = first : enumFromThenTo second (toEnum (2 * fromEnum second - fromEnum first)) final

-- | Which day of the week it is.
dayOfWeek :: Day -> DayOfWeek
dayOfWeek (ModifiedJulianDay day) = toEnum (fromInteger ((day + 3) `mod` 7))

-- | How many days the first comes after the second, from 0 to 6.
dayOfWeekDiff :: DayOfWeek -> DayOfWeek -> Int
dayOfWeekDiff a b = (fromEnum a - fromEnum b) `mod` 7

-- | The first such day that is not before the given one.
firstDayOfWeekOnAfter :: DayOfWeek -> Day -> Day
firstDayOfWeekOnAfter wanted day = addDays (toInteger (dayOfWeekDiff wanted (dayOfWeek day))) day

-- | The ends of the week that holds a day, given how weeks start.
weekFirstDay, weekLastDay :: DayOfWeek -> Day -> Day
weekFirstDay start = firstDayOfWeekOnAfter start . addDays (-6)
weekLastDay start = addDays 6 . weekFirstDay start

-- | The week that holds a day, given how weeks start.
weekAllDays :: DayOfWeek -> Day -> [Day]
weekAllDays start day = [weekFirstDay start day .. weekLastDay start day]

-- | Runs of days that cover the calendar.
class Ord p => DayPeriod p where
  periodFirstDay, periodLastDay :: p -> Day
  dayPeriod :: Day -> p

instance DayPeriod Day where
  periodFirstDay = id
  periodLastDay = id
  dayPeriod = id

instance DayPeriod Year where
  periodFirstDay = newYear gregorian
  periodLastDay = pred . newYear gregorian . succ
  dayPeriod = fst . toOrdinal gregorian

-- | The days of a period.
periodAllDays :: DayPeriod p => p -> [Day]
periodAllDays period = [periodFirstDay period .. periodLastDay period]

-- | How many days a period has.
periodLength :: DayPeriod p => p -> Int
periodLength period = fromInteger (diffDays (periodLastDay period) (periodFirstDay period)) + 1

-- | The period that holds a day, and which of its days that is, from 1.
periodFromDay :: DayPeriod p => Day -> (p, Int)
periodFromDay day = let period = dayPeriod day in (period, fromInteger (diffDays day (periodFirstDay period)) + 1)

-- | Undoes 'periodFromDay'.
periodToDay :: DayPeriod p => p -> Int -> Day
periodToDay period number = addDays (toInteger number - 1) (periodFirstDay period)

-- | Undoes 'periodFromDay', if the period has that day.
periodToDayValid :: DayPeriod p => p -> Int -> Maybe Day
periodToDayValid period = fmap (periodToDay period) . within (1, periodLength period)
