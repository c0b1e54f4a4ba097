{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Older names for the operations on 'Natural'.
module GHC.Natural
  ( Natural (NatS#, NatJ#), BigNat (..), mkNatural, isValidNatural
  , plusNatural, minusNatural, minusNaturalMaybe, timesNatural, negateNatural, signumNatural
  , quotRemNatural, quotNatural, remNatural, gcdNatural, lcmNatural, powModNatural
  , andNatural, orNatural, xorNatural, bitNatural, testBitNatural, popCountNatural, shiftLNatural, shiftRNatural
  , naturalToInteger, naturalFromInteger, naturalToWord, naturalToWordMaybe, wordToNatural, wordToNatural#
  ) where

import GHC.Base (Int (..), Int#, Word (..), Word#)
import GHC.Bits
import GHC.Num.BigNat
import GHC.Num.Natural
import Prelude

-- | A number that fits a word.
pattern NatS# :: Word# -> Natural
pattern NatS# w = NS w

-- | A larger number.
pattern NatJ# :: BigNat -> Natural
pattern NatJ# limbs <- (largeLimbs -> Just limbs)
  where NatJ# (BN# limbs) = NB limbs
{-# COMPLETE NatS#, NatJ# #-}

largeLimbs :: Natural -> Maybe BigNat
largeLimbs (NS _) = Nothing
largeLimbs (NB limbs) = Just (BN# limbs)

-- | The number with the given 64-bit digits, most significant first.
mkNatural :: [Word] -> Natural
mkNatural = foldl (\sofar digit -> shiftL sofar 64 .|. fromIntegral digit) 0

-- | Whether a number has its proper representation.
isValidNatural :: Natural -> Bool
isValidNatural = naturalCheck

-- | The operations on two numbers.
plusNatural, minusNatural, timesNatural, quotNatural, remNatural, gcdNatural, lcmNatural,
  andNatural, orNatural, xorNatural :: Natural -> Natural -> Natural
plusNatural = (+)
minusNatural = (-)
timesNatural = (*)
quotNatural = quot
remNatural = rem
gcdNatural = gcd
lcmNatural = lcm
andNatural = (.&.)
orNatural = (.|.)
xorNatural = xor

-- | The difference, unless it is negative.
minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x < y then Nothing else Just (x - y)

-- | The operations on the sign. Only zero can be negated.
negateNatural, signumNatural :: Natural -> Natural
negateNatural = negate
signumNatural = signum

-- | A quotient with its remainder.
quotRemNatural :: Natural -> Natural -> (Natural, Natural)
quotRemNatural = quotRem

-- | A base to a power, modulo the third number.
powModNatural :: Natural -> Natural -> Natural -> Natural
powModNatural base power modulus = naturalPowMod (base `rem` modulus) power modulus

-- | A power of two.
bitNatural :: Int# -> Natural
bitNatural i = bit (I# i)

-- | Whether a bit is set.
testBitNatural :: Natural -> Int -> Bool
testBitNatural = testBit

-- | The number of bits set.
popCountNatural :: Natural -> Int
popCountNatural = popCount

-- | The shifts.
shiftLNatural, shiftRNatural :: Natural -> Int -> Natural
shiftLNatural = shiftL
shiftRNatural = shiftR

-- | The same value as an 'Integer'.
naturalToInteger :: Natural -> Integer
naturalToInteger = toInteger

-- | The value of an 'Integer' that is not negative.
naturalFromInteger :: Integer -> Natural
naturalFromInteger = fromInteger

-- | The value as a 'Word', if it fits.
naturalToWordMaybe :: Natural -> Maybe Word
naturalToWordMaybe (NS w) = Just (W# w)
naturalToWordMaybe (NB _) = Nothing

-- | The value of a 'Word'.
wordToNatural :: Word -> Natural
wordToNatural = naturalFromWord

-- | The value of a 'Word#'.
wordToNatural# :: Word# -> Natural
wordToNatural# = NS
