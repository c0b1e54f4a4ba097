{-# LANGUAGE ImplicitParams #-}

-- | Call stacks.
module GHC.Stack
  ( CallStack, HasCallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack, fromCallSiteList
  , getCallStack, popCallStack, pushCallStack, withFrozenCallStack, prettyCallStack, prettySrcLoc
  , currentCallStack, whoCreated, renderStack, errorWithStackTrace
  ) where

import GHC.Base
import GHC.Exception (prettyCallStack, prettySrcLoc)
import GHC.List (reverse)
import GHC.Stack.Types

-- | The calls that led here, without the use of 'callStack' itself.
callStack :: HasCallStack => CallStack
{-# INLINE callStack #-}
callStack = popCallStack ?callStack

-- | Drops the most recent call, unless the stack is frozen.
popCallStack :: CallStack -> CallStack
popCallStack (PushCallStack _ _ earlier) = earlier
popCallStack stack = stack

-- | Evaluates something without recording the calls inside it.
withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack body = let ?callStack = freezeCallStack (popCallStack callStack) in body

-- | The profiler's stack now. It is empty in a program that is not profiled, and none is.
currentCallStack :: IO [String]
currentCallStack = pure []

-- | The profiler's stack when a value was made, which is empty for the same reason.
whoCreated :: a -> IO [String]
whoCreated _ = currentCallStack

-- | Shows a profiler's stack, innermost call first.
renderStack :: [String] -> String
renderStack calls = "CallStack (from -prof):" ++ (reverse calls >>= ("\n  " ++))

-- | Raises an error with the profiler's stack, and so with none.
errorWithStackTrace :: String -> a
errorWithStackTrace = errorWithoutStackTrace
