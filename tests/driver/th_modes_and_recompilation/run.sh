# Splices run when compiling one file at a time and in a script, and run again when only the code behind them changes.
"$HC" $HC_FLAGS -c Size.hs
"$HC" $HC_FLAGS -c Main.hs -ddump-splices
rm ./*.o ./*.hi
"$HC" $HC_FLAGS --run Main.hs
"$HC" $HC_FLAGS -v0 Main.hs -o prog
./prog
echo "compiled again with no change: $("$HC" $HC_FLAGS Main.hs -o prog | grep -c Compiling || true)"
sed -i 's/(-3)/(-4)/' Size.hs
"$HC" $HC_FLAGS -v0 Main.hs -o prog
./prog
