{-# LANGUAGE MagicHash #-}

-- | Character classes and case mappings. ASCII is decided here, and the rest by the runtime's tables.
module GHC.Unicode
  ( GeneralCategory (..), generalCategory
  , isAscii, isLatin1, isControl, isAsciiUpper, isAsciiLower, isPrint, isSpace, isUpper, isLower
  , isAlpha, isDigit, isOctDigit, isHexDigit, isAlphaNum, isPunctuation, isSymbol
  , isUpperCase, isLowerCase, toUpper, toLower, toTitle
  ) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Real
import GHC.Show

-- | The general categories, in the order of the Unicode standard.
data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Show, Eq, Ord, Enum, Bounded, Ix)

foreign import ccall unsafe "rhc_char_category" categoryNumber :: Char -> Int
foreign import ccall unsafe "rhc_char_is_upper_case" hasUpperCase :: Char -> Int
foreign import ccall unsafe "rhc_char_is_lower_case" hasLowerCase :: Char -> Int
foreign import ccall unsafe "rhc_char_to_upper" upperCaseOf :: Char -> Int
foreign import ccall unsafe "rhc_char_to_lower" lowerCaseOf :: Char -> Int
foreign import ccall unsafe "rhc_char_to_title" titleCaseOf :: Char -> Int

-- | The category of a character.
generalCategory :: Char -> GeneralCategory
generalCategory c = case categoryNumber c of I# tag -> tagToEnum# tag :: GeneralCategory

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
{-# INLINE inCategories #-}
inCategories first final c = within (fromEnum first) (fromEnum final) (categoryNumber c)

within :: Int -> Int -> Int -> Bool
{-# INLINE within #-}
within low high n = (fromIntegral (n - low) :: Word) <= fromIntegral (high - low)

between :: Char -> Char -> Char -> Bool
{-# INLINE between #-}
between low high c = within (ord low) (ord high) (ord c)

-- | Whether a character is among the first 128, or the first 256.
isAscii, isLatin1 :: Char -> Bool
isAscii c = c < '\x80'
isLatin1 c = c <= '\xFF'

-- | The ASCII letters and digits.
isAsciiUpper, isAsciiLower, isDigit, isOctDigit, isHexDigit :: Char -> Bool
isAsciiUpper c = between 'A' 'Z' c
isAsciiLower c = between 'a' 'z' c
isDigit c = between '0' '9' c
isOctDigit c = between '0' '7' c
isHexDigit c = isDigit c || between 'A' 'F' c || between 'a' 'f' c

-- | Classes made of general categories. Title-case letters count as upper case.
isControl, isPrint, isUpper, isLower, isAlpha, isAlphaNum, isPunctuation, isSymbol :: Char -> Bool
isControl c = c < ' ' || between '\DEL' '\x9F' c
isPrint c = if isAscii c then between ' ' '~' c else inCategories UppercaseLetter Space c
isUpper c
  | isAscii c = isAsciiUpper c
  | otherwise = case generalCategory c of { UppercaseLetter -> True; TitlecaseLetter -> True; _ -> False }
isLower c = if isAscii c then isAsciiLower c else inCategories LowercaseLetter LowercaseLetter c
isAlpha c
  | isAscii c = isAsciiLower c || isAsciiUpper c
  | otherwise = inCategories UppercaseLetter OtherLetter c
isAlphaNum c = isAlpha c || if isAscii c then isDigit c else inCategories DecimalNumber OtherNumber c
isPunctuation c = inCategories ConnectorPunctuation OtherPunctuation c
isSymbol c = inCategories MathSymbol OtherSymbol c

-- | Spaces, and the control characters from tab to carriage return.
isSpace :: Char -> Bool
isSpace c = if isAscii c then c == ' ' || between '\t' '\r' c else inCategories Space Space c

-- | The Unicode properties Uppercase and Lowercase, which some symbols have too.
isUpperCase, isLowerCase :: Char -> Bool
isUpperCase c = hasUpperCase c /= 0
isLowerCase c = hasLowerCase c /= 0

-- | The one-to-one case mappings. A character that has none stays as it is.
toUpper, toLower, toTitle :: Char -> Char
toUpper c
  | isAsciiLower c = unsafeChr (ord c - 32)
  | otherwise = if isAscii c then c else unsafeChr (upperCaseOf c)
toLower c
  | isAsciiUpper c = unsafeChr (ord c + 32)
  | otherwise = if isAscii c then c else unsafeChr (lowerCaseOf c)
toTitle c = unsafeChr (titleCaseOf c)
