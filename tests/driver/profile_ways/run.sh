# Splices run though the program is profiled, and profiled code never mixes with other code.
try() { "$@" 2>&1 | grep -v '^$' || true; }
"$HC" -v0 -O -prof -outputdir profiled Main.hs -o prog
./prog
sed -i 's/2 \*/3 */' Twice.hs
"$HC" -v0 -O -prof -outputdir profiled Main.hs -o prog
./prog
echo "-- one at a time"
"$HC" -prof -c Twice.hs Main.hs
"$HC" -v0 -prof Twice.o Main.o -o linked
./linked
try "$HC" -v0 Twice.o Main.o -o linked
try "$HC" -c Main.hs
"$HC" -c Twice.hs
try "$HC" -v0 -prof Twice.o Main.o -o linked
try "$HC" -prof --run Main.hs
