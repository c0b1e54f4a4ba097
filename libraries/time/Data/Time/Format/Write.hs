-- | Writing times by a format.
module Data.Time.Format.Write (FormatTime, formatTime) where

import Control.Applicative ((<|>))
import Control.Monad (guard)
import Data.Char (toLower)
import Data.Fixed (Fixed (..), Pico)
import Data.List (dropWhileEnd)
import Data.Maybe (fromMaybe, isJust)
import Data.Time.Calendar
import Data.Time.Calendar.Month
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock
import Data.Time.Clock.POSIX
import Data.Time.Format.Locale
import Data.Time.LocalTime
import Prelude

-- | Times that 'formatTime' can write.
class FormatTime t where
  -- | The text for a directive, if the type knows its letter.
  field :: TimeLocale -> Directive -> t -> Maybe String

-- | Writes a time, putting its parts in place of the format's @%@ directives.
formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale format time = concatMap (either pure written) (directives format)
  where
    written directive = map (recase directive) $ case lookup (letter directive) [('%', "%"), ('t', "\t"), ('n', "\n")] of
      Just plain -> text directive plain
      Nothing -> fromMaybe "" (field locale directive time)

-- | How a directive pads: with what, to what width. The arguments are its letter's own way.
padder :: Directive -> Bool -> Int -> Char -> Maybe (Int, Char)
padder (Directive asked _ wanted _ _) isPadded usual filler = do
  guard (isJust wanted || maybe isPadded isJust asked)
  return (maybe usual (if asked == Just Nothing then id else max usual) wanted, maybe filler (fromMaybe ' ') asked)

pad :: Maybe (Int, Char) -> String -> String
pad how shown = foldMap (\(columns, filler) -> replicate (columns - length shown) filler) how ++ shown

text :: Directive -> String -> String
text directive = pad (padder directive False 1 ' ')

number :: Integral n => Directive -> Bool -> Int -> Char -> n -> String
number directive isPadded usual filler n = ['-' | n < 0] ++ pad (padder directive isPadded usual filler) (show (abs (toInteger n)))

twoDigits :: Integral n => Directive -> n -> String
twoDigits directive = number directive True 2 '0'

-- | The digits after the point, cut or padded on the right.
fraction :: Directive -> Bool -> Pico -> String
fraction directive isPadded (MkFixed picoseconds) = case padder directive isPadded 12 '0' of
  Just (usual, filler) -> take (fromMaybe usual (width directive)) (digits ++ repeat filler)
  Nothing -> digits
  where digits = dropWhileEnd (== '0') (drop 1 (show (10 ^ (12 :: Int) + picoseconds `mod` 10 ^ (12 :: Int))))

dotted :: String -> String
dotted digits = ['.' | not (null digits)] ++ digits

-- | A directive that is short for a format, if its letter is one of these.
expanded :: FormatTime t => String -> TimeLocale -> Directive -> t -> Maybe String
expanded letters locale directive time = do
  guard (letter directive `elem` letters)
  format <- composite locale (letter directive)
  return (text directive (formatTime locale format time))

instance FormatTime DayOfWeek where
  field locale directive day = lookup (letter directive)
    [ ('u', number directive True 1 '0' (fromEnum day)), ('w', number directive True 1 '0' index)
    , ('a', text directive (snd (wDays locale !! index))), ('A', text directive (fst (wDays locale !! index))) ]
    where index = fromEnum day `mod` 7

instance FormatTime Month where
  field locale directive (YearMonth year month) = lookup (letter directive)
    [ ('Y', number directive False 4 '0' year), ('y', twoDigits directive (year `mod` 100))
    , ('C', number directive False 2 '0' (year `div` 100)), ('m', twoDigits directive month)
    , ('B', text directive full), ('b', text directive short), ('h', text directive short) ]
    where (full, short) = months locale !! (month - 1)

instance FormatTime Day where
  field locale directive date@(MonthDay month day) =
    lookup (letter directive) own <|> expanded "DFx" locale directive date <|> field locale directive month <|> field locale directive (dayOfWeek date)
    where
      (year, week, _) = toWeekDate date
      own =
        [ ('d', twoDigits directive day), ('e', number directive True 2 ' ' day), ('j', number directive True 3 '0' (snd (toOrdinalDate date)))
        , ('G', number directive False 4 '0' year), ('g', twoDigits directive (year `mod` 100))
        , ('f', number directive False 2 '0' (year `div` 100)), ('V', twoDigits directive week)
        , ('U', twoDigits directive (fst (sundayStartWeek date))), ('W', twoDigits directive (fst (mondayStartWeek date))) ]

instance FormatTime TimeOfDay where
  field locale directive time@(TimeOfDay hour minute second) = lookup (letter directive) own <|> expanded "RTXr" locale directive time
    where
      half = (if hour < 12 then fst else snd) (amPm locale)
      dial = (hour - 1) `mod` 12 + 1
      own =
        [ ('p', text directive half), ('P', text directive (map toLower half)), ('H', twoDigits directive hour), ('I', twoDigits directive dial)
        , ('k', number directive True 2 ' ' hour), ('l', number directive True 2 ' ' dial), ('M', twoDigits directive minute)
        , ('S', twoDigits directive (floor second :: Int)), ('q', fraction directive True second), ('Q', dotted (fraction directive False second)) ]

instance FormatTime TimeZone where
  field _ directive (TimeZone ahead _ name) =
    lookup (letter directive) [('z', offset), ('Z', if null name then offset else text directive name)]
    where
      (hours, minutes) = abs ahead `divMod` 60
      offset
        | isAlternate directive = sign : pad (subtractWidth <$> padder directive True 5 '0') (show hours) ++ ':' : pad (Just (2, '0')) (show minutes)
        | otherwise = sign : number directive True 4 '0' (100 * hours + minutes)
      sign = if ahead < 0 then '-' else '+'
      subtractWidth (columns, filler) = (columns - 3, filler)

instance FormatTime LocalTime where
  field locale directive local@(LocalTime day time) =
    expanded "c" locale directive local <|> field locale directive day <|> field locale directive time

instance FormatTime ZonedTime where
  field locale directive zoned@(ZonedTime local zone)
    | letter directive == 's' = Just (number directive True 1 '0' (floor (utcTimeToPOSIXSeconds (zonedTimeToUTC zoned)) :: Integer))
    | otherwise = expanded "c" locale directive zoned <|> field locale directive local <|> field locale directive zone

instance FormatTime UTCTime where
  field locale directive = field locale directive . utcToZonedTime utc

instance FormatTime UniversalTime where
  field locale directive = field locale directive . ut1ToLocalTime 0

instance FormatTime NominalDiffTime where
  field _ directive time = lookup (letter directive)
    [ ('w', total 604800), ('d', total 86400), ('D', part 1 86400 7), ('h', total 3600), ('H', part 2 3600 24)
    , ('m', total 60), ('M', part 2 60 60), ('s', total 1 ++ decimals), ('S', part 2 1 60 ++ decimals) ]
    where
      seconds = nominalDiffTimeToSeconds time
      count unit = truncate seconds `quot` unit :: Integer
      precise = isAlternate directive && letter directive `elem` "sS"
      whole = if precise then directive {width = Nothing, padding = padding directive <|> (Just '0' <$ width directive)} else directive
      signed shown = ['-' | precise, seconds < 0, take 1 shown /= "-"] ++ shown
      total = signed . number whole False 1 '0' . count
      part columns unit limit = signed (number whole False columns '0' (count unit `rem` limit))
      decimals = if precise then dotted (fraction directive False (abs seconds)) else ""

instance FormatTime DiffTime where
  field locale directive = field locale directive . realToFrac @_ @NominalDiffTime

instance FormatTime CalendarDiffDays where
  field locale directive lapse = guard (letter directive `elem` "ybBwdD") >> field locale directive (calendarTimeDays lapse)

instance FormatTime CalendarDiffTime where
  field locale directive (CalendarDiffTime count time) = lookup (letter directive) own <|> field locale directive time
    where own = [('y', number directive False 1 '0' (count `quot` 12)), ('b', number directive False 1 '0' count), ('B', number directive False 2 '0' (count `rem` 12))]
