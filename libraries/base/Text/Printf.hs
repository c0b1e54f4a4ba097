{-# LANGUAGE GADTs, LambdaCase #-}

-- | Formatting in the manner of C's @printf@, which other types can join.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormat (..), FieldFormatter, FormatAdjustment (..), FormatSign (..), ModifierParser, FormatParse (..)
  , vFmt, formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char
import Data.Int
import Data.List (stripPrefix)
import Data.Word
import GHC.Float (FFFormat (..), formatRealFloatAlt)
import Numeric (showIntAtBase)
import Numeric.Natural
import Prelude
import System.IO

-- | Formats any number of arguments, as a string or to standard output.
printf :: PrintfType r => String -> r
printf format = collect format []

-- | Formats any number of arguments to a handle.
hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = collectFor handle format []

type Argument = (ModifierParser, FieldFormatter)

argument :: PrintfArg a => a -> Argument
argument x = (parseFormat x, formatArg x)

-- | What 'printf' can give: a string, an action, or a function of one more argument.
class PrintfType t where
  collect :: String -> [Argument] -> t

instance IsChar c => PrintfType [c] where
  collect format reversed = map fromChar (render format (reverse reversed))

instance a ~ () => PrintfType (IO a) where
  collect = collectFor stdout

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format reversed x = collect format (argument x : reversed)

-- | What 'hPrintf' can give.
class HPrintfType t where
  collectFor :: Handle -> String -> [Argument] -> t

instance a ~ () => HPrintfType (IO a) where
  collectFor handle format reversed = hPutStr handle (render format (reverse reversed))

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor handle format reversed x = collectFor handle format (argument x : reversed)

-- | Types that strings are lists of.
class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar = id
  fromChar = id

-- * Format strings

-- | Where the padding goes, if not in front as spaces.
data FormatAdjustment = LeftAdjust | ZeroPad
  deriving (Eq)

-- | What stands for the sign of a number that is not negative.
data FormatSign = SignPlus | SignSpace
  deriving (Eq)

-- | One conversion of a format string.
data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

-- | The end of a conversion, and the rest of the format string.
data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

-- | Formats one argument.
type FieldFormatter = FieldFormat -> ShowS

-- | Finds the modifiers that an argument's type allows.
type ModifierParser = String -> FormatParse

render :: String -> [Argument] -> String
render "" [] = ""
render "" _ = errorShortFormat
render ('%' : '%' : rest) arguments = '%' : render rest arguments
render ('%' : _) [] = errorMissingArgument
render ('%' : afterPercent) arguments0 = case arguments2 of
  [] -> errorMissingArgument
  (parse, format) : others -> case parse afterPrecision of
    FormatParse modifiers c rest ->
      format (FieldFormat (abs <$> width) precision adjust sign (has '#') modifiers c) (render rest others)
  where
    (flags, afterFlags) = span (`elem` "-+ #0") afterPercent
    has = (`elem` flags)
    (width, afterWidth, arguments1) = quantity afterFlags arguments0
    (precision, afterPrecision, arguments2) = case afterWidth of
      '.' : text -> case quantity text arguments1 of
        (Nothing, rest, others) -> (Just 0, rest, others)
        (Just n, rest, others) -> (if n < 0 then Nothing else Just n, rest, others)
      _ -> (Nothing, afterWidth, arguments1)
    adjust
      | has '-' || any (< 0) width = Just LeftAdjust
      | otherwise = if has '0' then Just ZeroPad else Nothing
    sign
      | has '+' = Just SignPlus
      | otherwise = if has ' ' then Just SignSpace else Nothing
render (c : rest) arguments = c : render rest arguments

-- | A width or a precision, which is digits, or a star that takes an argument.
quantity :: String -> [Argument] -> (Maybe Int, String, [Argument])
quantity ('*' : _) [] = errorMissingArgument
quantity ('*' : rest) ((_, format) : others) =
  (Just (read (format (FieldFormat Nothing Nothing Nothing Nothing False "" 'd') "")), rest, others)
quantity text arguments = case span isDigit text of
  ("", _) -> (Nothing, text, arguments)
  (digits, rest) -> (Just (foldl (\n c -> 10 * n + digitToInt c) 0 digits), rest, arguments)

-- * Arguments

-- | Types that can be formatted.
class PrintfArg a where
  formatArg :: a -> FieldFormatter
  parseFormat :: a -> ModifierParser
  parseFormat _ = modifiersFrom []

modifiersFrom :: [String] -> ModifierParser
modifiersFrom allowed text =
  case [FormatParse modifier c rest | modifier <- allowed ++ [""], Just (c : rest) <- [stripPrefix modifier text]] of
    longest : _ -> longest
    [] -> errorShortFormat

-- | The length modifiers, and the number of bits that each stands for.
sizes :: [(String, Int)]
sizes = [("hh", 8), ("h", 16), ("ll", 64), ("l", 32), ("L", 64)]

sizeModifier :: a -> ModifierParser
sizeModifier _ = modifiersFrom (map fst sizes)

instance PrintfArg Char where
  formatArg = formatChar
  parseFormat = sizeModifier

instance IsChar a => PrintfArg [a] where
  formatArg = formatString

instance PrintfArg Double where
  formatArg = formatRealFloat

instance PrintfArg Float where
  formatArg = formatRealFloat

instance PrintfArg Integer where
  formatArg = formatInteger
  parseFormat = sizeModifier

instance PrintfArg Natural where
  formatArg = formatInteger . toInteger
  parseFormat = sizeModifier

instance PrintfArg Int where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Int8 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Int16 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Int32 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Int64 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Word where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Word8 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Word16 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Word32 where
  formatArg = formatInt
  parseFormat = sizeModifier

instance PrintfArg Word64 where
  formatArg = formatInt
  parseFormat = sizeModifier

-- | Replaces the conversion @v@ with a type's usual one.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt usual field = if fmtChar field == 'v' then field {fmtChar = usual} else field

-- | Pads a prefix and a body to the width. Zeros go between them.
padded :: FieldFormat -> String -> String -> ShowS
padded field prefix body rest = case fmtAdjust field of
  Just LeftAdjust -> prefix ++ body ++ filler ' ' ++ rest
  Just ZeroPad -> prefix ++ filler '0' ++ body ++ rest
  Nothing -> filler ' ' ++ prefix ++ body ++ rest
  where
    filler = replicate (maybe 0 (\width -> width - length prefix - length body) (fmtWidth field))

signed :: FieldFormat -> String -> ShowS
signed field ('-' : digits) = padded field "-" digits
signed field digits = padded field (maybe "" (\sign -> if sign == SignPlus then "+" else " ") (fmtSign field)) digits

-- | Formats a string.
formatString :: IsChar a => [a] -> FieldFormatter
formatString text field = case fmtChar (vFmt 's' field) of
  's' -> padded field "" (maybe id take (fmtPrecision field) (map toChar text))
  other -> errorBadFormat other

-- | Formats a character, or its code point.
formatChar :: Char -> FieldFormatter
formatChar c = formatWhole (Just 0) (toInteger (ord c)) . vFmt 'c'

-- | Formats a bounded integer. In an unsigned conversion a negative one wraps around.
formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt x = formatWhole (Just lowest) (toInteger x) . vFmt (if lowest == 0 then 'u' else 'd')
  where
    lowest = toInteger (minBound `asTypeOf` x)

-- | Formats an 'Integer'.
formatInteger :: Integer -> FieldFormatter
formatInteger n = formatWhole Nothing n . vFmt 'd'

formatWhole :: Maybe Integer -> Integer -> FieldFormatter
formatWhole lowest n given = case fmtChar field of
  'd' -> decimal
  'i' -> decimal
  'u' -> unsigned 10 "" id
  'x' -> unsigned 16 "0x" id
  'X' -> unsigned 16 "0X" toUpper
  'b' -> unsigned 2 "0b" id
  'o' -> unsigned 8 "0" id
  'c' | n < 0 || n > 0x10FFFF -> perror "illegal char conversion"
      | Nothing <- fmtPrecision field, null (fmtModifiers field) -> padded field "" [chr (fromInteger n)]
      | otherwise -> errorBadFormat 'c'
  other -> errorBadFormat other
  where
    field = case given of
      FieldFormat {fmtPrecision = Just _, fmtAdjust = Just ZeroPad} -> given {fmtAdjust = Nothing}
      _ -> given
    decimal = signed field (['-' | n < 0] ++ precise (show (abs n)))
    precise digits = case fmtPrecision field of
      Just 0 | n == 0 -> ""
      Just wanted -> replicate (wanted - length digits) '0' ++ digits
      Nothing -> digits
    unsigned base prefix adjustCase =
      padded field (if fmtAlternate field && n /= 0 then prefix else "") $
        precise (map adjustCase (showIntAtBase base intToDigit wrapped ""))
    wrapped
      | n >= 0 = n
      | Just modulus <- wrapsAt, n + modulus >= 0 = n + modulus
      | otherwise = errorBadArgument
    wrapsAt = maybe ((* (-2)) <$> lowest) (Just . (2 ^)) (lookup (fmtModifiers field) sizes)

-- | Formats a floating-point number.
formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x field = signed field $ case fmtChar (vFmt 'g' field) of
  c | c `elem` "efg" -> written c
    | c `elem` "EFG" -> map toUpper (written (toLower c))
    | otherwise -> errorBadFormat c
  where
    written c = formatRealFloatAlt (style c) (fmtPrecision field) (fmtAlternate field) x
    style = \case
      'e' -> FFExponent
      'f' -> FFFixed
      _ -> if x == 0 || abs x >= 0.1 && abs x < 1e7 then FFFixed else FFExponent

-- * Errors

-- | Raises an error of 'printf'.
perror :: String -> a
perror problem = errorWithoutStackTrace ("printf: " ++ problem)

-- | The error for a conversion that does not suit its argument.
errorBadFormat :: Char -> a
errorBadFormat c = perror ("bad formatting char " ++ show c)

-- | The errors for too many arguments, too few, and one that cannot be formatted.
errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
