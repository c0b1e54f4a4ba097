-- | Variables in the lazy state thread.
module Data.STRef.Lazy (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef) where

import Control.Monad.ST.Lazy
import Data.STRef (STRef)
import Data.STRef qualified as Strict
import Prelude

-- | A variable that holds this value.
newSTRef :: a -> ST s (STRef s a)
newSTRef = strictToLazyST . Strict.newSTRef

-- | What a variable holds.
readSTRef :: STRef s a -> ST s a
readSTRef = strictToLazyST . Strict.readSTRef

-- | Replaces what a variable holds.
writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef variable = strictToLazyST . Strict.writeSTRef variable

-- | Applies a function to what a variable holds.
modifySTRef :: STRef s a -> (a -> a) -> ST s ()
modifySTRef variable = strictToLazyST . Strict.modifySTRef variable
