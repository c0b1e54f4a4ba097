{-# LANGUAGE MagicHash #-}
-- Locks on open files, and what base offers a program that is not profiled.
import Control.Concurrent
import Data.Text.Internal.Unsafe (inlineInterleaveST, inlinePerformIO)
import Debug.Trace
import GHC.Exts (realWorld#, unpackCString#)
import GHC.IO.Encoding
import GHC.IO.Exception (unsupportedOperation)
import GHC.IO.Handle.Lock
import GHC.ST
import GHC.Stack
import System.IO
import System.IO.Error
import System.Posix.Files
import System.Posix.IO
import Unsafe.Coerce

main :: IO ()
main = do
  -- A pipe, because one process may not read and write a regular file through two handles.
  createNamedPipe "lock" 0o600
  [first, second] <- mapM (\mode -> openFd "lock" mode defaultFileFlags {nonBlock = True} >>= fdToHandle) [ReadOnly, WriteOnly]
  sequence [hTryLock first SharedLock, hTryLock second ExclusiveLock] >>= print
  taken <- newEmptyMVar
  _ <- forkIO (hLock second ExclusiveLock >> putMVar taken ())
  yield >> isEmptyMVar taken >>= print
  hUnlock first >> takeMVar taken
  hTryLock first SharedLock >>= print
  hClose second >> hTryLock first SharedLock >>= print
  removeLink "lock" >> writeFile "plain" ""
  withFile "plain" ReadMode (\reader -> tryIOError (hTryLock reader ExclusiveLock)) >>= print . either ioeGetErrorType (error . show)

  traceEventIO "event" >> traceMarkerIO "marker"
  print (traceEvent "a" 'a', traceMarker "b" 'b', traceEventWith show 'c')
  (,) <$> currentCallStack <*> whoCreated () >>= print
  putStrLn (renderStack ["outer", "inner"])
  mapM_ ($ utf8) [setFileSystemEncoding, setForeignEncoding]
  mkTextEncoding "UTF-8//ROUNDTRIP" >>= setFileSystemEncoding
  print unsupportedOperation
  print (inlinePerformIO (pure 'p'), runST (inlineInterleaveST (pure 'i')), unpackCString# (unsafeCoerceAddr "addr"#))
  print (case liftST (pure 'l') realWorld# of STret _ x -> x)
