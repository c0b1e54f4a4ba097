{-# LANGUAGE TemplateHaskell, TypeFamilies, DataKinds, GADTs, PatternSynonyms, FunctionalDependencies, DefaultSignatures #-}
{-# LANGUAGE RoleAnnotations, MagicHash, UnboxedTuples, TypeData #-}
-- What the reify family says of each sort of declaration.
import Data.Kind qualified as Kind
import Data.Proxy
import GHC.Exts
import Language.Haskell.TH
import Language.Haskell.TH.Syntax

data R a = R {x :: !Int, y :: a} | a :+ Int | forall b. Show b => E b
data G a where { G1 :: Int -> G Int; G2 :: {g :: a} -> G a }
newtype N f a = N (f a)
type role Roled nominal _ _
data Roled a b c = Roled b
class Eq a => C a b | a -> b where
  m :: a -> b -> c
  type AT a :: Kind.Type
  type AT a = Int
  n :: a -> b
  default n :: Num b => a -> b
  n _ = 1
instance {-# OVERLAPPABLE #-} Eq a => C [a] Int where m = undefined
type family F (a :: k) :: k where F a = a
data family D a :: Kind.Type -> Kind.Type
data instance D Int b = D1 b | D2
type S a = (a, [a], ())
pattern P :: Eq a => a -> Maybe a
pattern P a = Just a
f :: Proxy '[Int] -> Proxy "a" -> (# Int, Int# #) -> Proxy '(a, b) -> Proxy (->) -> Proxy Constraint
f _ _ _ _ _ = Proxy
type data Peano = Zero | Next Peano
newtype Poly (f :: forall k. k -> Kind.Type) = Poly (f Bool)
infixr 2 :+

pure []

main :: IO ()
main = do
  mapM_ putStrLn $(mapM reify [''R, ''G, ''N, ''C, 'm, ''F, ''AT, ''D, ''S, 'P, 'G1, 'E, 'D1, 'f, ''Int#, ''Maybe, ''Peano, ''Poly] >>= lift . map pprint)
  mapM_ putStrLn $(mapM reifyType [''N, 'g, '(:+)] >>= lift . map pprint)
  putStrLn $(reifyRoles ''Roled >>= lift . show)
  putStrLn $(mapM reifyFixity ['(:+), 'f, '(.), '(:)] >>= lift . show)
  putStrLn $(reifyConStrictness '(:+) >>= lift . show)
  putStrLn $(reifyInstances ''C [VarT (mkName "a"), ConT ''Int] >>= lift . pprint)
  print $(mapM (isInstance ''Show . pure) [ConT ''Int, AppT ListT (ConT ''Bool), AppT (ConT ''G) (ConT ''Int)] >>= lift)
  putStrLn $(sequence [lookupTypeName "Kind.Type", lookupValueName "R", lookupTypeName "Absent"] >>= lift . show)
  print $(mapM isExtEnabled [GADTs, Cpp] >>= lift)
  putStrLn $(recover [|"later"|] (reify 'main >> [|"known"|]))
  putStrLn $(location >>= \here -> lift (show (loc_module here, fst (loc_start here))))
