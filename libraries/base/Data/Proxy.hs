-- | Values that stand for types.
module Data.Proxy (Proxy (..), asProxyTypeOf, KProxy (..)) where

import Data.Foldable
import Data.Traversable
import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Read
import GHC.Show

-- | Holds nothing but the type @t@.
data Proxy t = Proxy
  deriving (Bounded, Enum, Ix, Read)

-- | A proxy for a kind.
data KProxy (t :: Type) = KProxy

instance Eq (Proxy t) where
  _ == _ = True

instance Ord (Proxy t) where
  compare _ _ = EQ

instance Show (Proxy t) where
  showsPrec _ _ = showString "Proxy"

instance Semigroup (Proxy t) where
  _ <> _ = Proxy

instance Monoid (Proxy t) where
  mempty = Proxy

instance Functor Proxy where
  fmap _ _ = Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Alternative Proxy where
  empty = Proxy
  _ <|> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy

instance MonadPlus Proxy

instance Foldable Proxy where
  foldMap _ _ = mempty

instance Traversable Proxy where
  traverse _ _ = pure Proxy

-- | 'const', with the type of the result taken from a proxy.
asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf = const
