-- Insertions and deletions anywhere in a sequence agree with a list, and force no element.
import Data.Foldable
import Data.Sequence qualified as Seq

step :: (Seq.Seq Int, [Int]) -> (Bool, Int) -> (Seq.Seq Int, [Int])
step (xs, model) (grows, r)
  | grows = (Seq.insertAt i r xs, take i model ++ r : drop i model)
  | otherwise = (Seq.deleteAt i xs, [x | (j, x) <- zip [0 ..] model, j /= i])
  where
    i = r `mod` (length model + 3) - 1

agrees :: (Seq.Seq Int, [Int]) -> Bool
agrees (xs, model) = toList xs == model && map (Seq.index xs) [0 .. length xs - 1] == model

main :: IO ()
main = do
  let randoms = map (`div` 256) (iterate (\r -> (r * 1103515245 + 12345) `mod` 2147483648) 1)
      plan = concat [take n (cycle [True, True, True, False]) ++ replicate n False | n <- [20, 60, 700]]
      states = scanl step (Seq.empty, []) (zip plan randoms)
  print (all agrees states, maximum (map (length . fst) states))
  print (length (Seq.deleteAt 20 (Seq.insertAt 30 undefined (Seq.replicate 50 undefined))))
