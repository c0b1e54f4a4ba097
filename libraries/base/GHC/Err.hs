{-# LANGUAGE ImplicitParams, MagicHash #-}

-- | Stopping with an error.
module GHC.Err (error, errorWithoutStackTrace, undefined) where

import GHC.CString ()
import {-# SOURCE #-} GHC.Exception (errorCallException, errorCallWithCallStackException)
import GHC.Prim
import GHC.Stack.Types
import GHC.Types

-- | Raises an @ErrorCall@ with a message and the call stack.
error :: forall (r :: RuntimeRep) (a :: TYPE r). HasCallStack => [Char] -> a
{-# NOINLINE error #-}
error message = raise# (errorCallWithCallStackException message ?callStack)

-- | Raises an @ErrorCall@ with a message alone.
errorWithoutStackTrace :: forall (r :: RuntimeRep) (a :: TYPE r). [Char] -> a
{-# NOINLINE errorWithoutStackTrace #-}
errorWithoutStackTrace message = raise# (errorCallException message)

-- | A value that raises an error when it is evaluated.
undefined :: forall (r :: RuntimeRep) (a :: TYPE r). HasCallStack => a
{-# NOINLINE undefined #-}
undefined = raise# (errorCallWithCallStackException "Prelude.undefined" ?callStack)
