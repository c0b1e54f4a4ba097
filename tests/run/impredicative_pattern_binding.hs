{-# LANGUAGE ImpredicativeTypes #-}
tools :: Int -> (forall a. [a] -> [a], Maybe (forall a. a -> [a]))
tools n = (take n, Just (replicate n))

(shorten, _) = tools 1

main = do
  let (cut, Just copy) = tools 2
  print (cut "abc", cut [1, 2, 3], copy 'x', copy True, shorten "yz", shorten [(), ()])
