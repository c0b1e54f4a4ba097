-- | Actions that run when a descriptor is ready, or after a delay.
module GHC.Event (module GHC.Event.Manager, module GHC.Event.TimerManager) where

import GHC.Event.Manager
import GHC.Event.TimerManager
