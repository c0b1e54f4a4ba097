{-# LANGUAGE GADTs #-}
-- An instance for one index ignores the constructors of the others.

data Term i a where
  Number :: Int -> a -> Term Int a
  Test :: (Int -> Bool) -> a -> Term Bool a

deriving instance Show a => Show (Term Int a)
deriving instance Eq a => Eq (Term Int a)
deriving instance Ord a => Ord (Term Int a)
deriving instance Functor (Term Int)
deriving instance Foldable (Term Int)

main :: IO ()
main = print (fmap succ (Number 1 'a'), Number 1 'a' < Number 1 'b', Number 2 () == Number 2 (), sum (Number 0 5))
