{-# LANGUAGE DerivingStrategies, PatternSynonyms, ViewPatterns #-}

-- | Quarters of the Gregorian calendar.
module Data.Time.Calendar.Quarter
  ( QuarterOfYear (..), Quarter (..), addQuarters, diffQuarters, pattern YearQuarter, pattern QuarterDay, DayOfQuarter
  , monthOfYearQuarter, monthQuarter, dayQuarter
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Data (Data)
import Data.Ix (Ix, index, range)
import Data.Ord (clamp)
import Data.Time.Calendar.Days
import Data.Time.Calendar.Gregorian
import Data.Time.Calendar.Month
import Prelude
import Text.ParserCombinators.ReadP

-- | As an 'Enum' they go round, and start at 1.
data QuarterOfYear = Q1 | Q2 | Q3 | Q4 deriving stock (Eq, Ord, Bounded, Ix, Read, Show, Data)

instance Enum QuarterOfYear where
  toEnum n = range (Q1, Q4) !! ((n - 1) `mod` 4)
  fromEnum = succ . index (Q1, Q4)

instance NFData QuarterOfYear where
  rnf = rwhnf

-- | A count of quarters from the first of the year 0.
newtype Quarter = MkQuarter Integer
  deriving stock Data
  deriving newtype (Eq, Ord, Enum, Ix, NFData)

-- | From 1 to 92.
type DayOfQuarter = Int

instance Show Quarter where
  show (YearQuarter year quarter) = padded 4 year ++ "-" ++ show quarter

instance Read Quarter where
  readsPrec _ = readP_to_S (YearQuarter <$> (skipSpaces >> readSigned) <*> (char '-' >> readS_to_P reads))

instance DayPeriod Quarter where
  periodFirstDay (MkQuarter quarter) = periodFirstDay (MkMonth (3 * quarter))
  periodLastDay = pred . periodFirstDay . succ
  dayPeriod = dayQuarter

-- | A quarter that is this many later.
addQuarters :: Integer -> Quarter -> Quarter
addQuarters later (MkQuarter quarter) = MkQuarter (quarter + later)

-- | How many quarters the first is after the second.
diffQuarters :: Quarter -> Quarter -> Integer
diffQuarters (MkQuarter a) (MkQuarter b) = a - b

-- | A quarter of a year.
pattern YearQuarter :: Year -> QuarterOfYear -> Quarter
pattern YearQuarter year quarter <- MkQuarter ((`divMod` 4) -> (year, toEnum . succ . fromInteger -> quarter))
  where YearQuarter year quarter = MkQuarter (4 * year + toInteger (fromEnum quarter - 1))
{-# COMPLETE YearQuarter #-}

-- | A day of a quarter.
pattern QuarterDay :: Quarter -> DayOfQuarter -> Day
pattern QuarterDay quarter day <- (periodFromDay -> (quarter, day)) where QuarterDay = periodToDay
{-# COMPLETE QuarterDay #-}

-- | The quarter that holds a month of any year.
monthOfYearQuarter :: MonthOfYear -> QuarterOfYear
monthOfYearQuarter month = toEnum ((clamp (1, 12) month + 2) `div` 3)

-- | The quarter that holds a month.
monthQuarter :: Month -> Quarter
monthQuarter (MkMonth month) = MkQuarter (month `div` 3)

-- | The quarter that holds a day.
dayQuarter :: Day -> Quarter
dayQuarter = monthQuarter . dayPeriod
