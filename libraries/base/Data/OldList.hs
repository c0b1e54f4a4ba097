-- | List functions beyond the Prelude's, at lists and not at any @Foldable@.
module Data.OldList
  ( module GHC.List, lines, words, unlines, unwords, singleton
  , intersperse, intercalate, transpose, subsequences, permutations, unfoldr, mapAccumL, mapAccumR
  , dropWhileEnd, stripPrefix, group, groupBy, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf
  , find, partition, elemIndex, elemIndices, findIndex, findIndices
  , nub, nubBy, delete, deleteBy, (\\), deleteFirstsBy, union, unionBy, intersect, intersectBy
  , sort, sortBy, sortOn, insert, insertBy, maximumBy, minimumBy
  , genericLength, genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  , zip4, zip5, zip6, zip7, zipWith4, zipWith5, zipWith6, zipWith7, unzip4, unzip5, unzip6, unzip7
  ) where

import Data.Maybe
import Data.String
import GHC.Base
import GHC.List
import GHC.Num
import GHC.Real

infix 5 \\

-- | The list of one element.
singleton :: a -> [a]
singleton x = [x]

-- | Puts a separator between the elements.
intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : others) = first : go others
  where
    go [] = []
    go (x : xs) = separator : x : go xs

-- | Appends lists with a separator between them.
intercalate :: [a] -> [[a]] -> [a]
intercalate separator lists = concat (intersperse separator lists)

-- | Exchanges rows and columns. Short rows are skipped.
transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose ((x : xs) : rows) = (x : heads) : transpose (xs : rests)
  where
    (heads, rests) = unzip [(y, ys) | y : ys <- rows]

-- | Every way to leave out elements. It works on infinite lists.
subsequences :: [a] -> [[a]]
subsequences list = [] : nonEmpty list
  where
    nonEmpty [] = []
    nonEmpty (x : xs) = [x] : foldr (\ys rest -> ys : (x : ys) : rest) [] (nonEmpty xs)

-- | Every order of the elements. The first @n!@ results rearrange only the first @n@ elements, so
-- it works on infinite lists.
permutations :: [a] -> [[a]]
permutations list = list : moving list []
  where
    -- The results in which x is the last element to have moved.
    moving [] _ = []
    moving (x : fixed) earlier = foldr (place id) (moving fixed (x : earlier)) (permutations earlier)
      where
        place _ [] rest = rest
        place before order@(y : ys) rest = before (x : order ++ fixed) : place (before . (y :)) ys rest

-- | Builds a list from a seed.
unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
{-# INLINE unfoldr #-}
unfoldr step start = build $ \cons nil ->
  let go seed = case step seed of
        Just (x, next) -> x `cons` go next
        Nothing -> nil
   in go start

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> a -> (s, b)) -> s -> [a] -> (s, [b])
mapAccumL _ s [] = (s, [])
mapAccumL step s (x : xs) = let (s1, y) = step s x; (s2, ys) = mapAccumL step s1 xs in (s2, y : ys)
mapAccumR _ s [] = (s, [])
mapAccumR step s (x : xs) = let (s1, ys) = mapAccumR step s xs; (s2, y) = step s1 x in (s2, y : ys)

-- * Sublists

-- | Drops the longest suffix whose elements satisfy a predicate.
dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd unwanted = foldr (\x rest -> if unwanted x && null rest then [] else x : rest) []

-- | The second list without the first, if it starts with that.
stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] ys = Just ys
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

-- | Splits a list into runs of equal elements.
group :: Eq a => [a] -> [[a]]
group = groupBy (==)

-- | Splits a list into runs whose elements are related to the first of the run.
groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : xs) = let (run, rest) = span (same x) xs in (x : run) : groupBy same rest

-- | The prefixes from the shortest, and the suffixes from the longest.
inits, tails :: [a] -> [[a]]
inits list = go 0 list
  where
    go !size rest = take size list : if null rest then [] else go (size + 1) (drop 1 rest)
{-# INLINE tails #-}
tails list = build $ \cons nil ->
  let go xs = xs `cons` case xs of { [] -> nil; _ : rest -> go rest } in go list

-- | Whether the first list occurs in the second: at its start, at its end, anywhere, or with gaps.
isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf (x : xs) (y : ys) = x == y && isPrefixOf xs ys
isPrefixOf _ [] = False
isSuffixOf suffix list = lead suffix list
  where
    lead (_ : xs) (_ : ahead) = lead xs ahead
    lead (_ : _) [] = False
    lead [] ahead = suffix == follow ahead list
    follow (_ : ahead) (_ : behind) = follow ahead behind
    follow _ behind = behind
isInfixOf part list = any (isPrefixOf part) (tails list)
isSubsequenceOf [] _ = True
isSubsequenceOf wanted@(x : xs) (y : ys) = isSubsequenceOf (if x == y then xs else wanted) ys
isSubsequenceOf _ [] = False

-- * Searching

-- | The first element that satisfies a predicate.
find :: (a -> Bool) -> [a] -> Maybe a
find wanted = listToMaybe . filter wanted

-- | The elements that satisfy a predicate, and the others.
partition :: (a -> Bool) -> [a] -> ([a], [a])
{-# INLINE partition #-}
partition wanted = foldr (\x ~(yes, no) -> if wanted x then (x : yes, no) else (yes, x : no)) ([], [])

-- | The first position of a value.
elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x list = findIndex (x ==) list

-- | The positions of a value.
elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x list = findIndices (x ==) list

-- | The position of the first element that satisfies a predicate.
findIndex :: (a -> Bool) -> [a] -> Maybe Int
{-# INLINE findIndex #-}
findIndex wanted list = listToMaybe (findIndices wanted list)

-- | The positions of the elements that satisfy a predicate.
findIndices :: (a -> Bool) -> [a] -> [Int]
{-# INLINE findIndices #-}
findIndices wanted list = build $ \cons nil ->
  let step x rest = oneShot (\ !i -> if wanted x then i `cons` rest (i + 1) else rest (i + 1))
   in foldr step (\ !_ -> nil) list 0

-- * Lists as sets

-- | Keeps the first of each set of equal elements.
nub :: Eq a => [a] -> [a]
nub list = nubBy (==) list

-- | 'nub' with a given equality.
nubBy :: (a -> a -> Bool) -> [a] -> [a]
{-# INLINE nubBy #-}
nubBy same = go []
  where
    go _ [] = []
    go seen (x : xs) = if any (`same` x) seen then go seen xs else x : go (x : seen) xs

-- | Removes the first occurrence of a value.
delete :: Eq a => a -> [a] -> [a]
delete _ [] = []
delete x (y : ys) = if x == y then ys else y : delete x ys

-- | 'delete' with a given equality.
deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same x (y : ys) = if same x y then ys else y : deleteBy same x ys

-- | Difference, union and intersection. Duplicates in the first list are kept.
(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
(\\) = foldl (flip delete)
union = unionBy (==)
intersect = intersectBy (==)

-- | '\\', 'union' and 'intersect' with a given equality.
deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same = foldl (flip (deleteBy same))
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs
intersectBy _ [] _ = []
intersectBy _ _ [] = []
intersectBy same xs ys = filter (\x -> any (same x) ys) xs

-- * Ordered lists

-- | A stable merge sort. It is lazy, and takes linear time on a list that is in order or reversed.
sort :: Ord a => [a] -> [a]
sort list = mergeSort (\x y -> compare x y == GT) list

-- | 'sort' with a given comparison.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeSort (\x y -> order x y == GT) list

-- | 'sort' by a key, which is computed once for each element.
sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key list = map (\(_, x) -> x) (mergeSort after (map (\x -> let !k = key x in (k, x)) list))
  where
    after (a, _) (b, _) = compare a b == GT

-- | Inlined, so that each specialisation of 'sort' compares without a call.
mergeSort :: (a -> a -> Bool) -> [a] -> [a]
{-# INLINE mergeSort #-}
mergeSort after = mergeAll . runs
  where
    runs (x : y : rest) = if x `after` y then falling y [x] rest else rising y [x] rest
    runs short = [short]
    falling x reversed (y : rest) | x `after` y = falling y (x : reversed) rest
    falling x reversed rest = (x : reversed) : runs rest
    rising x reversed (y : rest) | not (x `after` y) = rising y (x : reversed) rest
    rising x reversed rest = let !run = foldl' (flip (:)) [x] reversed in run : runs rest
    mergeAll [sorted] = sorted
    mergeAll several = mergeAll (mergePairs several)
    mergePairs (xs : ys : rest) = let !merged = merge xs ys in merged : mergePairs rest
    mergePairs short = short
    merge left@(x : xs) right@(y : ys) = if x `after` y then y : merge left ys else x : merge xs right
    merge [] right = right
    merge left [] = left

-- | Puts a value before the first element that is not less.
insert :: Ord a => a -> [a] -> [a]
insert = insertBy compare

-- | 'insert' with a given comparison.
insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order x (y : ys) | GT <- order x y = y : insertBy order x ys
insertBy _ x ys = x : ys

-- | The last of the greatest elements, and the first of the least, by a comparison.
maximumBy, minimumBy :: (a -> a -> Ordering) -> [a] -> a
maximumBy _ [] = errorWithoutStackTrace "List.maximumBy: empty list"
maximumBy order (first : others) = foldl' (\x y -> if order x y == GT then x else y) first others
minimumBy _ [] = errorWithoutStackTrace "List.minimumBy: empty list"
minimumBy order (first : others) = foldl' (\x y -> if order x y == GT then y else x) first others

-- * Counts of any type

-- | 'length', which is lazy if the numbers are.
genericLength :: Num i => [a] -> i
{-# NOINLINE [1] genericLength #-}
genericLength [] = 0
genericLength (_ : xs) = 1 + genericLength xs

{-# RULES
"genericLength/Int" genericLength = length
"genericLength/Integer" genericLength = \xs -> toInteger (length xs)
  #-}

-- | 'take' and 'drop'.
genericTake, genericDrop :: Integral i => i -> [a] -> [a]
genericTake count list | count > 0, x : xs <- list = x : genericTake (count - 1) xs
genericTake _ _ = []
genericDrop count list | count > 0, _ : xs <- list = genericDrop (count - 1) xs
genericDrop _ list = list

-- | 'splitAt'.
genericSplitAt :: Integral i => i -> [a] -> ([a], [a])
genericSplitAt count list
  | count > 0, x : xs <- list = let (front, back) = genericSplitAt (count - 1) xs in (x : front, back)
  | otherwise = ([], list)

-- | '!!'.
genericIndex :: Integral i => [a] -> i -> a
genericIndex [] _ = errorWithoutStackTrace "List.genericIndex: index too large."
genericIndex (x : xs) index = case compare index 0 of
  EQ -> x
  GT -> genericIndex xs (index - 1)
  LT -> errorWithoutStackTrace "List.genericIndex: negative argument."

-- | 'replicate'.
genericReplicate :: Integral i => i -> a -> [a]
genericReplicate count x = genericTake count (repeat x)

-- * Many lists at once

-- | 'zip' for four lists.
zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

-- | 'zipWith' for four lists.
zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 combine as bs cs = zipWith id (zipWith3 combine as bs cs)

-- | 'unzip' for four lists.
unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 = foldr add ([], [], [], [])
  where
    add (a, b, c, d) ~(as, bs, cs, ds) =
      (a : as, b : bs, c : cs, d : ds)

-- | 'zip' for five lists.
zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

-- | 'zipWith' for five lists.
zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 combine as bs cs ds = zipWith id (zipWith4 combine as bs cs ds)

-- | 'unzip' for five lists.
unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 = foldr add ([], [], [], [], [])
  where
    add (a, b, c, d, e) ~(as, bs, cs, ds, es) =
      (a : as, b : bs, c : cs, d : ds, e : es)

-- | 'zip' for six lists.
zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

-- | 'zipWith' for six lists.
zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 combine as bs cs ds es = zipWith id (zipWith5 combine as bs cs ds es)

-- | 'unzip' for six lists.
unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 = foldr add ([], [], [], [], [], [])
  where
    add (a, b, c, d, e, f) ~(as, bs, cs, ds, es, fs) =
      (a : as, b : bs, c : cs, d : ds, e : es, f : fs)

-- | 'zip' for seven lists.
zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

-- | 'zipWith' for seven lists.
zipWith7 :: (a -> b -> c -> d -> e -> f -> g -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 combine as bs cs ds es fs = zipWith id (zipWith6 combine as bs cs ds es fs)

-- | 'unzip' for seven lists.
unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 = foldr add ([], [], [], [], [], [], [])
  where
    add (a, b, c, d, e, f, g) ~(as, bs, cs, ds, es, fs, gs) =
      (a : as, b : bs, c : cs, d : ds, e : es, f : fs, g : gs)
