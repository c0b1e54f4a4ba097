-- | For @QualifiedDo@: blocks that run actions and end in typed code.
module Language.Haskell.TH.CodeDo ((>>=), (>>)) where

import Language.Haskell.TH.Syntax
import Prelude (Monad)

-- | Makes code from the result of an action.
(>>=) :: Monad m => m a -> (a -> Code m b) -> Code m b
(>>=) = bindCode

-- | Runs an action before making code.
(>>) :: Monad m => m a -> Code m b -> Code m b
(>>) = bindCode_
