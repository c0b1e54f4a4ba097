-- | The formats of ISO 8601:2004.
module Data.Time.Format.ISO8601
  ( Format (formatShowM, formatReadP), formatShow, formatParseM, ISO8601 (..), iso8601Show, iso8601ParseM
  , FormatExtension (..), formatReadPExtension, parseFormatExtension
  , calendarFormat, yearMonthFormat, yearFormat, centuryFormat
  , expandedCalendarFormat, expandedYearMonthFormat, expandedYearFormat, expandedCenturyFormat
  , ordinalDateFormat, expandedOrdinalDateFormat, weekDateFormat, yearWeekFormat, expandedWeekDateFormat, expandedYearWeekFormat
  , timeOfDayFormat, hourMinuteFormat, hourFormat, withTimeDesignator, withUTCDesignator, timeOffsetFormat
  , timeOfDayAndOffsetFormat, localTimeFormat, zonedTimeFormat, utcTimeFormat, dayAndTimeFormat, timeAndOffsetFormat
  , durationDaysFormat, durationTimeFormat, alternativeDurationDaysFormat, alternativeDurationTimeFormat
  , intervalFormat, recurringIntervalFormat, isoMakeTimeOfDayValid
  ) where

import Control.Monad (guard, (>=>))
import Data.Char (isDigit)
import Data.Fixed
import Data.Maybe (fromMaybe)
import Data.Time
import Data.Time.Calendar.Days (padded, readDigits, readSigned, within)
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.Types (showSeconds)
import Prelude
import Text.ParserCombinators.ReadP

-- | A way to write values, where it can, and to read them.
data Format t = MkFormat {formatShowM :: t -> Maybe String, formatReadP :: ReadP t}

-- | The text of a value that the format can write.
formatShow :: Format t -> t -> String
formatShow format = fromMaybe "<bad value>" . formatShowM format

-- | Reads the whole of a string.
formatParseM :: MonadFail m => Format t -> String -> m t
formatParseM = parseWhole . formatReadP

parseWhole :: MonadFail m => ReadP t -> String -> m t
parseWhole parser input = case readP_to_S (parser <* eof) input of
  [(value, _)] -> return value
  [] -> fail ("no parse of " ++ show input)
  _ -> fail ("multiple parses of " ++ show input)

infixr 6 <&&>

(<&&>) :: Format a -> Format b -> Format (a, b)
a <&&> b = MkFormat (\(x, y) -> liftA2 (++) (formatShowM a x) (formatShowM b y)) (liftA2 (,) (formatReadP a) (formatReadP b))

via :: (a -> Maybe b) -> (b -> Maybe a) -> Format a -> Format b
via to from format = MkFormat (from >=> formatShowM format) (formatReadP format >>= maybe pfail return . to)

enclosed :: String -> String -> Format t -> Format t
enclosed before after format = MkFormat (fmap (\text -> before ++ text ++ after) . formatShowM format) (string before *> formatReadP format <* string after)

digits :: (Integral n, Show n) => Int -> Format n
digits columns = MkFormat (\n -> padded columns n <$ guard (n >= 0 && toInteger n < 10 ^ columns)) (readDigits columns)

-- | With a minus sign if it is negative, and otherwise this.
signed :: String -> Format Integer -> Format Integer
signed plus format = MkFormat (\n -> ((if n < 0 then "-" else plus) ++) <$> formatShowM format (abs n))
  (((negate <$ char '-') +++ (id <$ string plus)) <*> formatReadP format)

decimal :: Format Pico
decimal = MkFormat (\n -> showSeconds n <$ guard (n >= 0 && n < 100)) ((+) <$> readDigits 2 <*> readFraction)

readFraction :: ReadP Pico
readFraction = (satisfy (`elem` ".,") >> read . ("0." ++) <$> munch1 isDigit) <++ return 0

-- | With or without separators.
data FormatExtension = ExtendedFormat | BasicFormat

separated :: String -> FormatExtension -> Format t -> Format t
separated separator ExtendedFormat = enclosed separator ""
separated _ BasicFormat = id

-- | Reads either form.
formatReadPExtension :: (FormatExtension -> Format t) -> ReadP t
formatReadPExtension format = formatReadP (format ExtendedFormat) +++ formatReadP (format BasicFormat)

-- | Reads the whole of a string, in either form.
parseFormatExtension :: MonadFail m => (FormatExtension -> Format t) -> String -> m t
parseFormatExtension = parseWhole . formatReadPExtension

-- | @yyyy@ and @yy@.
yearFormat, centuryFormat :: Format Integer
yearFormat = signed "" (digits 4)
centuryFormat = signed "" (digits 2)

-- | A year and a century with a sign, for years of this many digits.
expandedYearFormat, expandedCenturyFormat :: Int -> Format Integer
expandedYearFormat = signed "+" . digits
expandedCenturyFormat = expandedYearFormat . subtract 2

-- | @yyyy-mm@.
yearMonthFormat :: Format (Year, MonthOfYear)
yearMonthFormat = yearFormat <&&> enclosed "-" "" (digits 2)

-- | @+yyyyy-mm@.
expandedYearMonthFormat :: Int -> Format (Year, MonthOfYear)
expandedYearMonthFormat columns = expandedYearFormat columns <&&> enclosed "-" "" (digits 2)

calendarWith, ordinalWith, weekDateWith :: Format Year -> FormatExtension -> Format Day
calendarWith year form = via (\(y, (m, d)) -> fromGregorianValid y m d) (\(YearMonthDay y m d) -> Just (y, (m, d)))
  (year <&&> separated "-" form (digits 2) <&&> separated "-" form (digits 2))
ordinalWith year form = via (uncurry fromOrdinalDateValid) (Just . toOrdinalDate) (year <&&> separated "-" form (digits 3))
weekDateWith year form = via (\((y, w), d) -> fromWeekDateValid y w d) (\day -> let (y, w, d) = toWeekDate day in Just ((y, w), d))
  (weekWith year form <&&> separated "-" form (digits 1))

weekWith :: Format Year -> FormatExtension -> Format (Year, WeekOfYear)
weekWith year form = year <&&> separated "-" form (enclosed "W" "" (digits 2))

-- | @yyyy-mm-dd@, @yyyy-ddd@ and @yyyy-Www-d@.
calendarFormat, ordinalDateFormat, weekDateFormat :: FormatExtension -> Format Day
calendarFormat = calendarWith yearFormat
ordinalDateFormat = ordinalWith yearFormat
weekDateFormat = weekDateWith yearFormat

-- | The same, with a signed year of this many digits.
expandedCalendarFormat, expandedOrdinalDateFormat, expandedWeekDateFormat :: Int -> FormatExtension -> Format Day
expandedCalendarFormat = calendarWith . expandedYearFormat
expandedOrdinalDateFormat = ordinalWith . expandedYearFormat
expandedWeekDateFormat = weekDateWith . expandedYearFormat

-- | @yyyy-Www@.
yearWeekFormat :: FormatExtension -> Format (Year, WeekOfYear)
yearWeekFormat = weekWith yearFormat

-- | @+yyyyy-Www@.
expandedYearWeekFormat :: Int -> FormatExtension -> Format (Year, WeekOfYear)
expandedYearWeekFormat = weekWith . expandedYearFormat

-- | Like 'makeTimeOfDayValid', and also allows 24:00:00.
isoMakeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
isoMakeTimeOfDayValid 24 0 0 = Just (TimeOfDay 24 0 0)
isoMakeTimeOfDayValid hour minute second = makeTimeOfDayValid hour minute second

-- | @hh:mm:ss@ and @hh:mm@, each perhaps with a fraction.
timeOfDayFormat, hourMinuteFormat :: FormatExtension -> Format TimeOfDay
timeOfDayFormat form = via (\(h, (m, s)) -> isoMakeTimeOfDayValid h m s) (\(TimeOfDay h m s) -> Just (h, (m, s)))
  (digits 2 <&&> separated ":" form (digits 2) <&&> separated ":" form decimal)
hourMinuteFormat form = via (\(h, m) -> afterSeconds (3600 * fromIntegral h + 60 * m)) (\(TimeOfDay h m s) -> Just (h, fromIntegral m + s / 60))
  (digits @Int 2 <&&> separated ":" form decimal)

-- | @hh@, perhaps with a fraction.
hourFormat :: Format TimeOfDay
hourFormat = via (afterSeconds . (* 3600)) (Just . (/ 3600) . realToFrac . timeOfDayToTime) decimal

afterSeconds :: Pico -> Maybe TimeOfDay
afterSeconds seconds = let (minutes, second) = seconds `divMod'` 60 in uncurry isoMakeTimeOfDayValid (minutes `divMod` 60) second

-- | After @T@, and before @Z@.
withTimeDesignator, withUTCDesignator :: Format t -> Format t
withTimeDesignator = enclosed "T" ""
withUTCDesignator = enclosed "" "Z"

-- | @+hh:mm@.
timeOffsetFormat :: FormatExtension -> Format TimeZone
timeOffsetFormat form = via (Just . minutesToTimeZone . fromInteger) (Just . toInteger . timeZoneMinutes) (signed "+" minutes)
  where minutes = via (\(h, m) -> Just (60 * h + m)) (Just . (`divMod` 60)) (digits 2 <&&> separated ":" form (digits 2))

-- | @hh:mm:ss+hh:mm@.
timeOfDayAndOffsetFormat :: FormatExtension -> Format (TimeOfDay, TimeZone)
timeOfDayAndOffsetFormat form = timeAndOffsetFormat (timeOfDayFormat form) form

-- | A time and then its offset.
timeAndOffsetFormat :: Format t -> FormatExtension -> Format (t, TimeZone)
timeAndOffsetFormat time form = time <&&> timeOffsetFormat form

-- | A day, @T@ and a time.
dayAndTimeFormat :: Format Day -> Format time -> Format (Day, time)
dayAndTimeFormat day time = day <&&> withTimeDesignator time

-- | A day, @T@ and a time.
localTimeFormat :: Format Day -> Format TimeOfDay -> Format LocalTime
localTimeFormat day = via (Just . uncurry LocalTime) (\(LocalTime d t) -> Just (d, t)) . dayAndTimeFormat day

-- | The same, and an offset.
zonedTimeFormat :: Format Day -> Format TimeOfDay -> FormatExtension -> Format ZonedTime
zonedTimeFormat day time = via (Just . uncurry ZonedTime) (\(ZonedTime t z) -> Just (t, z)) . timeAndOffsetFormat (localTimeFormat day time)

-- | The same, and @Z@.
utcTimeFormat :: Format Day -> Format TimeOfDay -> Format UTCTime
utcTimeFormat day = via (Just . localTimeToUTC utc) (Just . utcToLocalTime utc) . withUTCDesignator . localTimeFormat day

-- | A number and its unit's letter, both left out for zero.
designated :: Char -> Format Integer
designated unit = MkFormat (\n -> Just (if n == 0 then "" else show n ++ [unit])) (option 0 (readSigned <* char unit))

days :: Format CalendarDiffDays
days = via (\(y, (m, (w, d))) -> Just (CalendarDiffDays (12 * y + m) (7 * w + d))) (\(CalendarDiffDays m d) -> Just (m `quot` 12, (m `rem` 12, (0, d))))
  (designated 'Y' <&&> designated 'M' <&&> designated 'W' <&&> designated 'D')

duration :: Format t -> Format t
duration format = enclosed "P" "" format {formatShowM = fmap (\text -> if null text then "0D" else text) . formatShowM format}

-- | @PyYmMdD@.
durationDaysFormat :: Format CalendarDiffDays
durationDaysFormat = duration days

withTime :: Format CalendarDiffDays -> Format (Integer, (Integer, Pico)) -> Format CalendarDiffTime
withTime dates time = via (Just . joined) (Just . split) (dates <&&> time)
  where
    joined (whole, (h, (m, s))) = calendarTimeDays whole <> calendarTimeTime (fromInteger (3600 * h + 60 * m) + realToFrac s)
    split (CalendarDiffTime count' seconds) =
      let (d, TimeOfDay h m s) = timeToDaysAndTimeOfDay seconds in (CalendarDiffDays count' d, (toInteger h, (toInteger m, s)))

-- | @PyYmMdDThHmMsS@.
durationTimeFormat :: Format CalendarDiffTime
durationTimeFormat = duration (withTime days (MkFormat shown (option zero (formatReadP time))))
  where
    zero = (0, (0, 0))
    shown parts = if parts == zero then Just "" else formatShowM time parts
    time = withTimeDesignator (designated 'H' <&&> designated 'M' <&&> seconds)
    seconds = MkFormat (\s -> Just (if s == 0 then "" else showFixed True s ++ "S"))
      (option 0 (option id (negate <$ char '-') <*> ((+) . read <$> munch1 isDigit <*> readFraction) <* char 'S'))

upTo :: Integer -> Format Integer
upTo limit = via (within (0, limit)) (within (0, limit)) (digits 2)

-- | @Pyyyy-mm-dd@.
alternativeDurationDaysFormat :: FormatExtension -> Format CalendarDiffDays
alternativeDurationDaysFormat form = enclosed "P" "" $
  via (\(y, (m, d)) -> Just (CalendarDiffDays (12 * y + m) d)) (\(CalendarDiffDays m d) -> Just (m `quot` 12, (m `rem` 12, d)))
    (digits 4 <&&> separated "-" form (upTo 12) <&&> separated "-" form (upTo 30))

-- | @Pyyyy-mm-ddThh:mm:ss@.
alternativeDurationTimeFormat :: FormatExtension -> Format CalendarDiffTime
alternativeDurationTimeFormat form =
  withTime (alternativeDurationDaysFormat form) (withTimeDesignator (upTo 24 <&&> separated ":" form (upTo 60) <&&> separated ":" form decimal))

-- | @a\/b@.
intervalFormat :: Format a -> Format b -> Format (a, b)
intervalFormat a b = a <&&> enclosed "/" "" b

-- | @Rn\/a\/b@.
recurringIntervalFormat :: Format a -> Format b -> Format (Int, a, b)
recurringIntervalFormat a b = via (\(n, (x, y)) -> Just (n, x, y)) (\(n, x, y) -> Just (n, (x, y))) (enclosed "R" "/" times <&&> intervalFormat a b)
  where times = MkFormat (\n -> show n <$ guard (n >= 0)) (read <$> munch1 isDigit)

-- | Types that have a usual format.
class ISO8601 t where
  iso8601Format :: Format t

-- | The text in the usual format.
iso8601Show :: ISO8601 t => t -> String
iso8601Show = formatShow iso8601Format

-- | Reads the usual format.
iso8601ParseM :: (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM = formatParseM iso8601Format

instance ISO8601 Day where iso8601Format = calendarFormat ExtendedFormat
instance ISO8601 TimeOfDay where iso8601Format = timeOfDayFormat ExtendedFormat
instance ISO8601 TimeZone where iso8601Format = timeOffsetFormat ExtendedFormat
instance ISO8601 LocalTime where iso8601Format = localTimeFormat iso8601Format iso8601Format
instance ISO8601 ZonedTime where iso8601Format = zonedTimeFormat iso8601Format iso8601Format ExtendedFormat
instance ISO8601 UTCTime where iso8601Format = utcTimeFormat iso8601Format iso8601Format
instance ISO8601 CalendarDiffDays where iso8601Format = durationDaysFormat
instance ISO8601 CalendarDiffTime where iso8601Format = durationTimeFormat
