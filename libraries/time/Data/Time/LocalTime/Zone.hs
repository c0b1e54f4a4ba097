-- | Time zones.
module Data.Time.LocalTime.Zone
  ( TimeZone (..), timeZoneOffsetString, timeZoneOffsetString', minutesToTimeZone, hoursToTimeZone, utc
  , getTimeZone, getCurrentTimeZone, commonZones, readZone, readOffset
  ) where

import Control.DeepSeq (NFData (..))
import Data.Char (isAlpha, toUpper)
import Data.Data (Data)
import Data.Time.Calendar.Days
import Data.Time.Clock.POSIX
import Data.Time.Clock.Types
import Foreign
import Foreign.C
import Prelude
import Text.ParserCombinators.ReadP

-- | Minutes ahead of UTC, whether it is summer time, and a name.
data TimeZone = TimeZone {timeZoneMinutes :: Int, timeZoneSummerOnly :: Bool, timeZoneName :: String} deriving (Eq, Ord, Data)

instance NFData TimeZone where
  rnf (TimeZone minutes summer name) = rnf (minutes, summer, name)

instance Show TimeZone where
  show zone = if null (timeZoneName zone) then timeZoneOffsetString zone else timeZoneName zone

instance Read TimeZone where
  readsPrec _ = readParen False (readP_to_S (skipSpaces >> readZone commonZones))

-- | As in @+0530@.
timeZoneOffsetString :: TimeZone -> String
timeZoneOffsetString = timeZoneOffsetString' (Just '0')

-- | The offset, padded to four digits with this character if one is given.
timeZoneOffsetString' :: Maybe Char -> TimeZone -> String
timeZoneOffsetString' padding (TimeZone minutes _ _) = (if minutes < 0 then '-' else '+') : foldMap (replicate (4 - length digits)) padding ++ digits
  where digits = show (abs minutes `div` 60 * 100 + abs minutes `mod` 60)

-- | A zone with no name.
minutesToTimeZone, hoursToTimeZone :: Int -> TimeZone
minutesToTimeZone minutes = TimeZone minutes False ""
hoursToTimeZone = minutesToTimeZone . (* 60)

-- | The zone of UTC itself.
utc :: TimeZone
utc = TimeZone 0 False "UTC"

-- | The zones of RFC 822.
commonZones :: [TimeZone]
commonZones =
  [TimeZone 0 False "UT", TimeZone 0 False "GMT"]
    ++ [ TimeZone (60 * (hours + fromEnum summer)) summer [letter, if summer then 'D' else 'S', 'T']
       | (letter, hours) <- zip "ECMP" [-5, -6 ..], summer <- [False, True] ]

-- | Reads @+hhmm@ or @+hh:mm@.
readOffset :: ReadP TimeZone
readOffset = do
  sign <- (1 <$ char '+') +++ (-1 <$ char '-')
  hours <- readDigits 2
  minutes <- optional (char ':') >> readDigits 2
  return (minutesToTimeZone (sign * (60 * hours + minutes)))

-- | Reads an offset, or the name of UTC, of a military zone or of one of these.
readZone :: [TimeZone] -> ReadP TimeZone
readZone known = readOffset <++ (munch1 isAlpha >>= \name -> maybe pfail return (lookup (map toUpper name) named))
  where
    named = [(timeZoneName zone, zone) | zone <- known ++ utc : military]
    military = [TimeZone (60 * hours) False [letter] | (letter, hours) <- zip "ZABCDEFGHIKLMNOPQRSTUVWXY" ([0 .. 12] ++ [-1, -2 ..])]

foreign import ccall unsafe "tzset" c_tzset :: IO ()
foreign import ccall unsafe "localtime_r" c_localtime_r :: Ptr Int64 -> Ptr () -> IO (Ptr ())

-- | The system's zone at a moment.
getTimeZone :: UTCTime -> IO TimeZone
getTimeZone time = with (floor (utcTimeToPOSIXSeconds time)) $ \seconds -> allocaBytes 56 $ \fields -> do
  c_tzset
  _ <- throwErrnoIfNull "localtime_r" (c_localtime_r seconds fields)
  -- The offsets of tm_isdst, tm_gmtoff and tm_zone.
  summer <- peekByteOff fields 32 :: IO CInt
  ahead <- peekByteOff fields 40 :: IO Int
  TimeZone (ahead `div` 60) (summer > 0) <$> (peekByteOff fields 48 >>= peekCString)

-- | The system's zone now.
getCurrentTimeZone :: IO TimeZone
getCurrentTimeZone = getCurrentTime >>= getTimeZone
