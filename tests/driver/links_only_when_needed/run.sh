# An unchanged program is not linked again. Any change to what the linker reads, or to the program, is noticed.
build() {
  local title=$1
  shift
  "$HC" $HC_FLAGS "$@" -Lnear -Lfar -lnumber > log
  echo "$title: $(grep -c Linking log || true) link, prints $(./Main)"
}
library() {
  echo "int number(void) { return $2; }" > number.c
  cc -fPIC -c number.c && ar rcD "$1/libnumber.a" number.o
}
printf 'foreign import ccall number :: Int\nmain :: IO ()\nmain = print (number `mod` 256)\n' > Main.hs
mkdir near far
library far 1
build "first" Main.hs
build "unchanged" Main.hs
echo "-- A comment." >> Main.hs
build "same object" Main.hs
cp -p far/libnumber.a old
library far 2
touch -r old far/libnumber.a
build "library changed, with its size and time" Main.hs
library near 3
build "library earlier on the path" Main.hs
echo damaged > Main
build "program damaged" Main.hs
rm Main
build "program removed" Main.hs
build "runtime options" Main.hs -rtsopts
build "the same options" Main.hs -rtsopts
build "forced" Main.hs -rtsopts -fforce-recomp
build "objects" Main.o -o Main
build "objects again" Main.o -o Main
