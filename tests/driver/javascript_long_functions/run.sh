# A function of many clauses nests no deeper in JavaScript than an engine can parse.
{
  echo 'k :: Maybe Int -> [Int] -> Int'
  for i in $(seq 1500); do echo "k (Just $i) _ = $i; k _ [$i] = k (Just $i) []"; done
  echo 'k _ _ = 0'
  echo 'main = print (k Nothing [1500], k (Just (length [1 .. 100000] - 99001)) [], k Nothing [])'
} > Main.hs
"$HC" -v0 -w --target=javascript Main.hs
./Main
