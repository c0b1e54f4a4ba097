{-# LANGUAGE PatternSynonyms #-}

-- | Days, the Gregorian calendar and weeks.
module Data.Time.Calendar
  ( Day (..), addDays, diffDays, Year, MonthOfYear, DayOfMonth
  , pattern January, pattern February, pattern March, pattern April, pattern May, pattern June, pattern July
  , pattern August, pattern September, pattern October, pattern November, pattern December
  , CalendarDiffDays (..), calendarDay, calendarWeek, calendarMonth, calendarYear, scaleCalendarDiffDays
  , module Data.Time.Calendar.Gregorian
  ) where

import Data.Time.Calendar.Days
import Data.Time.Calendar.Gregorian
