{-# LANGUAGE GADTs, TypeFamilies, DataKinds, AllowAmbiguousTypes, DerivingVia, ImplicitParams, FunctionalDependencies, UndecidableInstances, QuantifiedConstraints #-}
-- What an optimiser without types could get wrong: reflection, data families, existentials and typed interpreters.
import Control.Exception
import Control.Monad
import Control.Monad.ST
import qualified Control.Monad.ST.Lazy as L
import Data.STRef
import Data.IORef
import Data.Coerce
import Data.Kind
import Data.Ord
import Data.List
import Data.Proxy
import Data.Type.Equality
import Data.Functor.Identity
import Unsafe.Coerce
import GHC.Exts (withDict)
import GHC.TypeLits
import System.IO
import System.IO.Unsafe
import qualified Data.Map as M
class Given a where given :: a
newtype Gift a r = Gift (Given a => r)
give :: forall a r. a -> (Given a => r) -> r
give a k = unsafeCoerce (Gift k :: Gift a r) a
use :: Given Int => Int -> Int
use n = if n == 0 then given else use (n-1) + 1
data Nest a = Z a | S (Nest (a,a))
sh :: Show a => Nest a -> String
sh (Z a) = show a
sh (S n) = sh n
data family D a
data instance D Int = DI !Int !Int
newtype instance D Char = DC String
data instance D Bool = DB Double | DN
class C a where { mk :: Int -> D a; sz :: D a -> Int }
instance C Int where { mk n = DI n n; sz (DI a b) = a+b }
instance C Char where { mk = DC . show; sz (DC s) = length s }
instance C Bool where { mk = DB . fromIntegral; sz (DB d) = round d; sz DN = 0 }
data Some = forall a. C a => Some (D a)
pick :: Int -> Some
pick n = case n `mod` 3 of { 0 -> Some (mk n :: D Int); 1 -> Some (mk n :: D Char); _ -> Some (mk n :: D Bool) }
data Ex = forall s. Ex s (s -> Maybe (Int, s))
src :: Int -> Ex
src n | even n = Ex (0::Int) (\i -> if i < n then Just (i,i+1) else Nothing)
      | n `mod` 3 == 0 = Ex (n,'a') (\(i,c) -> if i > 0 then Just (fromEnum c,(i-1,succ c)) else Nothing)
      | otherwise = Ex [1..n] uncons
run :: Ex -> Int
run (Ex s f) = go 0 s where go !a !s = case f s of { Nothing -> a; Just (x,t) -> go (a+x) t }
data E a where { I :: Int -> E Int; B :: Bool -> E Bool; P :: E a -> E b -> E (a,b); F :: E (a,b) -> E a; If :: E Bool -> E a -> E a -> E a; Lam :: (a -> E b) -> E (a -> b); Ap :: E (a -> b) -> E a -> E b; Dbl :: Double -> E Double }
ev :: E a -> a
ev e = case e of { I n -> n; B b -> b; P a b -> (ev a, ev b); F p -> fst (ev p); If c a b -> if ev c then ev a else ev b; Lam f -> ev . f; Ap f x -> ev f (ev x); Dbl d -> d*2 }
data Ty a where { TI :: Ty Int; TD :: Ty Double; TP :: Ty a -> Ty b -> Ty (a,b); TF :: Ty a -> Ty b -> Ty (a -> b); TU :: Ty () }
def :: Ty a -> a
def t = case t of { TI -> 1; TD -> 2; TP a b -> (def a, def b); TF _ b -> const (def b); TU -> () }
eq :: Ty a -> a -> a -> Bool
eq TI = (==); eq TD = (==); eq (TP a b) = \(x,y) (z,w) -> eq a x z && eq b y w; eq (TF a b) = \f g -> eq b (f (def a)) (g (def a)); eq TU = \() () -> True
add :: Ty a -> a -> a -> a
add t !x !y = case t of { TI -> x+y; TD -> x+y; TP a b -> (add a (fst x) (fst y), add b (snd x) (snd y)); TF _ b -> \v -> add b (x v) (y v); TU -> x }
te :: Ty a -> Ty b -> Maybe (a :~: b)
te TI TI = Just Refl; te TD TD = Just Refl; te TU TU = Just Refl
te (TP a b) (TP c d) = do { Refl <- te a c; Refl <- te b d; pure Refl }
te _ _ = Nothing
toI :: Ty a -> a -> Int
toI t !x = case te t TI of { Just r -> castWith r x + 1; Nothing -> case te t (TP TI TD) of { Just r -> fst (castWith r x); _ -> 0 } }
newtype Leib a b = Leib (forall f. f a -> f b)
data LT a = LI (Leib a Int) | LS (Leib a String) | LN
lf :: LT a -> a -> Int
{-# NOINLINE lf #-}
lf (LI (Leib l)) !x = runIdentity (l (Identity x)) + 1
lf (LS (Leib l)) x = length (runIdentity (l (Identity x)))
lf LN _ = 0
class Sz a where { conv :: Maybe (a -> Int) }
instance Sz Int where conv = Just (+1)
instance Sz () where conv = Nothing
cz :: Sz a => a -> Int
cz !x = maybe 0 ($ x) conv
newtype Odd = Odd Int deriving newtype (Eq,Ord,Enum,Real,Num)
instance Integral Odd where { toInteger (Odd n) = toInteger n + 1; quotRem a b = (a,b) }
counter :: Int -> Int
counter k = runST (do r <- newSTRef 0; modifySTRef r (+k); readSTRef r)
ip :: (?x::Int) => Int -> Int
ip 0 = ?x
ip n = let ?x = ?x + n in ip (n-1)
main = do
  hSetBuffering stdout NoBuffering
  print (give (1::Int) (use 3), give (10::Int) (use 3), withDict @(Given Int) @Int 5 (use 2), withDict @(Given Int) @Int 6 (use 2))
  putStrLn (sh (S (S (Z (('a','b'),('c','d'))))))
  print [case pick n of Some d -> sz d | n <- [10..15]]
  print (map (run . src) [1..9], run (src 9), run (src 4))
  print (ev (If (B True) (P (Ap (Lam I) (I 3)) (F (P (Dbl 2) (B False)))) undefined))
  let t = TP (TP TI TD) (TF TI (TP TU TD))
  print (eq t (def t) (def t), eq t (def t) (add t (def t) (def t)), toI TI 1, toI TD 2, toI (TP TI TD) (4,5), toI TU (), toI t (def t))
  print (lf (LI (Leib id)) 1, lf (LS (Leib id)) "abc", lf LN (), cz (1::Int), cz ())
  print (fromIntegral (Odd 1) :: Int, fromIntegral (Odd 2) :: Double, sort (coerce [1,3,2::Int] :: [Down Int]), maximum (map Down [1,2::Int]))
  print (map counter [1,2,3], let ?x = 1 in (ip 3, ip 0), take 3 (L.runST (let g n = (n:) <$> g (n+1) in g 0)))
  print [case someNatVal n of Just (SomeNat p) -> natVal p | n <- [1..3]]
  r <- newIORef (0::Int)
  let step x = do { modifyIORef r (+1); when (x > 2) (throwIO Overflow); pure $! 10 `div` (x-1) }
  forM_ [0..3] $ \x -> try (step x) >>= \v -> readIORef r >>= \c -> print (v :: Either ArithException Int, c)
  let f y x = do { when (y > (0::Int)) (throwIO Underflow); print (x + 1 :: Int) }
  try (f 1 undefined) >>= \v -> print (v :: Either ArithException ())
