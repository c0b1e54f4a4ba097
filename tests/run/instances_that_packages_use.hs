-- Instances of the libraries that few programs need, but that packages build on.
{-# LANGUAGE DataKinds #-}
import Control.DeepSeq
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Data
import Data.Functor.Classes
import Data.Graph
import Data.Ix
import Data.Ratio
import Data.Tuple
import Data.Type.Coercion
import GHC.Exts
import GHC.Generics
import Type.Reflection.Unsafe

main = do
  print ([minBound .. maxBound :: VecCount], fromEnum DoubleElemRep, [minBound .. maxBound :: Levity])
  print ([MkSolo 'a' .. MkSolo 'c'], index (MkSolo 3, MkSolo 9) (MkSolo (5 :: Int)), mzip (MkSolo 1) (MkSolo 'x'))
  print (take 3 <$> mfix (\xs -> MkSolo (1 : xs)))
  print (read "Refl" :: Int :~: Int, read " (HRefl)" :: Int :~~: Int, [minBound] :: [Coercion Int Int])
  print (toConstr (Par1 'a' :*: U1), toConstr (MkSolo True), toConstr LeftAssociative)
  print (eq1 (CyclicSCC "ab") (CyclicSCC "ab"), showsPrec1 11 (AcyclicSCC 1) "", readsPrec1 0 "CyclicSCC [1,2]" :: [(SCC Int, String)])
  print (readsPrec1 0 "Node {rootLabel = 1, subForest = [Node {rootLabel = 2, subForest = []}]}" :: [(Tree Int, String)])
  print (to (from (1, 2, 3, 4, 5, 6, 7, 8)) :: (Int, Int, Int, Int, Int, Int, Int, Int), rnf1 (1 % 2 :: Rational))
  case KindRepTypeLit TypeLitSymbol "text" of KindRepTypeLit sort text -> print (sort, text)
