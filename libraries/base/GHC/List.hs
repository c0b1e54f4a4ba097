-- | The list functions of the Prelude, at lists. See Note [List fusion] in "GHC.Base".
module GHC.List
  ( List, map, (++), filter, concat, concatMap, head, last, tail, init, uncons, null, length, (!!)
  , foldl, foldl', foldl1, foldl1', foldr, foldr', foldr1, scanl, scanl', scanl1, scanr, scanr1
  , iterate, iterate', repeat, replicate, cycle
  , take, drop, splitAt, takeWhile, dropWhile, span, break, reverse
  , and, or, any, all, elem, notElem, lookup, sum, product, maximum, minimum
  , zip, zip3, zipWith, zipWith3, unzip, unzip3
  , build, augment, errorEmptyList
  ) where

import GHC.Base
import GHC.Num
import GHC.Stack.Types (HasCallStack)

infixl 9 !!
infix 4 `elem`, `notElem`

-- | The error of the named function when it is given an empty list.
errorEmptyList :: HasCallStack => String -> a
{-# NOINLINE errorEmptyList #-}
errorEmptyList function = error ("Prelude." ++ function ++ ": empty list")

-- | The first element of a list that is not empty.
head :: HasCallStack => [a] -> a
{-# INLINE head #-}
head (x : _) = x
head [] = errorEmptyList "head"

-- | All but the first element of a list that is not empty.
tail :: HasCallStack => [a] -> [a]
{-# INLINE tail #-}
tail (_ : xs) = xs
tail [] = errorEmptyList "tail"

-- | The last element of a list that is not empty.
last :: HasCallStack => [a] -> a
{-# INLINE last #-}
last [] = errorEmptyList "last"
last (x : xs) = lastOf x xs

lastOf :: a -> [a] -> a
lastOf x [] = x
lastOf _ (y : ys) = lastOf y ys

-- | All but the last element of a list that is not empty.
init :: HasCallStack => [a] -> [a]
{-# INLINE init #-}
init [] = errorEmptyList "init"
init (x : xs) = initOf x xs

initOf :: a -> [a] -> [a]
initOf _ [] = []
initOf x (y : ys) = x : initOf y ys

-- | The head and the tail, if there are any.
uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

-- | Whether a list is empty.
null :: [a] -> Bool
null [] = True
null (_ : _) = False

-- | The number of elements.
length :: [a] -> Int
{-# INLINE [1] length #-}
length xs = countFrom 0 xs

countFrom :: Int -> [a] -> Int
countFrom !count [] = count
countFrom count (_ : xs) = countFrom (count + 1) xs

{-# RULES
"length/build" forall (producer :: forall b. (a -> b -> b) -> b -> b).
  length (build producer) = producer (\_ rest -> oneShot (\ !count -> rest (count + 1))) id (0 :: Int)
  #-}

-- | The element at a position, counted from zero.
(!!) :: HasCallStack => [a] -> Int -> a
{-# INLINE (!!) #-}
xs !! index
  | index < 0 = badIndex "negative index"
  | otherwise = case dropPositive index xs of
      x : _ -> x
      [] -> badIndex "index too large"

badIndex :: HasCallStack => String -> a
{-# NOINLINE badIndex #-}
badIndex problem = error ("Prelude.!!: " ++ problem)

-- | The elements that satisfy a predicate.
filter :: (a -> Bool) -> [a] -> [a]
{-# NOINLINE [1] filter #-}
filter _ [] = []
filter wanted (x : xs) = if wanted x then x : filter wanted xs else filter wanted xs

filterFB :: (a -> b -> b) -> (a -> Bool) -> a -> b -> b
{-# INLINE [0] filterFB #-}
filterFB cons wanted x rest = if wanted x then cons x rest else rest

{-# RULES
"filter" [~1] forall wanted xs. filter wanted xs = build (\cons nil -> foldr (filterFB cons wanted) nil xs)
"filter/list" [1] forall wanted. foldr (filterFB (:) wanted) [] = filter wanted
  #-}

-- | Appends a list of lists.
concat :: [[a]] -> [a]
{-# INLINE concat #-}
concat lists = build (\cons nil -> foldr (\xs rest -> foldr cons rest xs) nil lists)

-- | Maps each element to a list, and appends those.
concatMap :: (a -> [b]) -> [a] -> [b]
{-# INLINE concatMap #-}
concatMap f xs = build (\cons nil -> foldr (\x rest -> foldr cons rest (f x)) nil xs)

-- * Folds

-- | Combines the elements from the left.
foldl :: (b -> a -> b) -> b -> [a] -> b
{-# INLINE foldl #-}
foldl step start = \xs -> foldr (\x rest -> oneShot (\total -> rest (step total x))) id xs start

-- | Combines the elements from the left, and evaluates each intermediate result.
foldl' :: (b -> a -> b) -> b -> [a] -> b
{-# INLINE foldl' #-}
foldl' step start = \xs -> foldr (\x rest -> oneShot (\ !total -> rest (step total x))) id xs start

-- | 'foldl' and 'foldl'' starting from the first element.
foldl1, foldl1' :: HasCallStack => (a -> a -> a) -> [a] -> a
{-# INLINE foldl1 #-}
foldl1 step (x : xs) = foldl step x xs
foldl1 _ [] = errorEmptyList "foldl1"
{-# INLINE foldl1' #-}
foldl1' step (x : xs) = foldl' step x xs
foldl1' _ [] = errorEmptyList "foldl1'"

-- | Combines the elements from the right, and evaluates each intermediate result.
foldr' :: (a -> b -> b) -> b -> [a] -> b
foldr' step end xs = foldl' (flip step) end (reverse xs)

-- | 'foldr' starting from the last element.
foldr1 :: HasCallStack => (a -> a -> a) -> [a] -> a
{-# INLINE foldr1 #-}
foldr1 _ [] = errorEmptyList "foldr1"
foldr1 step (first : others) = go first others
  where
    go x [] = x
    go x (y : ys) = step x (go y ys)

-- | The sum and the product of the elements.
sum, product :: Num a => [a] -> a
{-# INLINE sum #-}
sum = foldl' (+) 0
{-# INLINE product #-}
product = foldl' (*) 1

-- | The greatest and the least element of a list that is not empty.
maximum, minimum :: (Ord a, HasCallStack) => [a] -> a
{-# INLINE maximum #-}
maximum [] = errorEmptyList "maximum"
maximum (x : xs) = greatest x xs
{-# INLINE minimum #-}
minimum [] = errorEmptyList "minimum"
minimum (x : xs) = least x xs

greatest, least :: Ord a => a -> [a] -> a
greatest !best [] = best
greatest best (x : xs) = greatest (max best x) xs
least !best [] = best
least best (x : xs) = least (min best x) xs

-- | Whether every element is true, and whether some element is.
and, or :: [Bool] -> Bool
{-# INLINE and #-}
and = foldr (&&) True
{-# INLINE or #-}
or = foldr (||) False

-- | Whether some element satisfies a predicate, and whether every element does.
any, all :: (a -> Bool) -> [a] -> Bool
{-# INLINE any #-}
any wanted = foldr (\x rest -> wanted x || rest) False
{-# INLINE all #-}
all wanted = foldr (\x rest -> wanted x && rest) True

-- | Whether a value occurs in a list, and whether it does not.
elem, notElem :: Eq a => a -> [a] -> Bool
{-# NOINLINE [1] elem #-}
elem _ [] = False
elem x (y : ys) = x == y || elem x ys
{-# INLINE notElem #-}
notElem x ys = not (elem x ys)

{-# RULES
"elem/build" forall x (producer :: forall b. (a -> b -> b) -> b -> b).
  elem x (build producer) = producer (\y rest -> x == y || rest) False
  #-}

-- | The value of the first pair that has a key.
lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((candidate, value) : rest) = if key == candidate then Just value else lookup key rest

-- * Scans and infinite lists

-- | The intermediate results of 'foldl', and of 'foldl''.
scanl, scanl' :: (b -> a -> b) -> b -> [a] -> [b]
{-# NOINLINE [1] scanl #-}
scanl step total list = total : case list of
  [] -> []
  x : xs -> scanl step (step total x) xs
{-# NOINLINE [1] scanl' #-}
scanl' step !total list = total : case list of
  [] -> []
  x : xs -> scanl' step (step total x) xs

scanlFB, scanlFB' :: (b -> a -> b) -> (b -> c -> c) -> a -> (b -> c) -> b -> c
{-# INLINE [0] scanlFB #-}
scanlFB step cons = \x rest -> oneShot (\total -> let next = step total x in cons next (rest next))
{-# INLINE [0] scanlFB' #-}
scanlFB' step cons = \x rest -> oneShot (\total -> let !next = step total x in cons next (rest next))

scanEnd :: c -> b -> c
{-# INLINE [0] scanEnd #-}
scanEnd nil _ = nil

{-# RULES
"scanl" [~1] forall step start xs.
  scanl step start xs = build (\cons nil -> cons start (foldr (scanlFB step cons) (scanEnd nil) xs start))
"scanl/list" [1] forall step start xs.
  foldr (scanlFB step (:)) (scanEnd []) xs start = dropPositive 1 (scanl step start xs)
"scanl'" [~1] forall step start xs. scanl' step start xs =
  build (\cons nil -> start `seq` cons start (foldr (scanlFB' step cons) (scanEnd nil) xs start))
"scanl'/list" [1] forall step start xs.
  foldr (scanlFB' step (:)) (scanEnd []) xs start = dropPositive 1 (scanl' step start xs)
  #-}

-- | The intermediate results of 'foldl1', and of 'foldr1'.
scanl1, scanr1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 step (x : xs) = scanl step x xs
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 step (x : xs) = let totals = scanr1 step xs in step x (head totals) : totals

-- | The intermediate results of 'foldr'.
scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr step end (x : xs) = let totals = scanr step end xs in step x (head totals) : totals

-- | @[x, f x, f (f x), ..]@. The strict version evaluates each element before it gives the one before.
iterate, iterate' :: (a -> a) -> a -> [a]
{-# NOINLINE [1] iterate #-}
iterate next x = x : iterate next (next x)
{-# NOINLINE [1] iterate' #-}
iterate' next x = let !y = next x in x : iterate' next y

iterateFB, iterateFB' :: (a -> b -> b) -> (a -> a) -> a -> b
{-# INLINE [0] iterateFB #-}
iterateFB cons next start = go start
  where
    go x = cons x (go (next x))
{-# INLINE [0] iterateFB' #-}
iterateFB' cons next start = go start
  where
    go x = let !y = next x in cons x (go y)

-- | One value for ever.
repeat :: a -> [a]
{-# NOINLINE [1] repeat #-}
repeat x = let xs = x : xs in xs

repeatFB :: (a -> b -> b) -> a -> b
{-# INLINE [0] repeatFB #-}
repeatFB cons x = let xs = cons x xs in xs

-- | One value a number of times.
replicate :: Int -> a -> [a]
{-# NOINLINE [1] replicate #-}
replicate count x
  | count <= 0 = []
  | count == 1 = [x]
  | otherwise = x : replicate (count - 1) x

replicateFB :: (a -> b -> b) -> b -> Int -> a -> b
{-# INLINE [0] replicateFB #-}
replicateFB cons nil count x = go count
  where
    go left = if left <= 0 then nil else cons x (go (left - 1))

{-# RULES
"iterate" [~1] forall next x. iterate next x = build (\cons _ -> iterateFB cons next x)
"iterate/list" [1] iterateFB (:) = iterate
"iterate'" [~1] forall next x. iterate' next x = build (\cons _ -> iterateFB' cons next x)
"iterate'/list" [1] iterateFB' (:) = iterate'
"repeat" [~1] forall x. repeat x = build (\cons _ -> repeatFB cons x)
"repeat/list" [1] repeatFB (:) = repeat
"replicate" [~1] forall count x. replicate count x = build (\cons nil -> replicateFB cons nil count x)
"replicate/list" [1] replicateFB (:) [] = replicate
  #-}

-- | Repeats a list that is not empty for ever.
cycle :: HasCallStack => [a] -> [a]
cycle [] = errorEmptyList "cycle"
cycle xs = let loop = xs ++ loop in loop

-- * Sublists

-- | The first so many elements, and the rest.
take, drop :: Int -> [a] -> [a]
{-# INLINE [1] take #-}
take count xs = if count > 0 then takePositive count xs else []
{-# INLINE drop #-}
drop count xs = if count > 0 then dropPositive count xs else xs

takePositive, dropPositive :: Int -> [a] -> [a]
{-# NOINLINE [1] takePositive #-}
takePositive !_ [] = []
takePositive 1 (x : _) = [x]
takePositive count (x : xs) = x : takePositive (count - 1) xs
dropPositive 0 xs = xs
dropPositive _ [] = []
dropPositive count (_ : xs) = dropPositive (count - 1) xs

takeFB :: (a -> b -> b) -> b -> a -> (Int -> b) -> Int -> b
{-# INLINE [0] takeFB #-}
takeFB cons nil x rest = oneShot (\count -> cons x (if count == 1 then nil else rest (count - 1)))

-- | Ends a fused 'take', and keeps its loop strict in the count.
takeEnd :: b -> Int -> b
{-# INLINE [0] takeEnd #-}
takeEnd nil !_ = nil

-- | The longest prefix whose elements satisfy a predicate, and the rest.
takeWhile, dropWhile :: (a -> Bool) -> [a] -> [a]
{-# NOINLINE [1] takeWhile #-}
takeWhile _ [] = []
takeWhile wanted (x : xs) = if wanted x then x : takeWhile wanted xs else []
dropWhile _ [] = []
dropWhile unwanted list@(x : xs) = if unwanted x then dropWhile unwanted xs else list

takeWhileFB :: (a -> Bool) -> (a -> b -> b) -> b -> a -> b -> b
{-# INLINE [0] takeWhileFB #-}
takeWhileFB wanted cons nil = \x rest -> if wanted x then cons x rest else nil

{-# RULES
"take" [~1] forall count xs. take count xs =
  build (\cons nil -> if count > 0 then foldr (takeFB cons nil) (takeEnd nil) xs count else nil)
"take/list" [1] forall count xs. foldr (takeFB (:) []) (takeEnd []) xs count = takePositive count xs
"takeWhile" [~1] forall wanted xs.
  takeWhile wanted xs = build (\cons nil -> foldr (takeWhileFB wanted cons nil) nil xs)
"takeWhile/list" [1] forall wanted. foldr (takeWhileFB wanted (:) []) [] = takeWhile wanted
  #-}

-- | 'take' and 'drop' together.
splitAt :: Int -> [a] -> ([a], [a])
splitAt count list = if count <= 0 then ([], list) else go count list
  where
    go :: Int -> [a] -> ([a], [a])
    go !_ [] = ([], [])
    go 1 (x : xs) = ([x], xs)
    go left (x : xs) = let (front, back) = go (left - 1) xs in (x : front, back)

-- | Splits a list before the first element that fails a predicate, or that satisfies it.
span, break :: (a -> Bool) -> [a] -> ([a], [a])
span _ [] = ([], [])
span wanted list@(x : xs)
  | wanted x = let (front, back) = span wanted xs in (x : front, back)
  | otherwise = ([], list)
break _ [] = ([], [])
break found list@(x : xs)
  | found x = ([], list)
  | otherwise = let (front, back) = break found xs in (x : front, back)

-- | The elements in the opposite order.
reverse :: [a] -> [a]
reverse list = go list []
  where
    go [] done = done
    go (x : xs) done = go xs (x : done)

-- * Zips

-- | Pairs up elements until either list ends.
zip :: [a] -> [b] -> [(a, b)]
{-# NOINLINE [1] zip #-}
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

-- | Combines elements at the same position until either list ends.
zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
{-# NOINLINE [1] zipWith #-}
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

-- | A fold over two lists at once. It fuses with a producer of the first.
foldr2 :: (a -> b -> c -> c) -> c -> [a] -> [b] -> c
{-# INLINE [0] foldr2 #-}
foldr2 step end = go
  where
    go (x : xs) (y : ys) = step x y (go xs ys)
    go _ _ = end

foldr2Step :: (a -> b -> c -> c) -> c -> a -> ([b] -> c) -> [b] -> c
{-# INLINE foldr2Step #-}
foldr2Step step end x rest = oneShot (\list -> case list of { [] -> end; y : ys -> step x y (rest ys) })

zipFB :: ((a, b) -> c -> c) -> a -> b -> c -> c
{-# INLINE [0] zipFB #-}
zipFB cons = \x y rest -> cons (x, y) rest

zipWithFB :: (c -> d -> d) -> (a -> b -> c) -> a -> b -> d -> d
{-# INLINE [0] zipWithFB #-}
zipWithFB cons f = \x y rest -> cons (f x y) rest

{-# RULES
"foldr2/build" forall step end ys (producer :: forall b. (a -> b -> b) -> b -> b).
  foldr2 step end (build producer) ys = producer (foldr2Step step end) (\_ -> end) ys
"zip" [~1] forall xs ys. zip xs ys = build (\cons nil -> foldr2 (zipFB cons) nil xs ys)
"zip/list" [1] foldr2 (zipFB (:)) [] = zip
"zipWith" [~1] forall f xs ys. zipWith f xs ys = build (\cons nil -> foldr2 (zipWithFB cons f) nil xs ys)
"zipWith/list" [1] forall f. foldr2 (zipWithFB (:) f) [] = zipWith f
  #-}

-- | 'zip' for three lists.
zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
{-# INLINE zip3 #-}
zip3 xs ys zs = zipWith3 (,,) xs ys zs

-- | 'zipWith' for three lists.
zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
{-# INLINE zipWith3 #-}
zipWith3 f first second third = build $ \cons nil ->
  let step x rest = oneShot $ \list -> oneShot $ \other -> case list of
        y : ys | z : zs <- other -> f x y z `cons` rest ys zs
        _ -> nil
   in foldr step (\_ _ -> nil) first second third

-- | Separates a list of pairs.
unzip :: [(a, b)] -> ([a], [b])
{-# INLINE unzip #-}
unzip = foldr (\(x, y) ~(xs, ys) -> (x : xs, y : ys)) ([], [])

-- | Separates a list of triples.
unzip3 :: [(a, b, c)] -> ([a], [b], [c])
{-# INLINE unzip3 #-}
unzip3 = foldr (\(x, y, z) ~(xs, ys, zs) -> (x : xs, y : ys, z : zs)) ([], [], [])
