{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples, UnliftedFFITypes, Unsafe #-}

-- | Integers of any size. Each operation handles machine-sized operands itself, and leaves the
-- rest to a function over signs and magnitudes. No divisor may be zero.
module GHC.Num.Integer
  ( Integer (..)
  , integerFromInt#, integerFromInt, integerFromWord#, integerFromWord, integerFromLimbs#
  , integerFromBigNat#, integerFromBigNatNeg#, integerToBigNatSign#
  , integerToInt#, integerToInt, integerToWord#, integerToWord
  , integerEncodeDouble#, integerEncodeFloat#
  , integerZero, integerOne, integerIsZero, integerIsNegative
  , integerEq, integerNe, integerLt, integerLe, integerGt, integerGe, integerCompare
  , integerAdd, integerSub, integerMul, integerNegate, integerAbs, integerSignum
  , integerQuot, integerRem, integerDiv, integerMod, integerQuotRem#, integerDivMod#
  , integerGcd, integerLcm, integerLog2#, integerLog2
  , integerAnd, integerOr, integerXor, integerComplement, integerShiftL#, integerShiftR#
  , integerBit#, integerTestBit#, integerPopCount#
  , integerEq#, integerNe#, integerLt#, integerLe#, integerGt#, integerGe#, integerIsNegative#, integerSignum#
  , integerCheck#, integerIsOne, integerCheck, integerSqr, integerQuotRem, integerDivMod, integerShiftL
  , integerShiftR, integerBit, integerTestBit, integerEncodeDouble, integerDecodeDouble#, integerFromInt64#
  , integerFromWord64#, integerToInt64#, integerToWord64#, integerFromWordNeg#, integerFromWordSign#
  , integerFromBigNatSign#, integerToBigNatClamp#, integerLogBase#, integerLogBase, integerLogBaseWord#
  , integerSizeInBase#, integerLogBaseWord, integerGcde#, integerGcde, integerIsPowerOf2#
  ) where

import GHC.Classes
import GHC.Num.BigNat
import GHC.Prim
import GHC.Types

-- | An integer of any size. Every value that fits an 'Int' is an 'IS'; 'IP' and 'IN' hold the
-- magnitudes of the other positive and negative values.
data Integer = IS Int# | IP BigNat# | IN BigNat#

instance Eq Integer where
  (==) = integerEq
  (/=) = integerNe

instance Ord Integer where
  compare = integerCompare
  (<) = integerLt
  (<=) = integerLe
  (>) = integerGt
  (>=) = integerGe

-- * Conversions

-- | The value of an unboxed 'Int'.
integerFromInt# :: Int# -> Integer
integerFromInt# i = IS i

-- | The value of an 'Int'.
integerFromInt :: Int -> Integer
integerFromInt (I# i) = IS i

-- | The value of an unboxed 'Word'.
integerFromWord# :: Word# -> Integer
{-# INLINE [0] integerFromWord# #-}
integerFromWord# w = if isTrue# (word2Int# w >=# 0#) then IS (word2Int# w) else IP (bigNatFromWord# w)

-- | The value of a 'Word'.
integerFromWord :: Word -> Integer
{-# INLINE integerFromWord #-}
integerFromWord (W# w) = integerFromWord# w

-- | A large literal: the number of limbs with the sign of the value, and their address.
integerFromLimbs# :: Int# -> Addr# -> Integer
{-# NOINLINE integerFromLimbs# #-}
integerFromLimbs# size address = signed (size <# 0#) (bigNatFromLimbs# (word2Int# (absolute size)) address)

-- | The value with a magnitude that is not negative.
integerFromBigNat# :: BigNat# -> Integer
integerFromBigNat# a = case bigNatSize# a of
  0# -> IS 0#
  1# | isTrue# (indexIntArray# a 0# >=# 0#) -> IS (indexIntArray# a 0#)
  _ -> IP a

-- | The value with a magnitude that is not positive.
integerFromBigNatNeg# :: BigNat# -> Integer
integerFromBigNatNeg# a = case bigNatSize# a of
  0# -> IS 0#
  1# | isTrue# (negateInt# (indexIntArray# a 0#) <# 0#) -> IS (negateInt# (indexIntArray# a 0#))
  _ -> IN a

signed :: Int# -> BigNat# -> Integer
signed 0# a = integerFromBigNat# a
signed _ a = integerFromBigNatNeg# a

absolute :: Int# -> Word#
absolute i = int2Word# (if isTrue# (i <# 0#) then negateInt# i else i)

-- | Whether the value is negative, and its magnitude.
integerToBigNatSign# :: Integer -> (# Int#, BigNat# #)
{-# INLINE integerToBigNatSign# #-}
integerToBigNatSign# (IS i) = case bigNatFromWord# (absolute i) of a -> (# i <# 0#, a #)
integerToBigNatSign# (IP a) = (# 0#, a #)
integerToBigNatSign# (IN a) = (# 1#, a #)

magnitude :: Integer -> BigNat#
magnitude n = case integerToBigNatSign# n of (# _, a #) -> a

sign :: Integer -> Int#
sign (IS i) = i <# 0#
sign (IP _) = 0#
sign (IN _) = 1#

-- | The low 64 bits, as an unboxed 'Int'.
integerToInt# :: Integer -> Int#
{-# INLINE [1] integerToInt# #-}
integerToInt# (IS i) = i
integerToInt# n = lowBits n

lowBits :: Integer -> Int#
{-# NOINLINE lowBits #-}
lowBits (IS i) = i
lowBits (IP a) = indexIntArray# a 0#
lowBits (IN a) = negateInt# (indexIntArray# a 0#)

-- | The low 64 bits, as an unboxed 'Word'.
integerToWord# :: Integer -> Word#
{-# INLINE integerToWord# #-}
integerToWord# n = int2Word# (integerToInt# n)

-- The first rule makes `fromIntegral` from Word free. The second folds literals while
-- 'integerToInt#' waits for it.
{-# RULES
"integerToInt#/Word" forall w. integerToInt# (integerFromWord# w) = word2Int# w
"integerToInt#/Int" forall i. integerToInt# (IS i) = i
  #-}

-- | The low 64 bits, as an 'Int'.
integerToInt :: Integer -> Int
{-# INLINE integerToInt #-}
integerToInt n = I# (integerToInt# n)

-- | The low 64 bits, as a 'Word'.
integerToWord :: Integer -> Word
{-# INLINE integerToWord #-}
integerToWord n = W# (integerToWord# n)

foreign import ccall unsafe "rhc_encode_double" encodeDouble :: Int# -> Int# -> Double#

-- | The 'Double' for @n * 2^e@. Bits of @n@ that do not fit are dropped if it is larger than an
-- 'Int', and rounded otherwise.
integerEncodeDouble# :: Integer -> Int# -> Double#
{-# NOINLINE integerEncodeDouble# #-}
integerEncodeDouble# (IS i) e = encodeDouble i e
integerEncodeDouble# n e = case word2Int# (bigNatLog2# (magnitude n)) -# 52# of
  excess -> case indexIntArray# (bigNatShiftR# (magnitude n) (int2Word# excess)) 0# of
    top -> encodeDouble (if isTrue# (sign n) then negateInt# top else top) (saturatingAdd e excess)
  where
    saturatingAdd x y = case addIntC# x y of { (# total, 0# #) -> total; _ -> x }

-- | The 'Float' for @n * 2^e@.
integerEncodeFloat# :: Integer -> Int# -> Float#
integerEncodeFloat# n e = double2Float# (integerEncodeDouble# n e)

-- * Comparisons

-- | The constants.
integerZero, integerOne :: Integer
integerZero = IS 0#
integerOne = IS 1#

-- | Tests against zero.
integerIsZero, integerIsNegative :: Integer -> Bool
integerIsZero (IS 0#) = True
integerIsZero _ = False
integerIsNegative n = isTrue# (sign n)

-- | The comparisons.
integerEq, integerNe, integerLt, integerLe, integerGt, integerGe :: Integer -> Integer -> Bool
integerEq (IS x) (IS y) = isTrue# (x ==# y)
integerEq x y = isTrue# (order x y ==# 0#)
integerNe (IS x) (IS y) = isTrue# (x /=# y)
integerNe x y = isTrue# (order x y /=# 0#)
integerLt (IS x) (IS y) = isTrue# (x <# y)
integerLt x y = isTrue# (order x y <# 0#)
integerLe (IS x) (IS y) = isTrue# (x <=# y)
integerLe x y = isTrue# (order x y <=# 0#)
integerGt (IS x) (IS y) = isTrue# (x ># y)
integerGt x y = isTrue# (order x y ># 0#)
integerGe (IS x) (IS y) = isTrue# (x >=# y)
integerGe x y = isTrue# (order x y >=# 0#)

-- | Three-way comparison.
integerCompare :: Integer -> Integer -> Ordering
integerCompare (IS x) (IS y) = compare (I# x) (I# y)
integerCompare x y = compare (I# (order x y)) (I# 0#)

-- | The sign of the difference.
order :: Integer -> Integer -> Int#
{-# NOINLINE order #-}
order !x !y = case (# x, y #) of
  (# IS a, IS b #) -> (a ># b) -# (a <# b)
  (# IP a, IP b #) -> number (bigNatCompare a b)
  (# IN a, IN b #) -> number (bigNatCompare b a)
  (# IP _, _ #) -> 1#
  (# _, IN _ #) -> 1#
  _ -> -1#
  where
    number LT = -1#
    number EQ = 0#
    number GT = 1#

-- * Arithmetic

-- | The ring operations.
integerAdd, integerSub, integerMul :: Integer -> Integer -> Integer
integerAdd (IS x) (IS y) | (# total, 0# #) <- addIntC# x y = IS total
integerAdd x y = addSigned x 0# y
integerSub (IS x) (IS y) | (# difference, 0# #) <- subIntC# x y = IS difference
integerSub x y = addSigned x 1# y
integerMul (IS x) (IS y) | 0# <- mulIntMayOflo# x y = IS (x *# y)
integerMul x y = multiply x y

-- | Adds the second number, or subtracts it if the flag is set.
addSigned :: Integer -> Int# -> Integer -> Integer
{-# NOINLINE addSigned #-}
addSigned !x _ (IS 0#) = x
addSigned (IS 0#) 0# y = y
addSigned x negated y = case integerToBigNatSign# x of
  (# xSign, a #) -> case integerToBigNatSign# y of
    (# ySign, b #)
      | isTrue# (xSign ==# xorI# ySign negated) -> signed xSign (bigNatAdd a b)
      | LT <- bigNatCompare a b -> signed (1# -# xSign) (bigNatSubUnsafe b a)
      | True -> signed xSign (bigNatSubUnsafe a b)

multiply :: Integer -> Integer -> Integer
{-# NOINLINE multiply #-}
multiply (IS x) (IS y) = case timesWord2# (absolute x) (absolute y) of
  (# high, low #) -> signed (xorI# x y <# 0#) (bigNatFromWord2# high low)
multiply (IS 1#) y = y
multiply x (IS 1#) = x
multiply x y = signed (xorI# (sign x) (sign y)) (bigNatMul (magnitude x) (magnitude y))

-- | The operations on the sign.
integerNegate, integerAbs, integerSignum :: Integer -> Integer
integerNegate (IS x) | (# negated, 0# #) <- subIntC# 0# x = IS negated
integerNegate n = flipSign n
integerAbs n = if integerIsNegative n then integerNegate n else n
integerSignum (IS x) = IS ((x ># 0#) -# (x <# 0#))
integerSignum (IP _) = IS 1#
integerSignum (IN _) = IS -1#

flipSign :: Integer -> Integer
{-# NOINLINE flipSign #-}
flipSign n = signed (1# -# sign n) (magnitude n)

-- | Division that rounds towards zero ('integerQuot') or down ('integerDiv'), and the remainders.
integerQuot, integerRem, integerDiv, integerMod :: Integer -> Integer -> Integer
integerQuot (IS x) (IS y) | isTrue# (y /=# -1#) = IS (quotInt# x y)
integerQuot x y = case truncatedDivision x y of (# q, _ #) -> q
integerRem (IS x) (IS y) | isTrue# (y /=# -1#) = IS (remInt# x y)
integerRem x y = truncatedRemainder x y
integerDiv (IS x) (IS y) | isTrue# (y ># 0#) = IS (divInt# x y)
integerDiv x y = case flooredDivision x y of (# q, _ #) -> q
integerMod (IS x) (IS y) | isTrue# (y ># 0#) = IS (modInt# x y)
integerMod x y = flooredRemainder x y

-- | A quotient with its remainder.
integerQuotRem#, integerDivMod# :: Integer -> Integer -> (# Integer, Integer #)
integerQuotRem# (IS x) (IS y)
  | isTrue# (y /=# -1#) = case quotRemInt# x y of (# q, r #) -> (# IS q, IS r #)
integerQuotRem# x y = truncatedDivision x y
integerDivMod# (IS x) (IS y)
  | isTrue# (y ># 0#) = case divModInt# x y of (# q, r #) -> (# IS q, IS r #)
integerDivMod# x y = flooredDivision x y

truncatedDivision, flooredDivision :: Integer -> Integer -> (# Integer, Integer #)
{-# NOINLINE truncatedDivision #-}
truncatedDivision x (IS 1#) = (# x, IS 0# #)
truncatedDivision x y = case bigNatQuotRem# (magnitude x) (magnitude y) of
  (# a, b #) -> let !q = signed (xorI# (sign x) (sign y)) a; !r = signed (sign x) b in (# q, r #)
{-# NOINLINE flooredDivision #-}
flooredDivision x y = case integerQuotRem# x y of
  (# q, r #)
    | overshot r y -> let !q' = integerSub q (IS 1#); !r' = integerAdd r y in (# q', r' #)
    | True -> (# q, r #)

truncatedRemainder, flooredRemainder :: Integer -> Integer -> Integer
{-# NOINLINE truncatedRemainder #-}
truncatedRemainder x y = signed (sign x) (bigNatRem (magnitude x) (magnitude y))
{-# NOINLINE flooredRemainder #-}
flooredRemainder x y = let r = integerRem x y in if overshot r y then integerAdd r y else r

-- | See Note [Flooring division] in "GHC.Classes".
overshot :: Integer -> Integer -> Bool
overshot remainder divisor = not (integerIsZero remainder) && isTrue# (sign remainder /=# sign divisor)

-- | The greatest common divisor and the least common multiple, which are never negative.
integerGcd, integerLcm :: Integer -> Integer -> Integer
{-# NOINLINE integerGcd #-}
integerGcd (IS x) (IS y) = integerFromWord# (gcdWord (absolute x) (absolute y))
integerGcd x y = integerFromBigNat# (bigNatGcd (magnitude x) (magnitude y))
{-# NOINLINE integerLcm #-}
integerLcm x y
  | integerIsZero x || integerIsZero y = IS 0#
  | True = integerAbs (integerMul (integerQuot x (integerGcd x y)) y)

foreign import ccall unsafe "rhc_gcd_word" gcdWord :: Word# -> Word# -> Word#

-- | The logarithm to base two, rounded down; zero for a number that is not positive.
integerLog2# :: Integer -> Word#
integerLog2# (IS x) | isTrue# (x ># 0#) = minusWord# 63## (clz# (int2Word# x))
integerLog2# (IP a) = bigNatLog2# a
integerLog2# _ = 0##

-- | 'integerLog2#', boxed.
integerLog2 :: Integer -> Word
integerLog2 n = W# (integerLog2# n)

-- * Bits

-- Note [Bits of negative numbers]
-- A negative number behaves as its two's complement, with ones for ever on the left. Its
-- complement is not negative, so De Morgan's laws turn each operation into one on magnitudes:
-- -6 .&. 13 = 13 .&. complement 5, which clears the bits of 5 in 13.

-- | The bitwise operations.
integerAnd, integerOr, integerXor :: Integer -> Integer -> Integer
integerAnd (IS x) (IS y) = IS (andI# x y)
integerAnd x y = largeAnd x y
integerOr (IS x) (IS y) = IS (orI# x y)
integerOr x y = largeOr x y
integerXor (IS x) (IS y) = IS (xorI# x y)
integerXor x y = largeXor x y

largeAnd, largeOr, largeXor :: Integer -> Integer -> Integer
{-# NOINLINE largeAnd #-}
largeAnd x y = case (# sign x, sign y #) of
  (# 0#, 0# #) -> integerFromBigNat# (bigNatAnd (finiteBits x) (finiteBits y))
  (# 0#, _ #) -> integerFromBigNat# (bigNatAndNot (finiteBits x) (finiteBits y))
  (# _, 0# #) -> largeAnd y x
  _ -> integerComplement (integerFromBigNat# (bigNatOr (finiteBits x) (finiteBits y)))
{-# NOINLINE largeOr #-}
largeOr x y = case orI# (sign x) (sign y) of
  0# -> integerFromBigNat# (bigNatOr (finiteBits x) (finiteBits y))
  _ -> integerComplement (largeAnd (integerComplement x) (integerComplement y))
{-# NOINLINE largeXor #-}
largeXor x y = case integerFromBigNat# (bigNatXor (finiteBits x) (finiteBits y)) of
  bits -> if isTrue# (sign x ==# sign y) then bits else integerComplement bits

-- | The bits that differ from the sign. See Note [Bits of negative numbers].
finiteBits :: Integer -> BigNat#
finiteBits n = magnitude (if integerIsNegative n then integerComplement n else n)

-- | Flips every bit.
integerComplement :: Integer -> Integer
integerComplement (IS x) = IS (notI# x)
integerComplement n = addSigned (IS -1#) 1# n

-- | Multiplies by a power of two, or divides by one and rounds down.
integerShiftL#, integerShiftR# :: Integer -> Word# -> Integer
{-# NOINLINE integerShiftL# #-}
integerShiftL# (IS x) bits
  | isTrue# (ltWord# bits (clz# (absolute x))) = IS (uncheckedIShiftL# x (word2Int# bits))
integerShiftL# n bits = signed (sign n) (bigNatShiftL# (magnitude n) bits)
{-# NOINLINE integerShiftR# #-}
integerShiftR# (IS x) bits =
  IS (uncheckedIShiftRA# x (if isTrue# (ltWord# bits 63##) then word2Int# bits else 63#))
integerShiftR# (IP a) bits = integerFromBigNat# (bigNatShiftR# a bits)
integerShiftR# n bits = integerComplement (integerFromBigNat# (bigNatShiftR# (finiteBits n) bits))

-- | A power of two.
integerBit# :: Word# -> Integer
integerBit# bit = integerShiftL# (IS 1#) bit

-- | Whether a bit is set.
integerTestBit# :: Integer -> Word# -> Int#
integerTestBit# n@(IS _) bit = andI# 1# (integerToInt# (integerShiftR# n bit))
integerTestBit# n bit = xorI# (sign n) (bigNatTestBit# (finiteBits n) bit)

-- | The number of bits set in the magnitude, with the sign of the value.
integerPopCount# :: Integer -> Int#
integerPopCount# n = case word2Int# (bigNatPopCount# (magnitude n)) of
  count -> if integerIsNegative n then negateInt# count else count

-- * The same operations in other forms

-- | The comparisons, giving 1 or 0.
integerEq#, integerNe#, integerLt#, integerLe#, integerGt#, integerGe# :: Integer -> Integer -> Int#
integerEq# x y = order x y ==# 0#
integerNe# x y = order x y /=# 0#
integerLt# x y = order x y <# 0#
integerLe# x y = order x y <=# 0#
integerGt# x y = order x y ># 0#
integerGe# x y = order x y >=# 0#

-- | Whether a number is negative, its sign, and whether it has its proper representation.
integerIsNegative#, integerSignum#, integerCheck# :: Integer -> Int#
integerIsNegative# = sign
integerSignum# n = order n integerZero
integerCheck# (IS _) = 1#
integerCheck# n = case signed (sign n) (magnitude n) of
  IS _ -> 0#
  _ -> neWord# (bigNatIndex# (magnitude n) (bigNatSize# (magnitude n) -# 1#)) 0##

-- | Whether a number is one, and whether it has its proper representation.
integerIsOne, integerCheck :: Integer -> Bool
integerIsOne = integerEq integerOne
integerCheck n = isTrue# (integerCheck# n)

-- | The square.
integerSqr :: Integer -> Integer
integerSqr n = integerMul n n

-- | A quotient with its remainder.
integerQuotRem, integerDivMod :: Integer -> Integer -> (Integer, Integer)
integerQuotRem x y = case integerQuotRem# x y of (# q, r #) -> (q, r)
integerDivMod x y = case integerDivMod# x y of (# q, r #) -> (q, r)

-- | The shifts.
integerShiftL, integerShiftR :: Integer -> Word -> Integer
integerShiftL n (W# bits) = integerShiftL# n bits
integerShiftR n (W# bits) = integerShiftR# n bits

-- | A power of two.
integerBit :: Word -> Integer
integerBit (W# bit) = integerBit# bit

-- | Whether a bit is set.
integerTestBit :: Integer -> Word -> Bool
integerTestBit n (W# bit) = isTrue# (integerTestBit# n bit)

-- | A significand times a power of two.
integerEncodeDouble :: Integer -> Int -> Double
integerEncodeDouble n (I# e) = D# (integerEncodeDouble# n e)

-- | The significand and the exponent.
integerDecodeDouble# :: Double# -> (# Integer, Int# #)
integerDecodeDouble# x = case decodeDouble_Int64# x of (# n, e #) -> (# integerFromInt64# n, e #)

-- | The value of 64 signed bits.
integerFromInt64# :: Int64# -> Integer
integerFromInt64# i = IS (int64ToInt# i)

-- | The value of 64 unsigned bits.
integerFromWord64# :: Word64# -> Integer
integerFromWord64# w = integerFromWord# (word64ToWord# w)

-- | The low 64 bits.
integerToInt64# :: Integer -> Int64#
integerToInt64# n = intToInt64# (integerToInt# n)

-- | The low 64 bits.
integerToWord64# :: Integer -> Word64#
integerToWord64# n = wordToWord64# (integerToWord# n)

-- | The negation of a word.
integerFromWordNeg# :: Word# -> Integer
integerFromWordNeg# w = integerFromWordSign# 1# w

-- | A word, negated if the flag is set.
integerFromWordSign# :: Int# -> Word# -> Integer
integerFromWordSign# isNegative w = signed isNegative (bigNatFromWord# w)

-- | A magnitude, negated if the flag is set.
integerFromBigNatSign# :: Int# -> BigNat# -> Integer
integerFromBigNatSign# = signed

-- | The magnitude, or zero for a negative number.
integerToBigNatClamp# :: Integer -> BigNat#
integerToBigNatClamp# n = magnitude (max integerZero n)

-- * Number theory

-- | The logarithm to the base given first, which must be more than one, rounded down.
integerLogBase# :: Integer -> Integer -> Word#
integerLogBase# base n
  | base <= integerOne = raiseUnderflow# (# #)
  | True = case go base of (# _, count #) -> count
  where
    -- Squaring the base halves the logarithm, so there are few divisions.
    go power
      | n < power = (# n, 0## #)
      | (# rest, half #) <- go (integerSqr power), count <- timesWord# half 2## =
          if rest < power then (# rest, count #) else (# integerQuot rest power, plusWord# count 1## #)

-- | 'integerLogBase#', boxed.
integerLogBase :: Integer -> Integer -> Word
integerLogBase base n = W# (integerLogBase# base n)

-- | 'integerLogBase#' for a base that fits a word, and the number of digits of the magnitude in that base.
integerLogBaseWord#, integerSizeInBase# :: Word# -> Integer -> Word#
integerLogBaseWord# base n = integerLogBase# (integerFromWord# base) n
integerSizeInBase# base n = if integerIsZero n then 0## else plusWord# (integerLogBaseWord# base (integerAbs n)) 1##

-- | 'integerLogBaseWord#', boxed.
integerLogBaseWord :: Word -> Integer -> Word
integerLogBaseWord (W# base) n = W# (integerLogBaseWord# base n)

-- | The greatest common divisor @g@ of @a@ and @b@, with @x@ and @y@ such that @a * x + b * y = g@.
integerGcde# :: Integer -> Integer -> (# Integer, Integer, Integer #)
integerGcde# a b = go (integerAbs a) (integerSignum a) integerZero (integerAbs b) integerZero (integerSignum b)
  where
    go g !x !y (IS 0#) !_ !_ = (# g, x, y #)
    go g x y h u v = case integerQuotRem# g h of
      (# q, r #) -> go h u v r (integerSub x (integerMul q u)) (integerSub y (integerMul q v))

-- | 'integerGcde#', boxed.
integerGcde :: Integer -> Integer -> (Integer, Integer, Integer)
integerGcde a b = case integerGcde# a b of (# g, x, y #) -> (g, x, y)

-- | The exponent, if the number is a power of two.
integerIsPowerOf2# :: Integer -> (# (# #) | Word# #)
integerIsPowerOf2# n = bigNatIsPowerOf2# (integerToBigNatClamp# n)
