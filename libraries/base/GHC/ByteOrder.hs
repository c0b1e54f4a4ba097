-- | The order of the bytes of a word in memory.
module GHC.ByteOrder (ByteOrder (..), targetByteOrder) where

import GHC.Generics (Generic)
import Prelude

-- | Whether the most or the least significant byte comes first.
data ByteOrder = BigEndian | LittleEndian
  deriving (Eq, Ord, Bounded, Enum, Read, Show, Generic)

-- | The order on this machine.
targetByteOrder :: ByteOrder
targetByteOrder = LittleEndian
