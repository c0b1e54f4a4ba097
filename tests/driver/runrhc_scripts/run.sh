# runrhc runs a script of any name, from a #! line or standard input, and leaves all that follows it to the script.
PATH=$(dirname "$HC"):$PATH
run() { local status=0; "$@" 2>&1 || status=$?; echo "exit $status"; }
chmod +x greet
echo tea | run ./greet --help @file -- +RTS -s
echo 'main = print LIMIT' | run runrhc --ghc-arg=-cpp -- -DLIMIT=3
printf 'Prose.\n\n> main = putStrLn "literate"\n' > notes.lhs
run runrhc -Wall -w notes.lhs
run runrhc absent.hs
ls
