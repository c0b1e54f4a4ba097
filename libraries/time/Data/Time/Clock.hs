-- | Times of UTC, and the lengths between them.
module Data.Time.Clock
  ( UniversalTime (..), DiffTime, secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds
  , UTCTime (..), NominalDiffTime, secondsToNominalDiffTime, nominalDiffTimeToSeconds, nominalDay
  , addUTCTime, diffUTCTime, getCurrentTime, getTime_resolution
  ) where

import Data.Time.Clock.Internal.Arithmetic
import Data.Time.Clock.POSIX
import Data.Time.Clock.Types
import Data.Time.LocalTime ()
