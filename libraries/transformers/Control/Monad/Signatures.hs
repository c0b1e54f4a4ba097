-- | The types of the operations that transformers lift.
module Control.Monad.Signatures (CallCC, Catch, Listen, Pass) where

-- | The type of @callCC@.
type CallCC m a b = ((a -> m b) -> m a) -> m a

-- | The type of @catchE@.
type Catch e m a = m a -> (e -> m a) -> m a

-- | The type of @listen@.
type Listen w m a = m a -> m (a, w)

-- | The type of @pass@.
type Pass w m a = m (a, w -> w) -> m a
