{-# LANGUAGE PatternSynonyms, TypeFamilies, ViewPatterns, TemplateHaskellQuotes #-}

-- | The type of sequences, its ends, and its instances.
module Data.Sequence.Type
  ( Seq (.., Empty, (:<|), (:|>)), ViewL (..), ViewR (..), viewl, viewr
  , empty, singleton, (<|), (|>), (><), fromList, length, null, zipWith, unzipWith
  ) where

import Control.Applicative qualified as Applicative
import Control.DeepSeq (NFData (..))
import Control.Monad (MonadPlus)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.Zip (MonadZip (..))
import Data.Coerce (coerce)
import Data.Containers.Classes
import Data.Data
import Data.Foldable (toList)
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.Semigroup (stimes, stimesMonoid)
import Data.Sequence.FingerTree
import Data.String (IsString (..))
import GHC.Generics (Generic, Generic1)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift (..))
import Prelude hiding (length, null, zipWith)
import Prelude qualified
import Text.Read (Read (..), readListPrecDefault)

infixr 5 <|, ><, :<, :<|
infixl 5 |>, :>, :|>

-- | A finite sequence, with fast access to both ends and to any position.
newtype Seq a = Seq (FingerTree (Elem a))

-- | The first element and the rest.
data ViewL a = EmptyL | a :< Seq a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Generic, Generic1, Data)

-- | The last element and the rest.
data ViewR a = EmptyR | Seq a :> a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Generic, Generic1, Data)

-- | Looks at the front.
viewl :: Seq a -> ViewL a
{-# INLINE viewl #-}
viewl (Seq tree) = case viewLeft tree of
  None -> EmptyL
  View (Elem x) rest -> x :< Seq rest

-- | Looks at the back.
viewr :: Seq a -> ViewR a
{-# INLINE viewr #-}
viewr (Seq tree) = case viewRight tree of
  None -> EmptyR
  View (Elem x) rest -> Seq rest :> x

-- | The empty sequence.
pattern Empty :: Seq a
pattern Empty = Seq EmptyT

-- | The first element and the rest.
pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| xs <- (viewl -> x :< xs)
  where
    x :<| xs = x <| xs

-- | The rest and the last element.
pattern (:|>) :: Seq a -> a -> Seq a
pattern xs :|> x <- (viewr -> xs :> x)
  where
    xs :|> x = xs |> x

{-# COMPLETE Empty, (:<|) #-}
{-# COMPLETE Empty, (:|>) #-}

-- | The sequence with no elements.
empty :: Seq a
empty = Seq EmptyT

-- | The sequence of one element.
singleton :: a -> Seq a
singleton x = Seq (Single (Elem x))

-- | Adds a first element.
(<|) :: a -> Seq a -> Seq a
x <| Seq tree = Seq (cons (Elem x) tree)

-- | Adds a last element.
(|>) :: Seq a -> a -> Seq a
Seq tree |> x = Seq (snoc tree (Elem x))

-- | Joins two sequences.
(><) :: Seq a -> Seq a -> Seq a
Seq left >< Seq right = Seq (append left [] right)

-- | The sequence of the elements of a list.
fromList :: [a] -> Seq a
{-# INLINE fromList #-}
fromList = Foldable.foldl' (|>) empty

-- | The number of elements.
length :: Seq a -> Int
length (Seq tree) = size tree

-- | Whether a sequence is empty.
null :: Seq a -> Bool
null (Seq EmptyT) = True
null _ = False

-- | Combines elements at the same position until either sequence ends.
zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f xs ys = fromList (Prelude.zipWith f (toList xs) (toList ys))

-- | Separates the pairs that a function gives.
unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f xs = let pairs = fmap f xs in (fmap fst pairs, fmap snd pairs)

instance Functor Seq where
  fmap :: forall a b. (a -> b) -> Seq a -> Seq b
  fmap f (Seq tree) = Seq (fmap (coerce f :: Elem a -> Elem b) tree)

instance Foldable Seq where
  foldr step end (Seq tree) = foldr (step . getElem) end tree
  foldl step start (Seq tree) = foldl (\total -> step total . getElem) start tree
  foldl' step start (Seq tree) = Foldable.foldl' (\total -> step total . getElem) start tree
  length = length
  null = null

instance Traversable Seq where
  traverse f (Seq tree) = Seq <$> traverse (fmap Elem . f . getElem) tree

instance Applicative Seq where
  pure = singleton
  functions <*> xs = functions >>= (<$> xs)
  xs *> ys = stimesMonoid (length xs) ys

instance Monad Seq where
  xs >>= f = Foldable.foldl' (\done x -> done >< f x) empty xs

instance MonadFail Seq where
  fail _ = empty

instance Applicative.Alternative Seq where
  empty = empty
  (<|>) = (><)

instance MonadPlus Seq

instance MonadFix Seq where
  mfix f = fromList (mfix (toList . f))

instance MonadZip Seq where
  mzipWith = zipWith
  munzip = unzipWith id

instance Semigroup (Seq a) where
  (<>) = (><)
  stimes = stimesMonoid

instance Monoid (Seq a) where
  mempty = empty

instance Eq a => Eq (Seq a) where
  xs == ys = length xs == length ys && toList xs == toList ys

instance Ord a => Ord (Seq a) where
  compare xs ys = compare (toList xs) (toList ys)

instance Show a => Show (Seq a) where
  showsPrec context = showsFromList context . toList

instance Read a => Read (Seq a) where
  readPrec = readFromList fromList
  readListPrec = readListPrecDefault

instance Eq1 Seq where
  liftEq same xs ys = length xs == length ys && liftEq same (toList xs) (toList ys)

instance Ord1 Seq where
  liftCompare order xs ys = liftCompare order (toList xs) (toList ys)

instance Show1 Seq where
  liftShowsPrec _ showItems context = liftShowsFromList showItems context . toList

instance NFData a => NFData (Seq a) where
  rnf = Foldable.foldl' (const rnf) ()

instance a ~ Char => IsString (Seq a) where
  fromString = fromList

instance IsList.IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList

instance Data a => Data (Seq a) where
  gfoldl apply start xs = case viewl xs of
    EmptyL -> start empty
    x :< rest -> start (<|) `apply` x `apply` rest
  gunfold apply start constructor = if constrIndex constructor == 1 then start empty else apply (apply (start (<|)))
  toConstr xs = indexConstr description (if null xs then 1 else 2)
  dataTypeOf _ = description
  dataCast1 f = gcast1 f

description :: DataType
description =
  mkDataType "Data.Sequence.Seq" [mkConstr description "empty" [] Prefix, mkConstr description "<|" [] Infix]

instance Read1 Seq where
  liftReadPrec _ values = liftReadFromList fromList values
  liftReadListPrec = liftReadListPrecDefault

instance Lift a => Lift (Seq a) where
  liftTyped items = let list = foldr (:) [] items in [||fromList list||]

deriving instance Lift a => Lift (ViewL a)
deriving instance Lift a => Lift (ViewR a)
