# Packages in a database: versions, hidden modules, re-exports, renaming, cycles, macros and environment files.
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
mkdir shapes extras
printf '%s\n' 'module Inner where' 'import {-# SOURCE #-} Shapes' 'double :: Shape -> Int' 'double shape = 2 * sides shape' > shapes/Inner.hs
printf '%s\n' 'module Shapes where' 'data Shape' 'sides :: Shape -> Int' > shapes/Shapes.hs-boot
cat > shapes/Shapes.hs <<'END'
{-# LANGUAGE CPP #-}
module Shapes (Shape (..), sides, double) where
import Inner
data Shape = Square deriving Show
sides :: Shape -> Int
sides Square = SIDES
END
for version in 4 10; do
  printf '%s\n' 'exposed: True' 'exposed-modules: Shapes' 'hidden-modules: Inner' | package shapes $version -DSIDES=$version Shapes
done
printf '%s\n' 'module Extras where' 'import qualified Data.Map as Map' 'import Shapes' 'table = Map.singleton (sides Square) Square' > extras/Extras.hs
printf '%s\n' 'exposed-modules: Extras, Figures from shapes-4:Shapes' 'depends: shapes-4' | package extras 1 -package shapes-4 Extras

program() { printf '%s\n' '{-# LANGUAGE CPP #-}' "$@" > Main.hs; }
program 'import Shapes' 'main = print (double Square, VERSION_shapes)'
try "the latest version" Main.hs
try "a chosen version" -package shapes-4 Main.hs
try "two versions" -hide-all-packages -package base -package-id shapes-4 -package-id shapes-10 Main.hs
try "a hidden package" -hide-package shapes Main.hs
program 'import Inner' 'main = pure ()'
try "a hidden module" Main.hs
program 'import Extras' 'import Figures' 'import New qualified' 'main = print (table, sides Square, New.sides New.Square)'
try "re-exported and renamed" -package extras -package 'shapes-10 (Shapes as New)' Main.hs
try "an ignored dependency" -package extras -ignore-package shapes-4 Main.hs
program 'import Extras' 'main = print table'
try "compiled alone" -package extras -c Main.hs -o entry.o
try "and linked" -package extras entry.o
try "linked by the C compiler" -package extras entry.o -pgml cc
printf '%s\n' '-- a comment' clear-package-db global-package-db 'package-db db' 'package-id base-4.18.2.1' 'package-id of-ghc-1' \
  'package-id extras-1' > .ghc.environment.x86_64-linux-9.6.6
try "an environment file" Main.hs
try "not read" -package-env - Main.hs
echo "-- interpreted"
"$(dirname "$HC")/runrhc" -v0 Main.hs
