{-# LANGUAGE MagicHash, UnboxedTuples, Unsafe #-}

-- | References that do not keep their keys alive.
module GHC.Weak
  ( Weak (..), mkWeak, deRefWeak, finalize, getFinalizerExceptionHandler, setFinalizerExceptionHandler
  ) where

import GHC.Base
import GHC.Exception
import GHC.IO
import GHC.IORef

-- | Gives a value for as long as some key is alive.
data Weak v = Weak (Weak# v)

-- | A reference from a key to a value, with an action to run once the key is dead.
mkWeak :: k -> v -> Maybe (IO ()) -> IO (Weak v)
mkWeak key value finalizer = IO $ \s -> case finalizer of
  Just (IO action) -> case mkWeak# key value action s of (# s1, weak #) -> (# s1, Weak weak #)
  Nothing -> case mkWeakNoFinalizer# key value s of (# s1, weak #) -> (# s1, Weak weak #)

-- | The value, if the key is alive.
deRefWeak :: Weak v -> IO (Maybe v)
deRefWeak (Weak weak) = IO $ \s -> case deRefWeak# weak s of
  (# s1, 0#, _ #) -> (# s1, Nothing #)
  (# s1, _, value #) -> (# s1, Just value #)

-- | Kills the reference and runs its finalizer now.
finalize :: Weak v -> IO ()
finalize (Weak weak) = IO $ \s -> case finalizeWeak# weak s of
  (# s1, 0#, _ #) -> (# s1, () #)
  (# s1, _, action #) -> action s1

finalizerExceptionHandler :: IORef (SomeException -> IO ())
{-# NOINLINE finalizerExceptionHandler #-}
finalizerExceptionHandler = unsafePerformIO (newIORef (\_ -> pure ()))

-- | What is done with an exception from a finalizer. At first, nothing.
getFinalizerExceptionHandler :: IO (SomeException -> IO ())
getFinalizerExceptionHandler = readIORef finalizerExceptionHandler

-- | Sets what is done with an exception from a finalizer.
setFinalizerExceptionHandler :: (SomeException -> IO ()) -> IO ()
setFinalizerExceptionHandler = writeIORef finalizerExceptionHandler
