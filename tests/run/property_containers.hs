{-# LANGUAGE RecordWildCards #-}

-- Maps, sets and sequences against list models on seeded random cases. Each resulting map and set must also be well formed.
import Data.Bits
import Data.Foldable (toList)
import Data.IntMap.Lazy qualified as IL
import Data.IntMap.Strict qualified as I
import Data.IntSet qualified as IS
import Data.List
import Data.Map.Lazy qualified as ML
import Data.Map.Strict qualified as M
import Data.Maybe
import Data.Sequence qualified as Q
import Data.Set qualified as S

-- | What a result looks like to a list model. A broken invariant equals no model.
data View = Atom Int | Items [View] | Broken String deriving (Eq, Show)

class Viewable a where view :: a -> View
instance Viewable Int where view = Atom
instance Viewable Bool where view = Atom . fromEnum
instance Viewable Ordering where view = Atom . fromEnum
instance Viewable a => Viewable [a] where view = Items . map view
instance Viewable a => Viewable (Maybe a) where view = view . maybeToList
instance (Viewable a, Viewable b) => Viewable (a, b) where view (a, b) = Items [view a, view b]
instance Viewable a => Viewable (Q.Seq a) where
  view q = if length q == length (toList q) then view (toList q) else Broken "size"
instance Viewable a => Viewable (M.Map Int a) where
  view m = if M.valid m then view (M.toList m) else Broken "Map"
instance Viewable (S.Set Int) where
  view s = if S.valid s then view (S.toList s) else Broken "Set"

-- The keys of a trie fix its shape, and equality compares shapes.
instance Viewable (I.IntMap Int) where
  view m = if m == I.fromDistinctAscList (I.toList m) then view (I.toList m) else Broken "IntMap"
instance Viewable IS.IntSet where
  view s = if s == IS.fromDistinctAscList (IS.toList s) then view (IS.toList s) else Broken "IntSet"

-- | A name, what the model gives, and what each implementation gives.
data Property = Property String View [View]

is :: Viewable a => String -> a -> Property
is name model = Property name (view model) []

(?) :: Viewable a => Property -> a -> Property
Property name model results ? result = Property name model (results ++ [view result])

infixl 1 `is`, ?

randoms :: Int -> [Int]
randoms = map (`shiftR` 33) . drop 2 . iterate (\x -> (x * 6364136223846793005 + 1442695040888963407) .&. maxBound)

pick :: [a] -> Int -> a
pick choices r = choices !! (r `mod` length choices)

-- | A list of random length, for which the first number is spent.
listOf :: [Int] -> (Int -> a) -> [Int] -> [a]
listOf sizes item rs = map item (take (pick sizes (head rs)) (tail rs))

main :: IO ()
main = mapM_ report (foldl' step [(name, Nothing) | Property name _ _ <- properties (generate 0)] [1 .. count])
  where
    count = 500
    step verdicts seed = let next = zipWith (judge sample) verdicts (properties sample); sample = generate seed in foldr seq next next
    judge sample (name, Nothing) (Property _ model results)
      | any (/= model) results = (name, Just (show sample ++ " gives " ++ show results ++ ", not " ++ show model))
    judge _ verdict _ = verdict
    report (name, failure) = putStrLn (name ++ ": " ++ fromMaybe ("ok (" ++ show count ++ " cases)") failure)

data Case = Case {xs :: [Int], ys :: [Int], k :: Int, n :: Int} deriving (Show)

-- Keys are dense, or straddle the leaves of an IntSet, or differ in the highest bits.
generate :: Int -> Case
generate seed = Case (keys 1) (keys 2) (key (stream 3 !! 1)) (head (stream 3) `mod` 14 - 1)
  where
    stream part = randoms (seed * 4 + part)
    keys = listOf [0, 1, 2, 3, 5, 8, 13, 30] key . stream
    key = pick [\r -> r `mod` 24 - 12, \r -> r `mod` 30 * 9 - 130, \r -> rotateR (r `mod` 32 - 16) 2] seed

properties :: Case -> [Property]
properties sample = mapProperties sample ++ setProperties sample ++ sequenceProperties sample

-- | The model of a map: sorted by key, with later values combined into earlier ones.
collect :: (a -> a -> a) -> [(Int, a)] -> [(Int, a)]
collect f = map (foldl1 (\(key, old) (_, new) -> (key, f new old))) . groupBy (\a b -> fst a == fst b) . sortOn fst

mapProperties :: Case -> [Property]
mapProperties Case {..} =
  [ "Map fromList" `is` as ? M.fromList entries ? ML.fromList entries ? I.fromList entries ? IL.fromList entries
  , "Map fromListWith" `is` collect (-) entries
      ? M.fromListWith (-) entries ? ML.fromListWith (-) entries ? I.fromListWith (-) entries ? IL.fromListWith (-) entries
  , "Map fromAscListWith" `is` collect (-) entries
      ? M.fromAscListWith (-) (sortOn fst entries)
      ? ML.fromAscListWith (-) (sortOn fst entries)
      ? I.fromAscListWith (-) (sortOn fst entries)
      ? IL.fromAscListWith (-) (sortOn fst entries)
  , "Map lookup" `is` lookup k as ? M.lookup k m ? I.lookup k i
  , "Map lookupLT" `is` find ((< k) . fst) (reverse as) ? M.lookupLT k m ? I.lookupLT k i
  , "Map lookupGE" `is` find ((>= k) . fst) as ? M.lookupGE k m ? I.lookupGE k i
  , "Map insertWith" `is` collect (-) (as ++ [(k, n)])
      ? M.insertWith (-) k n m ? ML.insertWith (-) k n m ? I.insertWith (-) k n i ? IL.insertWith (-) k n i
  , "Map delete" `is` others ? M.delete k m ? I.delete k i
  , "Map update" `is` sort (others ++ [(k, y) | Just y <- [lookup k as >>= halve]])
      ? M.update halve k m ? ML.update halve k m ? I.update halve k i ? IL.update halve k i
  , "Map alter" `is` sort (others ++ [(k, y) | Just y <- [toggle (lookup k as)]])
      ? M.alter toggle k m ? ML.alter toggle k m ? I.alter toggle k i ? IL.alter toggle k i
  , "Map unionWith" `is` collect (-) (bs ++ as)
      ? M.unionWith (-) m m2 ? ML.unionWith (-) m m2 ? I.unionWith (-) i i2 ? IL.unionWith (-) i i2
  , "Map intersectionWith" `is` [(key, x - y) | (key, x) <- as, Just y <- [lookup key bs]]
      ? M.intersectionWith (-) m m2 ? ML.intersectionWith (-) m m2 ? I.intersectionWith (-) i i2 ? IL.intersectionWith (-) i i2
  , "Map differenceWith" `is` [(key, z) | (key, x) <- as, Just z <- [maybe (Just x) (gap x) (lookup key bs)]]
      ? M.differenceWith gap m m2 ? ML.differenceWith gap m m2 ? I.differenceWith gap i i2 ? IL.differenceWith gap i i2
  , "Map restrictKeys" `is` filter ((`elem` ys) . fst) as ? M.restrictKeys m (S.fromList ys) ? I.restrictKeys i (IS.fromList ys)
  , "Map withoutKeys" `is` filter ((`notElem` ys) . fst) as ? M.withoutKeys m (S.fromList ys) ? I.withoutKeys i (IS.fromList ys)
  , "Map mapMaybe" `is` [(key, y) | (key, x) <- as, Just y <- [halve x]]
      ? M.mapMaybe halve m ? ML.mapMaybe halve m ? I.mapMaybe halve i ? IL.mapMaybe halve i
  , "Map mapKeysWith" `is` collect (-) [(key `rem` 5, x) | (key, x) <- as]
      ? M.mapKeysWith (-) (`rem` 5) m ? ML.mapKeysWith (-) (`rem` 5) m ? I.mapKeysWith (-) (`rem` 5) i ? IL.mapKeysWith (-) (`rem` 5) i
  , "Map mapAccum" `is` fmap (zip (map fst as)) (mapAccumL tally n (map snd as))
      ? M.mapAccum tally n m ? ML.mapAccum tally n m ? I.mapAccum tally n i ? IL.mapAccum tally n i
  , "Map partition" `is` partition (even . snd) as ? M.partition even m ? I.partition even i
  , "Map split" `is` span ((< k) . fst) others ? M.split k m ? I.split k i
  , "Map minViewWithKey" `is` uncons as ? M.minViewWithKey m ? I.minViewWithKey i
  , "Map toDescList" `is` reverse as ? M.toDescList m ? I.toDescList i
  , "Map compare" `is` compare as bs ? compare m m2 ? compare i i2
  , "Map splitAt" `is` splitAt n as ? M.splitAt n m
  ]
  where
    entries = zip xs [0 :: Int ..]
    entries2 = zip ys [7 :: Int, 10 ..]
    (as, m, i) = (collect const entries, M.fromList entries, I.fromList entries)
    (bs, m2, i2) = (collect const entries2, M.fromList entries2, I.fromList entries2)
    others = filter ((/= k) . fst) as
    halve x = if even x then Just (x `div` 2) else Nothing
    toggle = maybe (Just n) halve
    gap x y = halve (x - y)
    tally total x = (total * 3 + x, total)

setProperties :: Case -> [Property]
setProperties Case {..} =
  [ "Set insert" `is` ordered (k : as) ? S.insert k s ? IS.insert k t
  , "Set delete" `is` as \\ ys ? foldr S.delete s ys ? foldr IS.delete t ys
  , "Set member" `is` map (`elem` as) ys ? map (`S.member` s) ys ? map (`IS.member` t) ys
  , "Set lookupLE" `is` find (<= k) (reverse as) ? S.lookupLE k s ? IS.lookupLE k t
  , "Set lookupGT" `is` find (> k) as ? S.lookupGT k s ? IS.lookupGT k t
  , "Set union" `is` ordered (as ++ bs) ? S.union s s2 ? IS.union t t2
  , "Set intersection" `is` intersect as bs ? S.intersection s s2 ? IS.intersection t t2
  , "Set difference" `is` as \\ bs ? S.difference s s2 ? IS.difference t t2
  , "Set isSubsetOf" `is` all (`elem` bs) as ? S.isSubsetOf s s2 ? IS.isSubsetOf t t2
  , "Set disjoint" `is` null (intersect as bs) ? S.disjoint s s2 ? IS.disjoint t t2
  , "Set map" `is` ordered (map (`quot` (-3)) as) ? S.map (`quot` (-3)) s ? IS.map (`quot` (-3)) t
  , "Set partition" `is` partition even as ? S.partition even s ? IS.partition even t
  , "Set split" `is` span (< k) (delete k as) ? S.split k s ? IS.split k t
  , "Set maxView" `is` fmap (fmap reverse) (uncons (reverse as)) ? S.maxView s ? IS.maxView t
  , "Set size" `is` length as ? S.size s ? IS.size t
  , "Set lookupIndex" `is` elemIndex k as ? S.lookupIndex k s
  ]
  where
    ordered = map head . group . sort
    (as, s, t) = (ordered xs, S.fromList xs, IS.fromList xs)
    (bs, s2, t2) = (ordered ys, S.fromList ys, IS.fromList ys)

sequenceProperties :: Case -> [Property]
sequenceProperties Case {..} =
  [ "Seq append" `is` zs ++ zs ? q <> q
  , "Seq lookup" `is` lookup n (zip [0 ..] zs) ? Q.lookup n q
  , "Seq splitAt" `is` splitAt n zs ? Q.splitAt n q
  , "Seq insertAt" `is` take n zs ++ k : drop n zs ? Q.insertAt n k q
  , "Seq deleteAt" `is` [z | (index, z) <- zip [0 ..] zs, index /= n] ? Q.deleteAt n q
  , "Seq update" `is` [if index == n then k else z | (index, z) <- zip [0 ..] zs] ? Q.update n k q ? Q.adjust' (const k) n q
  , "Seq reverse" `is` reverse zs ? Q.reverse q
  , "Seq sortOn" `is` sortOn (`mod` 3) zs ? Q.sortOn (`mod` 3) q
  , "Seq partition" `is` partition even zs ? Q.partition even q
  , "Seq spanl" `is` span (/= k) zs ? Q.spanl (/= k) q
  , "Seq scanr" `is` scanr (-) k zs ? Q.scanr (-) k q
  , "Seq zipWith" `is` zipWith (-) zs ys ? Q.zipWith (-) q (Q.fromList ys)
  , "Seq intersperse" `is` intersperse k zs ? Q.intersperse k q
  , "Seq mapWithIndex" `is` zipWith (-) [0 ..] zs ? Q.mapWithIndex (-) q
  ]
  where
    zs = xs ++ ys
    q = foldr (Q.<|) Q.empty xs <> foldl' (Q.|>) Q.empty ys
