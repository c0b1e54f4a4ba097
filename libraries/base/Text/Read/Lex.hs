{-# LANGUAGE LambdaCase #-}

-- | The tokens that 'Read' instances are written in.
module Text.Read.Lex
  ( Lexeme (..), Number, numberToInteger, numberToFixed, numberToRational, numberToRangedRational
  , lex, expect, hsLex, lexChar, isSymbolChar, readIntP, readBinP, readOctP, readDecP, readHexP
  ) where

import GHC.Base
import GHC.Char
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show
import GHC.Unicode
import Text.ParserCombinators.ReadP

-- | A token. 'Punc' holds brackets, separators and reserved operators.
data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Number | EOF
  deriving (Eq, Show)

-- | A number as it was written: a base and digits, or a whole part, a fraction and an exponent.
data Number = MkNumber Int [Int] | MkDecimal [Int] (Maybe [Int]) (Maybe Integer)
  deriving (Eq, Show)

-- | The value of a number with no fraction and no exponent.
numberToInteger :: Number -> Maybe Integer
numberToInteger (MkNumber base digits) = Just (fromDigits base digits)
numberToInteger (MkDecimal whole Nothing Nothing) = Just (fromDigits 10 whole)
numberToInteger _ = Nothing

-- | The whole part, and so many digits of the fraction, of a number with no exponent.
numberToFixed :: Integer -> Number -> Maybe (Integer, Integer)
numberToFixed places (MkDecimal whole (Just fraction) Nothing) =
  Just (fromDigits 10 whole, fromDigits 10 (take (fromInteger places) (fraction ++ repeat 0)))
numberToFixed _ number = fmap (\whole -> (whole, 0)) (numberToInteger number)

-- | The exact value of a number.
numberToRational :: Number -> Rational
numberToRational (MkNumber base digits) = fromDigits base digits :% 1
numberToRational (MkDecimal whole fraction power)
  | scale >= 0 = (mantissa * 10 ^ scale) :% 1
  | otherwise = mantissa % 10 ^ negate scale
  where
    decimals = orElse [] fraction
    mantissa = fromDigits 10 (whole ++ decimals)
    scale = orElse 0 power - toInteger (length decimals)

-- | 'numberToRational' that spares the work for an exponent far outside a range: it gives zero
-- below the range, and 'Nothing' above it.
numberToRangedRational :: (Int, Int) -> Number -> Maybe Rational
numberToRangedRational (lowest, highest) (MkDecimal whole fraction (Just power))
  | null significant = Just 0
  | position > toInteger highest + 3 = Nothing
  | position < toInteger lowest - 3 = Just 0
  where
    decimals = orElse [] fraction
    significant = dropWhile (== 0) (whole ++ decimals)
    position = power + toInteger (length significant - length decimals)
numberToRangedRational _ number = Just (numberToRational number)

orElse :: a -> Maybe a -> a
orElse absent Nothing = absent
orElse _ (Just x) = x

-- | Long numbers are built from halves, so that reading them is not quadratic.
fromDigits :: Int -> [Int] -> Integer
fromDigits base allDigits = go (length allDigits) allDigits
  where
    go size digits
      | size <= 15 = toInteger (foldl' (\total digit -> total * base + digit) 0 (take size digits))
      | otherwise =
          let low = size `quot` 2
           in go (size - low) digits * toInteger base ^ low + go low (drop (size - low) digits)

-- | The next token, after any white space.
lex :: ReadP Lexeme
lex = skipSpaces >> token

-- | Takes the given token.
expect :: Lexeme -> ReadP ()
expect expected = lex >>= \found -> if found == expected then pure () else pfail

-- | The text of the next token.
hsLex :: ReadP String
hsLex = skipSpaces >> fmap (\(text, _) -> text) (gather token)

token :: ReadP Lexeme
token = look >>= \case
  [] -> pure EOF
  '0' : letter : digit : _
    | letter `elem` "xX" && isHexDigit digit -> prefixed 16 isHexDigit
    | letter `elem` "oO" && isOctDigit digit -> prefixed 8 isOctDigit
  c : _
    | isDigit c -> fmap Number decimal
    | isAlpha c || c == '_' -> fmap Ident (munch (\next -> isAlphaNum next || next == '_' || next == '\''))
    | c == '\'' -> fmap Char (between get (char '\'') (quoted '\''))
    | c == '"' -> get >> fmap String (stringBody [])
    | c `elem` punctuation -> Punc [c] <$ get
    | otherwise -> fmap operator (munch1 isSymbolChar)
  where
    prefixed base wanted = get >> get >> fmap (Number . MkNumber base) (digitsWhere wanted)
    operator text = if text `elem` reserved then Punc text else Symbol text
    reserved = ["..", "::", "=", "\\", "|", "<-", "->", "@", "~", "=>"]

punctuation :: String
punctuation = ",;()[]{}`"

-- | Whether a character may be part of an operator.
isSymbolChar :: Char -> Bool
isSymbolChar c = c `notElem` punctuation && case generalCategory c of
  DashPunctuation -> True
  OtherPunctuation -> c /= '\'' && c /= '"'
  ConnectorPunctuation -> c /= '_'
  _ -> isSymbol c

decimal :: ReadP Number
decimal = liftM3 MkDecimal (digitsWhere isDigit) (look >>= fraction) (look >>= power)
  where
    fraction ('.' : digit : _) | isDigit digit = get >> fmap Just (digitsWhere isDigit)
    fraction _ = pure Nothing
    power :: String -> ReadP (Maybe Integer)
    power (letter : rest) | letter == 'e' || letter == 'E' = case rest of
      digit : _ | isDigit digit -> get >> fmap Just readDecP
      '+' : digit : _ | isDigit digit -> get >> get >> fmap Just readDecP
      '-' : digit : _ | isDigit digit -> get >> get >> fmap (Just . negate) readDecP
      _ -> pure Nothing
    power _ = pure Nothing

digitsWhere :: (Char -> Bool) -> ReadP [Int]
digitsWhere wanted = fmap (map digitValue) (munch1 wanted)

digitValue :: Char -> Int
digitValue c = if isDigit c then ord c - ord '0' else ord (toLower c) - ord 'a' + 10

-- | One character of a literal that the given quote ends.
quoted :: Char -> ReadP Char
quoted quote = get >>= \c -> if c == quote then pfail else if c == '\\' then escape else pure c

stringBody :: String -> ReadP String
stringBody reversed = look >>= \case
  '"' : _ -> reverse reversed <$ get
  '\\' : '&' : _ -> get >> get >> stringBody reversed
  '\\' : c : _ | isSpace c -> get >> skipSpaces >> char '\\' >> stringBody reversed
  _ -> quoted '"' >>= \c -> stringBody (c : reversed)

-- | One character as it is written in a literal, with any empty escapes after it.
lexChar :: ReadP Char
lexChar = (get >>= \c -> if c == '\\' then escape else pure c) <* emptyEscapes
  where
    emptyEscapes = look >>= \case
      '\\' : '&' : _ -> get >> get >> emptyEscapes
      _ -> pure ()

-- | What follows a backslash.
escape :: ReadP Char
escape = look >>= \case
  '^' : c : _ | c >= '@' && c <= '_' -> chr (ord c - ord '@') <$ (get >> get)
  c : _
    | Just meaning <- lookup c (zip "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'") -> meaning <$ get
    | isDigit c -> readDecP >>= codePoint
    | c == 'x' || c == 'X' -> get >> readHexP >>= codePoint
    | c == 'o' || c == 'O' -> get >> readOctP >>= codePoint
  _ -> foldr (\(name, c) others -> (c <$ string name) <++ others) pfail names
  where
    -- SOH comes before SO, so the first match is the longest.
    names = ("DEL", '\DEL') : zip asciiTab ['\0' ..]
    codePoint :: Integer -> ReadP Char
    codePoint n = if n <= 0x10FFFF then pure (chr (fromInteger n)) else pfail

-- | A number in a base, given which characters are digits and what they are worth.
readIntP :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadP a
readIntP base wanted value = fmap (foldl' (\total c -> total * base + fromIntegral (value c)) 0) (munch1 wanted)

-- | A number in base 2, 8, 10 or 16, with no prefix.
readBinP, readOctP, readDecP, readHexP :: (Eq a, Num a) => ReadP a
readBinP = inBase 2 (\c -> c == '0' || c == '1')
readOctP = inBase 8 isOctDigit
readDecP = inBase 10 isDigit
readHexP = inBase 16 isHexDigit

inBase :: Num a => Int -> (Char -> Bool) -> ReadP a
inBase base wanted = fmap (fromInteger . fromDigits base) (digitsWhere wanted)
