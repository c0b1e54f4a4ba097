-- Transactions of many accesses roll back to the right values, from nested alternatives and handlers and among other threads.
import Control.Concurrent
import Control.Exception
import Control.Monad
import GHC.Conc

add :: Int -> TVar Int -> STM ()
add n v = readTVar v >>= \x -> writeTVar v $! x + n

churn :: [TVar Int] -> STM ()
churn vs = forM_ [1 .. 3000] $ \n -> mapM_ (add n) vs

-- Each level keeps its work from before and after the inner one, which by turns is kept, retries and throws.
nest :: Int -> [TVar Int] -> STM [[Int]]
nest 0 _ = pure []
nest depth vs = do
  churn (take depth vs)
  let inner = nest (depth - 1) (reverse vs)
  seen <- case depth `mod` 3 of
    0 -> inner `orElse` pure []
    1 -> (inner >> churn vs >> retry) `orElse` (churn (take 1 vs) >> pure [])
    _ -> (inner >>= throwSTM . ErrorCall . show) `catchSTM` \(ErrorCall text) -> pure (read text)
  churn (drop 1 vs)
  (: seen) <$> mapM readTVar vs

main :: IO ()
main = do
  vs <- mapM newTVarIO [1, 2, 3]
  forM_ [1 .. 6] $ \depth -> atomically (nest depth vs) >>= print
  _ <- try @ErrorCall (atomically (churn vs >> throwSTM (ErrorCall "no") :: STM ()))
  mapM readTVarIO vs >>= print
  gate <- newTVarIO False
  done <- newEmptyMVar
  replicateM_ 3 $ forkIO $ atomically (readTVar gate >>= \open -> churn vs >> unless open retry) >> putMVar done ()
  yield
  atomically (writeTVar gate True)
  replicateM_ 3 (takeMVar done)
  mapM readTVarIO vs >>= print
