# Each dump flag prints its own section, even when the module is up to date.
printf 'module M where\ntwice :: Int -> Int\ntwice n = n + n\n' > M.hs
"$HC" $HC_FLAGS -v0 -O M.hs
for dump in parsed rn tc ds simpl prep stg-final cmm opt-cmm asm; do
  "$HC" $HC_FLAGS -v0 -O -ddump-$dump M.hs > dump
  grep -q twice dump
  grep '^====' dump
done
"$HC" $HC_FLAGS -v0 -O -ddump-timings M.hs | grep -cE '^(Parse|Typecheck|Emit) \[M\]: time=[0-9.]+$'
