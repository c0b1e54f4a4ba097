# A heap profile has the exact size of what is live: 50,000 links of three words, and an array of as many words.
largest() { grep -P '\t' prog.hp | sort -k 2,2n | awk '{ size[$1] = $2 } END { for (n in size) if (size[n] > 300000) print n, int(size[n] / 1000) }' | sed 's/^([0-9]*)//' | sort; }
"$HC" -v0 -rtsopts Main.hs -o prog
echo 50000 | ./prog +RTS -hT -i0 -RTS
largest
"$HC" --draw prog.hp
grep -c '<title>main:Main.Link</title>' prog.hp.svg
./prog +RTS -hc -RTS 2>&1 || true
"$HC" -v0 -prof -fprof-auto-top Main.hs -o prog
for bands in -hc -hd -hm; do
  echo "-- $bands"
  echo 50000 | ./prog +RTS $bands -i0 -RTS > /dev/null
  largest
done
echo "-- pictures of what is no profile"
"$HC" --draw Main.hs 2>&1 || true
head -n 6 prog.hp > empty.hp
"$HC" --draw empty.hp 2>&1 || true
echo "-- a flame graph, from each format"
for format in -p -P -pj; do
  echo 3000000 | ./prog +RTS $format -RTS > /dev/null
  "$HC" -v0 --draw prog.prof -o flame.svg
  grep -c '<title>Main.chain (' flame.svg
done
