{-# LANGUAGE MagicHash #-}

-- | Handling exceptions, and the exceptions that compiled code raises.
module Control.Exception.Base
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..)
  , AssertionFailed (..), SomeAsyncException (..), AsyncException (..)
  , asyncExceptionToException, asyncExceptionFromException
  , NonTermination (..), NestedAtomically (..), BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..)
  , FixIOException (..), AllocationLimitExceeded (..), Deadlock (..), NoMethodError (..), PatternMatchFail (..)
  , RecConError (..), RecSelError (..), RecUpdError (..), ErrorCall (..), TypeError (..)
  , throw, throwIO, ioError, catch, catchJust, handle, handleJust, try, tryJust, onException
  , evaluate, mapException, assert
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState
  , bracket, bracket_, bracketOnError, finally
  , patError, nonExhaustiveGuardsError, recSelError, recConError, noMethodBindingError, typeError
  , nonTermination, nestedAtomically
  ) where

import Data.Either
import Data.Maybe
import GHC.Base
import GHC.Exception
import GHC.IO
import GHC.IO.Exception
import GHC.List
import GHC.Show

-- | Handles the exceptions that a function picks.
catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust pick action handler = action `catch` \e -> maybe (throwIO e) handler (pick e)

-- | 'catch' with the handler first.
handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle = flip catch

-- | 'catchJust' with the handler first.
handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust pick = flip (catchJust pick)

-- | The result of an action, or the exception that it raised.
try :: Exception e => IO a -> IO (Either e a)
try action = fmap Right action `catch` (pure . Left)

-- | 'try' for the exceptions that a function picks.
tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust pick action = try action >>= either (\e -> maybe (throwIO e) (pure . Left) (pick e)) (pure . Right)

-- | Changes the exception that evaluating a value raises.
mapException :: (Exception e1, Exception e2) => (e1 -> e2) -> a -> a
mapException f x = unsafePerformIO (evaluate x `catch` (throwIO . f))

-- | 'bracket' with no resource to pass on.
bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = bracket before (const after) (const action)

-- | 'bracket' that releases the resource only after an exception.
bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use = mask $ \restore ->
  acquire >>= \resource -> restore (use resource) `onException` release resource

-- | No pattern matched.
newtype PatternMatchFail = PatternMatchFail String

instance Exception PatternMatchFail

instance Show PatternMatchFail where
  show (PatternMatchFail message) = message

-- | A field was selected from a constructor that lacks it.
newtype RecSelError = RecSelError String

instance Exception RecSelError

instance Show RecSelError where
  show (RecSelError message) = message

-- | A field that was left out of a record was needed.
newtype RecConError = RecConError String

instance Exception RecConError

instance Show RecConError where
  show (RecConError message) = message

-- | A field was updated in a constructor that lacks it.
newtype RecUpdError = RecUpdError String

instance Exception RecUpdError

instance Show RecUpdError where
  show (RecUpdError message) = message

-- | A method that an instance does not define was called.
newtype NoMethodError = NoMethodError String

instance Exception NoMethodError

instance Show NoMethodError where
  show (NoMethodError message) = message

-- | Code with a deferred type error was run.
newtype TypeError = TypeError String

instance Exception TypeError

instance Show TypeError where
  show (TypeError message) = message

-- | A value needed itself.
data NonTermination = NonTermination

instance Exception NonTermination

instance Show NonTermination where
  show _ = "<<loop>>"

-- | One transaction was started inside another.
data NestedAtomically = NestedAtomically

instance Exception NestedAtomically

instance Show NestedAtomically where
  show _ = "Control.Concurrent.STM.atomically was nested"

-- | What the runtime raises when a value needs itself.
nonTermination, nestedAtomically :: SomeException
nonTermination = toException NonTermination
nestedAtomically = toException NestedAtomically

-- | What compiled code calls when it fails. Most take a literal of the form @location|detail@.
patError, nonExhaustiveGuardsError, recSelError, recConError, noMethodBindingError, typeError
  :: forall r (a :: TYPE r). Addr# -> a
{-# NOINLINE patError #-}
patError text = throw (PatternMatchFail (located text "Non-exhaustive patterns in"))
{-# NOINLINE nonExhaustiveGuardsError #-}
nonExhaustiveGuardsError text = throw (PatternMatchFail (located text "Non-exhaustive guards in"))
{-# NOINLINE recSelError #-}
recSelError field = throw (RecSelError ("No match in record selector " ++ unpackCStringUtf8# field))
{-# NOINLINE recConError #-}
recConError text = throw (RecConError (located text "Missing field in record construction"))
{-# NOINLINE noMethodBindingError #-}
noMethodBindingError text =
  throw (NoMethodError (located text "No instance nor default method for class operation"))
{-# NOINLINE typeError #-}
typeError text = throw (TypeError (unpackCStringUtf8# text))

located :: Addr# -> String -> String
located text problem = case break (== '|') (unpackCStringUtf8# text) of
  (location, []) -> location ++ ": " ++ problem ++ "\n"
  (location, _ : detail) -> location ++ ": " ++ problem ++ " " ++ detail ++ "\n"
