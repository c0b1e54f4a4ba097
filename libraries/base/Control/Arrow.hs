-- | Computations with an input and an output.
module Control.Arrow
  ( Arrow (..), Kleisli (..), returnA, (^>>), (>>^), (>>>), (<<<), (<<^), (^<<)
  , ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowMonad (..), leftApp, ArrowLoop (..)
  ) where

import Control.Category
import Control.Monad
import Control.Monad.Fix
import Data.Tuple (swap)
import GHC.Base (Alternative (..))
import Prelude hiding (id, (.))

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, ^<<, <<^

-- | Categories that include functions, and can work on one part of a pair.
class Category a => Arrow a where
  arr :: (b -> c) -> a b c
  first :: a b c -> a (b, d) (c, d)
  first = (*** id)
  second :: a b c -> a (d, b) (d, c)
  second = (id ***)
  (***) :: a b c -> a b' c' -> a (b, b') (c, c')
  f *** g = first f >>> arr exchange >>> first g >>> arr exchange
    where
      exchange :: (x, y) -> (y, x)
      exchange ~(x, y) = swap (x, y)
  (&&&) :: a b c -> a b c' -> a b (c, c')
  f &&& g = arr (\x -> (x, x)) >>> f *** g
  {-# MINIMAL arr, (first | (***)) #-}

-- | Arrows that can fail.
class Arrow a => ArrowZero a where
  zeroArrow :: a b c

-- | Arrows with alternatives.
class ArrowZero a => ArrowPlus a where
  (<+>) :: a b c -> a b c -> a b c

-- | Arrows that can branch on their input.
class Arrow a => ArrowChoice a where
  left :: a b c -> a (Either b d) (Either c d)
  left = (+++ id)
  right :: a b c -> a (Either d b) (Either d c)
  right = (id +++)
  (+++) :: a b c -> a b' c' -> a (Either b b') (Either c c')
  f +++ g = left f >>> arr (either Right Left) >>> left g >>> arr (either Right Left)
  (|||) :: a b d -> a c d -> a (Either b c) d
  f ||| g = f +++ g >>> arr (either id id)
  {-# MINIMAL (left | (+++)) #-}

-- | Arrows that can run an arrow given as input.
class Arrow a => ArrowApply a where
  app :: a (a b c, b) c

-- | Arrows that can feed part of their output back.
class Arrow a => ArrowLoop a where
  loop :: a (b, d) (c, d) -> a b c

instance Arrow (->) where
  arr f = f
  (***) f g ~(x, y) = (f x, g y)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = let (y, feedback) = f (x, feedback) in y

-- | Functions with the effects of a monad.
newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b}

instance Functor m => Functor (Kleisli m a) where
  fmap f (Kleisli g) = Kleisli (fmap f . g)

instance Applicative m => Applicative (Kleisli m a) where
  pure = Kleisli . const . pure
  Kleisli f <*> Kleisli g = Kleisli (\x -> f x <*> g x)

instance Alternative m => Alternative (Kleisli m a) where
  empty = Kleisli (const empty)
  Kleisli f <|> Kleisli g = Kleisli (\x -> f x <|> g x)

instance Monad m => Monad (Kleisli m a) where
  Kleisli f >>= next = Kleisli (\x -> f x >>= \y -> runKleisli (next y) x)

instance MonadPlus m => MonadPlus (Kleisli m a)

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (f >=> g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\ ~(x, other) -> f x >>= \y -> return (y, other))
  second (Kleisli f) = Kleisli (\ ~(other, x) -> f x >>= \y -> return (other, y))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = Kleisli (const mzero)

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (\x -> f x `mplus` g x)

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (f >>^ Left) ||| (g >>^ Right)
  Kleisli f ||| Kleisli g = Kleisli (either f g)

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (\(Kleisli f, x) -> f x)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> liftM fst (mfix (\result -> f (x, snd result))))

-- | An arrow with no input, as a monad.
newtype ArrowMonad a b = ArrowMonad (a () b)

instance Arrow a => Functor (ArrowMonad a) where
  fmap f (ArrowMonad arrow) = ArrowMonad (arrow >>^ f)

instance Arrow a => Applicative (ArrowMonad a) where
  pure x = ArrowMonad (arr (const x))
  ArrowMonad f <*> ArrowMonad x = ArrowMonad (f &&& x >>^ uncurry id)

instance ArrowApply a => Monad (ArrowMonad a) where
  ArrowMonad arrow >>= f = ArrowMonad (arrow >>> arr (\x -> let ArrowMonad next = f x in (next, ())) >>> app)

-- | The arrow that gives its input.
returnA :: Arrow a => a b b
returnA = id

-- | A function and then an arrow.
(^>>) :: Arrow a => (b -> c) -> a c d -> a b d
f ^>> arrow = arr f >>> arrow

-- | An arrow and then a function.
(>>^) :: Arrow a => a b c -> (c -> d) -> a b d
arrow >>^ f = arrow >>> arr f

-- | An arrow after a function.
(<<^) :: Arrow a => a c d -> (b -> c) -> a b d
(<<^) = flip (^>>)

-- | A function after an arrow.
(^<<) :: Arrow a => (c -> d) -> a b c -> a b d
(^<<) = flip (>>^)

-- | 'left' in terms of 'app'.
leftApp :: ArrowApply a => a b c -> a (Either b d) (Either c d)
leftApp arrow = either (\x -> (const x ^>> arrow >>^ Left, ())) (\y -> (arr (const (Right y)), ())) ^>> app

instance ArrowPlus a => Alternative (ArrowMonad a) where
  empty = ArrowMonad zeroArrow
  ArrowMonad f <|> ArrowMonad g = ArrowMonad (f <+> g)

instance (ArrowApply a, ArrowPlus a) => MonadPlus (ArrowMonad a)
