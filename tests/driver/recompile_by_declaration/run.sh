# A module is compiled again only for a declaration that it uses, and its progress line says why.
step() {
  echo "-- $1"
  "$HC" $HC_FLAGS -O Main.hs "${@:2}" | sed -n 's/.*Compiling \([^ ]*\) *(.*)/\1/p' | sort
  ./Main
}
echo '#define START 1' > start.h
printf '%s\n' '{-# LANGUAGE CPP #-}' 'module Base where' '#include "start.h"' 'used, unused :: Int' 'used = START' 'unused = 2' > Base.hs
printf '%s\n' 'module Middle (used) where' 'import Base (used)' > Middle.hs
printf '%s\n' 'import Middle' 'main = print used' > Main.hs
step "first build"
sed -i 's/unused = 2/unused = 3/' Base.hs
step "another value changes"
echo 'data Colour = Red | Green deriving (Eq, Show)' >> Base.hs
step "a type with instances is added"
echo '#define START 7' > start.h
step "the value changes through a header"
echo 'infixl 5 `used`' >> Base.hs
step "its fixity changes"
rm Middle.o
echo junk > Main.o
step "objects are lost"
step "the level changes" -O2
step "an extension is added" -O2 -XLambdaCase
