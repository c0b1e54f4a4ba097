-- | Semaphores whose units are taken one at a time. Waiters are served in order.
module Control.Concurrent.QSem (QSem, newQSem, waitQSem, signalQSem) where

import Control.Concurrent.QSemN
import Prelude

-- | A number of units.
newtype QSem = QSem QSemN

-- | A semaphore with so many units.
newQSem :: Int -> IO QSem
newQSem count
  | count < 0 = fail "newQSem: Initial quantity must be non-negative"
  | otherwise = QSem <$> newQSemN count

-- | Waits for a unit and takes it, or gives one back.
waitQSem, signalQSem :: QSem -> IO ()
waitQSem (QSem semaphore) = waitQSemN semaphore 1
signalQSem (QSem semaphore) = signalQSemN semaphore 1
