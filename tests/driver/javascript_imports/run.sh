# JavaScript is imported, and called back from. What a back end lacks is named.
"$HC" -v0 -O --target=javascript Main.hs own.js
./Main
echo "-- nothing in the script ends an HTML element, and it has only what it uses"
grep -c -i -e '</script' -e '<!--' -e 'function c_opendir' -e c_qsort Main || true
echo "-- separate compilation"
"$HC" --target=javascript -c Missing.hs
"$HC" -v0 --target=javascript Missing.o -o missing
./missing 2>&1 || echo "status $?"
echo 'foreign import ccall "größe_z" main :: IO ()' > Accents.hs
"$HC" -v0 --target=javascript Accents.hs -o accents
./accents 2>&1 || true
echo "-- refusals"
echo 'module Native where { foreign import javascript "Math.abs" f :: Int -> Int }' > Native.hs
"$HC" -c Native.hs 2>&1 | grep JavaScript
"$HC" -v0 Main.hs own.js 2>&1 || true
echo 'int f;' > part.c
"$HC" -v0 --target=javascript Missing.hs part.c 2>&1 || true
"$HC" -v0 Missing.o -o native 2>&1 || true
"$HC" --target=javascript -S Missing.hs 2>&1 || true
"$HC" --target=javascript -c own.js 2>&1 || true
