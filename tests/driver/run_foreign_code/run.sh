# --run loads C source, objects, archives and shared libraries, and says what it cannot load.
run() {
  local status=0
  echo "-- $1"
  "$HC" $HC_FLAGS --run "${@:2}" 2>&1 || status=$?
  echo "exit $status"
}
run "source" Main.hs tally.c weight.c
mkdir static dynamic script
cc -O2 -fPIE -fcommon -c tally.c
cc -fPIC -c weight.c
# This member is never needed, so what it lacks does not matter.
echo 'int lost(void); int unused(void) { return lost(); }' | cc -x c -c - -o unused.o
ar rcs static/libweight.a unused.o weight.o
cc -shared weight.o -o dynamic/libweight.so
echo '/* A linker script. */ INPUT(../dynamic/libweight.so -lm)' > script/libweight.so
run "an object and an archive" Main.hs tally.o -Lstatic -lweight
run "a shared library" Main.hs tally.o -Ldynamic -lweight
run "a linker script" Main.hs tally.o -Lscript -lweight
echo "-- an archive is rewritten in place before its member is wanted"
cp static/libweight.a copy.a
"$HC" $HC_FLAGS copy.a -e ':! : > copy.a' -e 'import Foreign.C' -e 'foreign import ccall weight :: CInt -> CInt' -e 'weight 2'
run "a symbol is missing" Main.hs tally.o
run "a library is missing" Main.hs tally.o -lweight
cc -fno-pie -c weight.c -o fixed.o
run "fixed addresses" Main.hs tally.o fixed.o
echo 'static __thread int own; int weight(int n) { return own += n; }' | cc -x c -fPIC -c - -o local.o
run "thread-local variables" Main.hs tally.o local.o
echo junk > junk.o
run "not an object" Main.hs junk.o
printf 'foreign export ccall grow :: Int -> Int\ngrow = (* 2)\nmain = print (grow 4)\n' > Export.hs
run "a foreign export" Export.hs
run "the same, compiled" -fobject-code Export.hs
