-- | 128-bit hashes.
module GHC.Fingerprint.Type (Fingerprint (..)) where

import GHC.Base
import GHC.List
import GHC.Real
import GHC.Show
import GHC.Word

-- | The high and low halves of a hash.
data Fingerprint = Fingerprint {-# UNPACK #-} !Word64 {-# UNPACK #-} !Word64
  deriving (Eq, Ord)

instance Show Fingerprint where
  show (Fingerprint high low) = hex high ++ hex low
    where hex = reverse . take 16 . map (intToDigit . fromIntegral . (`rem` 16)) . iterate (`quot` 16)
