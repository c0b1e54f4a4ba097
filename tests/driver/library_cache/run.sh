# Ten compilers that start together share an empty cache in silence, and a damaged cache is mended.
export RHC_CACHE_DIR="$PWD/cache" RHC_LIBRARY_FLAGS=-O0
for name in {A..J}; do
  printf 'main :: IO ()\nmain = putStrLn "%s"\n' $name > $name.hs
  "$HC" -v0 $name.hs > $name.log 2>&1 &
done
wait
cat ./*.log
for name in {A..J}; do ./$name; done
truncate -s 10 cache/*/*/Prelude.hi cache/*/*/System/IO.o cache/*/*/runtime/libruntime.a
rm A
"$HC" -v0 A.hs
./A
touch file
RHC_CACHE_DIR=file/cache "$HC" -v0 A.hs 2>&1 | grep -o 'set RHC_CACHE_DIR'
