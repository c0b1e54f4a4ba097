{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | The Julian calendar, extended to all years.
module Data.Time.Calendar.Julian
  ( Year, MonthOfYear, DayOfMonth, DayOfYear
  , pattern January, pattern February, pattern March, pattern April, pattern May, pattern June, pattern July
  , pattern August, pattern September, pattern October, pattern November, pattern December
  , toJulianYearAndDay, fromJulianYearAndDay, fromJulianYearAndDayValid, showJulianYearAndDay, isJulianLeapYear
  , toJulian, fromJulian, fromJulianValid, pattern JulianYearMonthDay, showJulian, julianMonthLength
  , addJulianMonthsClip, addJulianMonthsRollOver, addJulianYearsClip, addJulianYearsRollOver
  , addJulianDurationClip, addJulianDurationRollOver, diffJulianDurationClip, diffJulianDurationRollOver
  ) where

import Data.Time.Calendar.Days
import Prelude

-- | The year, month and day.
toJulian :: Day -> (Year, MonthOfYear, DayOfMonth)
toJulian = toDate julian

-- | A date, or the nearest.
fromJulian :: Year -> MonthOfYear -> DayOfMonth -> Day
fromJulian = fromDate julian

-- | A date, if there is such a one.
fromJulianValid :: Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromJulianValid = fromDateValid julian

-- | 'toJulian' and 'fromJulian' as a pattern.
pattern JulianYearMonthDay :: Year -> MonthOfYear -> DayOfMonth -> Day
pattern JulianYearMonthDay year month day <- (toJulian -> (year, month, day)) where JulianYearMonthDay = fromJulian
{-# COMPLETE JulianYearMonthDay #-}

-- | As in @2024-02-29@.
showJulian :: Day -> String
showJulian = showDate julian

-- | Whether a year has 366 days.
isJulianLeapYear :: Year -> Bool
isJulianLeapYear = hasLeapDay julian

-- | The days in a month.
julianMonthLength :: Year -> MonthOfYear -> DayOfMonth
julianMonthLength = monthLength . isJulianLeapYear

-- | The same day some months or years later. If that month is too short, its last day, or days into the next.
addJulianMonthsClip, addJulianMonthsRollOver, addJulianYearsClip, addJulianYearsRollOver :: Integer -> Day -> Day
addJulianMonthsClip = addMonthsClip julian
addJulianMonthsRollOver = addMonthsRollOver julian
addJulianYearsClip = addJulianMonthsClip . (* 12)
addJulianYearsRollOver = addJulianMonthsRollOver . (* 12)

-- | Adds months in one of those ways, and then days.
addJulianDurationClip, addJulianDurationRollOver :: CalendarDiffDays -> Day -> Day
addJulianDurationClip (CalendarDiffDays months days) = addDays days . addJulianMonthsClip months
addJulianDurationRollOver (CalendarDiffDays months days) = addDays days . addJulianMonthsRollOver months

-- | What to add to the second day to get the first, in as many whole months as can be.
diffJulianDurationClip, diffJulianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffJulianDurationClip = durationBy addMonthsClip julian
diffJulianDurationRollOver = durationBy addMonthsRollOver julian

-- | The year, and the day of it.
toJulianYearAndDay :: Day -> (Year, DayOfYear)
toJulianYearAndDay = toOrdinal julian

-- | A day of a year, or the nearest.
fromJulianYearAndDay :: Year -> DayOfYear -> Day
fromJulianYearAndDay = fromOrdinal julian

-- | A day of a year, if it has it.
fromJulianYearAndDayValid :: Year -> DayOfYear -> Maybe Day
fromJulianYearAndDayValid = fromOrdinalValid julian

-- | As in @2024-060@.
showJulianYearAndDay :: Day -> String
showJulianYearAndDay = showOrdinal julian
