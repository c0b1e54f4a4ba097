# Costs go to the code that asked for them, whatever is inlined, and whoever forces a thunk, throws or runs between.
stacks() {
  awk '/no\. +entries/ { tree = 1; next }
    tree && NF > 8 {
      depth = match($0, /[^ ]/)
      path[depth] = path[depth - 1] ($2 == "Main" && $1 !~ /^CAF/ ? "/" $1 : "")
      if ($2 == "Main" && $1 ~ /^(looping|large|small|rest|argument|maker|delayed)$/) entries[path[depth]] += $(NF - 4)
    }
    END { for (stack in entries) if (entries[stack]) print stack, entries[stack] }' "$1" | sort
}
for level in -O0 -O2; do
  echo "-- $level"
  "$HC" -v0 -dlint $level -prof -rtsopts Main.hs -o prog
  RHC_GC_STRESS=200000 ./prog +RTS -p -K64k -RTS
  stacks prog.prof
done
echo "-- late"
"$HC" -v0 -dlint -O -prof -fprof-late Main.hs -o prog
./prog +RTS -pj -RTS > /dev/null
grep -oE '"label": "(maker|here)", "module": "Main", "src_loc": "[^"]*"' prog.prof | sort
echo "-- exceptions"
./prog +RTS -xc -RTS 2>&1 > /dev/null | head -n 2
