{-# LANGUAGE DerivingStrategies, PatternSynonyms, ViewPatterns #-}

-- | Months of the Gregorian calendar.
module Data.Time.Calendar.Month
  (Month (..), addMonths, diffMonths, pattern YearMonth, fromYearMonthValid, pattern MonthDay, fromMonthDayValid) where

import Control.DeepSeq (NFData)
import Data.Data (Data)
import Data.Ix (Ix)
import Data.Ord (clamp)
import Data.Time.Calendar.Days
import Data.Time.Calendar.Gregorian
import Prelude
import Text.ParserCombinators.ReadP

-- | A count of months from January of the year 0.
newtype Month = MkMonth Integer
  deriving stock Data
  deriving newtype (Eq, Ord, Enum, Ix, NFData)

instance Show Month where
  show (YearMonth year month) = padded 4 year ++ "-" ++ padded 2 month

instance Read Month where
  readsPrec _ = readP_to_S (YearMonth <$> (skipSpaces >> readSigned) <*> (char '-' >> readDigits 2))

instance DayPeriod Month where
  periodFirstDay (YearMonth year month) = fromGregorian year month 1
  periodLastDay = pred . periodFirstDay . succ
  dayPeriod (YearMonthDay year month _) = YearMonth year month

-- | A month that is this many later.
addMonths :: Integer -> Month -> Month
addMonths later (MkMonth month) = MkMonth (month + later)

-- | How many months the first is after the second.
diffMonths :: Month -> Month -> Integer
diffMonths (MkMonth a) (MkMonth b) = a - b

-- | A month of a year, or the nearest.
pattern YearMonth :: Year -> MonthOfYear -> Month
pattern YearMonth year month <- MkMonth ((`divMod` 12) -> (year, succ . fromInteger -> month))
  where YearMonth year month = MkMonth (12 * year + toInteger (clamp (1, 12) month - 1))
{-# COMPLETE YearMonth #-}

-- | A month of a year, if it is in range.
fromYearMonthValid :: Year -> MonthOfYear -> Maybe Month
fromYearMonthValid year = fmap (YearMonth year) . within (1, 12)

-- | A day of a month, or the nearest.
pattern MonthDay :: Month -> DayOfMonth -> Day
pattern MonthDay month day <- (periodFromDay -> (month, day))
  where MonthDay (YearMonth year month) day = fromGregorian year month day
{-# COMPLETE MonthDay #-}

-- | A day of a month, if it has it.
fromMonthDayValid :: Month -> DayOfMonth -> Maybe Day
fromMonthDayValid = periodToDayValid
