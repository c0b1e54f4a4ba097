# State, added declarations, finalizers, annotations and C source, and a field that only reify can name.
"$HC" $HC_FLAGS -v0 Main.hs -o prog
./prog
cat final.txt
