# Names, paths and strings with quotes, brackets and accents stay text in assembly, C, HTML, SVG and profiles.
folder="a \"b\" <i>&é'"
mkdir "$folder"
mv Summer.hs note.h "$folder"
build() { "$HC" -v0 $HC_FLAGS -fforce-recomp -main-is Été "$@"; }

for way in -g -fvia-C; do
  echo "-- $way, by way of assembly text"
  build $way -S "$folder/Summer.hs" -o summer.s
  build summer.s names.c -o program
  ./program
done

echo "-- coverage"
build -fhpc "$folder/Summer.hs" names.c -o program
./program > /dev/null
"$HC" -v0 --coverage program.tix > /dev/null
grep -E '<h2|pre&gt;' program.tix.html
grep SF: program.tix.lcov

echo "-- profiles"
build -prof "$folder/Summer.hs" names.c -o program
./program $'<&\1>' +RTS -p -hd -i0 -po'<"p">' > /dev/null
"$HC" -v0 --draw '<"p">.prof' -o time.svg
"$HC" -v0 --draw '<"p">.hp' -o heap.svg
grep -o '<title>Été.&lt;[^ ]*' time.svg
grep -o 'Live heap of [^<]*\|<title>MARK</title>' heap.svg
