-- | Raising and handling exceptions.
module Control.Exception
  ( module Control.Exception.Base, Handler (..), catches, throwTo, interruptible, allowInterrupt
  ) where

import Control.Exception.Base hiding
  ( FixIOException (..), noMethodBindingError, nonExhaustiveGuardsError, nonTermination, patError
  , nestedAtomically, recConError, recSelError, typeError
  )
import Data.Maybe
import GHC.Base
import GHC.Conc.Sync (throwTo)
import GHC.IO (interruptible)

-- | A handler for exceptions of some type.
data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

-- | Handles an exception with the first handler for its type.
catches :: IO a -> [Handler a] -> IO a
catches action handlers = action `catch` \e ->
  foldr (\(Handler handler) others -> maybe others handler (fromException e)) (throwIO e) handlers

-- | Lets a pending asynchronous exception in while masked.
allowInterrupt :: IO ()
allowInterrupt = interruptible (pure ())
