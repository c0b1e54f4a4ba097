# A file that cannot be read as it was saved is refused, and the message names the cause.

refused() { "$HC" $HC_FLAGS -v0 "$@" 2>&1 </dev/null | head -2; }

printf 'module Old where\rx = 1 -- and\ry = 2\r' >Old.hs
refused Old.hs
refused -c Old.hs
printf '// a comment\rdata x { 1 }\r' >old.cmm
refused -c old.cmm
printf -- '-- a comment\rprint 1\r' >old.ghci
refused -e ':script old.ghci'
printf -- '-- a comment\rpackage base\r' >old.env
refused -package-env old.env -e 1

printf '{-# LANGUAGE QuasiQuotes #-}\nx = [text|caf\n\xe9|]\n' >Quoted.hs
refused -fno-code Quoted.hs
printf 'bytes x "caf\xe9"\n' >latin.cmm
refused -c latin.cmm
printf -- '-O\ncaf\xe9.hs\n' >arguments
refused @arguments

# A stray carriage return is only space.
printf 'main = print\r 1\r' | sed '1i module Main where' >Stray.hs
"$HC" $HC_FLAGS -v0 --run Stray.hs
