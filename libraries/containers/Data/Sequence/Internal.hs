-- | Sequences with their representation.
module Data.Sequence.Internal
  ( Seq (..), FingerTree (..), Digit (..), Node (..), Elem (..), Sized (..), module Data.Sequence
  ) where

import Data.Sequence hiding (Seq)
import Data.Sequence.FingerTree
import Data.Sequence.Type (Seq (..))
