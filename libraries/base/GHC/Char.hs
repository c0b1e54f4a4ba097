{-# LANGUAGE MagicHash #-}

-- | Making a character from its code point.
module GHC.Char (chr, eqChar, neChar) where

import GHC.Base
import GHC.Show

-- | The character at a code point from 0 to 0x10FFFF.
chr :: Int -> Char
chr code@(I# i)
  | isTrue# (leWord# (int2Word# i) 0x10FFFF##) = C# (chr# i)
  | otherwise = badCodePoint code

badCodePoint :: Int -> a
{-# NOINLINE badCodePoint #-}
badCodePoint !code = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showSignedInt 9 code "")
