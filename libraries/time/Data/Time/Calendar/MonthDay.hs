{-# LANGUAGE PatternSynonyms #-}

-- | Months and days within a year.
module Data.Time.Calendar.MonthDay
  ( MonthOfYear, DayOfMonth, DayOfYear
  , pattern January, pattern February, pattern March, pattern April, pattern May, pattern June, pattern July
  , pattern August, pattern September, pattern October, pattern November, pattern December
  , monthAndDayToDayOfYear, monthAndDayToDayOfYearValid, dayOfYearToMonthAndDay, monthLength
  ) where

import Data.Time.Calendar.Days
