# -x, -ohi, -keep-*, -dynamic-too, -pgm*, --abi-hash, --show-iface and the flags of GHC that are ignored or refused.
hc() { "$HC" $HC_FLAGS -v0 "$@" 2>&1 || echo "status $?"; }
cat > Lib.hs <<'END'
{-# LANGUAGE CApiFFI, CPP #-}
module Lib where
#include "HsBaseConfig.h"
#include "ghcautoconf.h"
import Data.Int
foreign import capi "stdlib.h abs" absolute :: HTYPE_INT -> HTYPE_INT
width :: Int
width = SIZEOF_VOID_P
END
printf '%s\n' 'import Lib' 'main = print (absolute (-3), width)' > script
echo "-- assembly with C stubs, and a script with no suffix"
hc -S Lib.hs
hc -c -x hs script -o script.o -ohi other/name.hi
hc Lib.s script.o -o program
./program
ls other
echo "-- kept files"
mkdir kept && cp Lib.hs kept
(cd kept && hc -keep-s-files -keep-hscpp-files -dynamic-too -no-keep-o-files Lib.hs && ls)
echo "-- the ABI"
hash() { hc -c Lib.hs; hc --abi-hash Lib; }
first=$(hash)
echo '-- a remark' >> Lib.hs
[ "$first" = "$(hash)" ] && echo "a comment leaves it"
echo 'newtype Extra = Extra Int' >> Lib.hs
[ "$first" != "$(hash)" ] && echo "a type changes it"
hc --show-iface Lib.hi | sed -n '1p; /^declarations/,/^unfoldings/p' | grep -v '[$]'
hc --show-iface Lib.hs
echo "-- tools"
printf '#!/bin/sh\necho "wrapped" >&2\nexec cc "$@"\n' > wrapper && chmod +x wrapper
echo 'int one(void) { return ONE; }' > one.c
hc -c one.c -pgmc ./wrapper -optc -DONE=1
echo "-- dependencies"
echo '#define ANY 1' > 'my header.h'
printf '%s\n' '{-# LANGUAGE CPP #-}' '#include "my header.h"' 'import Lib' > User.hs
printf 'all: User.o' > rules.mk
hc -M -dep-makefile rules.mk -dep-suffix '' -dep-suffix p_ -include-cpp-deps -odir out User.hs
cat rules.mk
echo "-- flags"
hc -fno-code Lib.hs -fwrite-ide-info -hiedir hie -H64m '-dynload deploy' -packagebase +RTS -A64m -RTS -fno-state-hack -fkeep-going -fno-keep-going
hc -fno-code Lib.hs -fplugin=Some.Plugin
hc -fno-code Lib.hs -fno-keep-goin
hc -fno-code -Wmissing-home-modules -x hs script
