# A package's name chooses between a module of the program and one of a library.
mkdir Data
printf 'module Data.Char where\nord :: Char -> Int\nord _ = 0\n' > Data/Char.hs
cat > Main.hs <<'END'
{-# LANGUAGE PackageImports #-}
import "base" Data.Char qualified as Base
import "this" Data.Char qualified as Own
import Data.Char

main :: IO ()
main = print (Base.ord 'a', Own.ord 'a', ord 'a')
END
"$HC" $HC_FLAGS -v0 -package base Main.hs
./Main
echo 'import "array" Data.List' > Wrong.hs
"$HC" -v0 -XPackageImports Wrong.hs 2>&1 || true
"$HC" -v0 -package lens Main.hs 2>&1 || true
