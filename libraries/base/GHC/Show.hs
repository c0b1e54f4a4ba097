{-# LANGUAGE MagicHash, UnboxedTuples, UnliftedFFITypes #-}

-- | The 'Show' class, its basic instances, and what derived instances call.
module GHC.Show
  ( Show (..), ShowS, shows, showChar, showString, showParen, showSpace, showCommaSpace, showList__
  , showLitChar, showLitString, protectEsc, asciiTab, intToDigit, showSignedInt, appPrec, appPrec1, showsDerived
  ) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Num.BigNat
import GHC.Stack.Types
import GHC.Tuple.Prim (Solo (..))

-- | Text as a function that puts it in front of other text, so that appending is cheap.
type ShowS = String -> String

-- | Types whose values can be written as text.
class Show a where
  showsPrec :: Int -> a -> ShowS
  showsPrec _ x rest = show x ++ rest
  show :: a -> String
  show x = showsPrec 0 x ""
  showList :: [a] -> ShowS
  showList xs rest = showList__ (showsPrec 0) xs rest
  {-# MINIMAL showsPrec | show #-}

-- | Shows a value at the lowest precedence.
shows :: Show a => a -> ShowS
shows = showsPrec 0

-- | One character, as it is.
showChar :: Char -> ShowS
showChar = (:)

-- | A string, as it is.
showString :: String -> ShowS
showString = (++)

-- | Adds parentheses if the condition holds.
showParen :: Bool -> ShowS -> ShowS
{-# INLINE showParen #-}
showParen needed inside rest = if needed then '(' : inside (')' : rest) else inside rest

-- | The separators of arguments and of record fields.
showSpace, showCommaSpace :: ShowS
showSpace rest = ' ' : rest
showCommaSpace rest = ',' : ' ' : rest

-- | A list in brackets, given how to show an element.
showList__ :: (a -> ShowS) -> [a] -> ShowS
showList__ _ [] rest = '[' : ']' : rest
showList__ showItem (first : others) rest = '[' : showItem first (go others)
  where
    go [] = ']' : rest
    go (x : xs) = ',' : showItem x (go xs)

-- | The precedence of application, and of an argument.
appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11

instance Show () where
  showsPrec _ () = showString "()"

instance Show a => Show [a] where
  showsPrec _ = showList

instance Show Void where
  showsPrec _ = absurd

instance Show CallStack where
  showsPrec _ = shows . getCallStack

instance Show a => Show (Solo a) where
  showsPrec context (MkSolo x) = showParen (context > appPrec) (showString "MkSolo " . showsPrec appPrec1 x)

deriving instance Show Bool
deriving instance Show Ordering
deriving instance Show a => Show (Maybe a)
deriving instance Show a => Show (NonEmpty a)
deriving instance Show SrcLoc

-- * Characters

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList string rest = '"' : showLitString string ('"' : rest)

-- | A character as it is written inside quotes.
showLitChar :: Char -> ShowS
showLitChar c rest
  | c > '\DEL' = '\\' : protectEsc (\next -> next >= '0' && next <= '9') (shows (ord c)) rest
  | c == '\DEL' = "\\DEL" ++ rest
  | c == '\\' = '\\' : '\\' : rest
  | c >= ' ' = c : rest
  | c >= '\a' && c <= '\r' = '\\' : "abtnvfr" !! (ord c - ord '\a') : rest
  | c == '\SO' = protectEsc (== 'H') (showString "\\SO") rest
  | otherwise = '\\' : asciiTab !! ord c ++ rest

-- | A string as it is written inside double quotes.
showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : cs) rest = '\\' : '"' : showLitString cs rest
showLitString (c : cs) rest = showLitChar c (showLitString cs rest)

-- | Puts @\\&@ after an escape if the next character would be read as part of it.
protectEsc :: (Char -> Bool) -> ShowS -> ShowS
protectEsc continues escape rest = escape separated
  where
    separated = case rest of
      next : _ | continues next -> '\\' : '&' : rest
      _ -> rest

-- | The names of the control characters and of the space, in order.
asciiTab :: [String]
asciiTab =
  [ "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI"
  , "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US"
  , "SP"
  ]

-- * Numbers

-- | The hexadecimal digit for a number from 0 to 15.
intToDigit :: Int -> Char
intToDigit n
  | n >= 0 && n <= 9 = unsafeChr (ord '0' + n)
  | n >= 10 && n <= 15 = unsafeChr (ord 'a' - 10 + n)
  | otherwise = errorWithoutStackTrace ("Char.intToDigit: not a digit " ++ show n)

instance Show Int where
  showsPrec = showSignedInt

instance Show Word where
  showsPrec _ (W# w) rest = digits w rest

instance Show Integer where
  showsPrec context (IS i) rest = showSignedInt context (I# i) rest
  showsPrec _ (IP magnitude) rest = bigDigits magnitude rest
  showsPrec context (IN magnitude) rest = showParen (context > 6) (\end -> '-' : bigDigits magnitude end) rest

instance Show Natural where
  showsPrec _ (NS w) rest = digits w rest
  showsPrec _ (NB magnitude) rest = bigDigits magnitude rest

-- | 'showsPrec' for 'Int'.
showSignedInt :: Int -> Int -> ShowS
showSignedInt context (I# i) rest
  | isTrue# (i >=# 0#) = digits (int2Word# i) rest
  | context > 6 = '(' : '-' : digits (int2Word# (negateInt# i)) (')' : rest)
  | otherwise = '-' : digits (int2Word# (negateInt# i)) rest

digits :: Word# -> String -> String
digits w rest = case quotRemWord# w 10## of
  (# higher, lowest #) ->
    let !digit = C# (chr# (word2Int# lowest +# 48#))
     in case higher of
          0## -> digit : rest
          _ -> digits higher (digit : rest)

foreign import ccall unsafe "rhc_bignat_to_decimal"
  writeDecimal :: MutableByteArray# RealWorld -> BigNat# -> Int# -> IO Int

bigDigits :: BigNat# -> String -> String
{-# NOINLINE bigDigits #-}
bigDigits magnitude rest = case runRW# convert of (# _, text #) -> text
  where
    -- A limb is less than 10^20.
    convert s0 = case newByteArray# (20# *# bigNatSize# magnitude) s0 of
      (# s1, buffer #) -> case unIO (writeDecimal buffer magnitude (bigNatSize# magnitude)) s1 of
        (# s2, I# count #) -> case unsafeFreezeByteArray# buffer s2 of
          (# s3, bytes #) -> (# s3, unpack bytes count 0# #)
    -- A batch at a time, so that a short number costs no thunks and a long one little memory.
    unpack bytes count start
      | isTrue# (count -# start <=# 256#) = prepend bytes start count rest
      | otherwise = prepend bytes start (start +# 256#) (unpack bytes count (start +# 256#))
    prepend bytes start end done
      | isTrue# (end ==# start) = done
      | otherwise = case indexCharArray# bytes (end -# 1#) of c -> prepend bytes start (end -# 1#) (C# c : done)

-- * Tuples

showTuple :: [ShowS] -> ShowS
{-# NOINLINE showTuple #-}
showTuple items rest = '(' : foldr1 (\item others -> item . (',' :) . others) items (')' : rest)

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showTuple [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showTuple [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showTuple [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g)
  => Show (a, b, c, d, e, f, g)
  where
  showsPrec _ (a, b, c, d, e, f, g) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h)
  => Show (a, b, c, d, e, f, g, h)
  where
  showsPrec _ (a, b, c, d, e, f, g, h) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
  => Show (a, b, c, d, e, f, g, h, i)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
  => Show (a, b, c, d, e, f, g, h, i, j)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k)
  => Show (a, b, c, d, e, f, g, h, i, j, k)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k,
   Show l)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k,
   Show l, Show m)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k,
   Show l, Show m, Show n)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m, shows n]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k,
   Show l, Show m, Show n, Show o)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i,
      shows j, shows k, shows l, shows m, shows n, shows o]

-- | A constructor of a derived instance: its precedence, the text around its fields, the fields, and the context's
-- precedence. One call for each constructor keeps derived code small.
showsDerived :: Int -> [String] -> [ShowS] -> Int -> ShowS
showsDerived precedence texts fields context rest
  | context > precedence = '(' : interleave texts fields (')' : rest)
  | otherwise = interleave texts fields rest
  where
    interleave (text : more) (field : others) end = text ++ field (interleave more others end)
    interleave remaining _ end = foldr (++) end remaining
{-# NOINLINE showsDerived #-}

deriving instance Show Levity
deriving instance Show RuntimeRep
deriving instance Show VecCount
deriving instance Show VecElem
deriving instance Show TypeLitSort
