{-# LANGUAGE MagicHash #-}

-- | Throwing exceptions, and the exception that 'error' throws.
module GHC.Exception
  ( module GHC.Exception.Type, throw, ErrorCall (..), errorCallException, errorCallWithCallStackException
  , CallStack, SrcLoc (..), fromCallSiteList, getCallStack, prettyCallStack, prettyCallStackLines, prettySrcLoc
  ) where

import Data.Typeable (cast)
import GHC.Base
import GHC.Exception.Type
import GHC.List
import GHC.Show
import GHC.Stack.Types

-- | Raises an exception when it is evaluated.
throw :: forall r (a :: TYPE r) e. Exception e => e -> a
throw e = raise# (toException e)

-- | The message given to 'error'.
newtype ErrorCall = ErrorCall String
  deriving (Eq, Ord)

-- | A message with the place of the call. It can be caught as an 'ErrorCall'.
data LocatedError = LocatedError String String

instance Show ErrorCall where
  showsPrec _ (ErrorCall message) = showString message

instance Exception ErrorCall where
  fromException (SomeException e) = cast e <|> fmap (\(LocatedError message _) -> ErrorCall message) (cast e)

instance Show LocatedError where
  showsPrec _ (LocatedError message "") = showString message
  showsPrec _ (LocatedError message location) = showString message . showChar '\n' . showString location

instance Exception LocatedError

-- | What 'errorWithoutStackTrace' raises.
errorCallException :: String -> SomeException
errorCallException message = toException (ErrorCall message)

-- | What 'error' raises.
errorCallWithCallStackException :: String -> CallStack -> SomeException
errorCallWithCallStackException message stack = toException (LocatedError message (prettyCallStack stack))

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
