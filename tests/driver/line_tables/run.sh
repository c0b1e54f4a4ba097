# Functions have readable symbols, and with -g their addresses lead to lines.
for level in -O0 -O; do
  "$HC" -v0 -dlint -g $level Main.hs -o prog
  ./prog
  address=$(nm prog | grep -E " Main\.(\\\$w)?collatz('[0-9]+)?$" | tail -n 1 | cut -d ' ' -f 1)
  addr2line -s -e prog "$address"
  echo lines: $(readelf --debug-dump=decodedline prog | awk '$1 == "Main.hs" && $2 ~ /^[0-9]+$/ { print $2 }' | sort -nu)
done
"$HC" -v0 Main.hs -o prog
nm prog | grep -c ' Main\.collatz$'
readelf -S prog | grep -c debug_line || true
