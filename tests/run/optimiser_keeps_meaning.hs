-- Programs that an optimiser without types could get wrong.
{-# LANGUAGE GADTs #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.IORef
import Data.STRef
import Debug.Trace (trace)
import System.IO
import System.IO.Unsafe (unsafePerformIO)

data Kind a where
  Action :: Kind (IO ())
  Number :: Kind Int
  Pair :: Kind (Int, Int)

-- One branch is a function of the state token, and the others are not.
sample :: Kind a -> Int -> a
sample Action n = print n
sample Number n = n + 1
sample Pair n = (n, n)
{-# NOINLINE sample #-}

-- Strict in its argument everywhere, but of another shape in each branch.
weigh :: Kind a -> a -> Int
weigh Number n = n * 2
weigh Pair (a, b) = a + b
weigh Action action = action `seq` 0
{-# NOINLINE weigh #-}

-- The output must come before the failure.
announce :: Int -> IO Int
announce n = putStrLn "before" >> (return $! n)
{-# NOINLINE announce #-}

precise :: Bool -> Int -> IO Int
precise stop n = when stop (throwIO Overflow) >> (return $! n + 1)
{-# NOINLINE precise #-}

later :: Int -> IO ()
later n = putStrLn "first" >> hFlush stdout >> (n `seq` putStrLn "second")
{-# NOINLINE later #-}

counter :: Int -> Int
counter n = runST (newSTRef 0 >>= \r -> modifySTRef r (+ n) >> readSTRef r)
{-# NOINLINE counter #-}

evaluations :: IORef Int
evaluations = unsafePerformIO (newIORef 0)
{-# NOINLINE evaluations #-}

counted :: Int -> Int
counted n = unsafePerformIO (modifyIORef evaluations (+ 1) >> return n)
{-# NOINLINE counted #-}

-- A partial application shares the work before its lambda.
adder :: Int -> Int -> Int
adder n = let m = counted n in \k -> m + k
{-# NOINLINE adder #-}

data Nested a = Nested a deriving Show

deepen :: Show a => Int -> a -> String
deepen 0 x = show x
deepen n x = deepen (n - 1) (Nested x)

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= either (\e -> putStrLn (takeWhile (/= '\n') (show (e :: SomeException)))) print

main :: IO ()
main = do
  sample Action 1
  print (sample Number 2, sample Pair 3)
  print (weigh Number 4, weigh Pair (5, 6), weigh Action (print ()))
  attempt (announce 7)
  attempt (precise True undefined)
  attempt (later (error "late"))
  print (map counter [1, 2, 3])
  print (map (adder 10) [1, 2, 3])
  readIORef evaluations >>= print
  putStrLn (deepen 7 'x')
  print [(n `div` 8, n `mod` 8, n `divMod` 1, n `quot` 8) | n <- [minBound, -9, -8, 0, 9, maxBound :: Int]]
  print (fst (1 :: Int, trace "never" ()))
