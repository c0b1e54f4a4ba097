# An installed package that is stale, damaged or from another compiler is an error that names it.
# Builds the modules in the folder NAME as the package NAME-VERSION, and registers it with the further fields on standard input.
package() {
  local id=$1-$2 out="$PWD/dépôt 1/$1-$2"
  "$HC" $HC_FLAGS -v0 -O -package-db db -this-unit-id "$id" -i -i"$1" -outputdir "$out" "${@:3}"
  (cd "$out" && rm -f ./*-boot "libHS$id.a" && ar qc "libHS$id.a" ./*.o && rm ./*.o)
  { printf "%s\n" "name: $1" "version: $2" "id: $id" "hs-libraries: HS$id" "import-dirs: \"$out\"" "library-dirs: \"$out\""; cat; } |
    "$HC-pkg" update - --package-db=db
}
try() { echo "-- $1"; "$HC" $HC_FLAGS -v0 -O -package-db db -outputdir out -o main "${@:2}" 2>&1 | sed "s|$PWD/||"; if [ -e main ]; then ./main; rm main; fi; }
"$HC-pkg" init db
mkdir low high
printf '%s\n' 'module Low where' 'used, spare :: Int' 'used = 1' 'spare = 1' > low/Low.hs
printf '%s\n' 'module High where' 'import Low' 'total :: Int' 'total = used + 10' > high/High.hs
printf '%s\n' 'import High' 'main = print total' > Main.hs
low() { printf '%s\n' 'exposed: True' 'exposed-modules: Low' | package low 1 Low; }
high() { printf '%s\n' 'exposed: True' 'exposed-modules: High' 'depends: low-1' | package high 1 High; }
low; high
try "sound" Main.hs
sed -i 's/spare = 1/spare = 2/' low/Low.hs; low
try "what it does not use has changed" Main.hs
sed -i 's/used = 1/used = 2/' low/Low.hs; low
try "what it uses has changed" Main.hs
high
try "built again" Main.hs
rm dép*/low-1/libHSlow-1.a
try "no archive" Main.hs
"$HC-pkg" check --package-db=db 2>&1 || true
truncate -s -1 dép*/low-1/Low.hi
try "a truncated interface" Main.hs
echo 'depends: base-4.18.2.1' >> db/low-1.conf
try "built by GHC" Main.hs
