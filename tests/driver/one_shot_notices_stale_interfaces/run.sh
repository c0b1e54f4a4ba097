# With -c, an interface that was made against an older version of its own imports is refused.
printf 'module Leaf where\nsize :: Int\nsize = 1\n' > Leaf.hs
printf 'module Branch where\nimport Leaf\nimport {-# SOURCE #-} Root\ntotal :: Int\ntotal = size + base\n' > Branch.hs
printf 'module Root where\nbase :: Int\n' > Root.hs-boot
printf 'module Root where\nimport Branch\nbase :: Int\nbase = 10\nmain :: IO ()\nmain = print total\n' > Root.hs
compile() { "$HC" $HC_FLAGS -O -outputdir out -main-is Root -c "$@" 2>&1 || echo "status $?"; }
link() { "$HC" -v0 -main-is Root out/*.o -o program && ./program; }
compile Leaf.hs Root.hs-boot Branch.hs Root.hs
link
sed -i 's/= 1/= 2/' Leaf.hs
compile Leaf.hs Root.hs
compile Branch.hs Root.hs
link
compile Leaf.hs -o Leaf.hs
compile Leaf.hs Branch.hs -o both.o
