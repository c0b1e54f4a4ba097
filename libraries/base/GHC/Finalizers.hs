{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | C functions to call when an object becomes garbage, or at the end of the program.
module GHC.Finalizers (Finalizers, newFinalizers, addFinalizer, runFinalizers) where

import GHC.Base
import GHC.Ptr

-- | The functions that wait for one object.
data Finalizers = forall a. Finalizers (Weak# a)

-- | None yet, for a primitive object. The second argument lives as long as that does.
newFinalizers :: forall (key :: UnliftedType) a. key -> a -> IO Finalizers
newFinalizers key kept = IO (\s -> case mkWeakNoFinalizer# key kept s of (# s1, weak #) -> (# s1, Finalizers weak #))

-- | Adds a function, with an optional first argument and a last one. It runs before those added earlier.
addFinalizer :: Finalizers -> FunPtr f -> Maybe (Ptr ()) -> Ptr () -> IO ()
addFinalizer (Finalizers weak) (FunPtr function) first (Ptr argument) = case first of
  Just (Ptr environment) -> add 1# environment
  Nothing -> add 0# nullAddr#
  where
    add flag environment =
      IO (\s -> case addCFinalizerToWeak# function argument flag environment weak s of (# s1, _ #) -> (# s1, () #))

-- | Runs the functions now, and never again.
runFinalizers :: Finalizers -> IO ()
runFinalizers (Finalizers weak) = IO (\s -> case finalizeWeak# weak s of (# s1, _, _ #) -> (# s1, () #))
