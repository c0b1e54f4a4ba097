-- | Truth values.
module Data.Bool (Bool (..), (&&), (||), not, otherwise, bool) where

import GHC.Base

-- | The first value for 'False' and the second for 'True'.
bool :: a -> a -> Bool -> a
bool no yes condition = if condition then yes else no
