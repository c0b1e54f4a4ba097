-- | Unicode's full case mappings, under which one character may become several.
module Data.Text.Case (toLower, toUpper, toCaseFold, toTitle, titleFrom) where

import Control.Monad.ST
import Data.Bits
import Data.Char qualified as Char
import Data.Text.Array qualified as Array
import Data.Text.Internal
import GHC.Base (unsafeChr)
import Prelude

-- | Up to three characters of 21 bits, by the lower (0), upper (1), title (2) or folding (3) mapping.
foreign import ccall unsafe "rhc_char_full_case" fullCase :: Char -> Int -> Int

-- | Converts each character to the packed ones that a function gives, with a state.
convert :: (Bool -> Char -> (Bool, Int)) -> Bool -> Text -> (Bool, Text)
{-# INLINE convert #-}
convert step start (Text array offset size) =
  runST (Array.new (size + 12) >>= \target -> go target (size + 12) 0 offset start)
  where
    go !target !room !used !i !state
      | i >= offset + size = (state,) <$> finish target used
      | used + 12 > room = Array.resizeM target (2 * room) >>= \larger -> go larger (2 * room) used i state
      | Iter c width <- iterArray array i, (next, packed) <- step state c =
          let write at codes = writeChar target at (unsafeChr (codes .&. 0x1FFFFF)) >>= \written ->
                if codes < 0x200000
                  then go target room (at + written) (i + width) next
                  else write (at + written) (unsafeShiftR codes 21)
           in write used packed

mapping :: (Char -> Char) -> Int -> Char -> Int
{-# INLINE mapping #-}
mapping ascii which c = if Char.isAscii c then Char.ord (ascii c) else fullCase c which

-- | Lower case, upper case, the form for comparing without regard to case, and a capital at the start of each word.
toLower, toUpper, toCaseFold, toTitle :: Text -> Text
toLower = snd . convert (\state c -> (state, mapping Char.toLower 0 c)) False
toUpper = snd . convert (\state c -> (state, mapping Char.toUpper 1 c)) False
toCaseFold = snd . convert (\state c -> (state, mapping Char.toLower 3 c)) False
toTitle = snd . titleFrom False

-- | 'toTitle', given and giving whether a letter has been seen since the last space.
titleFrom :: Bool -> Text -> (Bool, Text)
titleFrom = convert step
  where
    step inWord c
      | Char.isLetter c = (True, if inWord then mapping Char.toLower 0 c else mapping Char.toUpper 2 c)
      | otherwise = (inWord && not (Char.isSpace c), Char.ord c)
