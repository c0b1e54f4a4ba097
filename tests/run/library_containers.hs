-- Seeded random checks of the containers against lists. Each line says whether they agreed, and digests
-- results that depend on more than a list model fixes.
import Control.Exception
import Data.Bits
import Data.Containers.ListUtils
import Data.Foldable (foldl', toList)
import Data.Function (on)
import Data.Graph
import Data.IntMap.Merge.Strict qualified as IM
import Data.IntMap.Strict qualified as IM
import Data.IntSet qualified as IS
import Data.List qualified as List
import Data.Map.Lazy qualified as Lazy
import Data.Map.Merge.Strict qualified as M
import Data.Map.Strict qualified as M
import Data.Sequence qualified as Q
import Data.Set qualified as S
import Data.Tree

samples :: [[Int]]
samples = [take count (map narrow (iterate next (seed + count))) | seed <- [1, 2], count <- [0, 1, 2, 5, 17, 90], narrow <- narrowings]
  where
    next x = x * 6364136223846793005 + 1442695040888963407
    narrowings = [(`shiftR` 59), (`shiftR` 54), (\x -> rotateR (shiftR x 61) 2)]

pairs :: [([Int], [Int])]
pairs = [(xs, ys) | xs <- samples, ys <- samples]

digest :: Show a => String -> [a] -> IO ()
digest name results = putStrLn (name ++ " " ++ show (foldl' (\total c -> total * 31 + fromEnum c) 0 (show results)))

holds :: String -> [Bool] -> IO ()
holds name results = putStrLn (name ++ " " ++ show (and results))

main :: IO ()
main = do
  let sorted = List.nub . List.sort
      models = [(++), List.intersect, \xs ys -> filter (`notElem` ys) xs]
      entries xs = zip xs [0 :: Int ..]
      probes = [minBound, -9, -1, 0, 3, 64, maxBound]
      decide k x = if even (k + x) then Just (x + 1) else Nothing
      logged k x = ([k], x)
  holds "Set" [S.valid r && S.toList r == sorted (model xs ys) | (xs, ys) <- pairs, (f, model) <- zip [S.union, S.intersection, S.difference] models, let r = (f `on` S.fromList) xs ys]
  holds "IntSet" [(f `on` IS.fromList) xs ys == IS.fromAscList (List.sort (model xs ys)) | (xs, ys) <- pairs, (f, model) <- zip [IS.union, IS.intersection, IS.difference] models]
  holds "Map" [M.valid r && M.keys r == sorted (model xs ys) | (xs, ys) <- pairs, (f, model) <- zip [M.union, M.intersection, M.difference] models, let r = (f `on` M.fromList . entries) xs ys]
  holds "IntMap" [(f `on` IM.fromList . entries) xs ys == IM.fromDistinctAscList (M.toList ((g `on` M.fromList . entries) xs ys)) | (xs, ys) <- pairs, (f, g) <- [(IM.union, M.union), (IM.intersection, M.intersection), (IM.difference, M.difference), (IM.unionWith (-), M.unionWith (-))]]
  holds "balance" [all M.valid (scanl (\m k -> M.alter (maybe (Just k) (const Nothing)) k m) M.empty (xs ++ ys)) && all S.valid (scanr S.delete (S.fromList xs) ys) | (xs, ys) <- pairs]
  holds "cuts" [all M.valid [M.take n m, M.drop n m, M.filter even m] && M.toList (M.drop n m) == drop n (M.toList m) | xs <- samples, let m = M.fromList (entries xs), n <- [-1 .. 30]]
  digest "set relations" [(S.isSubsetOf a b, S.isProperSubsetOf a b, S.disjoint a b, compare a b, IS.isSubsetOf c d, IS.isProperSubsetOf c d, IS.disjoint c d, compare c d) | (xs, ys) <- pairs, let [a, b] = map S.fromList [xs, ys], let [c, d] = map IS.fromList [xs, ys]]
  digest "set probes" [(S.splitMember k s, map (\f -> f k s) [S.lookupLT, S.lookupLE, S.lookupGT, S.lookupGE], S.lookupIndex k s, S.spanAntitone (< k) s, S.partition even s, S.maxView s) | s <- map S.fromList samples, k <- probes]
  digest "int set probes" [(IS.splitMember k s, map (\f -> f k s) [IS.lookupLT, IS.lookupLE, IS.lookupGT, IS.lookupGE], IS.spanAntitone (< k) s, IS.partition even s, IS.maxView s, IS.toDescList s, IS.foldr' (:) [] s, IS.foldl' (flip (:)) [] s, IS.size s) | s <- map IS.fromList samples, k <- probes]
  digest "map probes" [(M.splitLookup k m, M.lookupLE k m, M.lookupGT k m, M.updateLookupWithKey decide k m, M.insertLookupWithKey (\_ -> (-)) k 1 m, M.adjust negate k m, M.mapMaybeWithKey decide m, M.updateMinWithKey decide m, M.mapAccumRWithKey (\s _ x -> (s + x, s)) 0 m, M.mapKeysWith (-) (`div` 4) m) | m <- map (M.fromListWith (-) . entries) samples, k <- probes]
  digest "int map probes" [(IM.splitLookup k m, map (\f -> f k m) [IM.lookupLT, IM.lookupLE, IM.lookupGT, IM.lookupGE], IM.updateLookupWithKey decide k m, IM.alter (maybe (Just 0) (decide k)) k m, IM.spanAntitone (< k) m, IM.mapAccumRWithKey (\s _ x -> (s + x, s)) 0 m, IM.traverseWithKey logged m, IM.minViewWithKey m, IM.maxView m, IM.keysSet m) | m <- map (IM.fromListWith (-) . entries) samples, k <- probes]
  digest "merges" [(M.mergeA (M.traverseMissing logged) M.dropMissing (M.zipWithAMatched (\k x y -> logged k (x - y))) a b, M.restrictKeys a (M.keysSet b), M.withoutKeys a (M.keysSet b), M.isSubmapOf a b, M.differenceWith decide a b) | (xs, ys) <- pairs, let [a, b] = map (M.fromList . entries) [xs, ys]]
  digest "int merges" [(IM.mergeA (IM.traverseMissing logged) (IM.traverseMissing logged) (IM.zipWithAMatched (\k x y -> logged k (x - y))) a b, IM.restrictKeys a (IM.keysSet b), IM.isSubmapOfBy (<=) a b, IM.disjoint a b) | (xs, ys) <- pairs, let [a, b] = map (IM.fromList . entries) [xs, ys]]
  holds "Seq" [toList q == zs && and [(toList (Q.take n q), toList (Q.drop n q)) == splitAt n zs && Q.lookup n q == lookup n (zip [0 ..] zs) | n <- [-1, 2 .. length zs]] | (xs, ys) <- pairs, let zs = xs ++ ys, let q = foldr (Q.<|) Q.empty xs <> Q.fromList ys]
  digest "Seq edits" [(Q.update n 0 q, Q.adjust' negate n q, Q.insertAt n 0 q, Q.deleteAt n q, Q.reverse q, Q.mapWithIndex (,) q, Q.spanr even q, Q.viewr q, Q.chunksOf (n + 2) q, Q.elemIndicesR 3 q) | q <- map Q.fromList samples, n <- [-1, 0, 1, 4, 16, 60]]
  holds "Seq replicate" [toList (Q.fromFunction n id) == [0 .. n - 1] && length (Q.cycleTaking n (Q.fromList "abc")) == n | n <- [0 .. 100]]
  digest "graphs" [(topSort g, scc g, components g, bcc (buildG (0, 7) (edges g ++ edges (transposeG g))), reachable g 0, indegree g) | (xs, ys) <- pairs, let g = buildG (0, 7) (take 9 (zip (map (.&. 7) xs) (map (.&. 7) (drop 1 ys))))]
  print (S.powerSet (S.fromList "abc"), S.cartesianProduct (S.fromList "ab") (S.fromList [1, 2]), nubOrd "banana", M.fromAscListWith (++) [(1, "a"), (1, "b")], read "fromList [(1,2)]" :: M.Map Int Int)
  print (stronglyConnComp [('a', 1, [2]), ('b', 2, [1, 3]), ('c', 3, [9]), ('d', 4, [4])], Q.index (Q.replicate 1000000000000 'x') 999999999999)
  putStr (drawTree (show <$> unfoldTree (\n -> (n, [1 .. n - 1])) 4) ++ S.showTree (S.insert 4 (S.fromList [1 .. 3])) ++ S.showTreeWith False True (S.insert 4 (S.fromList [1 .. 3])))
  print (Lazy.size (Lazy.insertWith (+) 1 undefined (Lazy.map undefined (Lazy.singleton 1 0))), length (Q.adjust undefined 0 (Q.singleton undefined)))
  mapM_ (\x -> try (evaluate x) >>= either (\(ErrorCall e) -> putStrLn e) print)
    [M.size (M.insert 1 (error "insert") M.empty), IM.size (IM.map (error "map") (IM.singleton 1 1)), M.empty M.! 1, IM.empty IM.! 1, Q.index Q.empty 3, S.findMin S.empty]
