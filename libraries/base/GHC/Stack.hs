{-# LANGUAGE ImplicitParams, MagicHash, UnboxedTuples, UnliftedFFITypes #-}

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

-- | The cost-centre stack now, outermost call first. It is empty in a program that is not profiled.
currentCallStack :: IO [String]
currentCallStack = IO (\s -> case getCurrentCCS# () s of (# s1, stack #) -> (# s1, costCentres stack [] #))

-- | The cost-centre stack on which a value was made.
whoCreated :: a -> IO [String]
whoCreated value = IO (\s -> case getCCSOf# value s of (# s1, stack #) -> (# s1, costCentres stack [] #))

foreign import ccall unsafe "rhc_cost_centres_below" below :: Addr# -> Addr#
foreign import ccall unsafe "rhc_cost_centre_text" topText :: Addr# -> Addr#

costCentres :: Addr# -> [String] -> [String]
costCentres stack above
  | isTrue# (eqAddr# stack nullAddr#) || isTrue# (eqAddr# (below stack) nullAddr#) = above
  | otherwise = costCentres (below stack) (unpackCStringUtf8# (topText stack) : above)

-- | Shows a profiler's stack, innermost call first.
renderStack :: [String] -> String
renderStack calls = "CallStack (from -prof):" ++ (reverse calls >>= ("\n  " ++))

-- | Raises an error with no call stack.
errorWithStackTrace :: String -> a
errorWithStackTrace = errorWithoutStackTrace
