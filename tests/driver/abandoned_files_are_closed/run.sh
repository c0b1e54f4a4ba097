# Files that were read only in part are closed and unlocked once their handles are garbage.
cat > Main.hs <<'END'
import Control.Monad
import System.Mem

main :: IO ()
main = do
  writeFile "data" (replicate 20000 'x')
  firsts <- replicateM 500 (readFile "data" >>= \text -> pure $! head text)
  print (length (filter (== 'x') firsts))
  performGC
  writeFile "data" "unlocked"
  readFile "data" >>= putStrLn
END
"$HC" -v0 Main.hs
ulimit -n 20
./Main
