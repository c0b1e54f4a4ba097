-- | An older home of two functions of "System.Process".
module System.Cmd {-# DEPRECATED "Use System.Process" #-} (system, rawSystem) where

import System.Process
