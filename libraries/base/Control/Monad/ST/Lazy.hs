-- | State threads whose effects happen only when something depends on them.
module Control.Monad.ST.Lazy (ST, runST, fixST, strictToLazyST, lazyToStrictST, RealWorld, stToIO) where

import Control.Monad.ST.Lazy.Imp
