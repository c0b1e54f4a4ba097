{-# LANGUAGE MagicHash, Unsafe #-}

-- | Logarithms of positive numbers, rounded down.
module GHC.Integer.Logarithms (wordLog2#, integerLog2#, integerLogBase#) where

import GHC.Base
import GHC.Num.Integer (Integer)
import GHC.Num.Integer qualified as Integer

-- | The position of the highest bit that is set.
wordLog2# :: Word# -> Int#
wordLog2# w = 63# -# word2Int# (clz# w)

-- | The logarithm to base two.
integerLog2# :: Integer -> Int#
integerLog2# n = word2Int# (Integer.integerLog2# n)

-- | The logarithm to the base given first.
integerLogBase# :: Integer -> Integer -> Int#
integerLogBase# base n = word2Int# (Integer.integerLogBase# base n)
