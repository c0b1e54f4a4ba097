-- | An applicative functor with a pure case that can be told apart.
module Control.Applicative.Lift (Lift (..), unLift, mapLift, elimLift, Errors, runErrors, failure, eitherToErrors) where

import Control.Applicative
import Data.Foldable1 (Foldable1 (foldMap1))
import Data.Functor.Classes
import Data.Functor.Constant
import GHC.Generics (Generic, Generic1)
import Prelude

-- | A value, or an action.
data Lift f a = Pure a | Other (f a) deriving (Generic, Generic1, Functor, Foldable, Traversable)

-- | A value, or all the failures on the way to it.
type Errors e = Lift (Constant e)

instance Eq1 f => Eq1 (Lift f) where
  liftEq same x y = liftEq2 same (liftEq same) (elimLift Left Right x) (elimLift Left Right y)

instance Ord1 f => Ord1 (Lift f) where
  liftCompare order x y = liftCompare2 order (liftCompare order) (elimLift Left Right x) (elimLift Left Right y)

instance Read1 f => Read1 (Lift f) where
  liftReadsPrec one several = readsData (readsUnaryWith one "Pure" Pure <> readsUnaryWith (liftReadsPrec one several) "Other" Other)

instance Show1 f => Show1 (Lift f) where
  liftShowsPrec one several context =
    elimLift (showsUnaryWith one "Pure" context) (showsUnaryWith (liftShowsPrec one several) "Other" context)

instance (Eq1 f, Eq a) => Eq (Lift f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Lift f a) where compare = compare1
instance (Read1 f, Read a) => Read (Lift f a) where readsPrec = readsPrec1
instance (Show1 f, Show a) => Show (Lift f a) where showsPrec = showsPrec1

instance Foldable1 f => Foldable1 (Lift f) where
  foldMap1 f = elimLift f (foldMap1 f)

instance Applicative f => Applicative (Lift f) where
  pure = Pure
  Pure f <*> x = f <$> x
  Other f <*> x = Other (elimLift (\value -> ($ value) <$> f) (f <*>) x)

instance Alternative f => Alternative (Lift f) where
  empty = Other empty
  Other first <|> second = mapLift (first <|>) second
  first <|> _ = first

-- | The action, or one that gives the value.
unLift :: Applicative f => Lift f a -> f a
unLift = elimLift pure id

-- | Changes the action, if there is one.
mapLift :: (f a -> g a) -> Lift f a -> Lift g a
mapLift f = elimLift Pure (Other . f)

-- | Applies the function for the case at hand.
elimLift :: (a -> r) -> (f a -> r) -> Lift f a -> r
elimLift f _ (Pure x) = f x
elimLift _ g (Other action) = g action

-- | The failures, or the value.
runErrors :: Errors e a -> Either e a
runErrors = elimLift Right (Left . getConstant)

-- | Fails.
failure :: e -> Errors e a
failure = Other . Constant

-- | Fails on 'Left'.
eitherToErrors :: Either e a -> Errors e a
eitherToErrors = either failure Pure
