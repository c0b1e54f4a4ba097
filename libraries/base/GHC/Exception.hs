{-# LANGUAGE MagicHash, PatternSynonyms #-}

-- | Throwing exceptions, and the exception that 'error' throws.
module GHC.Exception
  ( module GHC.Exception.Type, throw, ErrorCall (.., ErrorCall)
  , errorCallException, errorCallWithCallStackException
  , CallStack, SrcLoc (..), fromCallSiteList, getCallStack, prettyCallStack, prettyCallStackLines, prettySrcLoc
  ) where

import GHC.Base
import GHC.Exception.Type
import GHC.List
import GHC.Show
import GHC.Stack.Types

-- | Raises an exception when it is evaluated.
throw :: forall r (a :: TYPE r) e. Exception e => e -> a
throw e = raise# (toException e)

-- | The message given to 'error', and where that was called.
data ErrorCall = ErrorCallWithLocation String String

-- | An error by its message alone.
pattern ErrorCall :: String -> ErrorCall
pattern ErrorCall message <- ErrorCallWithLocation message _
  where
    ErrorCall message = ErrorCallWithLocation message ""

{-# COMPLETE ErrorCall #-}

instance Exception ErrorCall

instance Eq ErrorCall where
  ErrorCall x == ErrorCall y = x == y

instance Ord ErrorCall where
  compare (ErrorCall x) (ErrorCall y) = compare x y

instance Show ErrorCall where
  showsPrec _ (ErrorCallWithLocation message "") = showString message
  showsPrec _ (ErrorCallWithLocation message location) = showString message . showChar '\n' . showString location

-- | What 'errorWithoutStackTrace' raises.
errorCallException :: String -> SomeException
errorCallException message = toException (ErrorCall message)

-- | What 'error' raises.
errorCallWithCallStackException :: String -> CallStack -> SomeException
errorCallWithCallStackException message stack = toException (ErrorCallWithLocation message (prettyCallStack stack))

-- | A place as @file:line:column in package:module@.
prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package modul file line column _ _) =
  file ++ ":" ++ show line ++ ":" ++ show column ++ " in " ++ package ++ ":" ++ modul

-- | A call stack as text.
prettyCallStack :: CallStack -> String
prettyCallStack stack = drop 1 (concatMap ('\n' :) (prettyCallStackLines stack))

-- | A heading and a line for each call, or nothing for an empty stack.
prettyCallStackLines :: CallStack -> [String]
prettyCallStackLines stack = case getCallStack stack of
  [] -> []
  calls -> "CallStack (from HasCallStack):" : map describe calls
  where
    describe (function, site) = "  " ++ function ++ ", called at " ++ prettySrcLoc site
