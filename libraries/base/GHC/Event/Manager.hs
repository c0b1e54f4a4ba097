-- | Actions that run when a descriptor is ready. Each is a waiting thread, so the scheduler does the work.
module GHC.Event.Manager
  ( EventManager, getSystemEventManager, new, Event, evtRead, evtWrite, IOCallback, FdKey (keyFd), Lifetime (..)
  , registerFd, unregisterFd, unregisterFd_, closeFd
  ) where

import Control.Concurrent
import Control.Exception (mask_)
import Control.Monad (forM_, void, when)
import Data.Bits
import Data.List (intercalate, partition)
import Data.Unique
import Prelude
import System.IO.Unsafe (unsafePerformIO)
import System.Posix.Types (Fd)

-- | The callbacks that are registered.
newtype EventManager = EventManager (MVar [Registration])

data Registration = Registration {key :: FdKey, events :: Event, callback :: IOCallback, waiters :: [ThreadId]}

-- | A set of things that a descriptor may be ready for.
newtype Event = Event Int
  deriving (Eq)

instance Semigroup Event where
  Event a <> Event b = Event (a .|. b)

instance Monoid Event where
  mempty = Event 0

instance Show Event where
  show event = "[" ++ intercalate "," [name | (one, name) <- names, event `includes` one] ++ "]"
    where
      names = [(evtRead, "evtRead"), (evtWrite, "evtWrite"), (evtClose, "evtClose")]

includes :: Event -> Event -> Bool
includes whole part = whole <> part == whole

-- | Reading and writing.
evtRead, evtWrite :: Event
evtRead = Event 1
evtWrite = Event 2

evtClose :: Event
evtClose = Event 4

-- | Names a registration.
data FdKey = FdKey {keyFd :: Fd, keyUnique :: Unique}
  deriving (Eq)

instance Show FdKey where
  showsPrec context FdKey {keyFd, keyUnique} = showParen (context > 10) . showString $
    "FdKey {keyFd = " ++ show keyFd ++ ", keyUnique = " ++ show (hashUnique keyUnique) ++ "}"

-- | What runs when a descriptor is ready.
type IOCallback = FdKey -> Event -> IO ()

-- | Whether a callback runs once, or until it is unregistered.
data Lifetime = OneShot | MultiShot
  deriving (Eq, Show)

instance Semigroup Lifetime where
  OneShot <> other = other
  MultiShot <> _ = MultiShot

instance Monoid Lifetime where
  mempty = OneShot

-- | Another manager.
new :: IO EventManager
new = EventManager <$> newMVar []

system :: EventManager
{-# NOINLINE system #-}
system = unsafePerformIO new

-- | The usual manager. There always is one.
getSystemEventManager :: IO (Maybe EventManager)
getSystemEventManager = pure (Just system)

-- | Runs the callback when the descriptor is ready for one of the events.
registerFd :: EventManager -> IOCallback -> Fd -> Event -> Lifetime -> IO FdKey
registerFd manager@(EventManager table) callback descriptor events lifetime = do
  key <- FdKey descriptor <$> newUnique
  let serve event wait = do
        () <- wait descriptor
        isWanted <- case lifetime of
          OneShot -> unregisterFd_ manager key
          MultiShot -> isRegistered key
        -- The callback has a thread of its own, so that unregistering does not interrupt it.
        when isWanted (apart (callback key event))
        isRegistered key >>= (`when` serve event wait)
      waits = [serve event wait | (event, wait) <- [(evtRead, threadWaitRead), (evtWrite, threadWaitWrite)], events `includes` event]
  modifyMVar table $ \registrations -> do
    waiters <- mapM (\action -> forkIOWithUnmask (\unmask -> unmask action)) waits
    pure (Registration {key, events, callback, waiters} : registrations, key)
  where
    isRegistered wanted = any ((== wanted) . key) <$> readMVar table
    apart action = newEmptyMVar >>= \done -> forkFinally action (putMVar done) >> void (takeMVar done)

-- | Removes the registrations that fit, and gives them.
remove :: EventManager -> (FdKey -> Bool) -> IO [Registration]
remove (EventManager table) fits = mask_ $ modifyMVar table $ \registrations -> do
  let (removed, kept) = partition (fits . key) registrations
  self <- myThreadId
  (kept, removed) <$ mapM_ killThread (filter (/= self) (concatMap waiters removed))

-- | Cancels a registration, and says whether it was still there.
unregisterFd_ :: EventManager -> FdKey -> IO Bool
unregisterFd_ manager wanted = not . null <$> remove manager (== wanted)

-- | Cancels a registration.
unregisterFd :: EventManager -> FdKey -> IO ()
unregisterFd manager = void . unregisterFd_ manager

-- | Cancels the registrations of a descriptor, and tells their callbacks that it is being closed.
closeFd :: EventManager -> Fd -> IO ()
closeFd manager descriptor = do
  removed <- remove manager ((== descriptor) . keyFd)
  forM_ removed (\Registration {key, events, callback} -> callback key (events <> evtClose))
