-- | Advisory locks on whole files, which other processes see.
module GHC.IO.Handle.Lock (FileLockingNotSupported (..), LockMode (..), hLock, hTryLock, hUnlock) where

import Control.Concurrent (threadDelay)
import Control.Exception (Exception)
import Control.Monad (unless, void)
import Foreign hiding (void)
import Foreign.C
import GHC.IO.FD (fdFD)
import GHC.IO.Handle.FD (handleToFd)
import Prelude
import System.IO (Handle)

-- | Raised on a system without locks, which Linux is not.
data FileLockingNotSupported = FileLockingNotSupported
  deriving (Show)

instance Exception FileLockingNotSupported

-- | A file has many shared locks, or one exclusive lock.
data LockMode = SharedLock | ExclusiveLock

foreign import ccall unsafe "fcntl" c_fcntl :: CInt -> CInt -> Ptr () -> IO CInt

-- | Takes a lock, which lasts until 'hUnlock' or 'hClose'. It polls, so that other threads run and can interrupt it.
hLock :: Handle -> LockMode -> IO ()
hLock handle mode = hTryLock handle mode >>= \isTaken -> unless isTaken (threadDelay 10000 >> hLock handle mode)

-- | Takes a lock if that needs no waiting.
hTryLock :: Handle -> LockMode -> IO Bool
hTryLock handle SharedLock = setLock "hLock" handle 0
hTryLock handle ExclusiveLock = setLock "hLock" handle 1

-- | Gives up a lock.
hUnlock :: Handle -> IO ()
hUnlock handle = void (setLock "hUnlock" handle 2)

-- | Sets the lock of an open file description. Its type leads a @struct flock@, whose zeroes mean the whole file.
setLock :: String -> Handle -> CShort -> IO Bool
setLock operation handle kind = allocaBytes flockSize $ \request -> do
  fillBytes request 0 flockSize >> poke (castPtr request) kind
  descriptor <- fdFD <$> handleToFd handle
  result <- c_fcntl descriptor setDescriptionLock request
  errno <- getErrno
  if result == 0 || errno == eAGAIN || errno == eACCES
    then pure (result == 0)
    else ioError (errnoToIOError operation errno (Just handle) Nothing)
  where
    flockSize = 32
    setDescriptionLock = 37
