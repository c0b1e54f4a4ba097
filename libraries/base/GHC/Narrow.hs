-- | What the integers of fixed sizes share.
module GHC.Narrow (both, narrowTag) where

import GHC.Base
import GHC.Enum
import GHC.Real
import GHC.Show

-- | Narrows a quotient and its remainder.
both :: (a -> b) -> (a, a) -> (b, b)
{-# INLINE both #-}
both narrow (quotient, remainder) = (narrow quotient, narrow remainder)

-- | 'toEnum' at the named type, which is narrower than 'Int'.
narrowTag :: forall a. (Bounded a, Integral a, Show a) => String -> Int -> a
{-# INLINE narrowTag #-}
narrowTag name tag
  | fromIntegral narrowed == tag = narrowed
  | otherwise = toEnumError name tag (minBound, maxBound :: a)
  where
    narrowed = fromIntegral tag :: a
