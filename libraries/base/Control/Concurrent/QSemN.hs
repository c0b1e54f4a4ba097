-- | Semaphores whose units are taken and given in any amount. Waiters are served in order.
module Control.Concurrent.QSemN (QSemN, newQSemN, waitQSemN, signalQSemN) where

import Control.Concurrent.MVar
import GHC.IO
import Prelude

-- | A number of units.
newtype QSemN = QSemN (MVar Units)

-- | What is free, the first waiters in order, and the later ones in reverse.
data Units = Units !Int [Waiter] [Waiter]

-- | The signal is full once the waiter has been served, or has given up.
data Waiter = Waiter !Int !(MVar ())

-- | A semaphore with so many units.
newQSemN :: Int -> IO QSemN
newQSemN count
  | count < 0 = fail "newQSemN: Initial quantity must be non-negative"
  | otherwise = QSemN <$> newMVar (Units count [] [])

-- | Waits for so many units, and takes them. If it is interrupted, it takes none.
waitQSemN :: QSemN -> Int -> IO ()
waitQSemN semaphore@(QSemN state) wanted = mask_ $ do
  Units free first later <- takeMVar state
  if wanted <= free
    then putMVar state $! Units (free - wanted) first later
    else do
      signal <- newEmptyMVar
      putMVar state (Units free first (Waiter wanted signal : later))
      readMVar signal `onException` do
        hasGivenUp <- tryPutMVar signal ()
        signalQSemN semaphore (if hasGivenUp then 0 else wanted)

-- | Gives back so many units.
signalQSemN :: QSemN -> Int -> IO ()
signalQSemN (QSemN state) count = uninterruptibleMask_ $ do
  Units free first later <- takeMVar state
  serve (free + count) first later >>= putMVar state

serve :: Int -> [Waiter] -> [Waiter] -> IO Units
serve !free [] [] = pure (Units free [] [])
serve free [] later = serve free (reverse later) []
serve free first@(Waiter wanted signal : rest) later
  | wanted <= free = tryPutMVar signal () >>= \isServed -> serve (if isServed then free - wanted else free) rest later
  | otherwise = isEmptyMVar signal >>= \isWaiting ->
      if isWaiting then pure (Units free first later) else serve free rest later
