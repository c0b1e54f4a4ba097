-- | An older name of "Foreign.ForeignPtr".
module Foreign.ForeignPtr.Safe {-# DEPRECATED "Use Foreign.ForeignPtr" #-} (module Foreign.ForeignPtr) where

import Foreign.ForeignPtr hiding (plusForeignPtr)
