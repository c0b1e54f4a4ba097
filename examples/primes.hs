-- | An infinite list that is defined in terms of itself, and integers of any size.
module Main (main) where

primes :: [Integer]
primes = 2 : filter isPrime [3, 5 ..]
  where
    isPrime n = all (\p -> n `mod` p /= 0) (takeWhile (\p -> p * p <= n) primes)

-- | The Lucas-Lehmer test of whether @2^p - 1@ is prime, for an odd prime @p@.
isMersenneExponent :: Integer -> Bool
isMersenneExponent p = iterate step 4 !! fromInteger (p - 2) == 0
  where
    step :: Integer -> Integer
    step s = (s * s - 2) `mod` (2 ^ p - 1)

main :: IO ()
main = do
  putStrLn ("The 10,000th prime is " ++ show (primes !! 9999))
  putStrLn "The first Mersenne primes above 3 are:"
  mapM_ (\p -> print (2 ^ p - 1 :: Integer)) (take 11 (filter isMersenneExponent (drop 1 primes)))
