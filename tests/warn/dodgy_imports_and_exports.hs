module Dodgy
  ( Colour (Red, Red)
  , Colour (Green)
  , Name (..)
  , paint
  , paint
  , module Data.Ord
  , module Data.Char
  , module Data.Char
  ) where

import Data.Char (ord)
import Data.IORef (IORef (..))
import Data.List hiding (absent)
import Data.Ord ()

data Colour = Red | Green

type Name = String

paint :: IORef Name -> [Name] -> [Name]
paint _ = sort
