-- | The exceptions that arithmetic raises, for the modules that define arithmetic.
module GHC.Exception.Type where

import GHC.Types ()

data SomeException

divZeroException, overflowException, underflowException, ratioZeroDenomException :: SomeException
