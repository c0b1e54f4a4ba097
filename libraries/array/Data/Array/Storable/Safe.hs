-- | An older name of "Data.Array.Storable".
module Data.Array.Storable.Safe (module Data.Array.Storable) where

import Data.Array.Storable hiding (modifyArray, modifyArray')
