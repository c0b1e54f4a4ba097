{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | Messages on standard error from anywhere, for debugging.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceM, traceShowM, traceIO
  , putTraceMsg, traceStack, traceEvent, traceEventWith, traceEventIO, traceMarker, traceMarkerIO
  ) where

import Data.Functor (void)
import GHC.Base (Addr#, RealWorld, State#, traceEvent#, traceMarker#)
import GHC.IO (IO (..), unsafePerformIO)
import GHC.IO.Encoding.Internal
import GHC.IO.System
import GHC.Ptr (Ptr (..))
import GHC.Stack (currentCallStack, renderStack)
import Prelude

-- | Writes a message and a newline.
traceIO :: String -> IO ()
traceIO message = void (withEncoded (message ++ "\n") (osWrite 2))

-- | Writes a message when the value is evaluated.
trace :: String -> a -> a
{-# NOINLINE trace #-}
trace message x = unsafePerformIO (x <$ traceIO message)

-- | Traces a string, and gives it.
traceId :: String -> String
traceId = traceWith id

-- | Traces the first value, and gives the second.
traceShow :: Show a => a -> b -> b
traceShow = trace . show

-- | Traces a value, and gives it.
traceShowId :: Show a => a -> a
traceShowId = traceWith show

-- | Traces a description of a value, and gives the value.
traceWith :: (a -> String) -> a -> a
traceWith describe x = trace (describe x) x

-- | Traces a function of a value, and gives the value.
traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith f = traceWith (show . f)

-- | Traces a message as a statement.
traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

-- | Traces a value as a statement.
traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM = traceM . show

-- | 'traceIO' under its older name.
putTraceMsg :: String -> IO ()
putTraceMsg = traceIO

-- | 'trace', with the cost-centre stack after the message if the program is profiled.
traceStack :: String -> a -> a
traceStack message result = unsafePerformIO $ do
  stack <- currentCallStack
  mapM_ traceIO (message : [renderStack stack | not (null stack)])
  pure result

-- | Offers a message, or a marker, to the event log. As in GHC, it is dropped unless one is being kept.
traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO = logWith traceEvent#
traceMarkerIO = logWith traceMarker#

logWith :: (Addr# -> State# RealWorld -> State# RealWorld) -> String -> IO ()
logWith primitive message = withEncoded message (\(Ptr bytes) _ -> IO (\s -> case primitive bytes s of s1 -> (# s1, () #)))

-- | 'traceEventIO' and 'traceMarkerIO' when the value is evaluated.
traceEvent, traceMarker :: String -> a -> a
{-# NOINLINE traceEvent #-}
traceEvent message x = unsafePerformIO (x <$ traceEventIO message)
{-# NOINLINE traceMarker #-}
traceMarker message x = unsafePerformIO (x <$ traceMarkerIO message)

-- | 'traceEvent' with a description of a value, which it gives.
traceEventWith :: (a -> String) -> a -> a
traceEventWith describe x = traceEvent (describe x) x
