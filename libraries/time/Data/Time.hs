-- | Dates and times.
module Data.Time (module Exported) where

import Data.Time.Calendar as Exported
import Data.Time.Clock as Exported
import Data.Time.Format as Exported
import Data.Time.LocalTime as Exported
