-- | The words of a locale, and the syntax of formats.
module Data.Time.Format.Locale
  (TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat, Directive (..), directives, composite) where

import Data.Char (isDigit, toLower, toUpper)
import Data.Time.LocalTime.Zone
import Prelude
import Text.Read (readMaybe)

-- | Full and short names, starting with Sunday and January; the halves of the day; and what @%c@, @%x@, @%X@ and @%r@ mean.
data TimeLocale = TimeLocale
  { wDays, months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

-- | American English.
defaultTimeLocale :: TimeLocale
defaultTimeLocale = TimeLocale
  { wDays = names "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
  , months = names "January February March April May June July August September October November December"
  , amPm = ("AM", "PM")
  , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y"
  , dateFmt = "%m/%d/%y"
  , timeFmt = "%H:%M:%S"
  , time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = commonZones
  }
  where names = map (\name -> (name, take 3 name)) . words

-- | The format of an ISO date, and perhaps of a time after it.
iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ foldMap ('T' :) time

-- | The format of dates in mail.
rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | What follows a @%@.
data Directive = Directive
  { padding :: Maybe (Maybe Char) -- ^ Whether it asks for a character to pad with, or for none.
  , recase :: Char -> Char
  , width :: Maybe Int
  , isAlternate :: Bool
  , letter :: Char
  }

-- | The plain characters and the directives of a format.
directives :: String -> [Either Char Directive]
directives "" = []
directives ('%' : text) | Just (directive, rest) <- flags (Directive Nothing id Nothing False ' ') text = Right directive : directives rest
  where
    flags found (flag : rest)
      | Just pad <- lookup flag [('_', Just ' '), ('-', Nothing), ('0', Just '0')] = flags found {padding = Just pad} rest
      | Just change <- lookup flag [('^', toUpper), ('#', toLower)] = flags found {recase = change} rest
    flags found rest = case span isDigit rest of
      (digits, 'E' : c : more) -> Just (found {width = readMaybe digits, isAlternate = True, letter = c}, more)
      (digits, c : more) -> Just (found {width = readMaybe digits, letter = c}, more)
      _ -> Nothing
directives (c : rest) = Left c : directives rest

-- | The format that a letter is short for.
composite :: TimeLocale -> Char -> Maybe String
composite locale = (`lookup` table)
  where
    table =
      [ ('c', dateTimeFmt locale), ('x', dateFmt locale), ('X', timeFmt locale), ('r', time12Fmt locale)
      , ('R', "%H:%M"), ('T', "%H:%M:%S"), ('D', "%m/%d/%y"), ('F', "%Y-%m-%d") ]
