-- | Monads that can be zipped, as parallel monad comprehensions need.
module Control.Monad.Zip (MonadZip (..)) where

import Data.Functor.Identity
import Data.List.NonEmpty qualified as NonEmpty
import Data.Monoid
import Data.Ord
import Data.Proxy
import Data.Tuple
import GHC.Base
import GHC.List

-- | Monads whose values can be paired up by position.
class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzip = mzipWith (,)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  mzipWith f a b = liftM (uncurry f) (mzip a b)
  munzip :: m (a, b) -> (m a, m b)
  munzip pairs = (liftM fst pairs, liftM snd pairs)
  {-# MINIMAL mzip | mzipWith #-}

instance MonadZip [] where
  mzip = zip
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where mzipWith = NonEmpty.zipWith
instance MonadZip Maybe where mzipWith = liftM2
instance MonadZip Identity where mzipWith = liftM2
instance MonadZip Solo where mzipWith = liftM2
instance MonadZip Proxy where mzipWith _ _ _ = Proxy
instance MonadZip Dual where mzipWith = liftM2
instance MonadZip Sum where mzipWith = liftM2
instance MonadZip Product where mzipWith = liftM2
instance MonadZip First where mzipWith = liftM2
instance MonadZip Last where mzipWith = liftM2
instance MonadZip Down where mzipWith = liftM2

instance MonadZip f => MonadZip (Alt f) where
  mzipWith f (Alt x) (Alt y) = Alt (mzipWith f x y)
