-- The monoids, functors and arrows of base, and the defaults of their classes.
import Control.Applicative
import Control.Arrow
import Control.Monad
import Data.Bifunctor qualified as Bifunctor
import Data.Foldable
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord
import Data.Semigroup qualified as S
import Data.Traversable
import Data.Typeable

data Tree a = Leaf | Node (Tree a) a (Tree a)
  deriving (Show, Functor)

instance Foldable Tree where
  foldMap = foldMapDefault

instance Traversable Tree where
  traverse _ Leaf = pure Leaf
  traverse f (Node left x right) = liftA3 Node (traverse f left) (f x) (traverse f right)

main :: IO ()
main = do
  let tree = Node (Node Leaf 3 Leaf) 1 (Node Leaf 2 Leaf) :: Tree Int
      endless = let grow n = Node Leaf n (grow (n + 1)) in grow (0 :: Int)
  print (toList tree, foldl (-) 0 tree, foldr' (-) 0 tree, foldr1 (-) tree, foldl1 (-) tree, maximum tree, length tree)
  print (take 3 (toList endless), null endless, find (> 5) endless, 7 `elem` endless, mapAccumR (\s x -> (s + x, s)) 0 tree)
  print (foldMap (\x -> (Sum x, Product x, Any (even x), All (even x), Dual [x])) tree, foldMap (\x -> (First (Just x), Last (Just x))) tree)
  print (S.sconcat (S.Max 1 :| [S.Max 3]), S.stimes 3 "ab", S.stimes 5 (Sum 2), S.mtimesDefault 0 "x", min (S.Arg 1 'a') (S.Arg 1 'b'))
  print (appEndo (foldMap (Endo . (+)) tree) 0, getAp (foldMap (Ap . Just . Sum) tree), Alt Nothing <> Alt (Just 1), compare 1 2 <> GT)
  print (Identity (-1), Const 'a' :: Const Char (), Down 3, clamp (1, 3) 5, read "Identity 2" :: Identity Int, ZipList [1, 2] <|> ZipList [7, 8, 9])
  print (filterM (const [True, False]) [1, 2], zipWithM (\x y -> x <$ guard (x < y)) [1, 2] [3, 4] :: Maybe [Int], replicateM 2 "ab")
  print (foldM (\s x -> [s + x, s * x]) 1 [2, 3], sequence [Right 1, Left 'a', Left 'b'], ("log", 1) >>= \x -> ("ged", x + 1), asum [Nothing, Just 1])
  print (((+ 1) &&& (* 2) >>> first show) 5, ((+ 1) ||| length) (Right "ab"), runKleisli (Kleisli (replicate 2) >>> arr succ) 1, Bifunctor.bimap succ pred (1, 1))
  print (typeOf (Just [1 :: Int], "a"), typeRep (Proxy :: Proxy Either), cast 'a' :: Maybe Char, cast 'a' :: Maybe Int, typeOf not)
