-- | An older name of "Foreign".
module Foreign.Safe {-# DEPRECATED "Use Foreign" #-} (module Foreign) where

import Foreign
