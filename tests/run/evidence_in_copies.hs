{-# LANGUAGE GADTs #-}
-- Code that suits a type only under some evidence ends up in a label, a worker or a specialised copy outside the match.
import Control.Exception
import Data.Typeable
import System.Mem
import Unsafe.Coerce

data Tag a where
  Number :: Tag Int
  Pair :: Tag (Int, Int)
  Other :: Tag a

class Size a where size :: a -> Int
instance Size (Int, Int) where size = snd

opaque :: a -> a
{-# NOINLINE opaque #-}
opaque x = x

slow :: Int -> Int
{-# NOINLINE slow #-}
slow n = n + 1

viaLabel :: Tag a -> Bool -> Bool -> a -> Int
{-# NOINLINE viaLabel #-}
viaLabel tag early late !x = pick x
  where
    pick =
      let label () = \pair -> if late then length (show (slow (fst pair), slow (snd pair), late, early)) else 1
       in case tag of
            Pair | early -> label ()
            Number -> const 2
            Pair | late -> label ()
            _ -> const 3

viaCopy :: forall a. Tag a -> a -> Maybe Int
{-# NOINLINE viaCopy #-}
viaCopy tag !x = case tag of
  Pair -> opaque (Just measure)
  _ | opaque False, Pair <- opaque tag -> Just (slow measure)
  _ -> Nothing
  where
    measure :: Size a => Int
    {-# NOINLINE measure #-}
    measure = size x

viaLoop :: forall a. Tag a -> a -> Int -> Int
{-# NOINLINE viaLoop #-}
viaLoop start !x = go start
  where
    go :: Tag a -> Int -> Int
    go tag n = case tag of
      Pair | n > 3 -> go Pair (n - 1)
      _ -> (case tag of { Pair -> \pair -> if n > 0 then fst pair else 0; _ -> const n }) x

-- The test, and no match, is what makes the coercion safe.
viaTest :: Bool -> a -> Int -> Int
{-# NOINLINE viaTest #-}
viaTest isPair x = go 0
  where
    go :: Int -> Int -> Int
    go total n
      | not isPair = errorWithoutStackTrace "no pair"
      | slow (fst (unsafeCoerce x :: (Int, Int))) > n = total
      | otherwise = go (total + 1) (n - 1)

twoCasts :: forall a b. (Typeable a, Typeable b) => a -> b -> [Int] -> [Int]
{-# NOINLINE twoCasts #-}
twoCasts !a !b = map $ \n -> case eqT @a @(Int, Int) of
  Nothing -> n
  Just Refl -> case eqT @b @(Int, Int) of
    Nothing -> fst a
    Just Refl -> slow (fst b) + n

sharedAxiom :: forall a b. Bool -> a -> b -> Int
{-# NOINLINE sharedAxiom #-}
sharedAxiom isPair !a !b = case axiom :: a :~: Int of
  Refl | isPair -> (case axiom :: b :~: (Int, Int) of Refl -> fst) b + a
       | otherwise -> a
  where
    axiom :: forall x y. x :~: y
    axiom = opaque (unsafeCoerce Refl)

main :: IO ()
main = mapM_ (\result -> performGC >> putStrLn result `catch` \(ErrorCall text) -> putStrLn text)
  [ show [viaLabel Pair True True (1, 2), viaLabel Number True True 123456789, viaLabel Other True True ()]
  , show [viaCopy Pair (1, 2), viaCopy Number 123456789, viaCopy Other (), viaCopy Other 1.5]
  , show [viaLoop Pair (1, 2) 5, viaLoop Number 123456789 5, viaLoop Other () 2]
  , show (viaTest True (1 :: Int, 2 :: Int) 5)
  , show (viaTest False (123456789 :: Int) 5)
  , show (twoCasts pair pair [1, 2], twoCasts pair (123456789 :: Int) [1, 2], twoCasts () () [1])
  , show [sharedAxiom True (1 :: Int) pair, sharedAxiom False (1 :: Int) (), sharedAxiom False (1 :: Int) 'x']
  ]
  where
    pair = (1 :: Int, 2 :: Int)
