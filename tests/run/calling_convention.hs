{-# LANGUAGE BangPatterns, MagicHash, UnboxedSums, UnboxedTuples #-}
-- Unknown calls with too few and too many arguments, values beyond the registers, and large frames.
module Main (main) where

import GHC.Exts

apply :: (a -> b) -> a -> b
apply f x = f x
{-# NOINLINE apply #-}

opaque :: a -> a
opaque x = x
{-# NOINLINE opaque #-}

nine :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> [Int]
nine a b c d e f g h i = [a, b, c, d, e, f, g, h, i]
{-# NOINLINE nine #-}

mixed :: Double# -> Int -> Float# -> Int# -> (# #) -> Double# -> Double# -> Double# -> Double# -> Double# -> Double# -> String
mixed a b c d _ e f g h i j = show (D# a, b, F# c, I# d, [D# e, D# f, D# g, D# h, D# i, D# j])
{-# NOINLINE mixed #-}

spread :: Int -> (# Int, Double#, Int#, (# Int, Int, Float# #), Int, Int, Int, Int #)
spread n@(I# m) = (# n, int2Double# m, m, (# n + 1, n + 2, 0.5# #), n + 3, n + 4, n + 5, n + 6 #)
{-# NOINLINE spread #-}

data Holder = Holder (# Int | (# Double#, Char #) | (# #) #) Int

classify :: Int -> (# Int | (# Double#, Char #) | (# #) #)
classify 0 = (# | | (# #) #)
classify n@(I# m) | even n = (# n | | #)
                  | otherwise = (# | (# int2Double# m, 'x' #) | #)
{-# NOINLINE classify #-}

describe :: Holder -> String
describe (Holder (# n | | #) k) = show (n, k)
describe (Holder (# | (# d, c #) | #) k) = show (D# d, c, k)
describe (Holder (# | | _ #) k) = show k
{-# NOINLINE describe #-}

data Many = A | B Int | C | D | E | F | G Int | H | I Int Double | J deriving (Eq, Ord, Show)

-- | All of its arguments are live across the recursive call.
deep :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
  -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int ->
  Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
  -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int ->
  Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
deep n a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27
    a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 a40 a41 a42 a43 a44 a45 a46 a47 a48 a49 a50 a51 a52 a53
    a54 a55 a56 a57 a58 a59 a60 a61 a62 a63 a64 a65 a66 a67 a68 a69
  | n == 0 = 0
  | otherwise =
      let !rest = deep (n - 1) a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22
            a23 a24 a25 a26 a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 a40 a41 a42 a43 a44 a45 a46
            a47 a48 a49 a50 a51 a52 a53 a54 a55 a56 a57 a58 a59 a60 a61 a62 a63 a64 a65 a66 a67 a68 a69 a0
      in foldl (\h x -> (h * 3 + x) `mod` 1000003) rest [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11,
           a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31,
           a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, a47, a48, a49, a50, a51,
           a52, a53, a54, a55, a56, a57, a58, a59, a60, a61, a62, a63, a64, a65, a66, a67, a68, a69]
{-# NOINLINE deep #-}

main :: IO ()
main = do
  print (opaque nine 1 2 3 4 5 6 7 8 9)
  print (nine `apply` 1 `apply` 2 `apply` 3 `apply` 4 `apply` 5 `apply` 6 `apply` 7 `apply` 8 `apply` 9)
  print (opaque (opaque (opaque nine 1) 2 3 4 5 6) 7 8 9)
  print (opaque (opaque (nine 1 2 3) 4 5) 6 7 8 9)
  print (opaque opaque opaque nine 1 2 3 4 5 6 7 8 9)
  putStrLn (mixed 1.0## 2 3.0# 4# (# #) 5.0## 6.0## 7.0## 8.0## 9.0## 10.0##)
  putStrLn (opaque (opaque (opaque mixed 1.0##) 2 3.0# 4# (# #)) 5.0## 6.0## 7.0## 8.0## 9.0## 10.0##)
  case opaque spread 10 of
    (# a, b, c, (# d, e, f #), g, h, i, j #) -> print (a, D# b, I# c, d, e, F# f, [g, h, i, j])
  mapM_ (\n -> putStrLn (describe (Holder (classify n) n))) [0, 1, 2]
  let values = opaque [A, B 1, C, D, E, F, G 2, H, I 3 4, J]
  print values
  print [length (filter (< value) values) | value <- values]
  print (deep 400 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
           33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65
           66 67 68 69)
