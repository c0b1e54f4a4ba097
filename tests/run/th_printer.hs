{-# LANGUAGE TemplateHaskell, TypeFamilies, DataKinds, GADTs, MagicHash, UnboxedTuples, UnboxedSums, PatternSynonyms, FunctionalDependencies, DefaultSignatures, TypeFamilyDependencies, RecursiveDo, ParallelListComp, LambdaCase, MultiWayIf, ViewPatterns, ImplicitParams, DerivingVia, DeriveAnyClass, RoleAnnotations, OverloadedLabels, OverloadedRecordDot, TypeData, QuantifiedConstraints #-}
-- Quotations of every form, and reified declarations, as the printer shows them.
import Language.Haskell.TH
import Data.Kind as K
import GHC.Exts
data R a = R { x :: !Int, y :: a } | a :+ Int | forall b. Show b => E b
class Eq a => C a b | a -> b where { m :: a -> b -> c; type AT a :: K.Type; data AD a }
instance C Int Bool where { data AD Int = ADI; type AT Int = Bool }
infixl 3 `m`
pattern P :: Eq a => a -> Maybe a
pattern P a = Just a
pure []
p :: Ppr a => Q a -> IO ()
p q = runQ q >>= putStrLn . pprint
main :: IO ()
main = do
  p [p| (a, -1, [], "s", b : c, ~(Just !d), e@R {x = 1, y = _}, [f, g], (id -> h), (i :: Int), (# j, k #), (# | l #), Just @Int n) |]
  p [| (-1, [], "s\n", (+ 1), (1 `div`), (,) 1, 1.5, \_ a -> foo a, 'c', 1#, 2##, 1.5#, 2.5##, 'a'#, "ab"#, (1 + 2) * 3, (1,), ?a, #b) |]
  p [| (if True then 1 else 2) (let a = 1; b c | c = 2 | Just d <- c, d = 3 where {e = 1; f = 2} in a) (case 1 of { 1 -> 2; n | n > 1 -> 3 | otherwise -> 4 where z = 1 }) (\case {}) |]
  p [| do { a <- getLine; let {b = a; c = b}; rec { d <- e; e <- d }; print [z | z <- a, z > 1 | w <- b]; mdo {pure [1 ..]}; pure ([1, 2 ..], [1 .. 2], [1, 2 .. 3], [1, 2]) } |]
  p [| (\case { 1 -> 2; _ -> 3 }, \cases { 1 2 -> 2; _ _ | True -> 3 }, if | True -> 1 | False -> 2, read @Int "1" :: Int, R {x = 1}, undefined {x = 2}, (# 1 | | #), (.a.b), (id 1).a, let ?v = 1 in ?v) |]
  p [t| forall a {k} (b :: k). (Eq a, a ~ Int, forall c. Show c) => ([a], (), (,) Int, (Int -> Int) -> Int, (->) Int, [], Constraint, '[Int], Int ': '[], 'Just, '(Int, Int), (# Int, a #), (# Int | a #), *, 1, "a", 'c', (a :: K.Type), Maybe (Maybe a), Maybe @a _, (?x :: Int) => Int, forall d -> d, (forall e. e) -> Int) |]
  p [d|
    f :: Eq a => a -> a
    f a | a == a = a where { g = 1; h = 2 }
    f _ = undefined
    {-# INLINE [1] f #-}
    {-# SPECIALISE INLINE [~2] f :: Int -> Int #-}
    {-# RULES "r" [1] forall a. forall (z :: a) w. f z w = w #-}
    {-# ANN f "a" #-}
    {-# ANN module 'a' #-}
    {-# ANN type T 'a' #-}
    {-# COMPLETE Q :: [] #-}
    (u, v) = (1, 2)
    a +++ b = a
    {-# NOINLINE (+++) #-}
    infixr 5 +++
    data T a (b :: K.Type) = T a {-# UNPACK #-} !Int | a :* b | forall c. Show c => V { w :: c, w2 :: ![a] } deriving stock Eq deriving anyclass (Show, Ord)
    newtype N = N Int deriving Num via Int
    data U :: K.Type -> K.Type where { U, U2 :: Eq a => a -> Int -> U a; U3 :: { u3 :: Int } -> U Int; U4 :: U a }
    data Void
    type data TD = TD1 | TD2
    type role T nominal _
    type S a = [a]
    type S :: K.Type -> K.Type
    class (Eq a, Show b) => K a b | a -> b, b -> a where { k :: a -> b; k = undefined; default k :: a -> a; type KT a :: K.Type; type KT a = Int; data KD a }
    class Empty a
    instance {-# OVERLAPPING #-} Eq a => K [a] Int where { k = undefined; type KT [a] = a; data KD [a] = KD; {-# SPECIALISE instance K [Int] Int #-} }
    deriving stock instance Eq a => Eq (U a)
    type family Z a = r | r -> a where { Z [a] = a; forall b. Z b = b }
    type family O a :: K.Type
    type instance O Int = Int
    data family D a :: K.Type
    data instance D Int = D1 | D2 deriving Eq
    newtype instance forall a. D [a] = D3 a
    pattern Q :: () => Show a => a -> [a]
    pattern Q a = [a]
    pattern Q2 {q1, q2} <- (q1, q2)
    pattern a :% b <- (a, b) where { a :% b = (a, b) }
    foreign import ccall unsafe "math.h sin" s :: Double -> Double
    default (Int, Double)
    |]
  mapM_ putStrLn $(mapM reify [''R, ''C, 'm, 'P, 'x, 'R, ''Int#, ''AT, ''AD, '(++)] >>= listE . map (stringE . pprint))
  putStrLn $(location >>= stringE . pprint)
  p (uInfixE (uInfixE [|1|] [|(+)|] [|2|]) [|div|] (parensE [|3|]))
  p (appT [t|Maybe|] (infixT [t|Int|] ''Either (uInfixT [t|Int|] ''(~) (parensT [t|Int|]))))
  p (infixT [t|Int -> Int|] ''Either [t|Int|])
  p (sequence [pragLineD 3 "a", funD (mkName "f") [], pragInlD 'x Inlinable ConLike AllPhases])
  p (tupE [litE (rationalL (1 / 3)), litE (rationalL 1e30), litE (rationalL (-0.001)), compE [], doE [], compE [noBindS [|1|]], letE [] [|1|], lamE [] [|1|], pure (TupE [Just (LitE (IntegerL 1))]), infixE Nothing [|id 1|] Nothing, staticE [|1|]])
