# rhc-pkg changes and shows databases, and the folder of links gives rhc the names of GHC's programs.
pkg() { echo "-- $*"; "$HC-pkg" "$@" --package-db=db 2>&1 | sed "s|$PWD/||"; }
record() { printf '%s\r\n' "name: $1" "version: $2" "id: $1-$2-x" 'exposed: True' 'exposed-modules:' "    $3" "depends: ${4:-}" > record; }
"$HC-pkg" init db
record seed 1.9 Seed "$("$HC-pkg" field base id --simple-output)"
pkg register record
pkg register record
record seed 1.10 Seed
pkg update - < record
record tree 1 Tree.Oak absent-1
pkg register record
record tree 1 Tree.Oak seed-1.9-x
pkg register record
pkg hide seed-1.9
pkg list
pkg latest seed
pkg find-module 'Tree.*' --simple-output
pkg field tree depends,version
pkg unregister seed-1.9
pkg unregister tree
pkg list --simple-output
"$HC-pkg" hide base --global 2>&1 || true
echo junk > db/junk.conf
pkg recache
echo "-- links"
"$HC" --link-as-ghc links
"$HC" --link-as-ghc links
ls links
links/ghc --numeric-version
links/ghc-pkg --version
mkdir taken && echo mine > taken/ghci
"$HC" --link-as-ghc taken 2>&1 || cat taken/*
