{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- Arithmetic primops on edge values. Each line is a hash of one operation's results.
module Main (main) where

import Data.List (foldl')
import GHC.Exts

edges :: [Int]
edges = concat [[n, negate n] | n <- small ++ large] ++ [0, minBound]
  where
    small = [1, 2, 3, 6, 7, 100, 127, 128, 255, 256, 32767, 32768, 65535]
    large = [2147483647, 2147483648, 4294967295, 6364136223846793005, maxBound - 1, maxBound]
{-# NOINLINE edges #-}

report :: String -> [Int] -> IO ()
report name results = putStrLn (name ++ " " ++ show (foldl' (\hash n -> hash * 1000003 + n) 17 results))

unary :: String -> (Int# -> Int#) -> IO ()
unary name f = report name [I# (f a) | I# a <- edges]

binary :: String -> (Int# -> Int# -> Int#) -> IO ()
binary name f = report name [I# (f a b) | I# a <- edges, I# b <- edges]

-- | The divisor is neither 0 nor -1 in any width.
division :: String -> (Int# -> Int# -> Int#) -> IO ()
division name f = report name [I# (f a b) | I# a <- edges, d@(I# b) <- edges, d `mod` 256 `notElem` [0, 255]]

shift :: String -> Int -> (Int# -> Int# -> Int#) -> IO ()
shift name width f = report name [I# (f a b) | I# a <- edges, I# b <- [0 .. width - 1]]

floating :: String -> (Double# -> Double# -> Int#) -> IO ()
floating name f = report name [I# (f a b) | D# a <- values, D# b <- values]
  where values = [0, -0, 1.5, -2.25, 1e300, 1 / 0, 0 / 0]

pair :: (# Int#, Int# #) -> Int#
pair (# a, b #) = a *# 31# +# b

wordPair :: (# Word#, Word# #) -> Int#
wordPair (# a, b #) = pair (# int a, int b #)

word :: Int# -> Word#
word = int2Word#

int :: Word# -> Int#
int = word2Int#

-- | Each constant divisor is compiled to its own multiplication.
byConstants :: IO ()
byConstants = do
  unary "quotRem 1" (\a -> pair (quotRemInt# a 1#))
  unary "quotRem 2" (\a -> pair (quotRemInt# a 2#))
  unary "quotRem 3" (\a -> pair (quotRemInt# a 3#))
  unary "quotRem 7" (\a -> pair (quotRemInt# a 7#))
  unary "quotRem 8" (\a -> pair (quotRemInt# a 8#))
  unary "quotRem 10" (\a -> pair (quotRemInt# a 10#))
  unary "quotRem 641" (\a -> pair (quotRemInt# a 641#))
  unary "quotRem 1000000007" (\a -> pair (quotRemInt# a 1000000007#))
  unary "quotRem 4611686018427387904" (\a -> pair (quotRemInt# a 4611686018427387904#))
  unary "quotRem 9223372036854775807" (\a -> pair (quotRemInt# a 9223372036854775807#))
  unary "quotRem -2" (\a -> pair (quotRemInt# a -2#))
  unary "quotRem -7" (\a -> pair (quotRemInt# a -7#))
  unary "quotRem -16" (\a -> pair (quotRemInt# a -16#))
  unary "quotRem -9223372036854775808" (\a -> pair (quotRemInt# a -9223372036854775808#))
  unary "quotRemWord 1" (\a -> wordPair (quotRemWord# (word a) 1##))
  unary "quotRemWord 3" (\a -> wordPair (quotRemWord# (word a) 3##))
  unary "quotRemWord 7" (\a -> wordPair (quotRemWord# (word a) 7##))
  unary "quotRemWord 16" (\a -> wordPair (quotRemWord# (word a) 16##))
  unary "quotRemWord 1000000000000000000" (\a -> wordPair (quotRemWord# (word a) 1000000000000000000##))
  unary "quotRemWord 9223372036854775808" (\a -> wordPair (quotRemWord# (word a) 9223372036854775808##))
  unary "quotRemWord 9223372036854775809" (\a -> wordPair (quotRemWord# (word a) 9223372036854775809##))
  unary "quotRemWord 18446744073709551615" (\a -> wordPair (quotRemWord# (word a) 18446744073709551615##))

sized :: IO ()
sized = do
  binary "subInt8" (\a b -> int8ToInt# (subInt8# (intToInt8# a) (intToInt8# b)))
  binary "timesInt8" (\a b -> int8ToInt# (timesInt8# (intToInt8# a) (intToInt8# b)))
  division "quotInt8" (\a b -> int8ToInt# (quotInt8# (intToInt8# a) (intToInt8# b)))
  binary "ltInt8" (\a b -> ltInt8# (intToInt8# a) (intToInt8# b))
  shift "shiftLInt8" 8 (\a b -> int8ToInt# (uncheckedShiftLInt8# (intToInt8# a) b))
  shift "shiftRLInt8" 8 (\a b -> int8ToInt# (uncheckedShiftRLInt8# (intToInt8# a) b))
  binary "subWord8" (\a b -> int (word8ToWord# (subWord8# (wordToWord8# (word a)) (wordToWord8# (word b)))))
  binary "timesWord8" (\a b -> int (word8ToWord# (timesWord8# (wordToWord8# (word a)) (wordToWord8# (word b)))))
  division "quotWord8" (\a b -> int (word8ToWord# (quotWord8# (wordToWord8# (word a)) (wordToWord8# (word b)))))
  binary "ltWord8" (\a b -> ltWord8# (wordToWord8# (word a)) (wordToWord8# (word b)))
  shift "shiftLWord8" 8 (\a b -> int (word8ToWord# (uncheckedShiftLWord8# (wordToWord8# (word a)) b)))
  shift "shiftRLWord8" 8 (\a b -> int (word8ToWord# (uncheckedShiftRLWord8# (wordToWord8# (word a)) b)))
  binary "subInt16" (\a b -> int16ToInt# (subInt16# (intToInt16# a) (intToInt16# b)))
  binary "timesInt16" (\a b -> int16ToInt# (timesInt16# (intToInt16# a) (intToInt16# b)))
  division "quotInt16" (\a b -> int16ToInt# (quotInt16# (intToInt16# a) (intToInt16# b)))
  binary "ltInt16" (\a b -> ltInt16# (intToInt16# a) (intToInt16# b))
  shift "shiftLInt16" 16 (\a b -> int16ToInt# (uncheckedShiftLInt16# (intToInt16# a) b))
  shift "shiftRLInt16" 16 (\a b -> int16ToInt# (uncheckedShiftRLInt16# (intToInt16# a) b))
  binary "subWord16" (\a b -> int (word16ToWord# (subWord16# (wordToWord16# (word a)) (wordToWord16# (word b)))))
  binary "timesWord16" (\a b -> int (word16ToWord# (timesWord16# (wordToWord16# (word a)) (wordToWord16# (word b)))))
  division "quotWord16" (\a b -> int (word16ToWord# (quotWord16# (wordToWord16# (word a)) (wordToWord16# (word b)))))
  binary "ltWord16" (\a b -> ltWord16# (wordToWord16# (word a)) (wordToWord16# (word b)))
  shift "shiftLWord16" 16 (\a b -> int (word16ToWord# (uncheckedShiftLWord16# (wordToWord16# (word a)) b)))
  shift "shiftRLWord16" 16 (\a b -> int (word16ToWord# (uncheckedShiftRLWord16# (wordToWord16# (word a)) b)))
  binary "subInt32" (\a b -> int32ToInt# (subInt32# (intToInt32# a) (intToInt32# b)))
  binary "timesInt32" (\a b -> int32ToInt# (timesInt32# (intToInt32# a) (intToInt32# b)))
  division "quotInt32" (\a b -> int32ToInt# (quotInt32# (intToInt32# a) (intToInt32# b)))
  binary "ltInt32" (\a b -> ltInt32# (intToInt32# a) (intToInt32# b))
  shift "shiftLInt32" 32 (\a b -> int32ToInt# (uncheckedShiftLInt32# (intToInt32# a) b))
  shift "shiftRLInt32" 32 (\a b -> int32ToInt# (uncheckedShiftRLInt32# (intToInt32# a) b))
  binary "subWord32" (\a b -> int (word32ToWord# (subWord32# (wordToWord32# (word a)) (wordToWord32# (word b)))))
  binary "timesWord32" (\a b -> int (word32ToWord# (timesWord32# (wordToWord32# (word a)) (wordToWord32# (word b)))))
  division "quotWord32" (\a b -> int (word32ToWord# (quotWord32# (wordToWord32# (word a)) (wordToWord32# (word b)))))
  binary "ltWord32" (\a b -> ltWord32# (wordToWord32# (word a)) (wordToWord32# (word b)))
  shift "shiftLWord32" 32 (\a b -> int (word32ToWord# (uncheckedShiftLWord32# (wordToWord32# (word a)) b)))
  shift "shiftRLWord32" 32 (\a b -> int (word32ToWord# (uncheckedShiftRLWord32# (wordToWord32# (word a)) b)))

bits :: IO ()
bits = do
  unary "popCnt8" (\a -> int (popCnt8# (word a)))
  unary "clz8" (\a -> int (clz8# (word a)))
  unary "ctz8" (\a -> int (ctz8# (word a)))
  unary "bitReverse8" (\a -> int (narrow8Word# (bitReverse8# (word a))))
  binary "pdep8" (\a b -> int (narrow8Word# (pdep8# (narrow8Word# (word a)) (narrow8Word# (word b)))))
  binary "pext8" (\a b -> int (narrow8Word# (pext8# (narrow8Word# (word a)) (narrow8Word# (word b)))))
  unary "popCnt32" (\a -> int (popCnt32# (word a)))
  unary "clz32" (\a -> int (clz32# (word a)))
  unary "ctz32" (\a -> int (ctz32# (word a)))
  unary "bitReverse32" (\a -> int (narrow32Word# (bitReverse32# (word a))))
  unary "byteSwap32" (\a -> int (narrow32Word# (byteSwap32# (word a))))
  binary "pdep32" (\a b -> int (narrow32Word# (pdep32# (narrow32Word# (word a)) (narrow32Word# (word b)))))
  binary "pext32" (\a b -> int (narrow32Word# (pext32# (narrow32Word# (word a)) (narrow32Word# (word b)))))
  unary "popCnt" (\a -> int (popCnt# (word a)))
  unary "clz" (\a -> int (clz# (word a)))
  unary "ctz" (\a -> int (ctz# (word a)))
  unary "bitReverse" (\a -> int (bitReverse# (word a)))
  unary "byteSwap" (\a -> int (byteSwap# (word a)))
  binary "pdep" (\a b -> int (pdep# (word a) (word b)))
  binary "pext" (\a b -> int (pext# (word a) (word b)))

wide :: IO ()
wide = do
  binary "addIntC" (\a b -> case addIntC# a b of (# r, c #) -> pair (# r, c /=# 0# #))
  binary "subIntC" (\a b -> case subIntC# a b of (# r, c #) -> pair (# r, c /=# 0# #))
  binary "timesInt2" (\a b -> case timesInt2# a b of (# c, h, l #) -> pair (# pair (# c, h #), l #))
  binary "addWordC" (\a b -> case addWordC# (word a) (word b) of (# r, c #) -> pair (# int r, c #))
  binary "subWordC" (\a b -> case subWordC# (word a) (word b) of (# r, c #) -> pair (# int r, c #))
  binary "plusWord2" (\a b -> wordPair (plusWord2# (word a) (word b)))
  binary "timesWord2" (\a b -> wordPair (timesWord2# (word a) (word b)))
  division "quotRemWord2" (\a b -> wordPair (quotRemWord2# 1## (word a) (or# (word b) 2##)))

floats :: IO ()
floats = do
  floating "==" (==##)
  floating "/=" (/=##)
  floating "<" (<##)
  floating ">=" (>=##)
  floating "leFloat" (\a b -> leFloat# (double2Float# a) (double2Float# b))
  unary "word2Double" (\a -> double2Int# (word2Double# (word a) *## 0.25##))
  unary "word2Float" (\a -> float2Int# (divideFloat# (word2Float# (word a)) 4.0#))
  unary "sqrtFloat" (\a -> float2Int# (sqrtFloat# (fabsFloat# (negateFloat# (int2Float# a)))))

atomics :: Int# -> Int# -> Int#
atomics a b = runRW# (\s0 ->
  case newByteArray# 16# s0 of { (# s1, array #) ->
  case writeIntArray# array 0# a (writeIntArray# array 1# b s1) of { s2 ->
  case fetchNandIntArray# array 0# b s2 of { (# s3, old #) ->
  case casInt8Array# array 8# (intToInt8# a) (intToInt8# 5#) s3 of { (# s4, byte #) ->
  case readWord8ArrayAsInt# array 3# s4 of { (# _, across #) ->
  pair (# pair (# old, int8ToInt# byte #), across #) }}}}})

main :: IO ()
main = byConstants >> sized >> bits >> wide >> floats >> binary "atomics" atomics
