{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples #-}
-- Calls, results, objects and frames that are too wide for the registers, and for one check of the stack.
import Control.Concurrent
import Control.Exception
import GHC.Exts
import System.Timeout

data Wide = Wide Int Double# Int Float# Int Int# Int Int Int Int

data Day = D0 | D1 | D2 | D3 | D4 | D5 | D6 Int | D7 Int | D8 | D9 Int

{-# NOINLINE spread #-}
spread
  :: Int -> Double# -> Float#
  -> (# Int, Double#, Int#, Float#, Int, Double#, Int, Double#, Int, Double#, Int, Double#, Int, Float#, Int#, Double#, Int #)
spread n@(I# i) d f =
  (# n, d, i, f, n + 1, d +## 1.0##, n + 2, d +## 2.0##, n + 3, d +## 3.0##, n + 4, d +## 4.0##, n + 5, plusFloat# f 1.0#, i +# 1#, d +## 5.0##, n + 6 #)

{-# NOINLINE mixed #-}
mixed :: (Int# -> Double# -> Int -> Float# -> Int# -> Int -> Int -> Int -> Int# -> Wide) -> Wide
mixed make = make 1# 2.5## 3 4.5# 5# 6 7 8 9#

{-# NOINLINE choose #-}
choose :: Int -> (# Double# | (# Int, Float# #) | (# #) #)
choose 0 = (# 0.5## | | #)
choose 1 = (# | (# 7, 1.5# #) | #)
choose _ = (# | | (# #) #)

day :: Day -> Int
day it = case it of { D1 -> 1; D6 n -> n; D7 n -> 2 * n; D9 n -> 3 * n; _ -> 0 }

sparse :: Int -> Char
sparse n = case n of { -9223372036854775808 -> 'a'; -1 -> 'b'; 0 -> 'c'; 1000 -> 'd'; 9223372036854775807 -> 'e'; _ -> '.' }

-- Every argument is live across the recursion, which crosses many chunks of stack.
{-# NOINLINE deep #-}
deep :: IO () -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> IO Int
deep bottom 0 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ = 0 <$ bottom
deep bottom depth a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 = do
  below <- deep bottom (depth - 1) a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 a0
  pure $! below + sum (zipWith (*) [1 ..] [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39])

{-# NOINLINE pure40 #-}
pure40 :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int
pure40 0 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ = length (show (product [1 .. 6000 :: Integer]))
pure40 depth a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 =
  case pure40 (depth - 1) a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 a0 of
    !below -> below + sum [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39] * a0

main :: IO ()
main = do
  case spread 10 0.25## 0.5# of
    (# a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q #) ->
      print ([a, I# c, e, g, i, k, m, I# o, q], [D# b, D# f, D# h, D# j, D# l, D# p], [F# d, F# n])
  case mixed (\a b c d e f g h i -> Wide (I# a) b c d f e g h (I# i) (c + h)) of
    Wide a b c d e f g h i j -> print ([a, c, e, I# f, g, h, i, j], D# b, F# d)
  print [case choose n of { (# d | | #) -> show (D# d); (# | (# i, f #) | #) -> show (i, F# f); _ -> "" } | n <- [0 .. 2]]
  print (map day [D0, D1, D5, D6 5, D7 5, D8, D9 5], map sparse [minBound, -2, -1, 0, 1, 1000, maxBound])
  deep yield 3000 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 >>= print
  -- An interrupted thunk saves those frames, and takes them up again.
  let total = pure40 3000 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39
      attempt time = timeout time (evaluate total) >>= maybe (attempt (2 * time)) pure
  attempt 100 >>= print
