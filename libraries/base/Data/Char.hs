-- | Characters.
module Data.Char
  ( Char, module GHC.Unicode, isLetter, isMark, isNumber, isSeparator
  , ord, chr, digitToInt, intToDigit, showLitChar, lexLitChar, readLitChar
  ) where

import GHC.Base
import GHC.Char
import GHC.Num
import GHC.Read
import GHC.Show
import GHC.Unicode

-- | Classes made of general categories.
isLetter, isMark, isNumber, isSeparator :: Char -> Bool
isLetter = isAlpha
isMark = inCategories NonSpacingMark EnclosingMark
isNumber = inCategories DecimalNumber OtherNumber
isSeparator = inCategories Space ParagraphSeparator

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
inCategories first final c = let category = generalCategory c in category >= first && category <= final

-- | The value of a hexadecimal digit.
digitToInt :: Char -> Int
digitToInt c = if isDigit c then ord c - ord '0' else letterToInt c

letterToInt :: Char -> Int
{-# NOINLINE letterToInt #-}
letterToInt c
  | isHexDigit c = ord (toLower c) - ord 'a' + 10
  | otherwise = errorWithoutStackTrace ("Char.digitToInt: not a digit " ++ show c)
