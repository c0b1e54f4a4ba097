import Control.Exception (evaluate)
import Data.Array.Unboxed
import System.Mem (performGC)

data Chain = End | Link !Int !Chain

chain :: Int -> Chain -> Chain
chain 0 rest = rest
chain n rest = chain (n - 1) $! Link n rest

table :: Int -> UArray Int Int
table n = listArray (1, n) [1 ..]

main :: IO ()
main = do
  size <- readLn
  held <- evaluate (chain size End)
  large <- evaluate (table size)
  performGC
  print (case held of { Link n _ -> n; End -> 0 }, large ! size)
