# A failed build says why, and leaves the sources and the previous program as they were.
try() {
  "$HC" $HC_FLAGS -v0 "$@" 2> log || echo "status $?: $(head -n 1 log)"
}
printf 'main :: IO ()\nmain = putStrLn "old"\n' > Main.hs
try Main.hs
try Main.hs -o Main.hs
try Main.hs -osuf hs
mkdir folder
try Main.hs -o folder
try Main.hs -ddump-simple
try Main.hs -XLambdaCas
try Main.hs -o
try notes.txt
printf 'foreign import ccall "absent_function" absent :: IO ()\nmain :: IO ()\nmain = absent\n' > Main.hs
try Main.hs | cut -d: -f1-4
grep -o absent_function log | head -n 1
./Main
ls -A | grep -c '^\.rhc' || true
