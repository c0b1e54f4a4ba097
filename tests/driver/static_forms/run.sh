# A static form may use closed local definitions and other static forms, but no parameter or constraint.
for level in -O0 -O2; do
  "$HC" -v0 -dlint $level Main.hs -o prog
  RHC_GC_STRESS=2000 ./prog
done
"$HC" -dlint --run Main.hs
refuse() {
  printf 'module Bad where\nimport Data.Typeable\nimport GHC.StaticPtr\n%s\n%s\n' "$1" "$2" > Bad.hs
  "$HC" -v0 -XStaticPointers -fno-code Bad.hs 2>&1 | grep -A 1 error
}
refuse 'f :: Int -> StaticPtr Int' 'f n = let m = n + 1 in static m'
refuse 'f :: (Typeable a, Show a) => StaticPtr (a -> String)' 'f = static show'
