{-# LANGUAGE MagicHash, Unsafe #-}

-- | How code that runs inside the compiler is started, and talks to it. A compiled program has no such host.
module GHC.Host (request, requestBytes, serve, serveMain) where

import Control.Exception.Base
import Foreign.Storable
import GHC.Base (Addr#)
import GHC.IO (unsafeUnmask)
import GHC.IO.Bytes
import GHC.IO.Encoding.Internal (withEncoded)
import GHC.IO.StdHandles
import GHC.IO.System (osExit)
import GHC.Ptr
import GHC.Stable
import GHC.TopHandler
import GHC.Word (Word8)
import Prelude
import System.IO (BufferMode (NoBuffering), hSetBuffering)

foreign import ccall safe "rhc_host_request" hostRequest :: Ptr Word8 -> Int -> Ptr Int -> IO (Ptr Word8)
foreign import ccall unsafe "rhc_host_finish" hostFinish :: Ptr (StablePtr (IO ())) -> Bytes -> Int -> IO ()
foreign import ccall unsafe "free" free :: Ptr Word8 -> IO ()

withBlock :: Int -> (Ptr a -> IO b) -> IO b
withBlock size use = newBlock size >>= \block -> use (castPtr (blockStart block)) <* keepBlock block

-- | Sends so many bytes to the host, and lends its answer to a function.
requestBytes :: Ptr Word8 -> Int -> (Ptr Word8 -> Int -> IO a) -> IO a
requestBytes bytes size use = withBlock (sizeOf size) $ \answerSize ->
  bracket (hostRequest bytes size answerSize) free $ \answer ->
    if answer == nullPtr
      then ioError (userError "the compiler is not listening")
      else peek answerSize >>= use answer

-- | Sends bytes to the host, and gives its answer.
request :: [Word8] -> IO [Word8]
request message = withBlock size $ \bytes -> do
  mapM_ (uncurry (pokeElemOff bytes)) (zip [0 ..] message)
  requestBytes bytes size (\answer -> collect answer [])
  where
    size = length message
    collect _ later 0 = pure later
    collect answer later count = peekElemOff answer (count - 1) >>= \byte -> collect answer (byte : later) (count - 1)

takeAction :: StablePtr (IO ()) -> IO (IO ())
takeAction pointer = deRefStablePtr pointer <* freeStablePtr pointer

-- | Runs the action that the host's record starts with, and reports how it ended. It is called masked.
serve :: Addr# -> IO ()
serve address = do
  outcome <- try (peek run >>= takeAction >>= unsafeUnmask)
  flushStdHandles
  either failed (\() -> hostFinish run nullPtr 0) outcome
  where
    run = Ptr address
    failed :: SomeException -> IO ()
    failed exception = try (unsafeUnmask (described exception)) >>= either failed (`withEncoded` hostFinish run)
    described exception = let text = displayException exception in text <$ evaluate (foldr seq () text)

-- | Runs the program that a stable pointer stands for, and ends the process. As under GHCi, output is not buffered.
serveMain :: Addr# -> IO ()
serveMain address = do
  main <- takeAction (castPtrToStablePtr (Ptr address))
  hSetBuffering stdout NoBuffering
  runMainIO (unsafeUnmask main)
  osExit 0
