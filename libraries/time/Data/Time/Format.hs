-- | Writing and reading times by formats like those of C's @strftime@.
module Data.Time.Format
  ( FormatTime, formatTime, ParseTime, parseTimeM, parseTimeMultipleM, parseTimeOrError, readSTime, readPTime
  , TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat
  ) where

import Data.Time.Format.Locale
import Data.Time.Format.Parse
import Data.Time.Format.Write
