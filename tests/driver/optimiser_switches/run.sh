build() { "$HC" -v0 -w -dlint -O2 Main.hs "$@"; }

# These change what a program can observe. `trace` counts how often work is done.
for flag in -O2 -fno-enable-rewrite-rules -fpedantic-bottoms -fno-state-hack -fno-do-lambda-eta-expansion; do
  build $flag
  echo "$flag:" $(./Main 2> trace) "and" $(grep -c work trace) "traced"
done

# Each pass has a dump, which is empty once the pass is off.
for pair in call-arity:call-arity cse:cse float-in:float-in full-laziness:float-out liberate-case:liberate-case \
  spec-constr:spec-constr specialise:spec static-argument-transformation:static-argument-transformation \
  strictness:stranal worker-wrapper:worker-wrapper; do
  on=$(build -fforce-recomp "-ddump-${pair#*:}" | grep '^-- After' | sed -n 1p)
  off=$(build -fforce-recomp "-ddump-${pair#*:}" "-fno-${pair%:*}" | wc -l)
  echo "${pair%:*}: $on; off, $off lines and" $(./Main 2> /dev/null)
done
statements() { build -ddump-opt-cmm "$@" | grep -c ' = '; }
(($(statements) < $(statements -fno-cmm-sink))) && echo "cmm-sink: off, more assignments and" $(./Main 2> /dev/null)
echo "at -O:" $(build -O -ddump-spec-constr | wc -l) "lines, and on request" $(build -O -fspec-constr -ddump-spec-constr | grep '^-- After')
echo "a later -O wins:" $(build -fno-cse -O -ddump-cse | grep '^-- After')

for flag in -O2 -fno-unbox-small-strict-fields -funbox-strict-fields; do
  echo "$flag:" $(build -fforce-recomp $flag -ddump-simpl | grep -A1 '^area' | grep -o '@ Shape.*' | sed 's/[a-z]*_[0-9]*/_/g')
done
