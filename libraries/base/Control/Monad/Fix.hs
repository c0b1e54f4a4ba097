-- | Monads in which an action may use its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Control.Monad.ST (ST, fixST)
import Data.Function (fix)
import Data.Maybe (fromMaybe)
import Prelude
import System.IO (fixIO)

-- | Monads with fixed points. The effects happen once.
class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

instance MonadFix Maybe where
  mfix f = fix (f . fromMaybe (errorWithoutStackTrace "mfix Maybe: Nothing"))

instance MonadFix [] where
  mfix f = case fix (f . head) of
    [] -> []
    x : _ -> x : mfix (tail . f)

instance MonadFix (Either e) where
  mfix f = fix (f . either (\_ -> errorWithoutStackTrace "mfix Either: Left") id)

instance MonadFix ((->) r) where
  mfix f r = fix (`f` r)

instance MonadFix IO where
  mfix = fixIO

instance MonadFix (ST s) where
  mfix = fixST
