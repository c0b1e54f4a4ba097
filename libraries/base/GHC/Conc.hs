{-# LANGUAGE MagicHash, Unsafe #-}

-- | Threads, transactions, and waiting for time and descriptors.
module GHC.Conc (module GHC.Conc.Sync, module GHC.Conc.IO) where

import GHC.Conc.IO
import GHC.Conc.Sync hiding (labelThreadByteArray#, modifyMVar_, showThreadId)
