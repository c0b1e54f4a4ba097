module Main (main) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Foreign
import Foreign.C
import System.IO

foreign import ccall safe "from_four_threads" fromFourThreads :: FunPtr (CLong -> IO CLong) -> IO CLong
foreign import ccall "wrapper" wrap :: (CLong -> IO CLong) -> IO (FunPtr (CLong -> IO CLong))
foreign import ccall safe "usleep" sleep :: CUInt -> IO CInt
foreign import ccall safe "close" close :: CInt -> IO CInt
foreign import ccall unsafe "pthread_self" systemThread :: IO CULong
foreign import ccall unsafe "pipe" makePipe :: Ptr CInt -> IO CInt

spawn :: (IO () -> IO ThreadId) -> IO a -> IO (IO a)
spawn fork action = newEmptyMVar >>= \result -> takeMVar result <$ fork (action >>= putMVar result)

-- Allocates enough for the runtime to pause between a call and the reading of its error.
churn :: IO ()
churn = replicateM_ 2000 (newMVar ())

main :: IO ()
main = do
  count <- newMVar (0 :: Integer)
  function <- wrap (\n -> modifyMVar_ count (\k -> yield >> (pure $! k + 1)) >> pure (n + fromIntegral (length (show n))))
  calls <- spawn forkIO (fromFourThreads function)
  bound <- replicateM 3 $ spawn forkOS $ do
    first <- systemThread
    and <$> replicateM 50 (sleep 10 >> yield >> (== first) <$> systemThread)
  errors <- replicateM 3 (spawn forkIO (and <$> replicateM 200 (close (-1) >> churn >> yield >> (== eBADF) <$> getErrno)))

  -- More than a pipe holds, so the writer must wait without stopping the reader.
  [from, to] <- allocaArray 2 (\ends -> makePipe ends >> peekArray 2 ends)
  reader <- openFile ("/dev/fd/" ++ show from) ReadMode
  writer <- openFile ("/dev/fd/" ++ show to) WriteMode <* close to
  _ <- forkIO (hPutStr writer (replicate 300000 'x') >> hClose writer)
  hGetContents reader >>= print . length

  outcome <- newEmptyMVar
  sleeper <- forkFinally (forever (sleep 1000)) (putMVar outcome)
  threadDelay 5000 >> killThread sleeper
  takeMVar outcome >>= putStrLn . either displayException id

  calls >>= print
  readMVar count >>= print
  sequence bound >>= print
  sequence errors >>= print
  runInUnboundThread ((,) <$> isCurrentThreadBound <*> runInBoundThread isCurrentThreadBound) >>= print
