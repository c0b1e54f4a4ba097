-- | Transactional semaphores. They are not fair: every waiter tries again when a unit is given back.
module Control.Concurrent.STM.TSem (TSem, newTSem, waitTSem, signalTSem, signalTSemN) where

import Control.Concurrent.STM.TVar
import Control.Monad
import Control.Monad.STM
import Numeric.Natural
import Prelude

-- | A number of units, which may start negative.
newtype TSem = TSem (TVar Integer)
  deriving (Eq)

-- | A semaphore with so many units.
newTSem :: Integer -> STM TSem
newTSem count = TSem <$> (newTVar $! count)

-- | Retries until there is a unit and takes it, or gives one back.
waitTSem, signalTSem :: TSem -> STM ()
waitTSem (TSem units) = readTVar units >>= \free -> check (free > 0) >> (writeTVar units $! free - 1)
signalTSem = signalTSemN 1

-- | Gives back so many units.
signalTSemN :: Natural -> TSem -> STM ()
signalTSemN count (TSem units) = when (count > 0) (modifyTVar' units (+ toInteger count))
