# An interface or object that is cut short, altered or foreign is never trusted.
build() {
  "$HC" $HC_FLAGS -O Main.hs > log
  echo "$1:" $(sed -n 's/.*Compiling \([^ ]*\).*/\1/p' log) "$(./Main)"
}
printf 'module Lib where\nanswer :: Int\nanswer = 42\n' > Lib.hs
printf 'import Lib\nmain :: IO ()\nmain = print answer\n' > Main.hs
build "first"
build "unchanged"
truncate -s -9 Lib.hi
build "short interface"
echo "not an interface" > Lib.hi
build "foreign interface"
printf 'X' | dd of=Lib.o bs=1 seek=100 conv=notrunc status=none
build "altered object"
sed -i 's/42/43/' Lib.hs
build "inlined value changed"
