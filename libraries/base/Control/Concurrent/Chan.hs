-- | Unbounded channels.
module Control.Concurrent.Chan
  ( Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan
  ) where

import Control.Concurrent.MVar
import GHC.IO (mask_, unsafeInterleaveIO)
import Prelude

-- | A queue: where to read, and the empty cell that the next write fills.
data Chan a = Chan !(MVar (Cell a)) !(MVar (Cell a))
  deriving (Eq)

type Cell a = MVar (Item a)
data Item a = Item a !(Cell a)

-- | An empty channel.
newChan :: IO (Chan a)
newChan = newEmptyMVar >>= \end -> liftA2 Chan (newMVar end) (newMVar end)

-- | Adds a value at the back.
writeChan :: Chan a -> a -> IO ()
writeChan (Chan _ back) x = newEmptyMVar >>= \next -> mask_ $ do
  end <- takeMVar back
  putMVar end (Item x next)
  putMVar back next

-- | Waits for a value at the front, and takes it.
readChan :: Chan a -> IO a
readChan (Chan front _) = modifyMVar front (\cell -> readMVar cell >>= \(Item x next) -> pure (next, x))

-- | A channel that starts empty, and shares every later write with this one.
dupChan :: Chan a -> IO (Chan a)
dupChan (Chan _ back) = fmap (`Chan` back) (readMVar back >>= newMVar)

-- | Everything that will be read, lazily.
getChanContents :: Chan a -> IO [a]
getChanContents channel = unsafeInterleaveIO (liftA2 (:) (readChan channel) (getChanContents channel))

-- | Writes each element.
writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan = mapM_ . writeChan
