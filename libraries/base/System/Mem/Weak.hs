-- | References that do not keep their keys alive. A key should be a mutable object or its like,
-- since the optimiser may copy or unbox any other value.
module System.Mem.Weak (Weak, mkWeak, deRefWeak, finalize, mkWeakPtr, addFinalizer, mkWeakPair) where

import Data.Functor
import GHC.Weak
import Prelude

-- | A reference whose key is its value.
mkWeakPtr :: k -> Maybe (IO ()) -> IO (Weak k)
mkWeakPtr key = mkWeak key key

-- | Runs an action once a key is dead.
addFinalizer :: key -> IO () -> IO ()
addFinalizer key = void . mkWeakPtr key . Just

-- | A reference that gives both its key and a value.
mkWeakPair :: k -> v -> Maybe (IO ()) -> IO (Weak (k, v))
mkWeakPair key value = mkWeak key (key, value)
