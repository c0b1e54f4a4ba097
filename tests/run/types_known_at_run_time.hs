{-# LANGUAGE GADTs, TypeFamilies, DataKinds, PatternSynonyms, ViewPatterns, AllowAmbiguousTypes #-}
-- Values whose type is found at run time: by singletons, Typeable, pattern synonyms and unsafeCoerce.
import Data.Typeable
import Data.Dynamic
import Data.Data
import Data.Maybe
import Unsafe.Coerce
import GHC.Exts
import GHC.TypeLits
import qualified Type.Reflection as R
data SB (b::Bool) where { ST :: SB True; SF :: SB False }
type family F b where { F True = Int; F False = String }
f1 :: SB b -> F b -> Int
{-# NOINLINE f1 #-}
f1 ST = (+1)
f1 SF = length
f2 :: SB b -> Int -> F b
{-# NOINLINE f2 #-}
f2 ST n = n+1
f2 SF n = error "no"
f3 :: Bool -> Any -> Int
{-# NOINLINE f3 #-}
f3 True x = unsafeCoerce x + 1
f3 False x = length (unsafeCoerce x :: String)
f4 :: Bool -> Any -> Int
{-# NOINLINE f4 #-}
f4 b = if b then unsafeCoerce (negate :: Int -> Int) else unsafeCoerce (length :: String -> Int)
nest :: (Typeable a, Typeable b) => a -> (() -> b) -> Int
{-# INLINE nest #-}
nest x k = case cast x of
  Just (a::Int) -> let g y = case cast y of { Just (b::Int) -> a+b; Nothing -> y `seq` 7 }; {-# NOINLINE g #-} in g (k ()) + g (k ())
  Nothing -> 0
mkT :: (Typeable a, Typeable b) => (b -> b) -> a -> a
mkT f = fromMaybe id (cast f)
mkQ :: (Typeable a, Typeable b) => r -> (b -> r) -> a -> r
mkQ r q a = maybe r q (cast a)
extQ :: (Typeable a, Typeable b) => (a -> q) -> (b -> q) -> a -> q
extQ f g a = maybe (f a) g (cast a)
everywhere :: (forall a. Data a => a -> a) -> forall a. Data a => a -> a
everywhere f = go where { go :: forall a. Data a => a -> a; go = f . gmapT go }
everything :: forall r. (r -> r -> r) -> (forall a. Data a => a -> r) -> forall a. Data a => a -> r
everything k f = go where { go :: forall a. Data a => a -> r; go x = foldl k (f x) (gmapQ go x) }
data E = L Int | A E E | N String [E] | P (Double, Char) deriving (Data, Show)
pattern Is :: forall b a. (Typeable a, Typeable b) => (a ~ b) => Proxy a
pattern Is <- ((\(_ :: Proxy a) -> eqT @a @b) -> Just Refl)
f5 :: forall a. Typeable a => a -> Int
f5 = case Proxy @a of { Is @Int -> negate; Is @Double -> round; Is @(Int,Int) -> uncurry (+); _ -> (`seq` 9) }
f6 :: forall n. KnownNat n => (If' n) -> Int
f6 = case sameNat (Proxy @n) (Proxy @0) of { Just Refl -> (+1); Nothing -> (`seq` 3) }
type family If' (n::Nat) where { If' 0 = Int; If' n = String }
f7 :: R.TypeRep a -> a -> Int
f7 r | Just R.HRefl <- R.eqTypeRep r (R.typeRep @Int) = id
     | R.App l e <- r, Just R.HRefl <- R.eqTypeRep l (R.typeRep @[]) = sum . map (f7 e)
     | otherwise = (`seq` 1)
main = do
  print (f1 ST 1, f1 SF "abc", f2 ST 1, f3 True (unsafeCoerce (1::Int)), f3 False (unsafeCoerce "ab"), f4 True (unsafeCoerce (1::Int)), f4 False (unsafeCoerce "ab"))
  print (nest (1::Int) (const "x"), nest (1::Int) (const (2::Int)), nest 'c' id)
  let e = A (L 1) (N "ab" [L 2, P (1.5,'c')])
  print (everywhere (mkT ((+1) :: Int -> Int) . mkT (succ :: Char -> Char)) e)
  print (everything (+) (mkQ 0 (id :: Int -> Int) `extQ` (round :: Double -> Int) `extQ` (length :: String -> Int)) e)
  print (f5 (1::Int), f5 (2.5::Double), f5 (1::Int,2::Int), f5 "x", f5 ())
  print (f6 @0 1, f6 @1 "x", f7 R.typeRep [[1::Int,2],[3]], f7 R.typeRep "abc")
  print (fromDyn (dynApp (toDyn (+(1::Int))) (toDyn (2::Int))) (0::Int))
