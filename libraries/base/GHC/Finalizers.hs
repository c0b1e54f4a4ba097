{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | What to do when an object becomes garbage. C functions are also called at the end of the program.
module GHC.Finalizers (Finalizers, newFinalizers, addFinalizer, newActions, addAction, runFinalizers) where

import GHC.Base
import GHC.IORef
import GHC.Ptr

-- | The C functions, or the actions, that wait for one object.
data Finalizers = forall a. Finalizers (Weak# a) | Actions (IORef (IO ()))

-- | None yet, for a primitive object. The second argument lives as long as that does.
newFinalizers :: forall (key :: UnliftedType) a. key -> a -> IO Finalizers
newFinalizers key kept = IO (\s -> case mkWeakNoFinalizer# key kept s of (# s1, weak #) -> (# s1, Finalizers weak #))

-- | Adds a function, with an optional first argument and a last one. It runs before those added earlier.
addFinalizer :: Finalizers -> FunPtr f -> Maybe (Ptr ()) -> Ptr () -> IO ()
addFinalizer (Actions _) _ _ _ = mixed
addFinalizer (Finalizers weak) (FunPtr function) first (Ptr argument) = case first of
  Just (Ptr environment) -> add 1# environment
  Nothing -> add 0# nullAddr#
  where
    add flag environment =
      IO (\s -> case addCFinalizerToWeak# function argument flag environment weak s of (# s1, _ #) -> (# s1, () #))

-- | 'newFinalizers' for actions.
newActions :: forall (key :: UnliftedType) a. key -> a -> IO Finalizers
newActions key kept = fmap Actions (newIORef (pure ())) >>= \actions -> IO $ \s ->
  case mkWeak# key kept (unIO (runFinalizers actions)) s of (# s1, _ #) -> (# s1, actions #)

-- | Adds an action. It runs before those added earlier.
addAction :: Finalizers -> IO () -> IO ()
addAction (Actions actions) action = atomicModifyIORef' actions (\earlier -> (action >> earlier, ()))
addAction _ _ = mixed

mixed :: a
mixed = errorWithoutStackTrace "GHC.ForeignPtr: attempt to mix Haskell and C finalizers in the same ForeignPtr"

-- | Runs the functions now, and never again.
runFinalizers :: Finalizers -> IO ()
runFinalizers (Actions actions) = join (atomicSwapIORef actions (pure ()))
runFinalizers (Finalizers weak) = IO (\s -> case finalizeWeak# weak s of (# s1, _, _ #) -> (# s1, () #))
