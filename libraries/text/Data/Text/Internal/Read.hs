-- | Reading numbers from strict or lazy text.
module Data.Text.Internal.Read (Source (..), IReader, decimal, hexadecimal, signed, rational, double) where

import Data.Char (digitToInt, isDigit, isHexDigit)
import Data.Ratio ((%))
import Data.Text qualified as Strict
import Data.Text.Lazy qualified as Lazy
import Prelude

-- | Text that can be taken apart.
class Source t where
  next :: t -> Maybe (Char, t)
  run :: (Char -> Bool) -> t -> (Strict.Text, t)

instance Source Strict.Text where
  {-# INLINE next #-}
  next = Strict.uncons
  {-# INLINE run #-}
  run = Strict.span

instance Source Lazy.Text where
  next = Lazy.uncons
  run wanted source = case Lazy.span wanted source of (front, rest) -> (Lazy.toStrict front, rest)

-- | Gives a value and the text after it, or what went wrong.
type IReader t a = t -> Either String (a, t)

digits :: (Source t, Num a) => a -> (Char -> Bool) -> String -> IReader t (a, Int)
{-# INLINE digits #-}
digits base wanted problem source = case run wanted source of
  (found, rest)
    | Strict.null found -> Left problem
    | otherwise ->
        let !n = Strict.foldl' (\total c -> total * base + fromIntegral (digitToInt c)) 0 found
         in Right ((n, Strict.length found), rest)

-- | Decimal digits; and hexadecimal ones, perhaps after @0x@.
decimal, hexadecimal :: (Source t, Integral a) => IReader t a
decimal source = (\((n, _), rest) -> (n, rest)) <$> digits 10 isDigit "input does not start with a digit" source
hexadecimal source =
  (\((n, _), rest) -> (n, rest)) <$> digits 16 isHexDigit "input does not start with a hexadecimal digit" start
  where
    start
      | Just ('0', after) <- next source, Just (x, rest) <- next after, x == 'x' || x == 'X' = rest
      | otherwise = source

-- | Allows a sign in front.
signed :: (Source t, Num a) => IReader t a -> IReader t a
{-# INLINE signed #-}
signed reader source = case next source of
  Just ('-', rest) -> reader rest >>= \(n, after) -> let !negated = negate n in Right (negated, after)
  Just ('+', rest) -> reader rest
  _ -> reader source

-- | A number with an optional sign, fraction and exponent, given how to make one from a whole part and a fraction.
fractional :: (Source t, Fractional a) => (Integer -> Integer -> Integer -> a) -> IReader t a
fractional combine = signed $ \source -> do
  (whole, afterWhole) <- decimal source
  let ((fraction, places), afterFraction) = optionally (0, 0) (== '.') (digits 10 isDigit "") afterWhole
      (power, rest) = optionally (0 :: Int) (`elem` "eE") (signed decimal) afterFraction
      !mantissa = if places == 0 then fromInteger whole else combine whole fraction (10 ^ places)
      !n = if power == 0 then mantissa else mantissa * 10 ^^ power
  Right (n, rest)
  where
    optionally :: Source t => b -> (Char -> Bool) -> IReader t b -> t -> (b, t)
    optionally absent introduces reader source
      | Just (c, after) <- next source, introduces c, Right found <- reader after = found
      | otherwise = (absent, source)

-- | A fraction, exactly as far as the type allows.
rational :: (Source t, Fractional a) => IReader t a
rational = fractional (\whole fraction scale -> fromRational (whole % 1 + fraction % scale))

-- | A fraction, quickly and perhaps off in its last digit.
double :: Source t => IReader t Double
double = fractional (\whole fraction scale -> fromInteger whole + fromInteger fraction / fromInteger scale)
