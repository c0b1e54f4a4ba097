{-# OPTIONS_GHC -fno-omit-yields #-}
-- Code that allocates nothing can be preempted and killed.
module Main (main) where

import Control.Concurrent
import Control.Exception
import Data.IORef
import System.Timeout

ping, pong :: Int -> Int
ping n = if n < 0 then n else pong (n `mod` 7)
{-# NOINLINE ping #-}
pong n = if n < 0 then n else ping (n + 1)
{-# NOINLINE pong #-}

main :: IO ()
main = do
  timeout 20000 (evaluate (ping 1)) >>= print
  flag <- newIORef False
  _ <- forkIO (threadDelay 20000 >> writeIORef flag True)
  let spin = readIORef flag >>= \isSet -> if isSet then putStrLn "set" else spin
  spin
