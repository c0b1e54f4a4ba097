-- The list functions: their results, their laziness, and that fusion changes neither.
import Control.Exception
import Control.Monad
import Data.Char (isSpace)
import Data.List
import Data.List.NonEmpty qualified as NonEmpty
import Data.Maybe
import Data.Ord

failure :: a -> IO ()
failure x = (evaluate x >> putStrLn "no error") `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  print (permutations [1 .. 4], map (take 3) (take 6 (permutations [1 ..])))
  print (subsequences "abc", take 5 (subsequences [1 ..]), transpose ["abc", "", "de", "f"])
  print (inits "abc", tails "abc", take 2 (inits (1 : undefined)), group "aabccc", groupBy (<) [1, 3, 2, 0, 5])
  print (sortOn negate [3, 1, 2], sortBy (comparing fst) (zip [2, 1, 2, 1, 0] "abcde"), sortOn Down "sorted")
  print (and [sort xs == foldr insert [] xs | n <- [0 .. 5], xs <- replicateM n [1, 2, 3]])
  print (nub [3, 1, 3, 2, 1], nubBy (<) [3, 1, 4, 0], [1, 2, 3, 2] \\ [2], union [1, 1] [2, 1, 2], intersect [1, 1, 2] [1])
  print (maximumBy (comparing fst) (zip [1, 2, 2] "abc"), minimumBy (comparing fst) (zip [1, 1, 2] "abc"))
  print [f part "abcab" | f <- [isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf], part <- ["", "ab", "ca", "aa", "abcabc"]]
  print (mapAccumL (\s x -> (s + x, s)) 0 [1 .. 4], mapAccumR (\s x -> (s + x, s)) 0 [1 .. 4])
  print (take 3 (snd (mapAccumL (\s x -> (s + x, s)) 0 [1 ..])), take 3 (fst (partition even [1 ..])))
  print (scanl (+) 0 [1 .. 4], scanr (+) 0 [1 .. 4], scanl1 (-) [1 .. 4], scanr1 (-) [1 .. 4], foldr1 (-) [1 .. 4])
  print (map lines ["", "\n", "a\n\nb", "a\n"], words " a\tb\160c\n", unwords ["a", "", "b"], unlines ["a", ""])
  print (take 1 (head (lines ('a' : undefined))), take 1 (head (words ('a' : undefined))), take 1 (intersperse ',' ('a' : undefined)))
  print (take 0 undefined :: [()], take 1 (1 : undefined), fst (splitAt 1 (1 : undefined)), zip [] undefined :: [((), ())])
  print (dropWhileEnd isSpace "a b  ", stripPrefix "ab" "abc", elemIndices 'a' "banana", findIndex (> 9) [1 ..], lookup 2 (zip [1 ..] "ab"))
  print (genericTake 2 "abc", genericSplitAt 2 "abc", genericLength "abc" :: Double, zip4 [1, 2] "ab" "cd" [(), ()], unzip3 [(1, 'a', ())])
  print (sum (take 5 (map (* 2) (filter odd (iterate (+ 1) 0)))), length (concatMap (replicate 3) [1 .. 10 :: Int]))
  print (foldl' (flip (:)) [] (zipWith (+) [1 .. 5] (takeWhile (< 4) [0 ..])), mapMaybe (\x -> x <$ guard (odd x)) [1 .. 5])
  print ([minBound, 1 .. maxBound :: Int], [maxBound - 1 :: Int ..], [5, 3 .. 0 :: Int], [1, 3 .. 0 :: Int], ['a', 'c' .. 'g'], [LT ..])
  print (NonEmpty.group "aab", NonEmpty.sortWith negate (1 NonEmpty.:| [3, 2]), NonEmpty.inits1 (NonEmpty.fromList "ab"))
  mapM_ failure [head [], last [], maximum [], foldr1 const [], [()] !! 1, [()] !! (-1), fromJust Nothing, minimum Nothing]
