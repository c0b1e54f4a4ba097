-- | Monads in which an action may use its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Control.Monad.ST (ST, fixST)
import Data.Function (fix)
import Data.Maybe (fromMaybe)
import Data.Monoid
import Data.Ord (Down (..))
import Data.Tuple (Solo (..), getSolo)
import GHC.Base (NonEmpty (..))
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

instance MonadFix NonEmpty where
  mfix f = fix (first . f) :| mfix (rest . f)
    where
      first (x :| _) = x
      rest (_ :| xs) = xs

instance MonadFix Solo where
  mfix f = let result = f (getSolo result) in result

instance MonadFix Dual where
  mfix f = Dual (fix (getDual . f))

instance MonadFix Sum where
  mfix f = Sum (fix (getSum . f))

instance MonadFix Product where
  mfix f = Product (fix (getProduct . f))

instance MonadFix Down where
  mfix f = Down (fix (getDown . f))

instance MonadFix First where
  mfix f = First (mfix (getFirst . f))

instance MonadFix Last where
  mfix f = Last (mfix (getLast . f))

instance MonadFix f => MonadFix (Alt f) where
  mfix f = Alt (mfix (getAlt . f))

instance MonadFix f => MonadFix (Ap f) where
  mfix f = Ap (mfix (getAp . f))
