-- An argument of a data family that no instance looks at is inferred through `coerce`.
{-# LANGUAGE TypeFamilies #-}
import Data.Coerce

data family Cell s a
newtype instance Cell s Int = IntCell Int
newtype Like b = Like b
newtype instance Cell s (Like b) = LikeCell (Cell s b)

class Sized a where
  size :: Cell s a -> Int

instance Sized Int where
  size (IntCell n) = n

instance Sized b => Sized (Like b) where
  size = coerce $ size @b

main = print (size (LikeCell (LikeCell (IntCell 3))))
