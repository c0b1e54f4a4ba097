{-# LANGUAGE ViewPatterns, NoMonomorphismRestriction #-}
scaled :: (Int, Int) -> Int
scaled pair = product where (factor, (* factor) -> product) = pair

main = do
  print (scaled (6, 7))
  let (step, (+ step) -> next) = (1, 2)
  print (next :: Int, next :: Double, step :: Integer)
  let key :: Char
      (key, lookup key -> Just found) = ('b', zip "abc" [False, True, False])
  print found
