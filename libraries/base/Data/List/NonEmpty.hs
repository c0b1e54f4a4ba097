-- | Lists with at least one element. The functions do what their namesakes in "Data.List" do.
module Data.List.NonEmpty
  ( NonEmpty (..), nonEmpty, fromList, toList, singleton, (<|), cons, uncons, head, tail, last, init
  , length, (!!), map, append, appendList, prependList, intersperse, reverse, transpose, xor, some1
  , scanl, scanr, scanl1, scanr1, iterate, repeat, cycle, unfoldr, unfold, inits, inits1, tails, tails1
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition, isPrefixOf
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
  , nub, nubBy, insert, sort, sortBy, sortWith, zip, zipWith, unzip
  ) where

import Data.Foldable (Foldable)
import Data.Foldable qualified as Foldable
import Data.Function (on)
import Data.OldList qualified as List
import Data.Tuple (fst, snd)
import GHC.Base hiding (map)
import GHC.Num
import GHC.Stack.Types (HasCallStack)

infixr 5 <|
infixl 9 !!

-- | A list, unless it is empty.
nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

-- | A list that must not be empty.
fromList :: HasCallStack => [a] -> NonEmpty a
fromList [] = error "NonEmpty.fromList: empty list"
fromList (x : xs) = x :| xs

-- | The elements; all but the first; and all but the last.
toList, tail, init :: NonEmpty a -> [a]
toList ~(x :| xs) = x : xs
tail (_ :| xs) = xs
init = List.init . toList

-- | The first and the last element.
head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

onList :: Foldable f => ([a] -> [b]) -> f a -> NonEmpty b
onList f = fromList . f . Foldable.toList

-- | One element, once or for ever.
singleton, repeat :: a -> NonEmpty a
singleton x = x :| []
repeat x = x :| List.repeat x

-- | Adds a first element; 'intersperse' adds one between each two.
(<|), cons, intersperse :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)
intersperse separator = onList (List.intersperse separator)

-- | The first element, and any others.
uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

-- | The number of elements.
length :: NonEmpty a -> Int
length (_ :| xs) = 1 + List.length xs

-- | The element at a position.
(!!) :: HasCallStack => NonEmpty a -> Int -> a
xs !! index = if index < 0 then error "NonEmpty.!! negative index" else toList xs List.!! index

-- | Applies a function to every element.
map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

-- | Appends two lists.
append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

-- | Appends an ordinary list.
appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| (xs ++ ys)

-- | Prepends an ordinary list.
prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList [] ys = ys
prependList (x : xs) ys = x :| (xs ++ toList ys)

-- | The elements in the opposite order, and over and over.
reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = onList List.reverse
cycle = onList List.cycle

-- | Exchanges rows and columns.
transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = fmap fromList . onList (List.transpose . fmap toList)

-- | Whether an odd number of the elements are true.
xor :: NonEmpty Bool -> Bool
xor = Foldable.foldr1 (/=)

-- | One or more results of an action.
some1 :: Alternative f => f a -> f (NonEmpty a)
some1 item = liftA2 (:|) item (many item)

-- | The intermediate results of a fold from the left.
scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl step start = onList (List.scanl step start)

-- | The intermediate results of a fold from the right.
scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr step end = onList (List.scanr step end)

-- | 'scanl' and 'scanr' starting from an element.
scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 step = onList (List.scanl1 step)
scanr1 step = onList (List.scanr1 step)

-- | @x@, @f x@, @f (f x)@ and so on.
iterate :: (a -> a) -> a -> NonEmpty a
iterate next x = x :| List.iterate next (next x)

-- | Builds a list from a seed.
unfoldr, unfold :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr step seed = case step seed of (x, next) -> x :| List.unfoldr (fmap step) next
unfold = unfoldr

-- | The prefixes and the suffixes.
inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = onList List.inits
tails = onList List.tails

-- | The prefixes and the suffixes that are not empty.
inits1, tails1 :: NonEmpty a -> NonEmpty (NonEmpty a)
inits1 = fmap fromList . onList (List.drop 1 . List.inits)
tails1 = fmap fromList . onList (List.init . List.tails)

-- | The first so many elements, and the rest.
take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

-- | 'take' and 'drop' together.
splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

-- | Selections by a predicate.
takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile wanted = List.takeWhile wanted . toList
dropWhile unwanted = List.dropWhile unwanted . toList
filter wanted = List.filter wanted . toList

-- | Divisions by a predicate.
span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span wanted = List.span wanted . toList
break found = List.break found . toList
partition wanted = List.partition wanted . toList

-- | Whether the second list starts with the first.
isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

-- | The runs of equal elements.
group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

-- | The runs of related elements.
groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy same = fmap fromList . List.groupBy same . Foldable.toList

-- | The runs of elements with equal keys.
groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

-- | The elements of each key, in the order of the keys.
groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (compare `on` key)

-- | 'group' for a list that is not empty.
group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = onList group

-- | 'groupBy' for a list that is not empty.
groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 same = onList (groupBy same)

-- | 'groupWith' for a list that is not empty.
groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key = onList (groupWith key)

-- | 'groupAllWith' for a list that is not empty.
groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key = onList (groupAllWith key)

-- | Keeps the first of each set of equal elements.
nub :: Eq a => NonEmpty a -> NonEmpty a
nub = onList List.nub

-- | 'nub' with a given equality.
nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same = onList (List.nubBy same)

-- | Puts a value before the first element that is not less.
insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert x = onList (List.insert x)

-- | A stable sort.
sort :: Ord a => NonEmpty a -> NonEmpty a
sort = onList List.sort

-- | 'sort' with a given comparison.
sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy order = onList (List.sortBy order)

-- | 'sort' by a key.
sortWith :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (compare `on` key)

-- | Pairs up elements.
zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

-- | Combines elements at the same position.
zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f ~(x :| xs) ~(y :| ys) = f x y :| List.zipWith f xs ys

-- | Separates pairs.
unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)
