{-# LANGUAGE Unsafe #-}

-- | Messages on standard error from anywhere, for debugging.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceM, traceShowM, traceIO
  , putTraceMsg, traceStack
  ) where

import Data.Functor (void)
import GHC.IO (unsafePerformIO)
import GHC.IO.Encoding.Types
import GHC.IO.System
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

-- | 'trace'. A stack would follow the message in a profiled program, and none is.
traceStack :: String -> a -> a
traceStack = trace
