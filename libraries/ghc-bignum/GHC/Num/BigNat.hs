{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples, UnliftedFFITypes, Unsafe #-}

-- | Natural numbers of any size, as arrays of 64-bit limbs. The least significant limb comes
-- first and the last is never zero, so zero is the empty array.
--
-- Haskell allocates each result at its largest possible size. The runtime fills it and says how
-- many limbs it used.
module GHC.Num.BigNat
  ( BigNat#, BigNat (..)
  , bigNatSize#, bigNatIndex#, bigNatFromWord#, bigNatFromWord2#, bigNatFromLimbs#, bigNatToWord#
  , bigNatCompare, bigNatAdd, bigNatSubUnsafe, bigNatMul, bigNatQuotRem#, bigNatRem, bigNatGcd
  , bigNatAnd, bigNatOr, bigNatXor, bigNatAndNot, bigNatShiftL#, bigNatShiftR#
  , bigNatTestBit#, bigNatPopCount#, bigNatLog2#, bigNatCtz#
  , bigNatZero#, bigNatOne#, bigNatIsZero, bigNatIsPowerOf2#, bigNatPowMod
  ) where

import GHC.Classes
import GHC.Prim
import GHC.Types

-- | The limbs of a natural number.
type BigNat# = ByteArray#

-- | A boxed 'BigNat#'.
data BigNat = BN# {unBigNat :: BigNat#}

instance Eq BigNat where
  a == b = compare a b == EQ

instance Ord BigNat where
  compare (BN# a) (BN# b) = bigNatCompare a b

type Limbs = MutableByteArray# RealWorld

-- | A runtime function of a result, and of two operands with their sizes.
type Binary = Limbs -> BigNat# -> Int# -> BigNat# -> Int# -> IO Int

foreign import ccall unsafe "rhc_bignat_add" addLimbs :: Binary
foreign import ccall unsafe "rhc_bignat_sub" subLimbs :: Binary
foreign import ccall unsafe "rhc_bignat_mul" mulLimbs :: Binary
foreign import ccall unsafe "rhc_bignat_rem" remLimbs :: Binary
foreign import ccall unsafe "rhc_bignat_gcd" gcdLimbs :: Binary
foreign import ccall unsafe "rhc_bignat_quot_rem" quotRemLimbs :: Limbs -> Binary
foreign import ccall unsafe "rhc_bignat_shift_left"
  shiftLeftLimbs :: Limbs -> BigNat# -> Int# -> Word# -> IO Int
foreign import ccall unsafe "rhc_bignat_shift_right"
  shiftRightLimbs :: Limbs -> BigNat# -> Int# -> Word# -> IO Int

-- | Allocates room for so many limbs, and keeps as many as the action says it used.
create :: Int# -> (Limbs -> IO Int) -> BigNat#
{-# INLINE create #-}
create room fill = case runRW# run of (# _, result #) -> result
  where
    run s0 = case newByteArray# (room *# 8#) s0 of
      (# s1, limbs #) -> case fill limbs of
        IO action -> case action s1 of (# s2, I# used #) -> finish limbs used s2

finish :: Limbs -> Int# -> State# RealWorld -> (# State# RealWorld, BigNat# #)
{-# INLINE finish #-}
finish limbs used s = unsafeFreezeByteArray# limbs (shrinkMutableByteArray# limbs (used *# 8#) s)

-- | The size of a number that has at most the given number of limbs.
significant :: Limbs -> Int# -> State# RealWorld -> (# State# RealWorld, Int #)
significant _ 0# s = (# s, I# 0# #)
significant limbs size s0 = case readWordArray# limbs (size -# 1#) s0 of
  (# s1, 0## #) -> significant limbs (size -# 1#) s1
  (# s1, _ #) -> (# s1, I# size #)

-- | The number whose limbs a function gives.
tabulate :: Int# -> (Int# -> Word#) -> BigNat#
{-# INLINE tabulate #-}
tabulate size limbAt = create size (\limbs -> IO (fill limbs 0#))
  where
    fill limbs i s
      | isTrue# (i <# size) = fill limbs (i +# 1#) (writeWordArray# limbs i (limbAt i) s)
      | True = significant limbs size s

binary :: Binary -> Int# -> BigNat# -> BigNat# -> BigNat#
{-# INLINE binary #-}
binary operation room a b = create room (\limbs -> operation limbs a (bigNatSize# a) b (bigNatSize# b))

longer :: BigNat# -> BigNat# -> Int#
longer a b = if isTrue# (bigNatSize# a ># bigNatSize# b) then bigNatSize# a else bigNatSize# b

-- | The number of limbs.
bigNatSize# :: BigNat# -> Int#
bigNatSize# a = uncheckedIShiftRL# (sizeofByteArray# a) 3#

-- | The limb at an index, which is zero past the end.
bigNatIndex# :: BigNat# -> Int# -> Word#
bigNatIndex# a i = if isTrue# (i <# bigNatSize# a) then indexWordArray# a i else 0##

-- | The number of one word.
bigNatFromWord# :: Word# -> BigNat#
{-# NOINLINE bigNatFromWord# #-}
bigNatFromWord# w =
  create 1# (\limbs -> IO (\s -> case writeWordArray# limbs 0# w s of s1 -> (# s1, I# (neWord# w 0##) #)))

-- | The number with the given high and low words.
bigNatFromWord2# :: Word# -> Word# -> BigNat#
{-# NOINLINE bigNatFromWord2# #-}
bigNatFromWord2# high low = tabulate 2# (\i -> if isTrue# (i ==# 0#) then low else high)

-- | The number with so many limbs at an address.
bigNatFromLimbs# :: Int# -> Addr# -> BigNat#
bigNatFromLimbs# size address = tabulate size (\i -> indexWordOffAddr# address i)

-- | The lowest word.
bigNatToWord# :: BigNat# -> Word#
bigNatToWord# a = bigNatIndex# a 0#

-- | Compares two numbers.
bigNatCompare :: BigNat# -> BigNat# -> Ordering
bigNatCompare a b = case compare (I# (bigNatSize# a)) (I# (bigNatSize# b)) of
  EQ -> from (bigNatSize# a -# 1#)
  unequal -> unequal
  where
    from i
      | isTrue# (i <# 0#) = EQ
      | True = case compare (W# (indexWordArray# a i)) (W# (indexWordArray# b i)) of
          EQ -> from (i -# 1#)
          unequal -> unequal

-- | The sum.
bigNatAdd :: BigNat# -> BigNat# -> BigNat#
{-# NOINLINE bigNatAdd #-}
bigNatAdd a b = binary addLimbs (longer a b +# 1#) a b

-- | The difference. The first number must not be the smaller.
bigNatSubUnsafe :: BigNat# -> BigNat# -> BigNat#
{-# NOINLINE bigNatSubUnsafe #-}
bigNatSubUnsafe a b = binary subLimbs (bigNatSize# a) a b

-- | The product.
bigNatMul :: BigNat# -> BigNat# -> BigNat#
{-# NOINLINE bigNatMul #-}
bigNatMul a b = binary mulLimbs (bigNatSize# a +# bigNatSize# b) a b

-- | The remainder. The divisor must not be zero.
bigNatRem :: BigNat# -> BigNat# -> BigNat#
{-# NOINLINE bigNatRem #-}
bigNatRem a b
  | isTrue# (bigNatSize# a <# bigNatSize# b) = a
  | True = binary remLimbs (bigNatSize# b) a b

-- | The quotient and the remainder. The divisor must not be zero.
bigNatQuotRem# :: BigNat# -> BigNat# -> (# BigNat#, BigNat# #)
{-# NOINLINE bigNatQuotRem# #-}
bigNatQuotRem# a b
  | isTrue# (bigNatSize# a <# bigNatSize# b) = case bigNatFromWord# 0## of zero -> (# zero, a #)
  | True = case runRW# divide of (# _, quotient, remainder #) -> (# quotient, remainder #)
  where
    divide s0 = case newByteArray# (sizeofByteArray# a -# sizeofByteArray# b +# 8#) s0 of
      (# s1, q #) -> case newByteArray# (sizeofByteArray# b) s1 of
        (# s2, r #) -> case quotRemLimbs q r a (bigNatSize# a) b (bigNatSize# b) of
          IO action -> case action s2 of
            (# s3, I# quotientSize #) -> case significant r (bigNatSize# b) s3 of
              (# s4, I# remainderSize #) -> case finish q quotientSize s4 of
                (# s5, quotient #) -> case finish r remainderSize s5 of
                  (# s6, remainder #) -> (# s6, quotient, remainder #)

-- | The greatest common divisor.
bigNatGcd :: BigNat# -> BigNat# -> BigNat#
{-# NOINLINE bigNatGcd #-}
bigNatGcd a b = binary gcdLimbs (longer a b) a b

-- | The bitwise operations; 'bigNatAndNot' clears the bits of its second argument.
bigNatAnd, bigNatOr, bigNatXor, bigNatAndNot :: BigNat# -> BigNat# -> BigNat#
bigNatAnd a b =
  tabulate (bigNatSize# a +# bigNatSize# b -# longer a b) (\i -> and# (bigNatIndex# a i) (bigNatIndex# b i))
bigNatOr a b = tabulate (longer a b) (\i -> or# (bigNatIndex# a i) (bigNatIndex# b i))
bigNatXor a b = tabulate (longer a b) (\i -> xor# (bigNatIndex# a i) (bigNatIndex# b i))
bigNatAndNot a b = tabulate (bigNatSize# a) (\i -> and# (bigNatIndex# a i) (not# (bigNatIndex# b i)))

wholeLimbs :: Word# -> Int#
wholeLimbs bits = word2Int# (uncheckedShiftRL# bits 6#)

-- | Multiplies by a power of two.
bigNatShiftL# :: BigNat# -> Word# -> BigNat#
{-# NOINLINE bigNatShiftL# #-}
bigNatShiftL# a bits = case bigNatSize# a of
  0# -> a
  size -> create (size +# wholeLimbs bits +# 1#) (\limbs -> shiftLeftLimbs limbs a size bits)

-- | Divides by a power of two.
bigNatShiftR# :: BigNat# -> Word# -> BigNat#
{-# NOINLINE bigNatShiftR# #-}
bigNatShiftR# a bits = case bigNatSize# a -# wholeLimbs bits of
  room
    | isTrue# (room <=# 0#) -> bigNatFromWord# 0##
    | True -> create room (\limbs -> shiftRightLimbs limbs a (bigNatSize# a) bits)

-- | Whether a bit is set.
bigNatTestBit# :: BigNat# -> Word# -> Int#
bigNatTestBit# a bit =
  word2Int# (and# 1## (uncheckedShiftRL# (bigNatIndex# a (wholeLimbs bit)) (word2Int# (and# bit 63##))))

-- | The number of bits that are set.
bigNatPopCount# :: BigNat# -> Word#
bigNatPopCount# a = go 0## 0#
  where
    go count i
      | isTrue# (i <# bigNatSize# a) = go (plusWord# count (popCnt# (indexWordArray# a i))) (i +# 1#)
      | True = count

-- | The position of the highest bit that is set; zero for zero.
bigNatLog2# :: BigNat# -> Word#
bigNatLog2# a = case bigNatSize# a of
  0# -> 0##
  size -> minusWord# (int2Word# (size *# 64# -# 1#)) (clz# (indexWordArray# a (size -# 1#)))

-- | The position of the lowest bit that is set; zero for zero.
bigNatCtz# :: BigNat# -> Word#
bigNatCtz# a = go 0#
  where
    go i
      | isTrue# (i >=# bigNatSize# a) = 0##
      | True = case indexWordArray# a i of
          0## -> go (i +# 1#)
          limb -> plusWord# (int2Word# (i *# 64#)) (ctz# limb)

-- | The constants. They take an argument, since a top-level value cannot be unlifted.
bigNatZero#, bigNatOne# :: (# #) -> BigNat#
bigNatZero# _ = bigNatFromWord# 0##
bigNatOne# _ = bigNatFromWord# 1##

-- | Whether it is zero.
bigNatIsZero :: BigNat# -> Bool
bigNatIsZero a = isTrue# (bigNatSize# a ==# 0#)

-- | The exponent, if the number is a power of two.
bigNatIsPowerOf2# :: BigNat# -> (# (# #) | Word# #)
bigNatIsPowerOf2# a = case bigNatPopCount# a of
  1## -> (# | bigNatLog2# a #)
  _ -> (# (# #) | #)

-- | A base to a power, modulo a number that must not be zero.
bigNatPowMod :: BigNat# -> BigNat# -> BigNat# -> BigNat#
bigNatPowMod base power modulus = go (bigNatRem (bigNatOne# (# #)) modulus) (word2Int# (bigNatLog2# power))
  where
    times a b = bigNatRem (bigNatMul a b) modulus
    go result bit
      | isTrue# (bit <# 0#) = result
      | isTrue# (bigNatTestBit# power (int2Word# bit)) = go (times (times result result) base) (bit -# 1#)
      | True = go (times result result) (bit -# 1#)
