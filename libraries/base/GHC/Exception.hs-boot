-- | The exceptions that 'error' raises.
module GHC.Exception where

import {-# SOURCE #-} GHC.Exception.Type (SomeException)
import GHC.Stack.Types (CallStack)
import GHC.Types (Char)

errorCallException :: [Char] -> SomeException
errorCallWithCallStackException :: [Char] -> CallStack -> SomeException
