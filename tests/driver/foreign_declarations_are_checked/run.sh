# What cannot become C is refused in Haskell's terms, before the C compiler sees it.
while read -r declaration; do
  printf '{-# LANGUAGE CApiFFI #-}\nmodule M where\n%s\n' "$declaration" > M.hs
  "$HC" -v0 -fno-code M.hs 2>&1 | sed -n 2p
done <<'END'
foreign export ccall (+) :: Int -> Int -> Int
foreign export ccall "a();b" id :: Int -> Int
foreign export ccall reverse :: String -> String
foreign export ccall not :: Int -> Int
foreign export ccall "twice" abs :: Int -> Int; foreign export ccall "twice" negate :: Int -> Int
foreign import capi "math.h value M_PI" pi' :: Double -> Double
foreign import capi "math.h" sin' :: Double -> Double
foreign import capi "a\"b.h sin" sine :: Double -> Double
END
echo "-- a function that no header declares"
printf '{-# LANGUAGE CApiFFI #-}\nmodule M where\nforeign import capi "stdio.h mystery" mystery :: Double -> Double\n' > M.hs
"$HC" -v0 M.hs 2>&1 | sed -n 1p
