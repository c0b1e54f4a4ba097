# Fusing a chain of appends repeats work at each link, so a long one is fused only in part, and still gives its result.
for links in 20 1000; do
  echo "main = getLine >>= \s -> print (length ($(printf '"abc" ++ s ++ %.0s' $(seq $links)) []))" > Main.hs
  fused=$("$HC" $HC_FLAGS -v0 -O -ddump-rule-firings Main.hs | grep -c augment/build)
  echo "$links links give $(echo xy | ./Main), $( ((fused >= 2 * links - 1)) && echo all || echo part) fused"
done
