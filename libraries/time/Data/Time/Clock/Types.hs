{-# LANGUAGE DerivingStrategies #-}

-- | Lengths of time and times of day, which "Data.Time.Clock" and "Data.Time.LocalTime" both build on.
module Data.Time.Clock.Types
  ( DiffTime (..), NominalDiffTime (..), TimeOfDay (..), UTCTime (..), UniversalTime (..), LocalTime (..)
  , makeTimeOfDayValid, timeToTimeOfDay, timeOfDayToTime, timeToDaysAndTimeOfDay, readSeconds, showSeconds
  ) where

import Control.DeepSeq (NFData (..))
import Control.Monad (guard)
import Data.Char (isDigit)
import Data.Data (Data)
import Data.Fixed
import Data.Time.Calendar.Days
import Prelude
import Text.ParserCombinators.ReadP

-- | Seconds as a clock measures them.
newtype DiffTime = MkDiffTime Pico
  deriving stock Data
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, NFData)

-- | Seconds between times of UTC, not counting leap seconds.
newtype NominalDiffTime = MkNominalDiffTime Pico
  deriving stock Data
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, NFData)

instance Show DiffTime where
  show (MkDiffTime seconds) = showFixed True seconds ++ "s"

instance Show NominalDiffTime where
  show (MkNominalDiffTime seconds) = showFixed True seconds ++ "s"

instance Read DiffTime where
  readsPrec _ text = [(MkDiffTime seconds, rest) | (seconds, 's' : rest) <- reads text]

instance Read NominalDiffTime where
  readsPrec _ text = [(MkNominalDiffTime seconds, rest) | (seconds, 's' : rest) <- reads text]

-- | A time on a clock face. The seconds reach 61 in a minute with a leap second.
data TimeOfDay = TimeOfDay {todHour :: Int, todMin :: Int, todSec :: Pico} deriving stock (Eq, Ord, Data)

instance NFData TimeOfDay where
  rnf (TimeOfDay hour minute second) = rnf (hour, minute, second)

instance Show TimeOfDay where
  show (TimeOfDay hour minute second) = padded 2 hour ++ ":" ++ padded 2 minute ++ ":" ++ showSeconds second

instance Read TimeOfDay where
  readsPrec _ = readParen False . readP_to_S $ do
    time <- makeTimeOfDayValid <$> (skipSpaces >> readDigits 2) <*> (char ':' >> readDigits 2) <*> (char ':' >> readSeconds)
    maybe pfail return time

-- | Two digits, and the fraction if there is one.
showSeconds :: Pico -> String
showSeconds second = ['0' | second >= 0, second < 10] ++ showFixed True second

-- | Reads what 'showSeconds' writes.
readSeconds :: ReadP Pico
readSeconds = (+) <$> readDigits 2 <*> ((char '.' >> read . ("0." ++) <$> munch1 isDigit) <++ return 0)

-- | A time of day, if its parts are in range.
makeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
makeTimeOfDayValid hour minute second =
  TimeOfDay <$> within (0, 23) hour <*> within (0, 59) minute <*> (second <$ guard (second >= 0 && second < 61))

-- | The time this long after midnight. More than a day is leap seconds.
timeToTimeOfDay :: DiffTime -> TimeOfDay
timeToTimeOfDay (MkDiffTime seconds)
  | seconds >= 86400 = TimeOfDay 23 59 (seconds - 86340)
  | otherwise = let (minutes, second) = seconds `divMod'` 60 in uncurry TimeOfDay (minutes `divMod` 60) second

-- | How long it is since midnight.
timeOfDayToTime :: TimeOfDay -> DiffTime
timeOfDayToTime (TimeOfDay hour minute second) = MkDiffTime (60 * (60 * fromIntegral hour + fromIntegral minute) + second)

-- | Whole days, and what is left.
timeToDaysAndTimeOfDay :: NominalDiffTime -> (Integer, TimeOfDay)
timeToDaysAndTimeOfDay (MkNominalDiffTime seconds) = timeToTimeOfDay . MkDiffTime <$> seconds `divMod'` 86400

-- | A day and a time of day, in no particular zone.
data LocalTime = LocalTime {localDay :: Day, localTimeOfDay :: TimeOfDay} deriving stock (Eq, Ord, Data)

instance NFData LocalTime where
  rnf (LocalTime day time) = rnf (day, time)

instance Show LocalTime where
  show (LocalTime day time) = show day ++ " " ++ show time

instance Read LocalTime where
  readsPrec _ = readParen False (\text -> [(LocalTime day time, rest) | (day, ' ' : more) <- reads text, (time, rest) <- reads more])

-- | A day, and the seconds since its midnight.
data UTCTime = UTCTime {utctDay :: Day, utctDayTime :: DiffTime} deriving stock (Eq, Ord, Data)

instance NFData UTCTime where
  rnf (UTCTime day time) = rnf (day, time)

instance Show UTCTime where
  show (UTCTime day time) = show (LocalTime day (timeToTimeOfDay time)) ++ " UTC"

-- | Time by the turning of the Earth, in days from 1858-11-17.
newtype UniversalTime = ModJulianDate {getModJulianDate :: Rational}
  deriving stock Data
  deriving newtype (Eq, Ord, NFData)

instance Show UniversalTime where
  show (ModJulianDate date) = show (LocalTime (ModifiedJulianDay day) (timeToTimeOfDay (fromRational (86400 * fraction))))
    where (day, fraction) = date `divMod'` 1
