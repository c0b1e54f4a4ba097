-- | What 'stimes' needs: it mentions 'Integral', whose module builds on the one of 'Semigroup'.
module GHC.Real where

import GHC.Types (Ordering, Type)

class Integral (a :: Type)

compareWithZero :: Integral b => b -> Ordering
positivePower :: Integral b => (a -> a -> a) -> a -> b -> a
applyTimes :: Integral b => b -> (a -> a) -> a -> a
