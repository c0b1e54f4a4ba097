-- | Computations with local mutable state.
module Control.Monad.ST (ST, runST, fixST, RealWorld, stToIO) where

import Control.Exception.Base
import GHC.Base
import GHC.IO
import GHC.ST
import GHC.STRef

-- | Gives a computation its own result, which it must not evaluate.
fixST :: (a -> ST s a) -> ST s a
fixST f = do
  slot <- newSTRef (throw NonTermination)
  result <- unsafeDupableInterleaveST (readSTRef slot) >>= f
  result <$ writeSTRef slot result
