-- Instances that few programs use.
import Control.Arrow
import qualified Control.Category as Category
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Array (Array, listArray)
import Data.Array.Unboxed (UArray)
import Data.Bifoldable
import Data.Complex
import Data.Data
import qualified Data.Foldable1 as Foldable1
import Data.Functor.Classes
import Data.Functor.Identity
import qualified Data.IntMap as IntMap
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as NonEmpty
import qualified Data.Map as Map
import Data.Map.Merge.Lazy
import Data.Monoid (Alt (..), Sum (..))
import Data.Ord
import Data.Ratio
import Data.Semigroup (Arg (..), Min (..))
import Data.Sequence (Seq)
import Data.Tree
import Foreign
import GHC.Exts (RuntimeRep (..), Levity (..))
import GHC.Generics
import System.Exit

main :: IO ()
main = do
  print (NonEmpty.take 2 ((1 :| [2 :: Int]) <> undefined))
  print (("a", "b", "c", 1 :: Int) >>= \n -> ("x", "y", "z", n + 1), fmap not ('a', 'b', 'c', 'd', True))
  print (succ (Down 'b'), fromEnum (Down (3 :: Int)), [Down True ..], [Down 5, Down 3 .. Down (0 :: Int)], [Down 'c' .. Down 'a'])
  print (take 3 <$> mfix (\xs -> (1 : xs) :| [2 : xs, [3 :: Int]]), take 2 <$> mfix (Sum . ('a' :)), take 2 <$> mfix (Min . ('b' :)))
  print (take 2 <$> mfix (\xs -> ('r' : xs) :+ ('i' : xs)), mzip (Par1 'a' :*: Rec1 "bc") (Par1 'x' :*: Rec1 "yz"))
  print (Alt (Identity 2) * 3 :: Alt Identity Int, bifoldMap show show (Arg 'k' True), BoxedRep Lifted)
  with (3 % 4 :: Ratio Int32) peek >>= \ratio -> print (ratio, sizeOf ratio)
  with (Identity (Down 'x')) peek >>= print
  print (Refl Category.. Refl :: Int :~: Int, fromEnum (minBound :: Int :~: Int))
  print (from (ExitFailure 2), unK1 (unM1 (unM1 (unM1 (from (Kleisli Just))))) True)
  print (gmapQ toConstr (Arg 'k' (Min True)), gmapT id (listArray (0, 1) "ab" :: Array Int Char), typeRep (Proxy :: Proxy (UArray Int Bool)))
  print (readsPrec1 0 "fromList [(1,'a')]" :: [(Map.Map Int Char, String)], readsPrec1 0 "fromList [(1,2)]" :: [(IntMap.IntMap Int, String)])
  print (readsPrec1 11 "(fromList \"ab\")" :: [(Seq Char, String)], Foldable1.maximum (Node 1 [Node 5 [], Node (2 :: Int) []]))
  let onlyLeft = do
        x <- preserveMissing
        (+ x) <$> mapMaybeMissing (\key _ -> if even key then Just key else Nothing)
      both = (*) <$> zipWithMatched (\_ x y -> x + y) <*> pure 2
  print (merge onlyLeft dropMissing both (Map.fromList [(1, 10), (2, 20), (3, 30 :: Int)]) (Map.fromList [(3 :: Int, 1)]))
