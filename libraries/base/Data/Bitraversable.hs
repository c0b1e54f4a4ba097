-- | Traversing structures that have elements of two types.
module Data.Bitraversable
  ( Bitraversable (..), bisequenceA, bisequence, bimapM, bifor, biforM, bimapAccumL, bimapAccumR, bimapDefault
  , bifoldMapDefault
  ) where

import Control.Applicative
import Data.Bifoldable
import Data.Bifunctor
import Data.Functor.Identity (Identity (..))
import Data.Semigroup (Arg (..))
import GHC.Generics (K1 (..))
import Prelude

-- | 'Traversable' with a function for each type of element.
class (Bifunctor t, Bifoldable t) => Bitraversable t where
  bitraverse :: Applicative f => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)

instance Bitraversable (,) where
  bitraverse f g ~(a, b) = liftA2 (,) (f a) (g b)

instance Bitraversable ((,,) x) where
  bitraverse f g ~(x, a, b) = liftA2 (x,,) (f a) (g b)

instance Bitraversable ((,,,) x y) where
  bitraverse f g ~(x, y, a, b) = liftA2 (x,y,,) (f a) (g b)

instance Bitraversable ((,,,,) x y z) where
  bitraverse f g ~(x, y, z, a, b) = liftA2 (x,y,z,,) (f a) (g b)

instance Bitraversable ((,,,,,) x y z w) where
  bitraverse f g ~(x, y, z, w, a, b) = liftA2 (x,y,z,w,,) (f a) (g b)

instance Bitraversable ((,,,,,,) x y z w v) where
  bitraverse f g ~(x, y, z, w, v, a, b) = liftA2 (x,y,z,w,v,,) (f a) (g b)

instance Bitraversable Either where
  bitraverse f g = either (fmap Left . f) (fmap Right . g)

instance Bitraversable Const where
  bitraverse f _ (Const a) = Const <$> f a

instance Bitraversable (K1 i) where
  bitraverse f _ (K1 a) = K1 <$> f a

-- | Runs the elements, and keeps their results in place.
bisequence, bisequenceA :: (Bitraversable t, Applicative f) => t (f a) (f b) -> f (t a b)
bisequence = bitraverse id id
bisequenceA = bisequence

-- | Another name for 'bitraverse'.
bimapM :: (Bitraversable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
bimapM = bitraverse

-- | 'bitraverse' with the structure first.
bifor, biforM :: (Bitraversable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f (t c d)
bifor structure f g = bitraverse f g structure
biforM = bifor

-- | Passes a state from the left if told 'True', and from the right otherwise.
newtype Threaded s a = Threaded {thread :: Bool -> s -> (s, a)} deriving Functor

instance Applicative (Threaded s) where
  pure x = Threaded (\_ state -> (state, x))
  Threaded left <*> Threaded right = Threaded $ \forwards state ->
    if forwards
      then let (middle, f) = left True state; (final, x) = right True middle in (final, f x)
      else let (middle, x) = right False state; (final, f) = left False middle in (final, f x)

accumulate :: Bitraversable t => Bool -> (a -> b -> (a, c)) -> (a -> d -> (a, e)) -> a -> t b d -> (a, t c e)
accumulate forwards f g state structure =
  thread (bitraverse (Threaded . const . flip f) (Threaded . const . flip g) structure) forwards state

-- | Maps while passing a state from the left, and from the right.
bimapAccumL, bimapAccumR :: Bitraversable t => (a -> b -> (a, c)) -> (a -> d -> (a, e)) -> a -> t b d -> (a, t c e)
bimapAccumL = accumulate True
bimapAccumR = accumulate False

-- | 'bimap' by way of 'bitraverse'.
bimapDefault :: Bitraversable t => (a -> b) -> (c -> d) -> t a c -> t b d
bimapDefault f g = runIdentity . bitraverse (Identity . f) (Identity . g)

-- | 'bifoldMap' by way of 'bitraverse'.
bifoldMapDefault :: (Bitraversable t, Monoid m) => (a -> m) -> (b -> m) -> t a b -> m
bifoldMapDefault f g = getConst . bitraverse (Const . f) (Const . g)

instance Bitraversable Arg where
  bitraverse f g (Arg key x) = liftA2 Arg (f key) (g x)
