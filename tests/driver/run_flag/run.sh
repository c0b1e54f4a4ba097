# --run interprets a program with its imports, passes the arguments after --, returns its status and leaves no objects.
run() { local status=0; "$HC" $HC_FLAGS -v0 "$@" 2> err.log || status=$?; echo "exit $status"; }
echo '3 4 5' | run -ilib --run Sum.hs -- 10 -v "two words"
echo '100' | run -ilib --run Sum.hs -- 42
echo 'oops' | run -ilib --run Sum.hs -- 1
echo "-- flags that only matter to compiled code are tolerated"
echo '1 2' | run -ilib -O2 --run Sum.hs -- 0
echo "-- an import is missing"
run --run Sum.hs -- 1 < /dev/null
echo "-- files"
find . -name '*.hs' -o -name '*.o' -o -name '*.hi' -o -name Sum | sort
