# A capi import is compiled again when its header or the C compiler's flags change, and only then.
cat > Main.hs <<'END'
{-# LANGUAGE CApiFFI, CPP #-}
#include "MachDeps.h"
import Foreign
import Foreign.C

foreign import capi "limit.h value LIMIT" limit :: Int
foreign import capi "limit.h value LIMIT" hasLimit :: Bool
foreign import capi "limit.h SECOND" second :: Ptr CShort -> IO CShort

main :: IO ()
main = withArray [7, 8] second >>= \found -> print (limit, hasLimit, found, WORD_SIZE_IN_BITS :: Int)
END
build() { "$HC" $HC_FLAGS Main.hs "$@" | grep -c Compiling || true; ./Main; }
printf '#define LIMIT 256\n#define SECOND(p) (p)[1]\n' > limit.h
build
cp Main.o first.o
build
build -fforce-recomp
cmp Main.o first.o
sed -i 's/256/(2 * BASE)/' limit.h
build -optc-DBASE=5
build -optc-DBASE=0
