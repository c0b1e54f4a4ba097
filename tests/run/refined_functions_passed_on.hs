{-# LANGUAGE GADTs #-}
-- A function or a dictionary that suits a type only in one branch leaves that branch, and meets a value of the type.
import System.Mem

data Tag a where
  Number :: Tag Int
  Pair :: Tag (Int, Int)
  Other :: Tag a

data Dict c = c => Dict

measure :: Tag a -> Maybe (a -> Int)
measure Number = Just negate
measure _ = Nothing

first :: Tag a -> Maybe (a -> Int)
first Pair = Just fst
first _ = Nothing

enumerable :: Tag a -> Maybe (Dict (Enum a))
enumerable Number = Just Dict
enumerable _ = Nothing

viaFunction, viaDict, viaPartial :: Tag a -> a -> Int
{-# NOINLINE viaFunction #-}
viaFunction tag x = maybe (x `seq` 0) ($ x) (measure tag)
{-# NOINLINE viaDict #-}
viaDict tag x = case enumerable tag of { Just Dict -> fromEnum x + 1; Nothing -> x `seq` 0 }
{-# NOINLINE viaPartial #-}
viaPartial Number = \x -> x + 2
viaPartial _ = \x -> x `seq` 0

floated :: a -> [Tag a] -> [Maybe Int]
{-# NOINLINE floated #-}
floated x = map (\tag -> ($ x) <$> first tag)

speculated :: a -> [Tag a] -> [Int]
{-# NOINLINE speculated #-}
speculated !x = map (\tag -> maybe 0 ($ x) (measure tag))

hoisted :: a -> [Tag a] -> [Int]
{-# NOINLINE hoisted #-}
hoisted !x = map (\tag -> maybe 0 (\f -> length (show (f x))) (first tag))

main :: IO ()
main = do
  print (viaFunction Number 10, viaFunction Other "text", viaFunction Other ())
  print (viaDict Number 10, viaDict Other "text", viaDict Other ())
  print (viaPartial Number 10, viaPartial Other "text", viaPartial Other ())
  mapM_ (mapM_ (\result -> performGC >> print result))
    [floated (1, 2) [Pair, Other], floated (123456789 :: Int) [Other, Other, Number], floated () [Other, Other]]
  print (speculated 1 [Number, Other], speculated () [Other, Other], speculated "text" [Other])
  print (hoisted (1, 2) [Pair, Other], hoisted () [Other, Other], hoisted 'x' [Other])
