# System threads call in and out at once while Haskell threads talk through a pipe, collect and are killed.
"$HC" $HC_FLAGS -v0 -threaded Main.hs callers.c -o prog
./prog
RHC_GC_STRESS=20000 ./prog
