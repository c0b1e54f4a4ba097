-- Boxed arrays work in the lazy state monad, where an endless loop still gives its first results.
import Control.Monad.ST.Lazy
import Data.Array.ST

counts :: STArray s Int Int -> ST s [Int]
counts cells = do
  n <- readArray cells 1
  writeArray cells 1 (n * 2)
  (n :) <$> counts cells

main :: IO ()
main = print (take 5 (runST (newArray (0, 1) 3 >>= counts)))
