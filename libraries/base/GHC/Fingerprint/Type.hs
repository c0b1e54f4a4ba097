-- | 128-bit hashes.
module GHC.Fingerprint.Type (Fingerprint (..)) where

import Foreign.Storable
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

-- The bytes of the hash, most significant first.
instance Storable Fingerprint where
  sizeOf _ = 16
  alignment _ = 8
  peek address = liftA2 Fingerprint (half 0) (half 8)
    where half offset = fmap byteSwap64 (peekByteOff address offset)
  poke address (Fingerprint high low) =
    pokeByteOff address 0 (byteSwap64 high) >> pokeByteOff address 8 (byteSwap64 low)
