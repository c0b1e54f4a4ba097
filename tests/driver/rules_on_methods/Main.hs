import Data.Coerce

newtype Age = Age Int deriving (Show)

data Box a = Box String a deriving (Show)

instance Functor Box where
  fmap f (Box _ x) = Box "mapped" (f x)

recast :: Coercible a b => Box a -> Box b
{-# NOINLINE recast #-}
recast = coerce

class Measured a where
  measure :: a -> String

instance Measured Bool where
  measure = show

twice :: a -> a
{-# NOINLINE twice #-}
twice x = x

{-# RULES
"fmap/coerce" forall box. fmap coerce box = recast box
"measure/twice" forall x. measure (twice x) = "twice " ++ measure x
  #-}

main :: IO ()
main = do
  print (fmap Age (Box "kept" 1), fmap coerce (Box "kept" (Age 2)) :: Box Int)
  print (fmap succ (Box "kept" 'a'), fmap Age (Just 3))
  putStrLn (measure (twice True))
