# Safe modules import only what is safe: marked so, trusted, or inferred.
write() { printf '{-# LANGUAGE %s #-}\nmodule %s where\n%b\n' "$2" "$1" "$3" > "$1.hs"; }
try() {
  write Main "$2" "$3\nmain = return ()"
  if "$HC" -v0 -w -fno-code Main.hs 2> errors; then echo "$1: accepted"; else echo "$1: refused at $(grep -m1 -o '^Main.hs:[0-9]*' errors)"; fi
}
write Plain Haskell2010 ''
write Modern GHC2021 ''
write Sneaky Haskell2010 'import System.IO.Unsafe'
write Vouched Trustworthy 'import System.IO.Unsafe'
write Confessed 'Haskell2010, Unsafe' ''
write Rewriting Haskell2010 '{-# RULES "idle" forall x. id x = x #-}'
write Calling Haskell2010 'foreign import ccall "sin" sine :: Double -> Double'
write Acting Haskell2010 'foreign import ccall "sin" sine :: Double -> IO Double'
for module in Plain Modern Sneaky Vouched Confessed Rewriting Calling Acting Data.List Unsafe.Coerce GHC.Exts; do
  try "import $module" Safe "import $module"
done
try "safe import when trusted" Trustworthy 'import Modern\nimport safe Sneaky'
try "safe import with no mode" Haskell2010 'import safe Plain'
try "pure foreign import" Safe 'foreign import ccall "sin" sine :: Double -> Double'
try "action behind a synonym" Safe 'type Action = IO ()\nforeign import ccall "sync" sync :: Action'
try "newtype deriving" Safe 'newtype Age = Age Int deriving Num'
try "written Generic" Safe 'import GHC.Generics\ndata T\ninstance Generic T'
try "two modes" 'Safe, Unsafe' ''
