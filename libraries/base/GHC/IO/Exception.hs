{-# LANGUAGE ImplicitParams, LambdaCase #-}

-- | I/O errors, exit codes, and the exceptions that the runtime raises.
module GHC.IO.Exception
  ( IOException (..), IOError, IOErrorType (..), ioError, ioException, userError, mkUserError, isIOException
  , unsupportedOperation
  , ExitCode (..), AssertionFailed (..), assertError, ArrayException (..), FixIOException (..)
  , BlockedIndefinitelyOnMVar (..), blockedIndefinitelyOnMVar, BlockedIndefinitelyOnSTM (..), Deadlock (..)
  , SomeAsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , AsyncException (..), stackOverflow, heapOverflow, userInterrupt
  , AllocationLimitExceeded (..), allocationLimitExceeded, blockedIndefinitelyOnSTM, portUsedTwice
  ) where

import Data.Maybe
import Data.Typeable (cast)
import Foreign.C.Int
import GHC.Base
import GHC.Exception
import GHC.IO
import GHC.IO.Handle.Types
import GHC.List
import GHC.Read
import GHC.Show
import GHC.Stack.Types

-- | A failure of input or output.
data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_errno :: Maybe CInt
  , ioe_filename :: Maybe FilePath
  }
  deriving (Eq)

-- | The Haskell 2010 name of 'IOException'.
type IOError = IOException

instance Exception IOException

instance Show IOException where
  showsPrec _ (IOError handle kind location description _ path) =
    prefix (fromMaybe "" (path <|> fmap show handle)) . prefix location . shows kind . detail
    where
      prefix text = if null text then id else showString text . showString ": "
      detail = if null description then id else showString " (" . showString description . showChar ')'

-- | The kinds of I/O error.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation
  | PermissionDenied | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError
  | InvalidArgument | InappropriateType | HardwareFault | UnsupportedOperation | TimeExpired
  | ResourceVanished | Interrupted
  deriving (Eq)

instance Show IOErrorType where
  show = \case
    AlreadyExists -> "already exists"
    NoSuchThing -> "does not exist"
    ResourceBusy -> "resource busy"
    ResourceExhausted -> "resource exhausted"
    EOF -> "end of file"
    IllegalOperation -> "illegal operation"
    PermissionDenied -> "permission denied"
    UserError -> "user error"
    UnsatisfiedConstraints -> "unsatisfied constraints"
    SystemError -> "system error"
    ProtocolError -> "protocol error"
    OtherError -> "failed"
    InvalidArgument -> "invalid argument"
    InappropriateType -> "inappropriate type"
    HardwareFault -> "hardware fault"
    UnsupportedOperation -> "unsupported operation"
    TimeExpired -> "timeout"
    ResourceVanished -> "resource vanished"
    Interrupted -> "interrupted"

-- | Raises an I/O error.
ioError, ioException :: IOException -> IO a
ioError = throwIO
ioException = throwIO

-- | An I/O error with a message of the program's own.
userError :: String -> IOError
userError message = IOError Nothing UserError "" message Nothing Nothing

-- | 'userError', ready to raise.
mkUserError :: String -> SomeException
mkUserError message = toException (userError message)

-- | Whether an exception is an I/O error.
isIOException :: SomeException -> Bool
isIOException e = isJust (fromException e :: Maybe IOException)

-- | How a program ended. Raising one ends the program that way.
data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Read, Show)

instance Exception ExitCode

-- | The condition of an 'assert' was false.
newtype AssertionFailed = AssertionFailed String

instance Exception AssertionFailed

instance Show AssertionFailed where
  show (AssertionFailed message) = message

-- | What 'assert' means when assertions are on.
assertError :: HasCallStack => Bool -> a -> a
assertError holds x
  | holds = lazy x
  | otherwise = throw (AssertionFailed ("Assertion failed\n" ++ prettyCallStack ?callStack))

-- | Failures of array operations.
data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Exception ArrayException

instance Show ArrayException where
  show = \case
    IndexOutOfBounds detail -> "array index out of range" ++ explained detail
    UndefinedElement detail -> "undefined array element" ++ explained detail
    where
      explained detail = if null detail then "" else ": " ++ detail

-- | The action given to @fixIO@ needed its own result.
data FixIOException = FixIOException

instance Exception FixIOException

instance Show FixIOException where
  show _ = "cyclic evaluation in fixIO"

-- | A thread waits for an @MVar@ that no other can reach.
data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar

instance Exception BlockedIndefinitelyOnMVar

instance Show BlockedIndefinitelyOnMVar where
  show _ = "thread blocked indefinitely in an MVar operation"

-- | A transaction waits for variables that no other thread can reach.
data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM

instance Exception BlockedIndefinitelyOnSTM

instance Show BlockedIndefinitelyOnSTM where
  show _ = "thread blocked indefinitely in an STM transaction"

-- | No thread can run.
data Deadlock = Deadlock

instance Exception Deadlock

instance Show Deadlock where
  show _ = "<<deadlock>>"

-- | What the runtime raises in a thread that no other can wake.
blockedIndefinitelyOnMVar, blockedIndefinitelyOnSTM :: SomeException
blockedIndefinitelyOnMVar = toException BlockedIndefinitelyOnMVar
blockedIndefinitelyOnSTM = toException BlockedIndefinitelyOnSTM

-- | The root of the exceptions that come from outside a thread.
data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Exception SomeAsyncException

instance Show SomeAsyncException where
  showsPrec context (SomeAsyncException e) = showsPrec context e

-- | 'toException' for an asynchronous exception.
asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException = toException . SomeAsyncException

-- | 'fromException' for an asynchronous exception.
asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException exception = fromException exception >>= \(SomeAsyncException e) -> cast e

-- | The standard asynchronous exceptions.
data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Show AsyncException where
  show StackOverflow = "stack overflow"
  show HeapOverflow = "heap overflow"
  show ThreadKilled = "thread killed"
  show UserInterrupt = "user interrupt"

-- | Running out of memory, ready to raise.
stackOverflow, heapOverflow, userInterrupt, allocationLimitExceeded :: SomeException
stackOverflow = toException StackOverflow
heapOverflow = toException HeapOverflow
userInterrupt = toException UserInterrupt
allocationLimitExceeded = toException AllocationLimitExceeded

-- | A thread allocated more than it was allowed.
data AllocationLimitExceeded = AllocationLimitExceeded

instance Exception AllocationLimitExceeded where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Show AllocationLimitExceeded where
  show _ = "allocation limit exceeded"

-- | What the runtime raises for a second read or write of an @IOPort#@.
portUsedTwice :: SomeException
portUsedTwice = toException (userError "an I/O port was read or written twice")

-- | The error of an operation that a device does not have.
unsupportedOperation :: IOError
unsupportedOperation = IOError Nothing UnsupportedOperation "" "Operation is not supported" Nothing Nothing
