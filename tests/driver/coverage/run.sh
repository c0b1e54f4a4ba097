# Counts add up over runs, are the same when optimised, and are reported with no other tool.
for level in -O2 -O0; do
  "$HC" -v0 -dlint $level -fhpc Main.hs -o fare
  rm -f fare.tix
  ./fare 30
  ./fare 4 30
  "$HC" --coverage fare.tix
done
sed -n '/SF:Fare/,/end_of_record/p' fare.tix.lcov
grep -E "class='(never|true|false)'" fare.tix.html | tail -n +2 | sed "s/<span class='line'>[^<]*<\/span>//"
echo "-- runs at once all count, and one that cannot write loses none"
rm fare.tix
for run in $(seq 40); do ./fare 30 > /dev/null & done
wait
(trap '' XFSZ; ulimit -f 0; ./fare 30 2>&1 || true) | sed "s|$PWD/||"
"$HC" -v0 --coverage fare.tix > /dev/null
grep 'FNDA.*main' fare.tix.lcov
ls fare.tix*
echo "-- a lost .mix file is made again"
rm .hpc/Fare.mix
"$HC" -v0 -fhpc Main.hs -o fare
ls .hpc
echo "-- counts of other code are never added"
sed -i 's/16/18/' Fare.hs
"$HC" -v0 -fhpc Main.hs -o fare
./fare 2>&1 | sed "s|$PWD/||"
"$HC" --coverage fare.tix 2>&1 || true
echo "-- interpreted"
"$HC" -fhpc --run Main.hs -- 70 2>&1
