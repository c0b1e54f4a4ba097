-- | Whole numbers as text.
module Data.Text.Lazy.Builder.Int (decimal, hexadecimal) where

import Data.Text.Lazy.Builder
import Numeric (showHex)
import Prelude

-- | A number in decimal; and one that is not negative in lower-case hexadecimal.
decimal, hexadecimal :: Integral a => a -> Builder
decimal = fromString . show . toInteger
hexadecimal n
  | n < 0 = error "Data.Text.Lazy.Builder.Int.hexadecimal: applied to negative number"
  | otherwise = fromString (showHex n "")
