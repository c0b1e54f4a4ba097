{-# LANGUAGE TypeFamilies #-}

-- | Maps from integers as Patricia trees. This module has the type and what its instances need.
module Data.IntMap.Tree
  ( IntMap (..), bin, empty, null, size, insert, union, unions, mergeAll, mergeAllWith
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey, mapUsing, traverseUsing
  , toAscList, fromListUsing, fromDistinctAscListUsing
  ) where

import Control.DeepSeq (NFData (..))
import Data.Containers.Classes
import Data.Containers.Strictness
import Data.Data
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.IntSet.Prefix
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Exts (build)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude hiding (null)
import Text.Read (Read (..), readListPrecDefault)

-- | A map from integers to values of type @a@. Only the empty map is 'Nil'.
data IntMap a
  = Bin {-# UNPACK #-} !Prefix {-# UNPACK #-} !Mask !(IntMap a) !(IntMap a)
  | Tip {-# UNPACK #-} !Key a
  | Nil
  deriving (Eq)

-- | A node, unless a side is empty.
bin :: Prefix -> Mask -> IntMap a -> IntMap a -> IntMap a
{-# INLINE bin #-}
bin _ _ l Nil = l
bin _ _ Nil r = r
bin p m l r = Bin p m l r

-- | The map with no entries.
empty :: IntMap a
empty = Nil

-- | Whether a map is empty.
null :: IntMap a -> Bool
null Nil = True
null _ = False

-- | The number of entries, which takes a walk over the tree.
size :: IntMap a -> Int
size = foldlWithKey' (\count _ _ -> count + 1) 0

-- | Adds an entry, in the place of any with the same key.
insert :: Key -> a -> IntMap a -> IntMap a
insert !k x entries = case entries of
  Bin p m l r
    | isOutside k p m -> branch Bin k (Tip k x) p entries
    | goesLeft k m -> Bin p m (insert k x l) r
    | otherwise -> Bin p m l (insert k x r)
  Tip j _ | j /= k -> branch Bin k (Tip k x) j entries
  _ -> Tip k x

-- | Walks two trees together, given how to make a node, and what to do with a key in both and with a
-- subtree that is in only the first, or only the second.
mergeAllWith
  :: (Prefix -> Mask -> r -> r -> r) -> (Key -> a -> b -> r) -> (IntMap a -> r) -> (IntMap b -> r)
  -> IntMap a -> IntMap b -> r
{-# INLINE mergeAllWith #-}
mergeAllWith node both first second = go
  where
    go a Nil = first a
    go Nil b = second b
    go (Tip k x) (Tip j y) | k == j = both k x y
    go a@(Bin p m l r) b
      | isAbove m (maskOf b), not (isOutside (prefix b) p m) =
          if goesLeft (prefix b) m then node p m (go l b) (first r) else node p m (first l) (go r b)
      | Bin q n l' r' <- b, m == n, p == q = node p m (go l l') (go r r')
      | otherwise = under a b
    go a b = under a b
    under a (Bin q n l r)
      | isAbove n (maskOf a), not (isOutside (prefix a) q n) =
          if goesLeft (prefix a) n then node q n (go a l) (second r) else node q n (second l) (go a r)
    under a b = branch node (prefix a) (first a) (prefix b) (second b)

prefix, maskOf :: IntMap a -> Int
{-# INLINE prefix #-}
prefix (Bin p _ _ _) = p
prefix (Tip k _) = k
prefix Nil = 0
{-# INLINE maskOf #-}
maskOf (Bin _ m _ _) = m
maskOf _ = 0

-- | @mergeWithKey@.
mergeAll
  :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
{-# INLINE mergeAll #-}
mergeAll both = mergeAllWith bin (\k x y -> maybe Nil (Tip k) (both k x y))

-- | The entries of either map. For a key in both, that of the first is kept.
union :: IntMap a -> IntMap a -> IntMap a
union = mergeAllWith Bin (\k x _ -> Tip k x) id id

-- | The 'union' of any number of maps.
unions :: Foldable f => f (IntMap a) -> IntMap a
unions = Foldable.foldl' union Nil

-- | A fold from the greatest key, lazy or strict.
foldrWithKey, foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
{-# INLINE foldrWithKey #-}
foldrWithKey step = go
  where
    go end (Bin _ m l r) = inOrder m (\low high -> go (go end high) low) l r
    go end (Tip k x) = step k x end
    go end Nil = end
{-# INLINE foldrWithKey' #-}
foldrWithKey' step = go
  where
    go !end (Bin _ m l r) = inOrder m (\low high -> go (go end high) low) l r
    go end (Tip k x) = step k x end
    go end Nil = end

-- | A fold from the least key, lazy or strict.
foldlWithKey, foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
{-# INLINE foldlWithKey #-}
foldlWithKey step = go
  where
    go start (Bin _ m l r) = inOrder m (\low high -> go (go start low) high) l r
    go start (Tip k x) = step start k x
    go start Nil = start
{-# INLINE foldlWithKey' #-}
foldlWithKey' step = go
  where
    go !start (Bin _ m l r) = inOrder m (\low high -> go (go start low) high) l r
    go start (Tip k x) = step start k x
    go start Nil = start

-- | Combines the results of a function of each entry.
foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
{-# INLINE foldMapWithKey #-}
foldMapWithKey f = go
  where
    go (Bin _ m l r) = inOrder m (\low high -> go low <> go high) l r
    go (Tip k x) = f k x
    go Nil = mempty

-- | @mapWithKey@. See Note [One algorithm for both interfaces].
mapUsing :: Strictness -> (Key -> a -> b) -> IntMap a -> IntMap b
{-# INLINE mapUsing #-}
mapUsing strictness f = go
  where
    go (Bin p m l r) = Bin p m (go l) (go r)
    go (Tip k x) = hold strictness (f k x) (Tip k)
    go Nil = Nil

-- | @traverseWithKey@.
traverseUsing :: Applicative t => Strictness -> (Key -> a -> t b) -> IntMap a -> t (IntMap b)
{-# INLINE traverseUsing #-}
traverseUsing strictness f = go
  where
    go (Bin p m l r) = inOrder m (liftA2 (inOrder m (Bin p m))) (go l) (go r)
    go (Tip k x) = (\y -> hold strictness y (Tip k)) <$> f k x
    go Nil = pure Nil

-- | The entries from the least key.
toAscList :: IntMap a -> [(Key, a)]
{-# INLINE toAscList #-}
toAscList entries = build (\cons nil -> foldrWithKey (curry cons) nil entries)

-- | @fromList@.
fromListUsing :: Strictness -> [(Key, a)] -> IntMap a
{-# INLINE fromListUsing #-}
fromListUsing strictness = Foldable.foldl' (\entries (k, x) -> hold strictness x (\held -> insert k held entries)) Nil

-- | Finished subtrees, each with the bit at which it parts from what follows. Those rise along the stack.
data Ascent a = Ascent !Mask !(IntMap a) !(Ascent a) | Bottom

-- | @fromDistinctAscList@, in linear time.
fromDistinctAscListUsing :: Strictness -> [(Key, a)] -> IntMap a
fromDistinctAscListUsing _ [] = Nil
fromDistinctAscListUsing strictness (first : others) = go Bottom (leaf first) others
  where
    leaf (k, x) = hold strictness x (Tip k)
    go !stack !latest [] = finish latest stack
    go stack latest (entry@(k, _) : rest) =
      go (push (branch (\_ m _ _ -> m) (prefix latest) () k ()) latest stack) (leaf entry) rest
    push m tree (Ascent n earlier rest) | isAbove m n = push m (join earlier tree) rest
    push m tree stack = Ascent m tree stack
    finish !tree Bottom = tree
    finish tree (Ascent _ earlier rest) = finish (join earlier tree) rest
    join a b = branch Bin (prefix a) a (prefix b) b

fromList :: [(Key, a)] -> IntMap a
fromList = fromListUsing Lazy

instance Ord a => Ord (IntMap a) where
  compare a b = compare (toAscList a) (toAscList b)

instance Show a => Show (IntMap a) where
  showsPrec context = showsFromList context . toAscList

instance Read a => Read (IntMap a) where
  readPrec = readFromList fromList
  readListPrec = readListPrecDefault

instance Eq1 IntMap where
  liftEq same a b = liftEq (liftEq same) (toAscList a) (toAscList b)

instance Ord1 IntMap where
  liftCompare order a b = liftCompare (liftCompare order) (toAscList a) (toAscList b)

instance Show1 IntMap where
  liftShowsPrec value values context = liftShowsFromList (liftShowList value values) context . toAscList

instance Semigroup (IntMap a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Monoid (IntMap a) where
  mempty = Nil
  mconcat = unions

instance Functor IntMap where
  {-# INLINE fmap #-}
  fmap f = mapUsing Lazy (const f)

instance Foldable IntMap where
  {-# INLINE foldMap #-}
  foldMap f = foldMapWithKey (const f)
  {-# INLINE foldr #-}
  foldr step = foldrWithKey (const step)
  {-# INLINE foldl #-}
  foldl step = foldlWithKey (\total _ -> step total)
  {-# INLINE foldr' #-}
  foldr' step = foldrWithKey' (const step)
  {-# INLINE foldl' #-}
  foldl' step = foldlWithKey' (\total _ -> step total)
  length = size
  null = null

instance Traversable IntMap where
  {-# INLINE traverse #-}
  traverse f = traverseUsing Lazy (const f)

instance NFData a => NFData (IntMap a) where
  rnf = foldlWithKey' (\_ _ -> rnf) ()

instance IsList.IsList (IntMap a) where
  type Item (IntMap a) = (Key, a)
  fromList = fromList
  toList = toAscList

instance Data a => Data (IntMap a) where
  gfoldl apply start entries = start fromList `apply` toAscList entries
  gunfold apply start _ = apply (start fromList)
  toConstr _ = snd description
  dataTypeOf _ = fst description
  dataCast1 f = gcast1 f

description :: (DataType, Constr)
description = describeAsList "Data.IntMap.Internal.IntMap"

instance Read1 IntMap where
  liftReadPrec value values = liftReadFromList fromList (liftReadListPrec value values)
  liftReadListPrec = liftReadListPrecDefault

deriving instance Lift a => Lift (IntMap a)
