# An archive holds the modules, the libraries that they use and the runtime, so cc alone links a program with it.
cat > Words.hs <<'END'
module Words () where

import Data.List (sort)
import Foreign.C

foreign export ccall "first_word" firstWord :: CString -> IO CString
foreign export ccall "halve" (/) :: Float -> Float -> Float

firstWord :: CString -> IO CString
firstWord text = newCString . head . sort . words =<< peekCString text
END
cat > main.c <<'END'
#include <stdio.h>
#include "Words_stub.h"

int main(void) {
  hs_init(NULL, NULL);
  printf("%s %.1f\n", (char *)first_word("pear apple fig"), halve(5, 2));
  hs_exit();
}
END
"$HC" $HC_FLAGS -v0 -O -staticlib Words.hs -o libwords.a
cc -I"$("$HC" --print-include-dir)" main.c libwords.a -lm -o program
./program
echo "-- a lost header comes back without compiling"
rm Words_stub.h
"$HC" $HC_FLAGS -O -no-hs-main Words.hs main.c -o direct
./direct
echo "-- a main function in C must be announced"
"$HC" -v0 main.c Words.o 2>&1 || true
