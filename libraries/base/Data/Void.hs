-- | The type with no values.
module Data.Void (Void, absurd, vacuous) where

import GHC.Base
