# `foreign import prim` calls procedures in a .cmm file, which may call Haskell back.
for flags in -O0 -O "-O -fvia-C"; do
  "$HC" -v0 $HC_FLAGS $flags Main.hs steps.cmm && ./Main
done
"$HC" --run Main.hs 2>&1 | grep -o "cannot import a primop"
echo 'proc broken( {' > broken.cmm
"$HC" -c broken.cmm 2>&1 | head -1
