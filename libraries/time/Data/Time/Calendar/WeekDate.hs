{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Years that are made of whole weeks, as in ISO 8601.
module Data.Time.Calendar.WeekDate
  ( Year, WeekOfYear, DayOfWeek (..), dayOfWeek, FirstWeekType (..), toWeekCalendar, fromWeekCalendar, fromWeekCalendarValid
  , toWeekDate, fromWeekDate, pattern YearWeekDay, fromWeekDateValid, showWeekDate
  ) where

import Data.Ord (clamp)
import Data.Time.Calendar.Days
import Data.Time.Calendar.Gregorian
import Prelude

-- | Whether week 1 is the first that is all in the year, or mostly.
data FirstWeekType = FirstWholeWeek | FirstMostWeek deriving Eq

yearStart :: FirstWeekType -> DayOfWeek -> Year -> Day
yearStart rule start = firstDayOfWeekOnAfter start . addDays (if rule == FirstMostWeek then -3 else 0) . periodFirstDay

weekRange :: FirstWeekType -> DayOfWeek -> Year -> (WeekOfYear, WeekOfYear)
weekRange rule start year = (1, fromInteger (diffDays (yearStart rule start (year + 1)) (yearStart rule start year) `div` 7))

-- | The year, week and day, given the first week and how weeks start.
toWeekCalendar :: FirstWeekType -> DayOfWeek -> Day -> (Year, WeekOfYear, DayOfWeek)
toWeekCalendar rule start day = (year, fromInteger (diffDays day (yearStart rule start year) `div` 7) + 1, dayOfWeek day)
  where year = until ((<= day) . yearStart rule start) pred (dayPeriod day + 1)

-- | Undoes 'toWeekCalendar'. A week that the year lacks counts as the nearest.
fromWeekCalendar :: FirstWeekType -> DayOfWeek -> Year -> WeekOfYear -> DayOfWeek -> Day
fromWeekCalendar rule start year number day =
  addDays (toInteger (7 * (clamp (weekRange rule start year) number - 1) + dayOfWeekDiff day start)) (yearStart rule start year)

-- | Undoes 'toWeekCalendar', if the year has that week.
fromWeekCalendarValid :: FirstWeekType -> DayOfWeek -> Year -> WeekOfYear -> DayOfWeek -> Maybe Day
fromWeekCalendarValid rule start year number day = fromWeekCalendar rule start year number day <$ within (weekRange rule start year) number

-- | The ISO year, week and day, with Monday as 1.
toWeekDate :: Day -> (Year, WeekOfYear, Int)
toWeekDate date = let (year, number, day) = toWeekCalendar FirstMostWeek Monday date in (year, number, fromEnum day)

-- | Undoes 'toWeekDate', taking the nearest week and day.
fromWeekDate :: Year -> WeekOfYear -> Int -> Day
fromWeekDate year number = fromWeekCalendar FirstMostWeek Monday year number . toEnum . clamp (1, 7)

-- | The ISO year, week and day as a pattern.
pattern YearWeekDay :: Year -> WeekOfYear -> DayOfWeek -> Day
pattern YearWeekDay year number day <- (toWeekCalendar FirstMostWeek Monday -> (year, number, day))
  where YearWeekDay = fromWeekCalendar FirstMostWeek Monday
{-# COMPLETE YearWeekDay #-}

-- | Undoes 'toWeekDate', if the week and day are in range.
fromWeekDateValid :: Year -> WeekOfYear -> Int -> Maybe Day
fromWeekDateValid year number day = within (1, 7) day >>= fromWeekCalendarValid FirstMostWeek Monday year number . toEnum

-- | As in @2024-W09-4@.
showWeekDate :: Day -> String
showWeekDate date = let (year, number, day) = toWeekDate date in padded 4 year ++ "-W" ++ padded 2 number ++ "-" ++ show day
