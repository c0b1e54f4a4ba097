# Each mistake in choosing a back end is an error that says what to do.
try() { echo "-- $*"; "$@" 2>&1 || echo "status $?"; }
rhc() { "$HC" -v0 "$@"; }
printf 'import Leaf\nmain = next Red `seq` putStrLn "changed"\n' > Main.hs
rhc -c -unregisterised Leaf.hs
try rhc -c Main.hs
mv Leaf.o portable.o
rhc -c Leaf.hs Main.hs
try rhc Main.o portable.o -o mixed
try rhc -c -fllvm -pgmlo no-such-opt Leaf.hs
try rhc -c -fvia-C -pgmc false Leaf.hs
try rhc --target=vax-vms Main.hs | grep -o "the targets are x86_64-linux-gnu"
XDG_DATA_HOME=$PWD try rhc --target=aarch64-linux-gnu Main.hs
try rhc --target=aarch64-linux-gnu -fasm -c Leaf.hs
cat > Lanes.hs <<'END'
{-# LANGUAGE MagicHash #-}
module Lanes where
import GHC.Exts
double :: FloatX4# -> FloatX4#
double v = plusFloatX4# v v
END
try rhc -c Lanes.hs
echo "-- the stages of C"
rhc -O -fvia-C -keep-hc-files -keep-raw-s-files -keep-s-files -c Leaf.hs
grep -q '\.rhc\.table' Leaf.raw_s && ! grep -q '\.rhc\.table' Leaf.s && echo "the mangler moved the tables"
rm Leaf.o
rhc -c Leaf.hc
rhc Main.hs Leaf.hs -O -fvia-C -o whole && ./whole
