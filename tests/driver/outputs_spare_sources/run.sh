# No flag makes an output take the place of a source, whether or not the run reads it.
try() {
  "$HC" -v0 "$@" 2> log && echo "accepted: $*" || head -n 1 log
}
mkdir sources && cd sources
printf '{-# LANGUAGE CPP #-}\nimport Lib\n#include "body.inc"\n' > Main.hs
echo 'main = print answer' > body.inc
printf 'module Lib where\nanswer :: Int\nanswer = 42\n' > Lib.hs
echo 'module Unused where' > Unused.hs
echo 'main = pure ()' > script
echo 'int other;' > Lib.c
echo '.text' > Lib.s
ln -s Lib.hs link
sources=(*)
sha256sum "${sources[@]}" > ../sums
try Main.hs -o Lib.hs
try Main.hs -o ../sources/Unused.hs
try Main.hs -o body.inc
try Main.hs -o link
try Main.hs -osuf c
try Main.hs -fno-code -osuf c -no-keep-o-files
try Main.hs Lib.s -keep-s-files
try -x hs script
try -c Lib.hs -ohi Unused.hs
try -c Lib.c -o Lib.hs
try -S Lib.hs -o Unused.hs
try -E Main.hs -o Unused.hs
try -M Main.hs -dep-makefile Lib.hs
# What rhc wrote is no source, whatever its name.
try Main.hs -o main.x
try Main.hs -o main.x
try -E Main.hs -o Generated.hs
try -E Main.hs -o Generated.hs
sha256sum --check --quiet ../sums
