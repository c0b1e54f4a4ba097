-- | Showing and reading numbers in chosen formats.
module Numeric
  ( showSigned, showIntAtBase, showInt, showBin, showOct, showHex
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readBin, readDec, readOct, readHex, readFloat, lexDigits, fromRat, Floating (..)
  ) where

import GHC.Float
import GHC.Read (lexDigits)
import GHC.Real (showSigned)
import GHC.Show (intToDigit)
import Prelude
import Text.ParserCombinators.ReadP (pfail, readP_to_S)
import Text.Read.Lex qualified as Lex

-- | Shows a number that is not negative in a base, given the character for each digit.
showIntAtBase :: Integral a => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit number
  | base <= 1 = refuse "unsupported base " base
  | number < 0 = refuse "negative number " number
  | otherwise = go number
  where
    refuse problem n = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to " ++ problem ++ show (toInteger n))
    go n rest = case quotRem n base of
      (higher, lowest) -> let !c = digit (fromIntegral lowest) in if higher == 0 then c : rest else go higher (c : rest)

-- | Shows a number that is not negative in base 10, 2, 8 or 16.
showInt, showBin, showOct, showHex :: Integral a => a -> ShowS
showInt n
  | n < 0 = errorWithoutStackTrace "Numeric.showInt: can't show negative numbers"
  | otherwise = shows (toInteger n)
showBin = showIntAtBase 2 intToDigit
showOct = showIntAtBase 8 intToDigit
showHex = showIntAtBase 16 intToDigit

-- | Shows a number with an exponent, without one, or with one only if it is very large or small.
-- It has so many decimals, or as many as identify it. The @Alt@ versions always have a point.
showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat decimals = showString . formatRealFloat FFExponent decimals
showFFloat decimals = showString . formatRealFloat FFFixed decimals
showGFloat decimals = showString . formatRealFloat FFGeneric decimals
showFFloatAlt decimals = showString . formatRealFloatAlt FFFixed decimals True
showGFloatAlt decimals = showString . formatRealFloatAlt FFGeneric decimals True

-- | Shows a number in C's hexadecimal notation.
showHFloat :: RealFloat a => a -> ShowS
showHFloat x
  | isNaN x = showString "NaN"
  | x < 0 || isNegativeZero x = showChar '-' . showHFloat (negate x)
  | isInfinite x = showString "Infinity"
  | x == 0 = showString "0x0p+0"
  | otherwise = showString "0x1" . showString fraction . showChar 'p' . shows (e - 1)
  where
    (bits, e) = floatToDigits 2 x
    fraction = if all (== 0) (drop 1 bits) then "" else '.' : nibbles (drop 1 bits)
    nibbles [] = []
    nibbles rest = intToDigit (foldl (\n b -> 2 * n + b) 0 (take 4 (rest ++ repeat 0))) : nibbles (drop 4 rest)

-- | Reads a number that may be negative, given how to read one that is not.
readSigned :: Real a => ReadS a -> ReadS a
readSigned readMagnitude = readParen False $ \input ->
  unsigned input ++ [(negate x, rest) | ("-", after) <- lex input, (x, rest) <- unsigned after]
  where
    unsigned input = [(x, rest) | (token, rest) <- lex input, (x, "") <- readMagnitude token]

-- | Reads a number in a base, given which characters are digits and what they are worth.
readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isDigit value = readP_to_S (Lex.readIntP base isDigit value)

-- | Reads a number in base 2, 8, 10 or 16, with no sign and no prefix.
readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin = readP_to_S Lex.readBinP
readOct = readP_to_S Lex.readOctP
readDec = readP_to_S Lex.readDecP
readHex = readP_to_S Lex.readHexP

-- | Reads a decimal fraction with no sign.
readFloat :: RealFrac a => ReadS a
readFloat = readP_to_S $ Lex.lex >>= \token -> case token of
  Lex.Number number -> pure (fromRational (Lex.numberToRational number))
  _ -> pfail
