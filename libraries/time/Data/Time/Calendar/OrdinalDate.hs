{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Days and weeks, numbered through their year.
module Data.Time.Calendar.OrdinalDate
  ( Day, Year, DayOfYear, WeekOfYear, toOrdinalDate, fromOrdinalDate, pattern YearDay, fromOrdinalDateValid
  , showOrdinalDate, isLeapYear, mondayStartWeek, sundayStartWeek
  , fromMondayStartWeek, fromMondayStartWeekValid, fromSundayStartWeek, fromSundayStartWeekValid
  ) where

import Control.Monad (guard)
import Data.Time.Calendar.Days
import Data.Time.Calendar.Gregorian
import Prelude

-- | The year, and the day of it.
toOrdinalDate :: Day -> (Year, DayOfYear)
toOrdinalDate = toOrdinal gregorian

-- | A day of a year, or the nearest.
fromOrdinalDate :: Year -> DayOfYear -> Day
fromOrdinalDate = fromOrdinal gregorian

-- | 'toOrdinalDate' and 'fromOrdinalDate' as a pattern.
pattern YearDay :: Year -> DayOfYear -> Day
pattern YearDay year day <- (toOrdinalDate -> (year, day)) where YearDay = fromOrdinalDate
{-# COMPLETE YearDay #-}

-- | A day of a year, if it has it.
fromOrdinalDateValid :: Year -> DayOfYear -> Maybe Day
fromOrdinalDateValid = fromOrdinalValid gregorian

-- | As in @2024-060@.
showOrdinalDate :: Day -> String
showOrdinalDate = showOrdinal gregorian

-- | The week, where the year's first such day starts week 1, and the days since it started.
weekFrom :: DayOfWeek -> Day -> (WeekOfYear, Int)
weekFrom start day = let offset = dayOfWeekDiff (dayOfWeek day) start in ((snd (toOrdinalDate day) - offset + 6) `div` 7, offset)

dayIn :: DayOfWeek -> Year -> WeekOfYear -> Int -> Day
dayIn start year number offset = addDays (7 * toInteger (number - 1) + toInteger offset) (firstDayOfWeekOnAfter start (periodFirstDay year))

validDayIn :: DayOfWeek -> Year -> WeekOfYear -> Int -> Maybe Day
validDayIn start year number offset = day <$ (within (0, 6) offset >> guard (dayPeriod day == year))
  where day = dayIn start year number offset

-- | The week and the day, with Monday as 1 to Sunday as 7, and with Sunday as 0 to Saturday as 6.
mondayStartWeek, sundayStartWeek :: Day -> (WeekOfYear, Int)
mondayStartWeek = fmap (+ 1) . weekFrom Monday
sundayStartWeek = weekFrom Sunday

-- | The day of a year, week and day.
fromMondayStartWeek, fromSundayStartWeek :: Year -> WeekOfYear -> Int -> Day
fromMondayStartWeek year number = dayIn Monday year number . subtract 1
fromSundayStartWeek = dayIn Sunday

-- | The same, if that day is in the year.
fromMondayStartWeekValid, fromSundayStartWeekValid :: Year -> WeekOfYear -> Int -> Maybe Day
fromMondayStartWeekValid year number = validDayIn Monday year number . subtract 1
fromSundayStartWeekValid = validDayIn Sunday
