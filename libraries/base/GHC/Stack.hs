{-# LANGUAGE ImplicitParams #-}

-- | Call stacks.
module GHC.Stack
  ( CallStack, HasCallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack, fromCallSiteList
  , getCallStack, popCallStack, pushCallStack, withFrozenCallStack, prettyCallStack, prettySrcLoc
  ) where

import GHC.Exception (prettyCallStack, prettySrcLoc)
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
