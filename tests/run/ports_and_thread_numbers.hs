{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- A port is written once and read once, and threads are numbered in order.
module Main (main) where

import Control.Concurrent
import Control.Exception
import GHC.Exts
import GHC.IO

data Port = Port (IOPort# RealWorld Char)

attempt :: Show a => IO a -> IO ()
attempt action = (action >>= print) `catch` \(_ :: SomeException) -> putStrLn "refused"

main :: IO ()
main = do
  first <- myThreadId
  second <- forkIO (pure ())
  let number = read . last . words . show :: ThreadId -> Int
  print (number second - number first)
  Port port <- IO (\s -> case newIOPort# s of (# s1, new #) -> (# s1, Port new #))
  let write c = IO (\s -> case writeIOPort# port c s of (# s1, done #) -> (# s1, I# done #))
  mapM_ (attempt . write) "ab"
  mapM_ attempt (replicate 2 (IO (readIOPort# port)))
