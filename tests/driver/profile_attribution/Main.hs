import Control.Concurrent
import Control.Exception
import GHC.Stack

here :: String -> IO ()
{-# NOINLINE here #-}
here what = currentCallStack >>= \stack -> putStrLn (unwords (what : filter (/= "Main.CAF") (map (takeWhile (/= ' ')) stack)))

small :: Int -> Int
small n = {-# SCC small #-} n * 3

large :: Int -> Int
large n = {-# SCC large #-} case small n of
  0 -> 0
  m -> next ({-# SCC argument #-} m + 1)

next :: Int -> Int
next n = {-# SCC rest #-} 1 + n

-- It must keep its tail call, or the stack's limit is passed.
loop :: Int -> Int -> Int
{-# SCC loop "looping" #-}
loop 0 !total = total
loop n !total = loop (n - 1) (total + large n)

maker :: Int -> Maybe Int
{-# NOINLINE maker #-}
maker n = {-# SCC maker #-} Just ({-# SCC delayed #-} length (show n))

main :: IO ()
main = do
  total <- evaluate (loop 200000 0)
  {-# SCC forcer #-} print (total, maker total)
  {-# SCC outer #-} catch ({-# SCC thrower #-} throwIO Overflow) (\e -> here (show (e :: ArithException)))
  done <- newEmptyMVar
  _ <- {-# SCC parent #-} forkIO (yield >> here "child" >> putMVar done ())
  {-# SCC waiter #-} takeMVar done >> here "after waiting"
