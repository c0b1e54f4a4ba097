-- A thunk under evaluation makes other threads wait, and is a loop only for the thread that evaluates it.
import Control.Concurrent
import Control.Exception
import Control.Monad
import System.IO
import System.IO.Unsafe

pause :: IO ()
pause = replicateM_ 20 yield

table :: [Int]
table = unsafePerformIO (pause >> pure [1, 2, 3])
{-# NOINLINE table #-}

inThreads :: Int -> IO a -> IO [Either NonTermination a]
inThreads count action = do
  results <- replicateM count newEmptyMVar
  forM_ results $ \result -> forkIO (try action >>= putMVar result)
  -- GHC finds a loop when it looks for deadlocks, and wakes this thread too.
  forM results $ \result -> takeMVar result `catch` \BlockedIndefinitelyOnMVar -> takeMVar result

-- Waits for another thread's thunk at every level of a growing stack.
descend :: Int -> IO Int
descend 0 = pure 0
descend n = do
  started <- newEmptyMVar
  shared <- unsafeInterleaveIO (putMVar started () >> yield >> yield >> pure n)
  _ <- forkIO (void (evaluate shared))
  takeMVar started
  here <- evaluate shared
  below <- descend (n - 1)
  pure $! here + below

main :: IO ()
main = do
  inThreads 3 (evaluate (sum table)) >>= print
  shared <- unsafeInterleaveIO (pause >> pure 'x')
  inThreads 9 (evaluate shared) >>= print
  circular <- fixIO (\self -> Just <$> unsafeInterleaveIO (pause >> maybe (pure 'y') evaluate self))
  inThreads 3 (mapM evaluate circular) >>= print
  descend 1000 >>= print
