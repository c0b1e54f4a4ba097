-- | Transactional channels, which can be duplicated.
module Control.Concurrent.STM.TChan
  ( TChan, newTChan, newTChanIO, newBroadcastTChan, newBroadcastTChanIO, dupTChan, cloneTChan
  , readTChan, tryReadTChan, peekTChan, tryPeekTChan, writeTChan, unGetTChan, isEmptyTChan
  ) where

import Control.Monad
import Data.Maybe
import GHC.Conc
import Prelude

-- | An unbounded queue: where to read, and the empty cell that the next write fills.
data TChan a = TChan !(TVar (Cell a)) !(TVar (Cell a))
  deriving (Eq)

type Cell a = TVar (Item a)
data Item a = End | Item a !(Cell a)

-- | An empty channel. A broadcast one cannot be read, only duplicated, so what no duplicate wants is freed.
newTChan, newBroadcastTChan :: STM (TChan a)
newTChan = unsafeIOToSTM newTChanIO
newBroadcastTChan = unsafeIOToSTM newBroadcastTChanIO

-- | The same with no transaction.
newTChanIO, newBroadcastTChanIO :: IO (TChan a)
newTChanIO = newTVarIO End >>= \end -> liftA2 TChan (newTVarIO end) (newTVarIO end)
newBroadcastTChanIO = liftA2 TChan (newTVarIO unreadable) (newTVarIO End >>= newTVarIO)
  where
    unreadable = errorWithoutStackTrace "reading from a TChan created by newBroadcastTChan; use dupTChan first"

-- | A channel that shares every later write with this one. It starts empty, or with the same contents.
dupTChan, cloneTChan :: TChan a -> STM (TChan a)
dupTChan (TChan _ back) = fmap (`TChan` back) (readTVar back >>= newTVar)
cloneTChan (TChan front back) = fmap (`TChan` back) (readTVar front >>= newTVar)

-- | Retries until there is a value at the front, and takes it or leaves it.
readTChan, peekTChan :: TChan a -> STM a
readTChan channel = tryReadTChan channel >>= maybe retry pure
peekTChan channel = tryPeekTChan channel >>= maybe retry pure

-- | 'readTChan' and 'peekTChan' that do not retry.
tryReadTChan, tryPeekTChan :: TChan a -> STM (Maybe a)
tryReadTChan channel@(TChan front _) = withFirst channel (writeTVar front)
tryPeekTChan channel = withFirst channel (\_ -> pure ())

withFirst :: TChan a -> (Cell a -> STM ()) -> STM (Maybe a)
{-# INLINE withFirst #-}
withFirst (TChan front _) onRest = readTVar front >>= readTVar >>= \item -> case item of
  End -> pure Nothing
  Item x rest -> Just x <$ onRest rest

-- | Adds a value at the back, or at the front.
writeTChan, unGetTChan :: TChan a -> a -> STM ()
writeTChan (TChan _ back) x = do
  end <- readTVar back
  next <- newTVar End
  writeTVar end $! Item x next
  writeTVar back next
unGetTChan (TChan front _) x = readTVar front >>= newTVar . Item x >>= writeTVar front

-- | Whether there is nothing to read.
isEmptyTChan :: TChan a -> STM Bool
isEmptyTChan channel = isNothing <$!> tryPeekTChan channel
