-- | Searches that are steered by a ranking of their results.
module Control.Monad.Trans.Select
  ( Select, select, runSelect, mapSelect, SelectT (SelectT), runSelectT, mapSelectT, selectToContT
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont (ContT (..))
import Data.Functor.Identity
import GHC.Generics (Generic)
import Prelude

-- | A function from a ranking to the choice that it makes.
newtype SelectT r m a = SelectT ((a -> m r) -> m a) deriving (Generic, Functor)

-- | A search with no other effects.
type Select r = SelectT r Identity

instance Monad m => Applicative (SelectT r m) where
  pure = lift . return
  (<*>) = ap

instance Monad m => Monad (SelectT r m) where
  search >>= next = SelectT $ \rank ->
    let best x = runSelectT (next x) rank in runSelectT search (best >=> rank) >>= best

instance MonadPlus m => Alternative (SelectT r m) where
  empty = lift mzero
  SelectT first <|> SelectT second = SelectT (\rank -> first rank `mplus` second rank)

instance MonadPlus m => MonadPlus (SelectT r m)

instance MonadFail m => MonadFail (SelectT r m) where
  fail = lift . fail

instance MonadTrans (SelectT r) where
  lift = SelectT . const

instance MonadIO m => MonadIO (SelectT r m) where
  liftIO = lift . liftIO

-- | A function of the ranking.
select :: ((a -> r) -> a) -> Select r a
select f = SelectT (\rank -> Identity (f (runIdentity . rank)))

-- | The choice that a ranking makes.
runSelect :: Select r a -> (a -> r) -> a
runSelect search rank = runIdentity (runSelectT search (Identity . rank))

-- | Changes the choice.
mapSelect :: (a -> a) -> Select r a -> Select r a
mapSelect = mapSelectT . fmap

-- | The action that makes the choice.
runSelectT :: SelectT r m a -> (a -> m r) -> m a
runSelectT (SelectT search) = search

-- | Changes the action that makes the choice.
mapSelectT :: (m a -> m a) -> SelectT r m a -> SelectT r m a
mapSelectT f (SelectT search) = SelectT (f . search)

-- | Gives the rank of the choice.
selectToContT :: Monad m => SelectT r m a -> ContT r m a
selectToContT (SelectT search) = ContT (\rank -> search rank >>= rank)
