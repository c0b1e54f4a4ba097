-- Calendars over many days, and every directive for writing and reading times.
import Control.Monad
import Data.List (foldl')
import Data.Time
import Data.Time.Calendar.Easter
import Data.Time.Calendar.Julian
import Data.Time.Calendar.Month
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.Quarter
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX
import Data.Time.Clock.TAI
import Data.Time.Format.ISO8601

report :: Show a => String -> [a] -> IO ()
report name results = putStrLn (name ++ " " ++ show (foldl' (\h c -> (h * 33 + fromEnum c) `mod` 1000000007) 0 (show results)))

days :: [Day]
days = map ModifiedJulianDay ([-700000, -699001 .. 200000] ++ [51500 .. 52000])

written :: FormatTime t => String -> t -> IO ()
written letters time = forM_ ["", "-", "_", "0", "^", "5", "-5", "E", "3E"] $ \flags ->
  putStrLn (formatTime defaultTimeLocale (concat ['%' : flags ++ [letter, '|'] | letter <- letters]) time)

parsed :: ParseTime t => String -> String -> Maybe t
parsed = parseTimeM True defaultTimeLocale

main :: IO ()
main = do
  report "dates" [(day, toJulian day, toOrdinalDate day, showWeekDate day, mondayStartWeek day, sundayStartWeek day) | day <- days]
  report "periods" [(dayPeriod day :: Month, periodLastDay (dayQuarter day), weekFirstDay Sunday day, toWeekCalendar FirstWholeWeek Friday day) | day <- days]
  report "months" [(addGregorianMonthsClip n day, addGregorianMonthsRollOver n day, addJulianYearsClip n day) | day <- days, n <- [-13, 1]]
  let near = take 12 [fromGregorian 2000 1 28, fromGregorian 2000 1 31 ..] ++ [fromGregorian 2000 3 30 .. fromGregorian 2000 4 2]
  report "clip" (diffGregorianDurationClip <$> near <*> near)
  print (and [addGregorianDurationRollOver (diffGregorianDurationRollOver a b) b == a | a <- near, b <- near])
  report "valid" [(fromGregorianValid 1900 a b, fromWeekDateValid 2020 (a + 41) b, fromSundayStartWeekValid 2021 a b) | a <- [0 .. 13], b <- [0, 1, 6, 7, 29, 32]]
  report "easter" [(gregorianEaster year, orthodoxEaster year) | year <- [2000 .. 2040]]
  let moment = UTCTime (fromGregorian 2024 3 5) 4005.25
      zoned = utcToZonedTime (minutesToTimeZone (-330)) moment
  print (moment, zoned, utcTimeToPOSIXSeconds moment, addUTCTime (-1e6) moment, [Friday .. Tuesday], utcToTAITime (const (Just 37)) moment)
  written "YyCBbhmdejGgfVuaAUwWDFx" (utctDay moment)
  written "RTXrPpHIklMSqQzZcs%!" zoned
  written "wdDhHmMsS" (1234567.5 :: NominalDiffTime)
  written "ybBwdD" (CalendarDiffDays 14 10)
  print (map (uncurry parsed) [("%F", " 2024-02-29 "), ("%F", "2023-02-29"), ("%e %b %y", "3 mar 68"), ("%G-W%V-%u", "2020-W53-7"), ("%Y%j", "2024060"), ("%-m/%-d", "1/2")] :: [Maybe Day])
  print (map (uncurry parsed) [("%c", "Tue Mar  5 01:06:45 EST 2024"), ("%s%Q", "86400.5"), ("%F %I:%M %p%z", "2024-01-01 12:30 am+01:00"), ("%T%Z", "01:02:03XYZ")] :: [Maybe ZonedTime])
  print (parsed "%h:%M:%ES" "25:01:02.5" :: Maybe NominalDiffTime, read "2024-03-05 01:06:45.5 +0100" :: UTCTime, read "12:00:00" :: TimeOfDay, read "2024-Q2" :: Quarter)
  mapM_ putStrLn [iso8601Show moment, iso8601Show zoned, iso8601Show (CalendarDiffTime 14 90061.5), iso8601Show (CalendarDiffDays 0 0), formatShow (weekDateFormat BasicFormat) (utctDay moment), formatShow hourFormat (TimeOfDay 1 30 0)]
  print (iso8601ParseM "2024-03-05T24:00:00Z" :: Maybe UTCTime, iso8601ParseM "P1Y2W" :: Maybe CalendarDiffDays, parseFormatExtension calendarFormat "20240305" :: Maybe Day)
