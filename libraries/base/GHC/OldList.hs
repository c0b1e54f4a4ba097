-- | The list functions at lists, and not at any @Foldable@.
module GHC.OldList (module Data.OldList) where

import Data.OldList hiding (List, augment, build, errorEmptyList, foldr', isSubsequenceOf)
