{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples #-}
-- Modular powers and powers of two in ghc-bignum, and the exceptions of ghc-prim.
import Control.Exception
import GHC.Exts
import GHC.Num.BigNat
import GHC.Num
import GHC.Prim.Exception

power :: Integer -> Integer -> Integer -> Integer
power b e m = integerFromBigNat# (bigNatPowMod (integerToBigNatClamp# b) (integerToBigNatClamp# e) (integerToBigNatClamp# m))

logarithm :: Integer -> Maybe Word
logarithm n = case bigNatIsPowerOf2# (integerToBigNatClamp# n) of
  (# | bits #) -> Just (W# bits)
  (# _ | #) -> Nothing

modular :: Integer -> Integer -> Natural -> Maybe Natural
modular b e m = case integerPowMod# b e m of
  (# result | #) -> Just result
  (# | _ #) -> Nothing

main :: IO ()
main = do
  print (and [power b e m == b ^ e `mod` m | b <- [2, 10 ^ 25 + 1], e <- [0, 1, 77], m <- [7, 2 ^ 89 - 1]])
  print (map logarithm [0, 1, 6, 2 ^ 64, 2 ^ 70 + 1])
  mapM_ (\failure -> failure `catch` \e -> print (e :: ArithException)) [raiseOverflow, raiseUnderflow, raiseDivZero]
  print [modular b e m | (b, e, m) <- [(3, 4, 7), (-3, 3, 7), (3, -1, 7), (2, -1, 4), (-5, -2, 2 ^ 89 - 1), (0, 0, 1)]]
