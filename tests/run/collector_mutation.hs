-- Old arrays and variables that keep being given young values, beside large and short-lived ones.
import Control.Monad
import Data.Array.IO
import Data.IORef
import Data.List (foldl')
import System.Mem

step :: Int -> Int
step seed = (seed * 1103515245 + 12345) `mod` 2147483648

main :: IO ()
main = do
  forM_ [10, 300, 20000] $ \size -> do
    table <- newArray (0, size - 1) [] :: IO (IOArray Int [Int])
    cells <- replicateM 50 (newIORef (0 :: Integer))
    forM_ (zip3 [1 .. 30000 :: Int] (iterate step 1) (cycle cells)) $ \(turn, seed, cell) -> do
      old <- readArray table (seed `mod` size)
      writeArray table (step seed `mod` size) $! take 4 (seed : old)
      modifyIORef cell (\total -> (total * 3 + toInteger seed) `mod` 2 ^ 200)
      when (turn `mod` 1000 == 0) $ do
        scratch <- newArray (0, 5000) old :: IO (IOArray Int [Int])
        if turn `mod` 7000 == 0 then performMajorGC else performMinorGC
        readArray scratch 5000 >>= writeArray table 0
    getElems table >>= print . foldl' (\total x -> total * 31 + x) 0 . concat
    mapM readIORef cells >>= print . sum
