-- | The runtime's options for threads.
module GHC.RTS.Flags (RtsTime, ConcFlags (..), getConcFlags) where

import Data.Word (Word64)
import Prelude

-- | Nanoseconds.
type RtsTime = Word64

-- | How long a thread runs before another gets its turn.
newtype ConcFlags = ConcFlags {ctxtSwitchTime :: RtsTime}
  deriving (Show)

foreign import ccall unsafe "rhc_time_slice" timeSlice :: IO RtsTime

-- | What the program was started with.
getConcFlags :: IO ConcFlags
getConcFlags = ConcFlags <$> timeSlice
