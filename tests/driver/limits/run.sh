# Input past a limit of docs/limits.md is refused with its place and the limit, and large input below them works.

repeat() { printf "%$2s" "" | sed "s/ /$1/g"; }
refused() { "$HC" $HC_FLAGS -v0 -fno-code "$@" 2>&1 | head -2 | sed -E 's/(:[0-9]+):[0-9]+:/\1:/'; }
doubling() { for n in $(seq "$2"); do echo "$1" | sed "s/NEXT/$n/g; s/LAST/$((n - 1))/g"; done; }

echo "x = 1$(repeat '+1' 200000)" >Chain.hs
echo "x = ((1$(repeat '+1' 90000))$(repeat '+1' 90000))$(repeat '+1' 90000)" >Chains.hs
echo "x :: T$(repeat ' a' 200000)" >Type.hs
echo "x = r$(repeat '{a=1}' 200000)" >Updates.hs
echo "x = $(repeat '\\_ -> ' 5001)1" >Lambdas.hs
echo "x :: $(repeat 'forall a.' 5001)a" >Foralls.hs
echo "x = id$(repeat ' id' 10001)" >Arguments.hs
{ echo "type T0 = ()"; doubling 'type TNEXT = (TLAST, TLAST)' 60; } >Doubling.hs
{ echo "type T0 a = (a, a)"; doubling 'type TNEXT a = TLAST (TLAST a)' 9; } >Squaring.hs
{ echo "f0 x = (x, x)"; doubling 'fNEXT x = fLAST (fLAST x)' 7; echo "main = pure ()"; } >Inferred.hs
{ echo "type T0 = ()"; seq 1001 | awk '{ print "type T" $1 " = [T" $1 - 1 "]" }'; } >Synonyms.hs
echo "main = print $(repeat '(dup ' 50)()$(repeat ')' 50) where dup x = (x, x)" >Constraint.hs
printf 'type D a = (a, a)\ndata T = T %s()%s\n' "$(repeat '(D ' 50)" "$(repeat ')' 50)" >Field.hs
truncate -s 20G Huge.hs
for name in Chain Chains Type Updates Lambdas Foralls Arguments Doubling Squaring Inferred Synonyms Constraint Field Huge; do
  refused $name.hs
done
rm Huge.hs

printf '{-# LANGUAGE CPP #-}\n#include "Itself.hs"\n#include "Itself.hs"\n' >Itself.hs
refused Itself.hs | head -1

# Each variable of a wide pattern has its own value, and the last clause is known to complete the function.
for count in 64 65 129 4097; do
  variables=$(seq -s, -f 'x%.0f' $count)
  echo "main = print ([$variables] == [1 .. $count :: Int]) where [$variables] = [1 .. $count]" >Wide.hs
  "$HC" $HC_FLAGS -v0 -dcore-lint --run Wide.hs
done
{ echo 'module Guards where'; echo 'f :: Maybe Int -> Int'; seq 600 | sed 's/.*/f (Just n) | n == & = 0/'
  echo 'f (Just _) = 1'; echo 'f Nothing = 2'; } >Guards.hs
"$HC" $HC_FLAGS -v0 -fno-code -Werror=incomplete-patterns Guards.hs && echo complete

{ echo 'data U0 = U0 !Int'; doubling 'data UNEXT = UNEXT {-# UNPACK #-} !ULAST {-# UNPACK #-} !ULAST' 40
  echo 'main = putStrLn "unpacked"'; } >Unpacked.hs
"$HC" $HC_FLAGS -v0 --run Unpacked.hs

echo "$(repeat '(' 100000)7$(repeat ')' 100000)" | "$HC" $HC_FLAGS -v0 --interactive

# An error far along a line has its column, and an excerpt of bounded length.
printf 'main = print\t("%s", nowhere)\n' "$(repeat 'é' 5000)" >Line.hs
"$HC" $HC_FLAGS -v0 -fno-code -w Line.hs 2>&1 | awk 'NR == 1 { print } length > 1000 { print "a long line" }'
