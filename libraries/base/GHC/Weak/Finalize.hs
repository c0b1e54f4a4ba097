{-# LANGUAGE Unsafe #-}

-- | What is done with the exceptions of finalizers.
module GHC.Weak.Finalize (getFinalizerExceptionHandler, setFinalizerExceptionHandler) where

import GHC.Weak
