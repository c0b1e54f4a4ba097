{-# LANGUAGE DerivingStrategies, PatternSynonyms #-}

-- | Days, and what every calendar shares.
module Data.Time.Calendar.Days
  ( Day (..), addDays, diffDays, Year, MonthOfYear, DayOfMonth, DayOfYear, WeekOfYear
  , pattern January, pattern February, pattern March, pattern April, pattern May, pattern June, pattern July
  , pattern August, pattern September, pattern October, pattern November, pattern December
  , CalendarDiffDays (..), calendarDay, calendarWeek, calendarMonth, calendarYear, scaleCalendarDiffDays
  , monthLength, monthAndDayToDayOfYear, monthAndDayToDayOfYearValid, dayOfYearToMonthAndDay
  , Calendar (..), gregorian, julian, hasLeapDay, toOrdinal, fromOrdinal, fromOrdinalValid, toDate, fromDate, fromDateValid
  , addMonthsClip, addMonthsRollOver, durationBy, showDate, showOrdinal, padded, within, readDigits, readSigned
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad (guard, replicateM)
import Data.Char (isDigit)
import Data.Data (Data)
import Data.Ix (Ix, inRange)
import Data.List (intercalate)
import Data.Ord (clamp)
import Prelude
import Text.ParserCombinators.ReadP hiding (count)

-- | A count of days from 1858-11-17.
newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer}
  deriving stock Data
  deriving newtype (Eq, Ord, Enum, Ix, NFData)

instance Show Day where
  show = showDate gregorian

instance Read Day where
  readsPrec _ = readParen False . readP_to_S $ do
    date <- fromDateValid gregorian <$> (skipSpaces >> readSigned) <*> (char '-' >> readDigits 2) <*> (char '-' >> readDigits 2)
    maybe pfail return date

-- | A day that is this many later.
addDays :: Integer -> Day -> Day
addDays count (ModifiedJulianDay day) = ModifiedJulianDay (day + count)

-- | How many days the first is after the second.
diffDays :: Day -> Day -> Integer
diffDays (ModifiedJulianDay a) (ModifiedJulianDay b) = a - b

-- | A year of the common era, in which 0 is 1 BCE.
type Year = Integer

-- | From 1 to 12.
type MonthOfYear = Int

-- | From 1 to 31.
type DayOfMonth = Int

-- | From 1 to 366.
type DayOfYear = Int

-- | From 0 or 1 to 53.
type WeekOfYear = Int

-- | The months by name.
pattern January, February, March, April, May, June, July, August, September, October, November, December :: MonthOfYear
pattern January = 1
pattern February = 2
pattern March = 3
pattern April = 4
pattern May = 5
pattern June = 6
pattern July = 7
pattern August = 8
pattern September = 9
pattern October = 10
pattern November = 11
pattern December = 12
{-# COMPLETE January, February, March, April, May, June, July, August, September, October, November, December #-}

-- | Months, and then days.
data CalendarDiffDays = CalendarDiffDays {cdMonths :: Integer, cdDays :: Integer} deriving stock (Eq, Data)

instance NFData CalendarDiffDays where
  rnf (CalendarDiffDays months days) = rnf (months, days)

instance Semigroup CalendarDiffDays where
  CalendarDiffDays a b <> CalendarDiffDays c d = CalendarDiffDays (a + c) (b + d)

instance Monoid CalendarDiffDays where
  mempty = CalendarDiffDays 0 0

instance Show CalendarDiffDays where
  show (CalendarDiffDays months days) = "P" ++ show months ++ "M" ++ show days ++ "D"

-- | The usual lengths.
calendarDay, calendarWeek, calendarMonth, calendarYear :: CalendarDiffDays
calendarDay = CalendarDiffDays 0 1
calendarWeek = CalendarDiffDays 0 7
calendarMonth = CalendarDiffDays 1 0
calendarYear = CalendarDiffDays 12 0

-- | A multiple of a length.
scaleCalendarDiffDays :: Integer -> CalendarDiffDays -> CalendarDiffDays
scaleCalendarDiffDays factor (CalendarDiffDays months days) = CalendarDiffDays (factor * months) (factor * days)

monthLengths :: Bool -> [DayOfMonth]
monthLengths isLeap = [31, if isLeap then 29 else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

-- | The days in a month, given whether the year is a leap year.
monthLength :: Bool -> MonthOfYear -> DayOfMonth
monthLength isLeap month = monthLengths isLeap !! (clamp (1, 12) month - 1)

-- | The day of the year. A month or day that is out of range counts as the nearest.
monthAndDayToDayOfYear :: Bool -> MonthOfYear -> DayOfMonth -> DayOfYear
monthAndDayToDayOfYear isLeap month day =
  sum (take (clamp (1, 12) month - 1) (monthLengths isLeap)) + clamp (1, monthLength isLeap month) day

-- | The day of the year, if the month and day are in range.
monthAndDayToDayOfYearValid :: Bool -> MonthOfYear -> DayOfMonth -> Maybe DayOfYear
monthAndDayToDayOfYearValid isLeap month day =
  monthAndDayToDayOfYear isLeap <$> within (1, 12) month <*> within (1, monthLength isLeap month) day

-- | The month and day of a day of the year, or of the nearest.
dayOfYearToMonthAndDay :: Bool -> DayOfYear -> (MonthOfYear, DayOfMonth)
dayOfYearToMonthAndDay isLeap = go 1 (monthLengths isLeap) . clamp (1, sum (monthLengths isLeap))
  where
    go !month (days : later) day | day > days = go (month + 1) later (day - days)
    go month _ day = (month, day)

-- | The value, if it is in the range.
within :: Ix a => (a, a) -> a -> Maybe a
within bounds x = x <$ guard (inRange bounds x)

-- | A calendar of the twelve months, by the day on which each year starts.
newtype Calendar = Calendar {newYear :: Year -> Day}

-- | The calendars, extended to all years.
gregorian, julian :: Calendar
gregorian = Calendar (\year -> let past = year - 1 in ModifiedJulianDay (365 * past + past `div` 4 - past `div` 100 + past `div` 400 - 678575))
julian = Calendar (\year -> let past = year - 1 in ModifiedJulianDay (365 * past + past `div` 4 - 678577))

yearLength :: Calendar -> Year -> DayOfYear
yearLength calendar year = fromInteger (diffDays (newYear calendar (year + 1)) (newYear calendar year))

-- | Whether a year has 366 days.
hasLeapDay :: Calendar -> Year -> Bool
hasLeapDay calendar year = yearLength calendar year == 366

-- | The year, and the day of it.
toOrdinal :: Calendar -> Day -> (Year, DayOfYear)
toOrdinal calendar day = (year, fromInteger (diffDays day (newYear calendar year)) + 1)
  where
    start = newYear calendar 1
    -- The mean year is exact over 400, so this is at most one too small.
    estimate = (diffDays day start - 2) * 400 `div` diffDays (newYear calendar 401) start + 1
    year = if newYear calendar (estimate + 1) <= day then estimate + 1 else estimate

-- | A day of a year, or the nearest.
fromOrdinal :: Calendar -> Year -> DayOfYear -> Day
fromOrdinal calendar year day = addDays (toInteger (clamp (1, yearLength calendar year) day - 1)) (newYear calendar year)

-- | A day of a year, if it has it.
fromOrdinalValid :: Calendar -> Year -> DayOfYear -> Maybe Day
fromOrdinalValid calendar year = fmap (fromOrdinal calendar year) . within (1, yearLength calendar year)

-- | The year, month and day.
toDate :: Calendar -> Day -> (Year, MonthOfYear, DayOfMonth)
toDate calendar date = (year, month, day)
  where
    (year, ordinal) = toOrdinal calendar date
    (month, day) = dayOfYearToMonthAndDay (hasLeapDay calendar year) ordinal

-- | A date, or the nearest.
fromDate :: Calendar -> Year -> MonthOfYear -> DayOfMonth -> Day
fromDate calendar year month = fromOrdinal calendar year . monthAndDayToDayOfYear (hasLeapDay calendar year) month

-- | A date, if there is such a one.
fromDateValid :: Calendar -> Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromDateValid calendar year month = fmap (fromOrdinal calendar year) . monthAndDayToDayOfYearValid (hasLeapDay calendar year) month

monthsLater :: (Year -> MonthOfYear -> DayOfMonth -> Day) -> Calendar -> Integer -> Day -> Day
monthsLater build calendar count date = build (year + years) (fromInteger later + 1) day
  where
    (year, month, day) = toDate calendar date
    (years, later) = (toInteger month - 1 + count) `divMod` 12

-- | The same day some months later. If that month is too short, its last day, or days into the next.
addMonthsClip, addMonthsRollOver :: Calendar -> Integer -> Day -> Day
addMonthsClip calendar = monthsLater (fromDate calendar) calendar
addMonthsRollOver calendar = monthsLater (\year month day -> addDays (toInteger day - 1) (fromDate calendar year month 1)) calendar

-- | The most whole months, and then the days, that lead from the second day to the first.
durationBy :: (Calendar -> Integer -> Day -> Day) -> Calendar -> Day -> Day -> CalendarDiffDays
durationBy addMonths calendar to from = go (index to - index from)
  where
    index date = let (year, month, _) = toDate calendar date in 12 * year + toInteger month
    go months
      | to >= from && left < 0 = go (months - 1)
      | to < from && left > 0 = go (months + 1)
      | otherwise = CalendarDiffDays months left
      where left = diffDays to (addMonths calendar months from)

-- | A number with at least this many digits.
padded :: (Show n, Num n, Ord n) => Int -> n -> String
padded width n
  | n < 0 = '-' : padded width (negate n)
  | otherwise = replicate (width - length (show n)) '0' ++ show n

-- | As in @2024-02-29@, and in @2024-060@.
showDate, showOrdinal :: Calendar -> Day -> String
showDate calendar date = let (year, month, day) = toDate calendar date in intercalate "-" [padded 4 year, padded 2 month, padded 2 day]
showOrdinal calendar date = let (year, day) = toOrdinal calendar date in padded 4 year ++ "-" ++ padded 3 day

-- | Exactly this many digits.
readDigits :: Num n => Int -> ReadP n
readDigits count = fromInteger . read <$> replicateM count (satisfy isDigit)

-- | Any number of digits, perhaps after a minus sign.
readSigned :: ReadP Integer
readSigned = option id (negate <$ char '-') <*> (read <$> munch1 isDigit)
