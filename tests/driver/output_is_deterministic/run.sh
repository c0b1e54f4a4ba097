# The files are the same whatever the number of jobs and the folder.
mkdir one
cd one
for n in 1 2 3 4 5 6; do
  printf 'module M%s where\ndata T%s = A%s Int | B%s deriving (Eq, Ord, Show)\nf%s :: Num a => [a] -> a\nf%s = sum . map (* %s)\n' \
    $n $n $n $n $n $n $n > M$n.hs
  echo "import M$n" >> Main.hs
done
printf 'main :: IO ()\nmain = print (f1 [1, 2] + f6 [3 :: Int], A2 1 < B2)\n' >> Main.hs
cp -r . ../many
"$HC" $HC_FLAGS -v0 -O2 -j1 Main.hs
cd ../many
"$HC" $HC_FLAGS -v0 -O2 -j4 Main.hs
./Main
diff -r . ../one && echo "identical"
