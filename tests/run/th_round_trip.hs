{-# LANGUAGE TemplateHaskell, TypeFamilies, DataKinds, GADTs, MagicHash, UnboxedTuples, UnboxedSums, PatternSynonyms #-}
{-# LANGUAGE FunctionalDependencies, DefaultSignatures, RecursiveDo, ParallelListComp, LambdaCase, MultiWayIf #-}
{-# LANGUAGE ViewPatterns, ImplicitParams, DerivingVia, DeriveAnyClass, RecordWildCards, QualifiedDo, UndecidableInstances #-}
-- Code that is quoted and then spliced means what it did.
import Data.Kind (Type)
import Data.Monoid (Sum (..))
import Data.Proxy
import GHC.Exts
import GHC.TypeLits
import Language.Haskell.TH hiding (Type)
import Prelude as P

[d|
  infixr 5 :+, +++
  data Chain a = End | a :+ Chain a deriving (Show, Eq, Functor)
  (+++) :: Chain a -> Chain a -> Chain a
  End +++ ys = ys
  (x :+ xs) +++ ys = x :+ xs +++ ys
  {-# INLINABLE (+++) #-}

  data Point = Point {px, py :: !Int} deriving (Show)
  newtype Total = Total Int deriving stock (Show) deriving (Semigroup, Monoid) via Sum Int

  data Term :: Type -> Type where
    Number, Other :: Int -> Term Int
    Pair :: (Show a, Show b) => Term a -> Term b -> Term (a, b)

  eval :: forall a. Term a -> a
  eval (Number n) = n
  eval (Other n) = negate n
  eval (Pair a b) = (eval a, eval b) :: a

  class Container f a | f -> a where
    type Index f :: Type
    type Index f = Int
    data Cursor f
    first :: f -> a
    label :: f -> String
    default label :: Show f => f -> String
    label = show

  instance Show a => Container [a] a where
    data Cursor [a] = At Int deriving (Show)
    first = P.foldr const undefined

  type family Length xs where
    Length '[] = 0
    Length (_ ': xs) = 1 + Length xs

  pattern Origin :: Point
  pattern Origin = Point 0 0
  pattern Diagonal {along} <- (\(Point a b) -> if a == b then Just a else Nothing -> Just along) where
    Diagonal n = Point n n

  (low, high) = (1 :: Int, 9 :: Int)
  foreign import ccall unsafe "math.h cos" cosine :: Double -> Double
  |]

[d|helper = 2 :: Int; $(varP (mkName "one")) = helper + 1; $(varP (mkName "two")) = helper|]

shadowed :: Int -> Int
shadowed x = $(let outer = [|x|] in [|let x = 100 in x + $outer|])

main :: IO ()
main = do
  print (fmap succ (1 :+ 2 :+ End +++ 3 :+ End), Total 1 <> mempty <> Total 2, eval (Pair (Number 1) (Other 2)))
  print (first "ab", label "ab", At 1 :: Cursor String, natVal (Proxy @(Length '[Int, Bool])), low, high, cosine 0)
  print (Origin, along (Diagonal 3), one, two, shadowed 1)
  print $([|[(a, b) | a <- [1, 3 .. 7], a > 1 | b <- "xyz"]|])
  print $([|(\case { 0 -> "none"; n | n < 0, even n -> "even" | otherwise -> w where w = "other" }) (-2)|])
  print $([|(if | False -> 1 | Just n <- Just 2 -> n, (\cases { 1 2 -> 'a'; _ _ -> 'b' }) 1 2, (,'c') 1.5, (`div` 2) 7, (7 -) 2)|])
  print $([|case (# 1#, (# | "ab"# #) #) of (# n, (# | s #) #) -> (I# n, unpackCString# s, D# 2.5##); (# _, (# () | #) #) -> undefined|])
  print $([|let f Point {..} = let py = 5 in Point {..} in (f Origin) {px = 4}|])
  print $([|let ?step = 2 in let a -: b = a - b; infixr 6 -: in 10 -: 3 -: ?step|])
  $([|mdo { xs <- pure (1 : map (* 2) ys); ys <- pure (take 3 xs); print xs }|])
  $([|P.do { putStr "qualified "; do { putStrLn "do" } }|])
  print ($(uInfixE (uInfixE [|1|] [|(+)|] [|2|]) [|(*)|] [|3|]), $(litE (rationalL (1 / 3))) :: Rational, D# $(litE (doublePrimL (1 / 3))))
  print [n | $(litP (rationalL (1 / 3))) <- [1 / 3, 1 / 2 :: Rational], let n = read @($(conT ''Int)) "1"]
