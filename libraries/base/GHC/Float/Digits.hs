-- | Writing floating-point numbers in decimal.
module GHC.Float.Digits
  ( FFFormat (..), floatToDigits, formatDigits, formatRealFloat, formatRealFloatAlt, roundTo
  , showFloat, showSignedFloat
  ) where

import GHC.Base
import GHC.Float.Class
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show

-- | With an exponent, without one, or whichever suits the size of the number.
data FFFormat = FFExponent | FFFixed | FFGeneric

-- | The fewest digits in a base that identify a number that is not negative, and the exponent
-- @e@ that makes it @0.d1d2... * base^e@. This is the free-format method of Steele and White.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x
  | x == 0 = ([0], 0)
  | otherwise = case decodeFloat x of
      (m, e) -> shortestDigits base (floatRadix x) (floatDigits x) (lowest - floatDigits x) m e
  where
    (lowest, _) = floatRange x

shortestDigits :: Integer -> Integer -> Int -> Int -> Integer -> Int -> ([Int], Int)
shortestDigits base radix precision minExponent normalised normalisedExponent
  | position >= 0 = (generate value (unit * base ^ position) above below, position)
  | otherwise =
      let scale = base ^ negate position
       in (generate (value * scale) unit (above * scale) (below * scale), position)
  where
    -- 'decodeFloat' normalises denormal numbers, which overstates their precision.
    e = max minExponent normalisedExponent
    m = normalised `quot` radix ^ (e - normalisedExponent)
    -- The number is value / unit. Everything within above / unit and below / unit of it reads
    -- back as the same number; at a power of the radix the gap below is the narrower one.
    widening = if m == radix ^ (precision - 1) && e > minExponent then radix else 1
    below = radix ^ max e 0
    above = below * widening
    value = 2 * m * above
    unit = 2 * widening * radix ^ max (negate e) 0
    position = settle ((log2 (value + above) - log2 unit) * 64 `quot` log2 (base ^ (64 :: Int)))
    log2 n = fromIntegral (integerLog2 n) :: Int
    settle guess
      | not (fitsBelow guess) = settle (guess + 1)
      | fitsBelow (guess - 1) = settle (guess - 1)
      | otherwise = guess
    fitsBelow :: Int -> Bool
    fitsBelow k
      | k >= 0 = value + above <= base ^ k * unit
      | otherwise = base ^ negate k * (value + above) <= unit
    generate rest divisor up down = case quotRem (rest * base) divisor of
      (digit, rest') ->
        let up' = up * base
            down' = down * base
            !d = fromInteger digit
         in case (rest' < down', rest' + up' > divisor) of
              (False, False) -> d : generate rest' divisor up' down'
              (True, False) -> [d]
              (False, True) -> [d + 1]
              (True, True) -> [if 2 * rest' < divisor then d else d + 1]

-- | Rounds or pads digits in a base to a given number of them, with halves going to even. If the
-- first result is 1, the rounding carried into an extra digit at the front.
roundTo :: Int -> Int -> [Int] -> (Int, [Int])
roundTo base count digits
  | not roundsUp = (0, kept)
  | otherwise = case foldr addCarry (1, []) kept of
      (0, rounded) -> (0, rounded)
      (_, rounded) -> (1, 1 : rounded)
  where
    kept = take count (digits ++ repeat 0)
    roundsUp = case drop count digits of
      [] -> False
      next : others
        | next == base `quot` 2 && all (== 0) others -> not (null kept) && odd (last kept)
        | otherwise -> next >= base `quot` 2
    addCarry digit (carry, rest) = if digit + carry == base then (1, 0 : rest) else (0 :: Int, digit + carry : rest)

-- | Lays out decimal digits, with so many after the point or as many as there are. The flag keeps
-- the point when no digit follows it.
formatDigits :: FFFormat -> Maybe Int -> Bool -> ([Int], Int) -> String
formatDigits format decimals keepPoint number@(digits, e) = case (format, decimals) of
  (FFGeneric, _) -> formatDigits (if e < 0 || e > 7 then FFExponent else FFFixed) decimals keepPoint number
  (FFExponent, Nothing) -> scientific (text (atLeast 2 digits)) (e - 1)
  (FFExponent, Just wanted) -> case roundTo 10 (max wanted 0 + 1) digits of
    (carry, rounded) -> scientific (text (take (max wanted 0 + 1) rounded)) (e - 1 + carry)
  (FFFixed, Nothing)
    | e <= 0 -> '0' : '.' : replicate (negate e) '0' ++ text digits
    | otherwise -> pointAfter e (text (atLeast (e + 1) digits))
  (FFFixed, Just wanted) ->
    let whole = max e 1
     in case roundTo 10 (whole + max wanted 0) (replicate (whole - e) 0 ++ digits) of
          (carry, rounded) -> pointAfter (whole + carry) (text rounded)
  where
    text = map intToDigit
    atLeast :: Int -> [Int] -> [Int]
    atLeast count [] = replicate count 0
    atLeast count (d : ds) = d : atLeast (count - 1) ds
    scientific :: String -> Int -> String
    scientific shown power = mantissa shown ++ 'e' : show (if digits == [0] then 0 else power)
    mantissa (first : others@(_ : _)) = first : '.' : others
    mantissa single = single
    pointAfter :: Int -> String -> String
    pointAfter count (c : cs) | count > 0 = c : pointAfter (count - 1) cs
    pointAfter _ fraction = if null fraction && not keepPoint then "" else '.' : fraction

-- | Writes a number in a format, with so many decimals or as many as identify it.
formatRealFloat :: RealFloat a => FFFormat -> Maybe Int -> a -> String
formatRealFloat format decimals = formatRealFloatAlt format decimals False

-- | 'formatRealFloat' with a flag that keeps the point when no digit follows it.
formatRealFloatAlt :: RealFloat a => FFFormat -> Maybe Int -> Bool -> a -> String
formatRealFloatAlt format decimals keepPoint x
  | isNaN x = "NaN"
  | x < 0 || isNegativeZero x = '-' : formatRealFloatAlt format decimals keepPoint (negate x)
  | isInfinite x = "Infinity"
  | otherwise = formatDigits format decimals keepPoint (floatToDigits 10 x)

-- | Writes a number with an exponent unless it is from 0.1 to below ten million.
showFloat :: RealFloat a => a -> ShowS
showFloat x = showString (formatRealFloat FFGeneric Nothing x)

-- | Shows a number, given how to show one that is not negative. Zero has a sign too.
showSignedFloat :: RealFloat a => (a -> ShowS) -> Int -> a -> ShowS
showSignedFloat showMagnitude context x
  | x < 0 || isNegativeZero x = showParen (context > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x
