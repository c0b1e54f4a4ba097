-- | Transactional queues with no bound.
module Control.Concurrent.STM.TQueue
  ( TQueue, newTQueue, newTQueueIO, readTQueue, tryReadTQueue, flushTQueue, peekTQueue, tryPeekTQueue
  , writeTQueue, unGetTQueue, isEmptyTQueue
  ) where

import Control.Monad
import GHC.Conc
import Prelude

-- | The first values in order, and the later ones in reverse. Readers and writers seldom conflict.
data TQueue a = TQueue !(TVar [a]) !(TVar [a])
  deriving (Eq)

-- | An empty queue.
newTQueue :: STM (TQueue a)
newTQueue = unsafeIOToSTM newTQueueIO

-- | An empty queue, with no transaction.
newTQueueIO :: IO (TQueue a)
newTQueueIO = liftA2 TQueue (newTVarIO []) (newTVarIO [])

-- | Retries until there is a value at the front, and takes it or leaves it.
readTQueue, peekTQueue :: TQueue a -> STM a
readTQueue queue = tryReadTQueue queue >>= maybe retry pure
peekTQueue queue = tryPeekTQueue queue >>= maybe retry pure

-- | 'readTQueue' and 'peekTQueue' that do not retry.
tryReadTQueue, tryPeekTQueue :: TQueue a -> STM (Maybe a)
tryReadTQueue queue@(TQueue front _) = refill queue >>= \values -> case values of
  [] -> pure Nothing
  x : rest -> Just x <$ writeTVar front rest
tryPeekTQueue queue = refill queue >>= \values -> pure $! case values of
  [] -> Nothing
  x : _ -> Just x

-- | The front, which is empty only if the queue is.
refill :: TQueue a -> STM [a]
refill (TQueue front back) = readTVar front >>= \first -> if not (null first) then pure first else do
  later <- reverse <$> readTVar back
  later <$ unless (null later) (writeTVar back [] >> writeTVar front later)

-- | Takes every value, without retrying.
flushTQueue :: TQueue a -> STM [a]
flushTQueue (TQueue front back) = liftA2 (\first later -> first ++ reverse later) (clear front) (clear back)
  where
    clear variable = readTVar variable >>= \values -> values <$ unless (null values) (writeTVar variable [])

-- | Adds a value at the back, or at the front.
writeTQueue, unGetTQueue :: TQueue a -> a -> STM ()
writeTQueue (TQueue _ back) x = readTVar back >>= writeTVar back . (x :)
unGetTQueue (TQueue front _) x = readTVar front >>= writeTVar front . (x :)

-- | Whether there is nothing to read.
isEmptyTQueue :: TQueue a -> STM Bool
isEmptyTQueue (TQueue front back) = readTVar front >>= \first ->
  if null first then null <$!> readTVar back else pure False
