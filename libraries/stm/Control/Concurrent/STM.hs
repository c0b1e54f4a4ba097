-- | Transactions, with their variables, channels, queues and arrays.
module Control.Concurrent.STM (module STM) where

import Control.Concurrent.STM.TArray as STM
import Control.Concurrent.STM.TBQueue as STM
import Control.Concurrent.STM.TChan as STM
import Control.Concurrent.STM.TMVar as STM
import Control.Concurrent.STM.TQueue as STM
import Control.Concurrent.STM.TVar as STM
import Control.Monad.STM as STM
