{-# LANGUAGE Unsafe #-}

-- | Floating-point numbers in decimal.
module Data.ByteString.Builder.RealFloat
  ( floatDec, doubleDec, formatFloat, formatDouble, FloatFormat, standard, standardDefaultPrecision, scientific, generic
  ) where

import Data.ByteString.Builder.Internal
import Numeric (showEFloat, showFFloat)
import Prelude

-- | How to write a number.
data FloatFormat = Standard (Maybe Int) | Scientific | Generic

-- | With no exponent, and so many decimals.
standard :: Int -> FloatFormat
standard = Standard . Just

-- | With the fewest digits that identify the number: without an exponent, with one, or as 'show' chooses.
standardDefaultPrecision, scientific, generic :: FloatFormat
standardDefaultPrecision = Standard Nothing
scientific = Scientific
generic = Generic

format :: (RealFloat a, Show a) => FloatFormat -> a -> Builder
format (Standard decimals) x = stringUtf8 (showFFloat decimals x "")
format Scientific x = stringUtf8 (showEFloat Nothing x "")
format Generic x = stringUtf8 (show x)

-- | A 'Float' in a format.
formatFloat :: FloatFormat -> Float -> Builder
formatFloat = format

-- | A 'Double' in a format.
formatDouble :: FloatFormat -> Double -> Builder
formatDouble = format

-- | A 'Float' as 'show' writes it.
floatDec :: Float -> Builder
floatDec = formatFloat generic

-- | A 'Double' as 'show' writes it.
doubleDec :: Double -> Builder
doubleDec = formatDouble generic
