{-# LANGUAGE BlockArguments, LambdaCase, MagicHash, RecordWildCards, UnboxedTuples #-}
-- | The Haskell half of the prompt and its debugger. Only code that rhc generates uses it.
module GHC.Interactive
  ( -- * Serving the prompt
    serve
    -- * For statements
  , inIO, returnIO, resultOf, runThen, ignore, asMacro, asCommand
    -- * For breakpoints
  , stopAt
  ) where

import Control.Exception.Base
import Control.Monad (unless, void)
import Data.Foldable (for_, traverse_)
import Foreign.Marshal.Alloc (alloca, allocaBytes)
import Foreign.Storable
import GHC.Base hiding (foldr, returnIO)
import GHC.Conc.Sync
import GHC.Environment (commandLine)
import GHC.Host (requestBytes)
import GHC.IO (unsafeDupablePerformIO, unsafePerformIO, unsafeUnmask)
import GHC.IO.Exception (ExitCode (..))
import GHC.IO.Handle (hIsClosed, hSetBuffering)
import GHC.IO.Handle.Text (hGetBuf)
import GHC.IO.Handle.Types (BufferMode (..))
import GHC.IO.StdHandles (stdin, stdout)
import GHC.IORef
import GHC.MVar
import GHC.Ptr
import GHC.Stable
import GHC.Weak (Weak, deRefWeak)
import GHC.Word (Word8)
import Prelude
import Unsafe.Coerce (unsafeCoerce)

-- | Gives a statement's monad.
inIO :: IO a -> IO a
inIO = id

-- | Ends a statement.
returnIO :: a -> IO a
returnIO = pure

-- | Gives the variables of a statement their types. Once it has run, they name its results instead.
resultOf :: (() -> IO a) -> a
resultOf _ = errorWithoutStackTrace "the statement that binds this has not run"
{-# OPAQUE resultOf #-}

-- | Runs a statement, then shows its result. The statement is a function so that nothing keeps what it unfolds to.
runThen :: (a -> IO b) -> a -> (() -> IO a) -> IO a
runThen display _ statement = IO (\s -> unIO (statement () >>= \result -> result <$ display result) s)
{-# OPAQUE runThen #-}

-- | Shows nothing.
ignore :: a -> IO ()
ignore _ = pure ()

-- | The argument of @:def@.
asMacro :: (String -> IO String) -> String -> IO String
asMacro = id

-- | The argument of @:cmd@.
asCommand :: IO String -> String -> IO String
asCommand = const

-- | The address of a breakpoint's flag, or 0 for an exception, and the values in scope.
data Visit = Visit Int [Any]

data Event = Ended (Either SomeException Any) | Stopped Suspension

-- | A statement, running in a thread of its own.
data Evaluation = Evaluation
  { events :: MVar Event
  , worker :: IORef (Maybe (Weak ThreadId))
  -- ^ Weak, so that a deadlock is noticed.
  , history :: IORef History
  }

-- | Up to twice the limit of visits, the newest first, and their number.
data History = History !Int [Visit]

data Suspension = Suspension {evaluation :: Evaluation, visit :: Visit, thread :: ThreadId, gate :: MVar ()}

data Settings = Settings {historySize :: Int, stopsOnError :: Bool}

-- | The evaluation that the prompt waits for, and the thread that waits. With none, breakpoints do nothing.
current :: IORef (Maybe (Evaluation, ThreadId))
current = unsafePerformIO (newIORef Nothing)
{-# NOINLINE current #-}

settings :: IORef Settings
settings = unsafePerformIO (newIORef (Settings 50 False))
{-# NOINLINE settings #-}

-- | Is given each exception as it is raised, unless it is 0.
foreign import ccall "&stg_raise_observer" raiseObserver :: Ptr Int

-- | What a site does when its flag is set: 1 stops there, and 2 only records the visit.
stopAt :: Addr# -> [Any] -> a -> a
stopAt site variables result = unsafeDupablePerformIO visited `seq` lazy result
  where
    here = Visit (I# (addr2Int# site)) (unsafeCoerce result : variables)
    visited = peek (Ptr site :: Ptr Word8) >>= \case
      1 -> suspend here
      _ -> readIORef current >>= traverse_ (record here . fst)
{-# OPAQUE stopAt #-}

record :: Visit -> Evaluation -> IO ()
record here Evaluation {history} = do
  Settings {historySize} <- readIORef settings
  History count visits <- readIORef history
  let kept = take historySize visits
  writeIORef history $! if count < 2 * historySize
    then History (count + 1) (here : visits)
    else History (length kept + 1) (here : kept)

suspend :: Visit -> IO ()
suspend visit = do
  thread <- myThreadId
  readIORef current >>= traverse_ \(evaluation, waiter) -> when (thread /= waiter) do
    gate <- newEmptyMVar
    putMVar (events evaluation) (Stopped Suspension {..})
    takeMVar gate

observe :: SomeException -> IO ()
observe exception = suspend (Visit 0 [unsafeCoerce exception])

start :: IO Any -> IO [Int]
start action = do
  evaluation <- Evaluation <$> newEmptyMVar <*> newIORef Nothing <*> newIORef (History 0 [])
  await evaluation do
    thread <- forkIO do
      result <- try (unsafeUnmask action)
      Settings {stopsOnError} <- readIORef settings
      when stopsOnError (either observe ignore result)
      putMVar (events evaluation) (Ended result)
    mkWeakThreadId thread >>= writeIORef (worker evaluation) . Just

-- | Sets an evaluation going and waits for its next event. Ctrl-C is passed on to it.
await :: Evaluation -> IO () -> IO [Int]
await evaluation@Evaluation {..} go = do
  waiter <- myThreadId
  writeIORef current (Just (evaluation, waiter))
  event <- go >> next
  writeIORef current Nothing
  case event of
    Ended (Right result) -> (\it -> [0, it]) <$> handleOf result
    Ended (Left exception) -> failure exception
    Stopped suspension -> do
      it <- handleOf suspension
      (\visits -> 3 : it : [site | Visit site _ <- visits]) <$> visitsOf suspension
  where
    next = takeMVar events `catch` \exception -> interrupt evaluation exception >> next

interrupt :: Evaluation -> SomeException -> IO ()
interrupt Evaluation {worker} exception = do
  thread <- readIORef worker >>= maybe (pure Nothing) deRefWeak
  -- The worker may be masked for ever, and another Ctrl-C must still find this thread waiting.
  for_ thread (forkIO . (`throwTo` exception))

visitsOf :: Suspension -> IO [Visit]
visitsOf Suspension {..} = do
  History _ earlier <- readIORef (history evaluation)
  (\limit -> visit : take (historySize limit) earlier) <$> readIORef settings

failure :: SomeException -> IO [Int]
failure exception = case fromException exception of
  Just ExitSuccess -> pure [2, 0]
  Just (ExitFailure code) -> pure [2, code]
  Nothing | Just UserInterrupt <- fromException exception -> pure [4]
  Nothing -> attempt ((1 :) <$> codes (show exception))

-- | Runs what may fail or never end.
attempt :: IO [Int] -> IO [Int]
attempt action = try (unsafeUnmask action) >>= either failure pure

codes :: String -> IO [Int]
codes text = map ord text <$ evaluate (foldr seq () text)

handleOf :: a -> IO Int
handleOf value = (`minusPtr` nullPtr) . castStablePtrToPtr <$> newStablePtr value

stableOf :: Int -> StablePtr a
stableOf = castPtrToStablePtr . plusPtr nullPtr

valueOf :: Int -> IO a
valueOf = deRefStablePtr . stableOf

-- | An object's info pointer and header, how many pointers it has, their handles, and all its words.
inspect :: Any -> IO [Int]
inspect object = IO \s -> case unpackClosure# object of
  (# info, bytes, pointers #) ->
    let count = if I# (sizeofArray# pointers) > largest then 0 else I# (sizeofArray# pointers)
        pointer (I# index) = case indexArray# pointers index of (# field #) -> handleOf field
        size = min (I# (sizeofByteArray# bytes) `quot` 8) (largest * largest)
        payload = [I# (indexIntArray# bytes index) | I# index <- [0 .. size - 1]]
        described handles = [0, I# (addr2Int# info), I# (indexIntOffAddr# info -1#), count] ++ handles ++ payload
     in unIO (described <$> traverse pointer [0 .. count - 1]) s
  where largest = 1024

-- | The bytes of a line of the standard input, which statements read too. It starts with 0 at the end.
readLine :: IO [Int]
readLine = hIsClosed stdin >>= \isClosed -> if isClosed then pure [0] else alloca (go []) `catch` atEnd
  where
    atEnd (_ :: IOException) = pure [0]
    go line (byte :: Ptr Word8) = hGetBuf stdin byte 1 >>= \case
      0 -> pure (fromEnum (not (null line)) : reverse line)
      _ -> peek byte >>= \case
        10 -> pure (1 : reverse line)
        other -> go (fromIntegral other : line) byte

-- | Texts, each after its length.
texts :: [Int] -> [String]
texts [] = []
texts (size : rest) = map unsafeChr (take size rest) : texts (drop size rest)

-- | The commands are those of @Command@ in the prompt's @machine.rs@.
perform :: [Int] -> IO [Int]
perform = \case
  [0, action] -> valueOf action >>= start
  [1, it] -> valueOf it >>= \Suspension {..} -> record visit evaluation >> await evaluation (putMVar gate ())
  [2, it] -> valueOf it >>= \Suspension {..} -> do
    -- The thunks that it was evaluating wait at the gate when something needs them again.
    killThread thread >> putMVar gate ()
    [] <$ (interrupt evaluation (toException ThreadKilled) >> yield)
  [3, it, depth] -> valueOf it >>= visitsOf >>= \visits ->
    traverse handleOf (concat (take 1 [values | Visit _ values <- drop depth visits]))
  [4, it, evaluates] -> valueOf it >>= \object ->
    attempt (unless (evaluates == 0) (void (evaluate object)) >> inspect object)
  5 : handles -> [] <$ traverse_ (freeStablePtr . stableOf) handles
  6 : line | name : arguments <- texts line -> [] <$ writeIORef commandLine (name, arguments)
  7 : it : text -> valueOf it >>= \macro -> attempt (macro (map unsafeChr text) >>= fmap (0 :) . codes)
  [8] -> readLine
  [9, historySize, onError, onRaise] -> do
    writeIORef settings Settings {stopsOnError = onError /= 0, ..}
    old <- peek raiseObserver
    when ((old == 0) /= (onRaise == 0)) (poke raiseObserver =<< if old == 0 then handleOf observe else pure 0)
    pure []
  [10] -> [] <$ hSetBuffering stdout NoBuffering
  _ -> errorWithoutStackTrace "GHC.Interactive: no such command"

exchange :: [Int] -> IO [Int]
exchange message = allocaBytes size \buffer -> do
  traverse_ (uncurry (pokeElemOff buffer)) (zip [0 ..] message)
  requestBytes (castPtr buffer) size \answer count -> traverse (peekElemOff (castPtr answer)) [0 .. count `quot` 8 - 1]
  where size = 8 * length message

-- | Asks the prompt for one command, and answers it.
serve :: IO ()
serve = mask_ (exchange [] >>= perform >>= void . exchange)
