{-# LANGUAGE RoleAnnotations, TypeFamilies #-}

-- | Maps as trees that are balanced like those of "Data.Set.Tree".
-- This module has the type, its balancing, and what its instances need.
module Data.Map.Tree
  ( Map (..), Size, bin, balance, balanceL, balanceR, link, link2, glue, valid
  , empty, null, size, insert, splitLookup, union, unions, minViewWithKey, maxViewWithKey
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey, mapUsing, traverseUsing
  , toAscList, fromListUsing, fromDistinctAscListUsing
  ) where

import Control.DeepSeq (NFData (..))
import Data.Bifoldable (Bifoldable (..))
import Data.Containers.Classes
import Data.Containers.Strictness
import Data.Data
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.Semigroup (stimes, stimesIdempotentMonoid)
import GHC.Base (liftA3)
import GHC.Exts (build)
import GHC.IsList qualified as IsList
import Language.Haskell.TH.Syntax.Lift (Lift)
import Prelude hiding (null)
import Text.Read (Read (..), readListPrecDefault)

-- | A map from keys of type @k@ to values of type @a@.
data Map k a = Bin {-# UNPACK #-} !Size !k a !(Map k a) !(Map k a) | Tip
type role Map nominal representational

-- | A number of entries.
type Size = Int

-- | The map with no entries.
empty :: Map k a
empty = Tip

-- | Whether a map is empty.
null :: Map k a -> Bool
null Tip = True
null _ = False

-- | The number of entries.
size :: Map k a -> Int
{-# INLINE size #-}
size Tip = 0
size (Bin n _ _ _ _) = n

-- * Balancing

-- | Whether a subtree of the first size is too large beside one of the second.
outweighs :: Size -> Size -> Bool
{-# INLINE outweighs #-}
outweighs heavy light = heavy > 3 * light && heavy + light > 1

-- | A node over subtrees that are in balance.
bin :: k -> a -> Map k a -> Map k a -> Map k a
{-# INLINE bin #-}
bin k x l r = Bin (size l + size r + 1) k x l r

-- | A node whose left side may have grown, or right side shrunk, by one; the other way round; or either.
balanceL, balanceR, balance :: k -> a -> Map k a -> Map k a -> Map k a
{-# INLINE balanceL #-}
balanceL k x l r = if size l `outweighs` size r then rotateRight k x l r else bin k x l r
{-# INLINE balanceR #-}
balanceR k x l r = if size r `outweighs` size l then rotateLeft k x l r else bin k x l r
balance k x l r = if size l > size r then balanceL k x l r else balanceR k x l r

rotateRight, rotateLeft :: k -> a -> Map k a -> Map k a -> Map k a
rotateRight k x (Bin _ j y outer inner) r = case inner of
  Bin n i z a b | n >= 2 * size outer -> bin i z (bin j y outer a) (bin k x b r)
  _ -> bin j y outer (bin k x inner r)
rotateRight k x Tip r = bin k x Tip r
rotateLeft k x l (Bin _ j y inner outer) = case inner of
  Bin n i z a b | n >= 2 * size outer -> bin i z (bin k x l a) (bin j y b outer)
  _ -> bin j y (bin k x l inner) outer
rotateLeft k x l Tip = bin k x l Tip

-- | A tree from an entry and the trees below and above it, whatever their sizes.
link :: k -> a -> Map k a -> Map k a -> Map k a
link k x l r
  | Bin n j y a b <- r, n `outweighs` size l = balanceL j y (link k x l a) b
  | Bin n j y a b <- l, n `outweighs` size r = balanceR j y a (link k x b r)
  | otherwise = bin k x l r

-- | Joins a tree and one above it: whatever their sizes, or when they are in balance.
link2, glue :: Map k a -> Map k a -> Map k a
link2 Tip r = r
link2 l Tip = l
link2 l@(Bin m k x a b) r@(Bin n j y c d)
  | n `outweighs` m = balanceL j y (link2 l c) d
  | m `outweighs` n = balanceR k x a (link2 b r)
  | otherwise = glue l r
glue Tip r = r
glue l Tip = l
glue l@(Bin m k x a b) r@(Bin n j y c d)
  | m > n = case takeMax k x a b of View i z rest -> balanceR i z rest r
  | otherwise = case takeMin j y c d of View i z rest -> balanceL i z l rest

data View k a = View !k a !(Map k a)

takeMin, takeMax :: k -> a -> Map k a -> Map k a -> View k a
takeMin k x Tip r = View k x r
takeMin k x (Bin _ j y a b) r = case takeMin j y a b of View i z l -> View i z (balanceR k x l r)
takeMax k x l Tip = View k x l
takeMax k x l (Bin _ j y a b) = case takeMax j y a b of View i z r -> View i z (balanceL k x l r)

-- | Whether a tree is in order, in balance, and right about its sizes.
valid :: Ord k => Map k a -> Bool
valid entries = balanced entries && and (zipWith (<) keys (drop 1 keys))
  where
    keys = map fst (toAscList entries)
    balanced Tip = True
    balanced (Bin n _ _ l r) =
      n == size l + size r + 1
        && not (size l `outweighs` size r || size r `outweighs` size l) && balanced l && balanced r

-- * Entries

-- | Adds an entry, in the place of any with an equal key.
insert :: Ord k => k -> a -> Map k a -> Map k a
insert !k x Tip = Bin 1 k x Tip Tip
insert k x (Bin n j y l r) = case compare k j of
  LT -> balanceL j y (insert k x l) r
  GT -> balanceR j y l (insert k x r)
  EQ -> Bin n k x l r

-- | The entry with the least or the greatest key, and the others.
minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
{-# INLINE minViewWithKey #-}
minViewWithKey Tip = Nothing
minViewWithKey (Bin _ k x l r) = case takeMin k x l r of View j y rest -> Just ((j, y), rest)
{-# INLINE maxViewWithKey #-}
maxViewWithKey Tip = Nothing
maxViewWithKey (Bin _ k x l r) = case takeMax k x l r of View j y rest -> Just ((j, y), rest)

-- | The entries below a key, its value, and the entries above it.
splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup !_ Tip = (Tip, Nothing, Tip)
splitLookup k (Bin _ j y l r) = case compare k j of
  LT -> case splitLookup k l of (below, found, above) -> let !rest = link j y above r in (below, found, rest)
  GT -> case splitLookup k r of (below, found, above) -> let !rest = link j y l below in (rest, found, above)
  EQ -> (l, Just y, r)

-- | The entries of either map. For a key in both, that of the first is kept.
union :: Ord k => Map k a -> Map k a -> Map k a
union entries Tip = entries
union Tip entries = entries
union (Bin 1 k x _ _) entries = insert k x entries
union entries@(Bin _ k x l r) other = case splitLookup k other of
  (below, _, above) ->
    let !l' = union l below; !r' = union r above
     in if samePointer l l' && samePointer r r' then entries else link k x l' r'

-- | The 'union' of any number of maps.
unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions = Foldable.foldl' union Tip

-- * Folds, traversals and lists

-- | A fold from the greatest key, lazy or strict.
foldrWithKey, foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
{-# INLINE foldrWithKey #-}
foldrWithKey step = go
  where
    go end Tip = end
    go end (Bin _ k x l r) = go (step k x (go end r)) l
{-# INLINE foldrWithKey' #-}
foldrWithKey' step = go
  where
    go !end Tip = end
    go end (Bin _ k x l r) = let !later = go end r in go (step k x later) l

-- | A fold from the least key, lazy or strict.
foldlWithKey, foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
{-# INLINE foldlWithKey #-}
foldlWithKey step = go
  where
    go start Tip = start
    go start (Bin _ k x l r) = go (step (go start l) k x) r
{-# INLINE foldlWithKey' #-}
foldlWithKey' step = go
  where
    go !start Tip = start
    go start (Bin _ k x l r) = let !earlier = go start l in go (step earlier k x) r

-- | Combines the results of a function of each entry.
foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
{-# INLINE foldMapWithKey #-}
foldMapWithKey f = go
  where
    go Tip = mempty
    go (Bin 1 k x _ _) = f k x
    go (Bin _ k x l r) = go l <> (f k x <> go r)

-- | @mapWithKey@. See Note [One algorithm for both interfaces].
mapUsing :: Strictness -> (k -> a -> b) -> Map k a -> Map k b
{-# INLINE mapUsing #-}
mapUsing strictness f = go
  where
    go Tip = Tip
    go (Bin n k x l r) = hold strictness (f k x) (\y -> Bin n k y (go l) (go r))

-- | @traverseWithKey@.
traverseUsing :: Applicative t => Strictness -> (k -> a -> t b) -> Map k a -> t (Map k b)
{-# INLINE traverseUsing #-}
traverseUsing strictness f = go
  where
    go Tip = pure Tip
    go (Bin 1 k x _ _) = (\y -> node 1 k Tip y Tip) <$> f k x
    go (Bin n k x l r) = liftA3 (node n k) (go l) (f k x) (go r)
    node n k l y r = hold strictness y (\held -> Bin n k held l r)

-- | The entries from the least key.
toAscList :: Map k a -> [(k, a)]
{-# INLINE toAscList #-}
toAscList entries = build (\cons nil -> foldrWithKey (curry cons) nil entries)

-- | Entries that wait for their right subtrees. Their left ones are full, and grow along the stack.
data Ascent k a = Ascent !k a !(Map k a) !(Ascent k a) | Bottom

ascend :: Ascent k a -> k -> a -> Ascent k a
ascend stack k x = go Tip stack
  where
    go r (Ascent j y l rest) | size l == size r = go (bin j y l r) rest
    go r rest = Ascent k x r rest

summit :: Map k a -> Ascent k a -> Map k a
summit !r Bottom = r
summit r (Ascent k x l rest) = summit (link k x l r) rest

-- | @fromList@, which takes linear time as far as the keys ascend.
fromListUsing :: Ord k => Strictness -> [(k, a)] -> Map k a
{-# INLINE fromListUsing #-}
fromListUsing strictness = go Bottom
  where
    go stack@(Ascent previous _ _ _) list@((k, _) : _) | previous >= k = Foldable.foldl' add (summit Tip stack) list
    go stack ((k, x) : rest) = hold strictness x (\held -> go (ascend stack k held) rest)
    go stack [] = summit Tip stack
    add entries (k, x) = hold strictness x (\held -> insert k held entries)

-- | @fromDistinctAscList@.
fromDistinctAscListUsing :: Strictness -> [(k, a)] -> Map k a
{-# INLINE fromDistinctAscListUsing #-}
fromDistinctAscListUsing strictness =
  summit Tip . Foldable.foldl' (\stack (k, x) -> hold strictness x (ascend stack k)) Bottom

fromList :: Ord k => [(k, a)] -> Map k a
fromList = fromListUsing Lazy

instance (Eq k, Eq a) => Eq (Map k a) where
  a == b = size a == size b && toAscList a == toAscList b

instance (Ord k, Ord a) => Ord (Map k a) where
  compare a b = compare (toAscList a) (toAscList b)

instance (Show k, Show a) => Show (Map k a) where
  showsPrec context = showsFromList context . toAscList

instance (Ord k, Read k, Read a) => Read (Map k a) where
  readPrec = readFromList fromList
  readListPrec = readListPrecDefault

instance Eq2 Map where
  liftEq2 sameKey same a b = size a == size b && liftEq (liftEq2 sameKey same) (toAscList a) (toAscList b)

instance Eq k => Eq1 (Map k) where
  liftEq = liftEq2 (==)

instance Ord2 Map where
  liftCompare2 keyOrder order a b = liftCompare (liftCompare2 keyOrder order) (toAscList a) (toAscList b)

instance Ord k => Ord1 (Map k) where
  liftCompare = liftCompare2 compare

instance Show2 Map where
  liftShowsPrec2 key keys value values context =
    liftShowsFromList (liftShowList2 key keys value values) context . toAscList

instance Show k => Show1 (Map k) where
  liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Ord k => Semigroup (Map k a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord k => Monoid (Map k a) where
  mempty = Tip
  mconcat = unions

instance Functor (Map k) where
  {-# INLINE fmap #-}
  fmap f = mapUsing Lazy (const f)

instance Foldable (Map k) where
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

instance Traversable (Map k) where
  {-# INLINE traverse #-}
  traverse f = traverseUsing Lazy (const f)

instance Bifoldable Map where
  bifoldMap f g = foldMapWithKey (\k x -> f k <> g x)
  bifoldr f g = foldrWithKey (\k x -> f k . g x)

instance (NFData k, NFData a) => NFData (Map k a) where
  rnf = foldlWithKey' (\_ k x -> rnf k `seq` rnf x) ()

instance Ord k => IsList.IsList (Map k a) where
  type Item (Map k a) = (k, a)
  fromList = fromList
  toList = toAscList

instance (Data k, Data a, Ord k) => Data (Map k a) where
  gfoldl apply start entries = start fromList `apply` toAscList entries
  gunfold apply start _ = apply (start fromList)
  toConstr _ = snd description
  dataTypeOf _ = fst description
  dataCast2 f = gcast2 f

description :: (DataType, Constr)
description = describeAsList "Data.Map.Internal.Map"

instance (Ord k, Read k) => Read1 (Map k) where
  liftReadPrec value values = liftReadFromList fromList (liftReadListPrec value values)
  liftReadListPrec = liftReadListPrecDefault

deriving instance (Lift k, Lift a) => Lift (Map k a)
