# -fno-full-laziness and -fno-cse are obeyed: what is written twice, or under a lambda, is computed each time.
"$HC" $HC_FLAGS -v0 -O Main.hs
[ "$(./Main 2>&1 | grep -c computed)" -lt 4 ] && echo "shared: fewer"
"$HC" $HC_FLAGS -v0 -O -fno-full-laziness -fno-cse Main.hs
echo "not shared: $(./Main 2>&1 | grep -c computed)"
