-- | Arrays of transactional variables.
module Control.Concurrent.STM.TArray (TArray) where

import Control.Monad
import Data.Array (Array, bounds, listArray, rangeSize)
import Data.Array.Base (MArray (..))
import GHC.Arr (numElements, unsafeAt)
import GHC.Conc
import Prelude

-- | An array with a variable for each element.
newtype TArray i e = TArray (Array i (TVar e))
  deriving (Eq)

instance MArray TArray e STM where
  getBounds (TArray array) = pure (bounds array)
  getNumElements (TArray array) = pure (numElements array)
  newArray range x = TArray . listArray range <$> replicateM (rangeSize range) (newTVar x)
  unsafeRead (TArray array) index = readTVar (unsafeAt array index)
  unsafeWrite (TArray array) index = writeTVar (unsafeAt array index)
