-- | An older name of "Data.Array.ST".
module Data.Array.ST.Safe (module Data.Array.ST) where

import Data.Array.ST hiding (modifyArray, modifyArray')
