# A build that is killed, or cannot write, leaves only whole files, and the next one is right.
export RHC_CACHE_DIR="$PWD/cache" RHC_LIBRARY_FLAGS=-O0
mkdir clean work
printf 'module Lib where\nanswer :: Integer\nanswer = 6 * 7\n' | tee clean/Lib.hs > work/Lib.hs
printf 'import Lib\nmain :: IO ()\nmain = print answer\n' | tee clean/Main.hs > work/Main.hs
(cd clean && "$HC" -v0 Main.hs)
sums() { find "$@" -type f ! -path '*/links/*' -exec sha256sum {} + | cut -d' ' -f1 | sort -u; }
sums cache clean > whole
report() {
  echo "$1: $(sums ../cache . | comm -23 - ../whole | wc -l) partial files"
}
cd work
rm -r ../cache
# Each build goes on from where the last one stopped, so the kills fall all along the way.
for delay in $(seq 0.01 0.015 0.5); do
  bash -c 'timeout -s KILL "$0" "$HC" -v0 Main.hs; true' "$delay" 2> /dev/null
  report killed
done | uniq
"$HC" -v0 Main.hs && ./Main

# A limit on the size of files stands in for a full disk.
limited() {
  (trap '' XFSZ && ulimit -f "$1" && "$HC" -v0 Main.hs 2>&1) | grep -o -m 1 'cannot write'
  report "limited to $1 KiB"
}
rm Main
limited 64
rm -r ../cache ./*.o
limited 16
limited 1024
"$HC" -v0 Main.hs && ./Main
"$HC" --info 2>&1 > /dev/full || true
