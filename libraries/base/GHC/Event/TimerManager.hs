-- | Actions that run after a delay.
module GHC.Event.TimerManager
  ( TimerManager, TimeoutCallback, TimeoutKey, getSystemTimerManager, registerTimeout, updateTimeout, unregisterTimeout
  ) where

import Control.Concurrent
import Control.Monad (void, when)
import Prelude

-- | What keeps time. Each timeout is a sleeping thread, so the scheduler does the work.
data TimerManager = TimerManager

-- | What runs when the time is up.
type TimeoutCallback = IO ()

-- | A timeout's action, and the thread that will run it unless it has run or been cancelled.
data TimeoutKey = TimeoutKey TimeoutCallback (MVar (Maybe ThreadId))

instance Eq TimeoutKey where
  TimeoutKey _ a == TimeoutKey _ b = a == b

-- | The one manager.
getSystemTimerManager :: IO TimerManager
getSystemTimerManager = pure TimerManager

-- | Runs an action after so many microseconds, or at once if that is not positive.
registerTimeout :: TimerManager -> Int -> TimeoutCallback -> IO TimeoutKey
registerTimeout _ microseconds action = do
  pending <- newMVar Nothing
  let key = TimeoutKey action pending
  if microseconds <= 0 then action else modifyMVar_ pending (\_ -> Just <$> sleeper key microseconds)
  pure key

-- | Makes a timeout that is still pending expire so many microseconds from now.
updateTimeout :: TimerManager -> TimeoutKey -> Int -> IO ()
updateTimeout _ key@(TimeoutKey _ pending) microseconds =
  modifyMVar_ pending (traverse (\thread -> killThread thread >> sleeper key microseconds))

-- | Cancels a timeout that is still pending.
unregisterTimeout :: TimerManager -> TimeoutKey -> IO ()
unregisterTimeout _ (TimeoutKey _ pending) = modifyMVar_ pending (\thread -> Nothing <$ mapM_ killThread thread)

sleeper :: TimeoutKey -> Int -> IO ThreadId
sleeper (TimeoutKey action pending) microseconds = forkIOWithUnmask $ \unmask -> unmask $ do
  when (microseconds > 0) (threadDelay microseconds)
  void (swapMVar pending Nothing)
  action
