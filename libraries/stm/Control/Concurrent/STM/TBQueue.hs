-- | Transactional queues whose writers wait when they are full.
module Control.Concurrent.STM.TBQueue
  ( TBQueue, newTBQueue, newTBQueueIO, readTBQueue, tryReadTBQueue, flushTBQueue, peekTBQueue, tryPeekTBQueue
  , writeTBQueue, unGetTBQueue, lengthTBQueue, isEmptyTBQueue, isFullTBQueue
  ) where

import Control.Concurrent.STM.TQueue
import Control.Concurrent.STM.TVar
import Control.Monad
import Control.Monad.STM
import GHC.Conc (unsafeIOToSTM)
import Numeric.Natural
import Prelude

-- | The values, how many there are, and how many there may be.
data TBQueue a = TBQueue !(TQueue a) !(TVar Natural) !Natural
  deriving (Eq)

-- | An empty queue with room for so many values.
newTBQueue :: Natural -> STM (TBQueue a)
newTBQueue = unsafeIOToSTM . newTBQueueIO

-- | The same with no transaction.
newTBQueueIO :: Natural -> IO (TBQueue a)
newTBQueueIO room = liftA2 (\queue count -> TBQueue queue count room) newTQueueIO (newTVarIO 0)

-- | Retries until there is a value at the front, and takes it or leaves it.
readTBQueue, peekTBQueue :: TBQueue a -> STM a
readTBQueue queue = tryReadTBQueue queue >>= maybe retry pure
peekTBQueue (TBQueue queue _ _) = peekTQueue queue

-- | 'readTBQueue' and 'peekTBQueue' that do not retry.
tryReadTBQueue, tryPeekTBQueue :: TBQueue a -> STM (Maybe a)
tryReadTBQueue (TBQueue queue count _) = tryReadTQueue queue >>= traverse (<$ modifyTVar' count pred)
tryPeekTBQueue (TBQueue queue _ _) = tryPeekTQueue queue

-- | Takes every value, without retrying.
flushTBQueue :: TBQueue a -> STM [a]
flushTBQueue (TBQueue queue count _) = flushTQueue queue >>= \values ->
  values <$ unless (null values) (writeTVar count 0)

-- | Retries until there is room, and adds a value at the back, or at the front.
writeTBQueue, unGetTBQueue :: TBQueue a -> a -> STM ()
writeTBQueue bounded@(TBQueue queue _ _) x = claim bounded >> writeTQueue queue x
unGetTBQueue bounded@(TBQueue queue _ _) x = claim bounded >> unGetTQueue queue x

claim :: TBQueue a -> STM ()
claim (TBQueue _ count room) = readTVar count >>= \used -> check (used < room) >> (writeTVar count $! used + 1)

-- | How many values there are.
lengthTBQueue :: TBQueue a -> STM Natural
lengthTBQueue (TBQueue _ count _) = readTVar count

-- | Whether there is nothing to read, or no room to write.
isEmptyTBQueue, isFullTBQueue :: TBQueue a -> STM Bool
isEmptyTBQueue queue = (== 0) <$!> lengthTBQueue queue
isFullTBQueue queue@(TBQueue _ _ room) = (>= room) <$!> lengthTBQueue queue
