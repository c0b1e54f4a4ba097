{-# LANGUAGE GADTs #-}
-- A value has the shape that an equality gives it only in the branch that proved the equality, however it is passed on.
import Data.Coerce
import Data.Data
import Data.Type.Coercion

total :: Data a => a -> Int
total x = maybe 0 id (cast x) + sum (gmapQ total x)

data Tag a where
  Number :: Tag Int
  Other :: Tag a

data Dict c = c => Dict

byRefl :: Tag a -> Maybe (a :~: Int)
byRefl Number = Just Refl
byRefl Other = Nothing

byDict :: Tag a -> Maybe (Dict (a ~ Int))
byDict Number = Just Dict
byDict Other = Nothing

byCoercion :: Tag a -> Maybe (Coercion a Int)
byCoercion Number = Just Coercion
byCoercion Other = Nothing

byTwo :: Tag a -> Tag b -> Maybe ((a, b) :~: (Int, Int))
byTwo Number Number = Just Refl
byTwo _ _ = Nothing

byContinuation :: Tag a -> (a ~ Int => r) -> r -> r
{-# INLINE byContinuation #-}
byContinuation Number yes _ = yes
byContinuation Other _ no = no

viaRefl, viaDict, viaCoercion, viaTwo, viaContinuation :: Tag a -> a -> Int
{-# NOINLINE viaRefl #-}
viaRefl tag x = case byRefl tag of { Just Refl -> x + 1; Nothing -> x `seq` 0 }
{-# NOINLINE viaDict #-}
viaDict tag x = case byDict tag of { Just Dict -> x + 2; Nothing -> x `seq` 0 }
{-# NOINLINE viaCoercion #-}
viaCoercion tag x = case byCoercion tag of { Just Coercion -> coerce x + 3; Nothing -> x `seq` 0 }
{-# NOINLINE viaTwo #-}
viaTwo tag x = case byTwo tag Number of { Just Refl -> x + 4; Nothing -> x `seq` 0 }
{-# NOINLINE viaContinuation #-}
viaContinuation tag x = byContinuation tag (x + 5) (x `seq` 0)

main :: IO ()
main = do
  print (total [3, 4 :: Int], total [(1 :: Int, Just 'x'), (2, Nothing)])
  print (viaRefl Number 10, viaRefl Other "text", viaRefl Other ())
  print (viaDict Number 10, viaDict Other "text", viaDict Other ())
  print (viaCoercion Number 10, viaCoercion Other "text", viaCoercion Other ())
  print (viaTwo Number 10, viaTwo Other "text", viaTwo Other ())
  print (viaContinuation Number 10, viaContinuation Other "text", viaContinuation Other ())
