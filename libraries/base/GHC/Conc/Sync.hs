{-# LANGUAGE LambdaCase, MagicHash, UnboxedTuples, Unsafe #-}

-- | Threads and transactions.
module GHC.Conc.Sync
  ( ThreadId (..), showThreadId, myThreadId, forkIO, forkIOWithUnmask, forkOn, forkOnWithUnmask, yield
  , killThread, throwTo, labelThread, labelThreadByteArray#, threadLabel, mkWeakThreadId, listThreads
  , ThreadStatus (..), BlockReason (..), threadStatus, threadCapability
  , numCapabilities, getNumCapabilities, setNumCapabilities, getNumProcessors
  , par, pseq, numSparks, runSparks
  , setAllocationCounter, getAllocationCounter, enableAllocationLimit, disableAllocationLimit
  , STM (..), atomically, retry, orElse, throwSTM, catchSTM, unsafeIOToSTM
  , TVar (..), newTVar, newTVarIO, readTVar, readTVarIO, writeTVar
  , withMVar, modifyMVar_
  , setUncaughtExceptionHandler, getUncaughtExceptionHandler
  , childHandler, reportError, reportStackOverflow, reportHeapOverflow
  ) where

import Data.Functor
import Data.Maybe
import GHC.Base
import GHC.Environment
import GHC.Exception
import GHC.IO
import GHC.IO.Encoding.Internal
import GHC.IO.Exception
import GHC.IO.Handle.Control
import GHC.IO.StdHandles
import GHC.IO.System
import GHC.IORef
import GHC.Int
import GHC.MVar
import GHC.Ptr
import GHC.Show
import GHC.Weak

infixr 0 `par`, `pseq`

-- * Threads

-- | Names a thread, and keeps it from being found deadlocked.
data ThreadId = ThreadId ThreadId#

number :: ThreadId -> Int
number (ThreadId thread) = I# (threadNumber# thread)

instance Eq ThreadId where
  a == b = number a == number b

instance Ord ThreadId where
  compare a b = compare (number a) (number b)

instance Show ThreadId where
  showsPrec context thread = showString "ThreadId " . showsPrec context (number thread)

-- | The same as 'show'.
showThreadId :: ThreadId -> String
showThreadId = show

effect :: (State# RealWorld -> State# RealWorld) -> IO ()
{-# INLINE effect #-}
effect run = IO (\s -> case run s of s1 -> (# s1, () #))

-- | The thread that runs this.
myThreadId :: IO ThreadId
myThreadId = IO (\s -> case myThreadId# s of (# s1, thread #) -> (# s1, ThreadId thread #))

-- | Runs an action in a new thread, which has the masking state of this one.
forkIO :: IO () -> IO ThreadId
forkIO action = IO $ \s -> case fork# (unIO (action `catch` childHandler)) s of
  (# s1, thread #) -> (# s1, ThreadId thread #)

-- | 'forkIO' for an action that is given a way to unmask.
forkIOWithUnmask :: ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkIOWithUnmask action = forkIO (action unsafeUnmask)

-- | 'forkIO' on the capability with this number, modulo how many there are.
forkOn :: Int -> IO () -> IO ThreadId
forkOn (I# place) action = IO $ \s -> case forkOn# place (unIO (action `catch` childHandler)) s of
  (# s1, thread #) -> (# s1, ThreadId thread #)

-- | 'forkOn' for an action that is given a way to unmask.
forkOnWithUnmask :: Int -> ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkOnWithUnmask place action = forkOn place (action unsafeUnmask)

-- | Lets other threads run.
yield :: IO ()
yield = effect yield#

-- | Raises an exception in a thread, and waits until that is unmasked if need be.
throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo (ThreadId thread) e = effect (killThread# thread (toException e))

-- | Raises 'ThreadKilled' in a thread.
killThread :: ThreadId -> IO ()
killThread thread = throwTo thread ThreadKilled

-- | Gives a thread a name, for debugging.
labelThread :: ThreadId -> String -> IO ()
labelThread thread label = withEncoded label $ \(Ptr bytes) (I# size) -> IO $ \s ->
  case newPinnedByteArray# size s of
    (# s1, array #) -> case unsafeFreezeByteArray# array (copyAddrToByteArray# bytes array 0# size s1) of
      (# s2, text #) -> unIO (labelThreadByteArray# thread text) s2

-- | 'labelThread' with the name in UTF-8.
labelThreadByteArray# :: ThreadId -> ByteArray# -> IO ()
labelThreadByteArray# (ThreadId thread) text = effect (labelThread# thread text)

-- | The name of a thread that has one, and has not finished.
threadLabel :: ThreadId -> IO (Maybe String)
threadLabel (ThreadId thread) = IO $ \s -> case threadLabel# thread s of
  (# s1, 0#, _ #) -> (# s1, Nothing #)
  (# s1, _, text #) -> case newPinnedByteArray# (sizeofByteArray# text) s1 of
    (# s2, copy #) ->
      let decode = Just <$> decodeBytes (Ptr (mutableByteArrayContents# copy)) (I# (sizeofByteArray# text))
      in keepAlive# copy (copyByteArray# text 0# copy 0# (sizeofByteArray# text) s2) (unIO decode)

-- | A reference to a thread that does not keep it from being found deadlocked.
mkWeakThreadId :: ThreadId -> IO (Weak ThreadId)
mkWeakThreadId boxed@(ThreadId thread) = IO $ \s -> case mkWeakNoFinalizer# thread boxed s of
  (# s1, weak #) -> (# s1, Weak weak #)

-- | The threads that have not finished.
listThreads :: IO [ThreadId]
listThreads = IO (\s -> case listThreads# s of (# s1, threads #) -> (# s1, from threads 0# #))
  where
    from :: Array# ThreadId# -> Int# -> [ThreadId]
    from threads index
      | isTrue# (index ==# sizeofArray# threads) = []
      | (# thread #) <- indexArray# threads index = ThreadId thread : from threads (index +# 1#)

-- | What a thread waits for.
data BlockReason
  = BlockedOnMVar | BlockedOnBlackHole | BlockedOnException | BlockedOnSTM | BlockedOnForeignCall | BlockedOnOther
  deriving (Eq, Ord, Show)

-- | What a thread is doing.
data ThreadStatus = ThreadRunning | ThreadFinished | ThreadBlocked BlockReason | ThreadDied
  deriving (Eq, Ord, Show)

-- | What a thread is doing just now.
threadStatus :: ThreadId -> IO ThreadStatus
threadStatus (ThreadId thread) = IO (\s -> case threadStatus# thread s of (# s1, code, _, _ #) -> (# s1, status code #))
  where
    status = \case
      0# -> ThreadRunning
      1# -> ThreadBlocked BlockedOnMVar
      2# -> ThreadBlocked BlockedOnBlackHole
      6# -> ThreadBlocked BlockedOnSTM
      10# -> ThreadBlocked BlockedOnForeignCall
      12# -> ThreadBlocked BlockedOnException
      14# -> ThreadBlocked BlockedOnMVar
      16# -> ThreadFinished
      _ -> ThreadBlocked BlockedOnOther

-- | The number of a thread's capability, and whether 'forkOn' chose it.
threadCapability :: ThreadId -> IO (Int, Bool)
threadCapability (ThreadId thread) = IO $ \s -> case threadStatus# thread s of
  (# s1, _, place, pinned #) -> (# s1, (I# place, isTrue# pinned) #)

-- * Capabilities and sparks. However many capabilities there are said to be, one core runs Haskell code.

-- | How many capabilities were asked for.
foreign import ccall unsafe "rhc_capabilities" getNumCapabilities :: IO Int

foreign import ccall unsafe "rhc_set_capabilities" storeCapabilities :: Int -> IO ()
foreign import ccall unsafe "rhc_is_threaded" isThreaded :: Bool
foreign import ccall unsafe "rhc_processors" processors :: IO Int

-- | 'getNumCapabilities', when it is first needed.
numCapabilities :: Int
{-# NOINLINE numCapabilities #-}
numCapabilities = unsafePerformIO getNumCapabilities

-- | Changes the number of capabilities, in a program built with @-threaded@.
setNumCapabilities :: Int -> IO ()
setNumCapabilities count
  | count <= 0 = failIO ("setNumCapabilities: Capability count (" ++ show count ++ ") must be positive")
  | isThreaded = storeCapabilities count
  | otherwise = when (count /= 1) (complain "setNumCapabilities: not supported in the non-threaded RTS")

-- | How many processors there are, or 1 without @-threaded@.
getNumProcessors :: IO Int
getNumProcessors = if isThreaded then processors else pure 1

-- | The second argument, with a hint that the first could be evaluated meanwhile.
par :: a -> b -> b
{-# INLINE par #-}
par _ y = lazy y

-- | 'seq' that evaluates its first argument first.
pseq :: a -> b -> b
{-# INLINE pseq #-}
pseq x y = x `seq` lazy y

-- | How many hints from 'par' are kept. None is.
numSparks :: IO Int
numSparks = IO (\s -> case numSparks# s of (# s1, count #) -> (# s1, I# count #))

-- | Evaluates the sparks that are kept.
runSparks :: IO ()
runSparks = IO $ \s -> case getSpark# s of
  (# s1, 0#, _ #) -> (# s1, () #)
  (# s1, _, spark #) -> spark `seq` unIO runSparks s1

-- * Allocation limits

-- | Sets this thread's counter, which goes down by one for each byte that it allocates.
setAllocationCounter :: Int64 -> IO ()
setAllocationCounter (I64# bytes) = effect (setThreadAllocationCounter# bytes)

-- | This thread's counter.
getAllocationCounter :: IO Int64
getAllocationCounter = IO (\s -> case getThreadAllocationCounter# s of (# s1, bytes #) -> (# s1, I64# bytes #))

foreign import ccall unsafe "rhc_set_allocation_limit" setAllocationLimit :: Bool -> IO ()

-- | Whether this thread gets 'AllocationLimitExceeded' once its counter is negative.
enableAllocationLimit, disableAllocationLimit :: IO ()
enableAllocationLimit = setAllocationLimit True
disableAllocationLimit = setAllocationLimit False

-- * Transactions

-- | Reads and writes of 'TVar's that take effect all at once.
newtype STM a = STM (State# RealWorld -> (# State# RealWorld, a #))

toIO :: STM a -> IO a
toIO (STM action) = IO action

-- | Does I/O in a transaction, which may be run many times and stopped anywhere.
unsafeIOToSTM :: IO a -> STM a
unsafeIOToSTM (IO action) = STM action

instance Functor STM where
  fmap f action = unsafeIOToSTM (fmap f (toIO action))

instance Applicative STM where
  pure = unsafeIOToSTM . pure
  liftA2 f a b = unsafeIOToSTM (liftA2 f (toIO a) (toIO b))
  a *> b = unsafeIOToSTM (toIO a *> toIO b)

instance Monad STM where
  action >>= next = unsafeIOToSTM (toIO action >>= toIO . next)
  (>>) = (*>)

instance Semigroup a => Semigroup (STM a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (STM a) where
  mempty = pure mempty

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

-- | Runs a transaction.
atomically :: STM a -> IO a
atomically (STM action) = IO (\s -> atomically# action s)

-- | Gives up, and starts again when something that was read has changed.
retry :: STM a
retry = STM (\s -> retry# s)

-- | The first transaction or, if that retries, the second.
orElse :: STM a -> STM a -> STM a
orElse (STM first) second = STM (\s -> catchRetry# first (\s1 -> unIO (toIO second) s1) s)

-- | Raises an exception, which undoes the writes since its handler.
throwSTM :: Exception e => e -> STM a
throwSTM = unsafeIOToSTM . throwIO

-- | Handles exceptions of one type, after undoing the action's writes.
catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM (STM action) handler = STM (\s -> catchSTM# action recover s)
  where
    recover exception s = unIO (maybe (throwIO exception) (toIO . handler) (fromException exception)) s

-- | A variable that transactions share.
data TVar a = TVar (TVar# RealWorld a)

instance Eq (TVar a) where
  TVar a == TVar b = isTrue# (reallyUnsafePtrEquality# a b)

-- | A new variable.
newTVar :: a -> STM (TVar a)
newTVar = unsafeIOToSTM . newTVarIO

-- | A new variable, with no transaction.
newTVarIO :: a -> IO (TVar a)
newTVarIO x = IO (\s -> case newTVar# x s of (# s1, variable #) -> (# s1, TVar variable #))

-- | The value of a variable.
readTVar :: TVar a -> STM a
readTVar (TVar variable) = STM (\s -> readTVar# variable s)

-- | The value of a variable, with no transaction.
readTVarIO :: TVar a -> IO a
readTVarIO (TVar variable) = IO (\s -> readTVarIO# variable s)

-- | Sets a variable.
writeTVar :: TVar a -> a -> STM ()
writeTVar (TVar variable) x = unsafeIOToSTM (effect (writeTVar# variable x))

-- * MVars

-- | Lends an action the value, and puts it back whatever happens.
withMVar :: MVar a -> (a -> IO b) -> IO b
{-# INLINE withMVar #-}
withMVar box = bracket (takeMVar box) (putMVar box)

-- | Replaces the value by an action's result, or puts it back if that fails.
modifyMVar_ :: MVar a -> (a -> IO a) -> IO ()
{-# INLINE modifyMVar_ #-}
modifyMVar_ box change = mask $ \restore -> do
  old <- takeMVar box
  restore (change old) `onException` putMVar box old >>= putMVar box

-- * Exceptions that nothing handles

uncaughtExceptionHandler :: IORef (SomeException -> IO ())
{-# NOINLINE uncaughtExceptionHandler #-}
uncaughtExceptionHandler = unsafePerformIO $ newIORef $ \exception -> do
  hFlush stdout `catch` \(_ :: SomeException) -> pure ()
  complain $ case fromException exception of
    Just Deadlock -> "no threads to run:  infinite loop or deadlock?"
    Nothing -> show exception

-- | Sets what is done with an exception that ends a thread.
setUncaughtExceptionHandler :: (SomeException -> IO ()) -> IO ()
setUncaughtExceptionHandler = writeIORef uncaughtExceptionHandler

-- | What is done with an exception that ends a thread. At first, it is printed.
getUncaughtExceptionHandler :: IO (SomeException -> IO ())
getUncaughtExceptionHandler = readIORef uncaughtExceptionHandler

-- | Gives an exception to that handler.
reportError :: SomeException -> IO ()
reportError exception = getUncaughtExceptionHandler >>= \handler -> handler exception

-- | The handler of a forked thread. Being killed or deadlocked is no error.
childHandler :: SomeException -> IO ()
childHandler exception = outcome `catch` childHandler
  where
    outcome
      | Just BlockedIndefinitelyOnMVar <- fromException exception = pure ()
      | Just BlockedIndefinitelyOnSTM <- fromException exception = pure ()
      | Just ThreadKilled <- fromException exception = pure ()
      | Just StackOverflow <- fromException exception = reportStackOverflow
      | otherwise = reportError exception

foreign import ccall unsafe "rhc_limit" limit :: Bool -> IO Int

-- | Prints which limit was passed, and how to raise it.
reportStackOverflow, reportHeapOverflow :: IO ()
reportStackOverflow = limit False >>= \bytes -> complain $
  "Stack space overflow: the limit is " ++ show bytes ++ " bytes. Use `+RTS -K<size>' to increase it."
reportHeapOverflow = limit True >>= \bytes -> complain $
  "Heap exhausted; the limit is " ++ show bytes ++ " bytes. Use `+RTS -M<size>' to increase it."

-- | Bypasses the handle, which may be closed or locked.
complain :: String -> IO ()
complain message = do
  (program, _) <- readIORef commandLine
  void (withEncoded (program ++ ": " ++ message ++ "\n") (osWrite 2))
