{-# LANGUAGE DerivingStrategies #-}

-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity (IdentityT (..), mapIdentityT, liftCatch, liftCallCC) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip (MonadZip (..))
import Data.Foldable1 (Foldable1)
import Data.Functor.Classes
import Data.Functor.Contravariant (Contravariant (..))
import GHC.Generics (Generic, Generic1)
import Prelude

-- | A monad under another name.
newtype IdentityT f a = IdentityT {runIdentityT :: f a}
  deriving stock (Generic, Generic1, Traversable)
  deriving newtype
    ( Functor, Foldable, Foldable1, Applicative, Alternative, Monad, MonadFail, MonadPlus, MonadFix, MonadIO, MonadZip
    , Contravariant
    )

instance Eq1 f => Eq1 (IdentityT f) where
  liftEq same (IdentityT x) (IdentityT y) = liftEq same x y

instance Ord1 f => Ord1 (IdentityT f) where
  liftCompare order (IdentityT x) (IdentityT y) = liftCompare order x y

instance Read1 f => Read1 (IdentityT f) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "IdentityT" IdentityT)
    where inner = liftReadsPrec one several

instance Show1 f => Show1 (IdentityT f) where
  liftShowsPrec one several context = showsUnaryWith inner "IdentityT" context . runIdentityT
    where inner = liftShowsPrec one several

instance (Eq1 f, Eq a) => Eq (IdentityT f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (IdentityT f a) where compare = compare1
instance (Read1 f, Read a) => Read (IdentityT f a) where readsPrec = readsPrec1
instance (Show1 f, Show a) => Show (IdentityT f a) where showsPrec = showsPrec1

instance MonadTrans IdentityT where
  lift = IdentityT

-- | Changes the action inside.
mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f = IdentityT . f . runIdentityT

-- | Lifts @callCC@.
liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC body = IdentityT (callCC (\exit -> runIdentityT (body (IdentityT . exit))))

-- | Lifts a handler.
liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch action handler = IdentityT (catch (runIdentityT action) (runIdentityT . handler))
