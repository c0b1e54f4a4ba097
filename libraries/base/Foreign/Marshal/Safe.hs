-- | An older name of "Foreign.Marshal".
module Foreign.Marshal.Safe {-# DEPRECATED "Use Foreign.Marshal" #-} (module Foreign.Marshal) where

import Foreign.Marshal
