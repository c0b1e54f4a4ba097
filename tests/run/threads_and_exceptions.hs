-- Threads that share thunks, transactions and variables, while they are preempted, killed and collected.
module Main (main) where

import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Data.IORef
import Data.List (sort)
import Foreign.C.Types
import Foreign.Ptr
import GHC.Conc
import System.IO.Unsafe
import System.Mem
import System.Mem.StableName
import System.Mem.Weak

inThreads :: [IO a] -> IO [a]
inThreads actions = mapM start actions >>= mapM takeMVar
  where start action = newEmptyMVar >>= \box -> box <$ forkIO (action >>= putMVar box)

-- | It yields in the middle, so the others meet it as a blackhole.
sharedThunk :: IO ()
sharedThunk = do
  runs <- newIORef (0 :: Int)
  shared <- unsafeInterleaveIO (modifyIORef runs (+ 1) >> replicateM_ 5 yield >> pure "once")
  inThreads (replicate 4 (evaluate (length shared))) >>= print
  readIORef runs >>= print

-- | The frames of many chunks of stack, and of many nested thunks, are saved and put back.
deepSuspension :: IO ()
deepSuspension = do
  (arrived, gate) <- liftA2 (,) newEmptyMVar newEmptyMVar
  bottom <- unsafeInterleaveIO (putMVar arrived () >> takeMVar gate)
  let descend :: Int -> Integer
      descend 0 = bottom
      descend n = toInteger n + descend (n - 1)
      total = foldr (\n rest -> sum [rest, n]) (descend 5000) [1 .. 300]
  worker <- forkIO (void (evaluate total))
  takeMVar arrived >> killThread worker >> yield >> performMajorGC
  putMVar gate 7
  print total

-- | Each transaction is descheduled between its read and its write.
conflicts :: IO ()
conflicts = do
  (counter, mirror) <- liftA2 (,) (newTVarIO (0 :: Int)) (newTVarIO 0)
  _ <- inThreads $ replicate 4 $ replicateM_ 25 $ atomically $ do
    n <- readTVar counter
    writeTVar mirror (n + 1)
    unsafeIOToSTM yield
    writeTVar counter $! n + 1
  mapM readTVarIO [counter, mirror] >>= print

killedTransaction :: IO ()
killedTransaction = do
  (flag, scratch) <- liftA2 (,) (newTVarIO False) (newTVarIO "clean")
  lazily <- unsafeInterleaveIO (atomically (writeTVar scratch "written" >> readTVar flag >>= check) >> pure "resumed")
  worker <- forkIO (void (evaluate lazily))
  let waitUntilBlocked = threadStatus worker >>= \status ->
        when (status /= ThreadBlocked BlockedOnSTM) (yield >> waitUntilBlocked)
  waitUntilBlocked >> killThread worker
  readTVarIO scratch >>= putStrLn
  atomically (writeTVar flag True)
  putStrLn lazily
  readTVarIO scratch >>= putStrLn

-- | A variable is read, and then written, straight after it is made.
freshVariable :: IO ()
freshVariable = do
  ref <- newIORef 'a'
  before <- readIORef ref
  writeIORef ref 'b'
  after <- readIORef ref
  print [before, after]

namesAndFinalizers :: IO ()
namesAndFinalizers = do
  objects <- mapM newMVar [1 .. 3 :: Int]
  names <- mapM (makeStableName $!) objects
  performMinorGC >> performMajorGC
  again <- mapM (makeStableName $!) objects
  print (names == again, head names == last names)
  finalized <- newChan
  forM_ [1 .. 3 :: Int] $ \n -> newIORef n >>= \ref ->
    mkWeakIORef ref (when (n == 2) (writeChan finalized 0 >> fail "ignored") >> writeChan finalized n)
  performMajorGC
  replicateM 3 (readChan finalized) >>= print . sort
  weak <- mkWeakMVar (head objects) (pure ())
  performMajorGC
  deRefWeak weak >>= traverse readMVar >>= print
  mapM_ readMVar objects

type Mixed = CSChar -> Double -> Float -> Bool -> Char -> CLong -> CLong -> CUShort -> IO Float
foreign import ccall "wrapper" wrap :: Mixed -> IO (FunPtr Mixed)
foreign import ccall "dynamic" unwrap :: FunPtr Mixed -> Mixed

-- | The callback waits for another thread, and collects.
callback :: IO ()
callback = do
  function <- wrap $ \a b c d e f g h -> do
    inThreads [performMajorGC >> pure (show (a, b, c, d, e, f, g, h))] >>= mapM_ putStrLn
    pure (c * 2)
  unwrap function (-3) 2.5 0.25 True '\955' 6 7 65535 >>= print
  freeHaskellFunPtr function

main :: IO ()
main =
  sequence_ [sharedThunk, deepSuspension, conflicts, killedTransaction, freshVariable, namesAndFinalizers, callback]
