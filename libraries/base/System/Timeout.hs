-- | Giving up on an action after some time.
module System.Timeout (Timeout, timeout) where

import Control.Exception
import GHC.Conc
import GHC.IORef
import Prelude

-- | The exception that stops an action. Each call of 'timeout' has its own.
newtype Timeout = Timeout (IORef ())
  deriving (Eq)

instance Show Timeout where
  show _ = "<<timeout>>"

instance Exception Timeout where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

-- | The result of an action that ends within so many microseconds. A negative time is no limit.
-- A loop that does not allocate cannot be stopped, nor can a foreign call.
timeout :: Int -> IO a -> IO (Maybe a)
timeout microseconds action
  | microseconds < 0 = Just <$> action
  | microseconds == 0 = pure Nothing
  | otherwise = do
      me <- myThreadId
      alarm <- Timeout <$> newIORef ()
      let start = forkIOWithUnmask (\unmask -> unmask (threadDelay microseconds >> throwTo me alarm))
      handleJust (\e -> if e == alarm then Just () else Nothing) (\() -> pure Nothing) $
        bracket start (uninterruptibleMask_ . killThread) (\_ -> Just <$> action)
