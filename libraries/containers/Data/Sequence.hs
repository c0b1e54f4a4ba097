{-# LANGUAGE UnboxedTuples #-}

-- | Finite sequences. Work at the ends takes constant time on average, and joining, splitting and
-- indexing take logarithmic time. A name that ends in @L@ or @R@ says which end it starts from.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), empty, singleton, (<|), (|>), (><), fromList, fromFunction, fromArray
  , replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr, unfoldl
  , null, length, ViewL (..), viewl, ViewR (..), viewr, scanl, scanl1, scanr, scanr1, tails, inits, chunksOf
  , takeWhileL, takeWhileR, dropWhileL, dropWhileR, spanl, spanr, breakl, breakr, partition, filter
  , sort, sortBy, sortOn, unstableSort, unstableSortBy, unstableSortOn
  , lookup, (!?), index, adjust, adjust', update, take, drop, insertAt, deleteAt, splitAt
  , elemIndexL, elemIndicesL, elemIndexR, elemIndicesR, findIndexL, findIndicesL, findIndexR, findIndicesR
  , foldMapWithIndex, foldlWithIndex, foldrWithIndex, mapWithIndex, traverseWithIndex, reverse, intersperse
  , zip, zipWith, zip3, zipWith3, zip4, zipWith4, unzip, unzipWith
  ) where

import Data.Foldable (fold, foldl', toList)
import Data.Functor.Identity
import Data.List qualified as List
import Data.Maybe (listToMaybe)
import Data.Semigroup (stimesMonoid)
import Data.Sequence.Edit
import Data.Sequence.FingerTree
import Data.Sequence.Type
import Data.Traversable (mapAccumL, mapAccumR)
import Data.Tuple (swap)
import GHC.Arr (Array, Ix, numElements, unsafeAt)
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt, take
  , unzip, zip, zip3, zipWith, zipWith3
  )

infixl 9 !?

-- * Building

-- | So many results of a function of the position.
fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction count f
  | count < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = mapWithIndex (\i _ -> f i) (replicate count ())

-- | The elements of an array.
fromArray :: Ix i => Array i a -> Seq a
fromArray array = fromFunction (numElements array) (unsafeAt array)

-- | One value so many times, in logarithmic time and space.
replicate :: Int -> a -> Seq a
replicate count x
  | count < 0 = error "replicate takes a nonnegative integer argument"
  | otherwise = runIdentity (replicateA count (Identity x))

-- | The results of running an action so many times.
replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA count action
  | count < 0 = error "replicateA takes a nonnegative integer argument"
  | otherwise = Seq <$> replicateTree count 1 (Elem <$> action)
replicateM = replicateA

-- | The first so many elements of a sequence repeated.
cycleTaking :: Int -> Seq a -> Seq a
cycleTaking count xs
  | count <= 0 = empty
  | null xs = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = let (whole, part) = quotRem count (length xs) in stimesMonoid whole xs >< take part xs

-- | So many of @x@, @f x@, @f (f x)@ and so on.
iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN count next x
  | count < 0 = error "iterateN takes a nonnegative integer argument"
  | otherwise = fromList (List.take count (iterate next x))

-- | Builds a sequence from its front.
unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr step = fromList . List.unfoldr step

-- | Builds a sequence from its back.
unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl step = foldl' (flip (<|)) empty . List.unfoldr (fmap swap . step)

-- * Scans and parts

-- | The intermediate results of a fold from the left.
scanl :: (a -> b -> a) -> a -> Seq b -> Seq a
scanl step start xs = start <| snd (mapAccumL (\total x -> let next = step total x in (next, next)) start xs)

-- | The intermediate results of a fold from the right.
scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr step end xs = snd (mapAccumR (\total x -> let next = step x total in (next, next)) end xs) |> end

-- | 'scanl' and 'scanr' starting from an element.
scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 step (x :<| xs) = scanl step x xs
scanl1 _ Empty = error "scanl1 takes a nonempty sequence as an argument"
scanr1 step (xs :|> x) = scanr step x xs
scanr1 _ Empty = error "scanr1 takes a nonempty sequence as an argument"

-- | The suffixes from the longest, and the prefixes from the shortest.
tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (length xs + 1) (`drop` xs)
inits xs = fromFunction (length xs + 1) (`take` xs)

-- | Pieces of a length; the last may be shorter.
chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf width xs
  | null xs = empty
  | width <= 0 = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt width rest)) xs

-- | The run of elements at one end that satisfy a predicate, or the rest; and all that satisfy it.
takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL wanted = fst . spanl wanted
takeWhileR wanted = fst . spanr wanted
dropWhileL unwanted = snd . spanl unwanted
dropWhileR unwanted = snd . spanr unwanted
filter wanted = foldl' (\kept x -> if wanted x then kept |> x else kept) empty

-- | The run at one end that satisfies a predicate, or fails it, and the rest; and a division of all elements.
spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl wanted = breakl (not . wanted)
spanr wanted = breakr (not . wanted)
breakl found xs = maybe (xs, empty) (`splitAt` xs) (findIndexL found xs)
breakr found xs = maybe (xs, empty) (\i -> swap (splitAt (i + 1) xs)) (findIndexR found xs)
partition wanted = foldl' (\(!yes, !no) x -> if wanted x then (yes |> x, no) else (yes, no |> x)) (empty, empty)

-- | Sorts. The unstable versions are stable too.
sort, unstableSort :: Ord a => Seq a -> Seq a
sort = fromList . List.sort . toList
unstableSort = sort

-- | Sorts with a given comparison.
sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy order = fromList . List.sortBy order . toList
unstableSortBy = sortBy

-- | Sorts by a key.
sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn key = fromList . List.sortOn key . toList
unstableSortOn = sortOn

-- * Positions

holds :: Seq a -> Int -> Bool
{-# INLINE holds #-}
holds xs i = (fromIntegral i :: Word) < fromIntegral (length xs)

-- | The element at a position, if there is one.
lookup :: Int -> Seq a -> Maybe a
{-# INLINE lookup #-}
lookup i xs@(Seq tree) = if xs `holds` i then case lookupTree i tree of Place _ (Elem x) -> Just x else Nothing

-- | 'lookup' with its arguments swapped.
(!?) :: Seq a -> Int -> Maybe a
(!?) = flip lookup

-- | The element at a position, which must be in range.
index :: Seq a -> Int -> a
index xs i = case lookup i xs of
  Just x -> x
  Nothing -> error ("index out of bounds in call to: Data.Sequence.index " ++ show i)

change :: (a -> (# a #)) -> Int -> Seq a -> Seq a
{-# INLINE change #-}
change f i xs@(Seq tree)
  | xs `holds` i = Seq (adjustTree (\_ (Elem x) -> case f x of (# y #) -> (# Elem y #)) i tree)
  | otherwise = xs

-- | Applies a function to any element at a position, lazily or at once.
adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = change (\x -> (# f x #))
adjust' f = change (\x -> let !y = f x in (# y #))

-- | Replaces any element at a position, or puts one in before that position.
update, insertAt :: Int -> a -> Seq a -> Seq a
update i x = change (\_ -> (# x #)) i
insertAt i x xs@(Seq tree)
  | i <= 0 = x <| xs
  | i >= length xs = xs |> x
  | otherwise = Seq (insertElem i x tree)

-- | Keeps the first so many elements; drops them; removes any element at a position.
take, drop, deleteAt :: Int -> Seq a -> Seq a
take count = fst . splitAt count
drop count = snd . splitAt count
deleteAt i xs@(Seq tree)
  | xs `holds` i = Seq (deleteElem i tree)
  | otherwise = xs

-- | 'take' and 'drop' together.
splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt count xs@(Seq tree)
  | count <= 0 = (empty, xs)
  | count >= length xs = (xs, empty)
  | otherwise = case splitTree count tree of Split front x back -> (Seq front, Seq (cons x back))

-- | The nearest position of a value.
elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)
elemIndexR x = findIndexR (x ==)

-- | The positions of a value.
elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL x = findIndicesL (x ==)
elemIndicesR x = findIndicesR (x ==)

-- | The nearest position of an element that satisfies a predicate.
findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL wanted = listToMaybe . findIndicesL wanted
findIndexR wanted = listToMaybe . findIndicesR wanted

-- | The positions of the elements that satisfy a predicate.
findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL wanted = foldrWithIndex (\i x rest -> if wanted x then i : rest else rest) []
findIndicesR wanted = foldlWithIndex (\rest i x -> if wanted x then i : rest else rest) []

-- * Whole sequences

-- | 'foldMap' with positions.
foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = fold . mapWithIndex f

-- | 'foldl' with positions.
foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex step start xs = foldl (\earlier x !i -> step (earlier (i - 1)) i x) (const start) xs (length xs - 1)

-- | 'foldr' with positions.
foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex step end xs = foldr (\x later !i -> step i x (later (i + 1))) (const end) xs 0

-- | 'fmap' with positions.
mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f (Seq tree) = Seq (mapIndexed (\i (Elem x) -> Elem (f i x)) 0 tree)

-- | 'traverse' with positions.
traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

-- | The elements in the opposite order.
reverse :: Seq a -> Seq a
reverse (Seq tree) = Seq (reverseTree id tree)

-- | Puts a separator between the elements.
intersperse :: a -> Seq a -> Seq a
intersperse separator = fromList . List.intersperse separator . toList

-- | Pairs up elements until either sequence ends.
zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

-- | 'zip' for three sequences.
zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

-- | 'zipWith' for three sequences.
zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f xs ys zs = fromList (List.zipWith3 f (toList xs) (toList ys) (toList zs))

-- | 'zip' for four sequences.
zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

-- | 'zipWith' for four sequences.
zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f ws xs ys zs = fromList (List.zipWith4 f (toList ws) (toList xs) (toList ys) (toList zs))

-- | Separates a sequence of pairs.
unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip = unzipWith id
