{-# LANGUAGE MagicHash, UnboxedTuples #-}
{-# OPTIONS_GHC -Wno-orphans #-}

-- | Transactions.
module Control.Monad.STM (STM, atomically, retry, orElse, check, throwSTM, catchSTM) where

import Control.Monad.Fix
import GHC.Base (RealWorld, State#)
import GHC.Conc.Sync
import Prelude

-- | Retries unless the condition holds.
check :: Bool -> STM ()
check holds = if holds then pure () else retry

data Outcome a = Outcome (State# RealWorld) a

instance MonadFix STM where
  mfix f = STM $ \s ->
    let outcome = case f x of STM action -> case action s of (# s1, result #) -> Outcome s1 result
        x = case outcome of Outcome _ result -> result
    in case outcome of Outcome s1 result -> (# s1, result #)
