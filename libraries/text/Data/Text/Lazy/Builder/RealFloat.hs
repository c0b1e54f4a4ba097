-- | Floating-point numbers as text.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.Text.Lazy.Builder
import Numeric (showEFloat, showFFloat, showGFloat)
import Prelude

-- | With an exponent, without one, or whichever suits the size of the number.
data FPFormat = Exponent | Fixed | Generic
  deriving (Bounded, Enum, Read, Show)

-- | A number as 'show' writes it.
realFloat :: RealFloat a => a -> Builder
realFloat = formatRealFloat Generic Nothing

-- | A number in a format, with so many decimals or as many as identify it.
formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat format decimals x = fromString $ case format of
  Exponent -> showEFloat (max 1 <$> decimals) x ""
  Fixed -> showFFloat decimals x ""
  Generic -> showGFloat decimals x ""
