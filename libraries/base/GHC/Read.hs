{-# LANGUAGE LambdaCase #-}

-- | The 'Read' class, its basic instances, and what derived instances call.
module GHC.Read
  ( Read (..), ReadS, readListDefault, readListPrecDefault, readParen
  , lex, lexLitChar, readLitChar, lexDigits
  , lexP, expectP, paren, parens, list, choose, readNumber, readField, readFieldHash, readSymField
  ) where

import Data.Functor ((<$>))
import Data.Type.Equality ((:~:) (..), (:~~:) (..))
import GHC.Base
import GHC.Float
import GHC.Int
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Tuple.Prim (Solo (..))
import GHC.Unicode (GeneralCategory (..), isDigit)
import GHC.Word
import Text.ParserCombinators.ReadP (ReadS, readP_to_S)
import Text.ParserCombinators.ReadP qualified as ReadP
import Text.ParserCombinators.ReadPrec
import Text.Read.Lex (Lexeme (..))
import Text.Read.Lex qualified as Lex

-- | Types whose values can be read from text.
class Read a where
  readsPrec :: Int -> ReadS a
  readsPrec = readPrec_to_S readPrec
  readList :: ReadS [a]
  readList = readPrec_to_S (list readPrec) 0
  readPrec :: ReadPrec a
  readPrec = readS_to_Prec readsPrec
  readListPrec :: ReadPrec [a]
  readListPrec = readS_to_Prec (\_ -> readList)
  {-# MINIMAL readsPrec | readPrec #-}

-- | 'readList' in terms of 'readListPrec'.
readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec 0

-- | 'readListPrec' in terms of 'readPrec'.
readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = list readPrec

-- | Allows parentheses around what a parser reads, and requires them if the condition holds.
readParen :: Bool -> ReadS a -> ReadS a
readParen required parser = if required then enclosed else bareOrEnclosed
  where
    bareOrEnclosed input = parser input ++ enclosed input
    enclosed input =
      [(x, rest) | ("(", inside) <- lex input, (x, after) <- bareOrEnclosed inside, (")", rest) <- lex after]

-- | The text of the next token.
lex :: ReadS String
lex = readP_to_S Lex.hsLex

-- | The text of one character of a literal.
lexLitChar :: ReadS String
lexLitChar = readP_to_S ((\(text, _) -> trimmed text) <$> ReadP.gather Lex.lexChar)
  where
    trimmed (c : cs) = c : if isEmptyEscapes cs then [] else trimmed cs
    trimmed [] = []
    isEmptyEscapes ('\\' : '&' : rest) = isEmptyEscapes rest
    isEmptyEscapes rest = null rest

-- | One character of a literal.
readLitChar :: ReadS Char
readLitChar = readP_to_S Lex.lexChar

-- | One or more decimal digits.
lexDigits :: ReadS String
lexDigits = readP_to_S (ReadP.munch1 isDigit)

-- | The next token.
lexP :: ReadPrec Lexeme
lexP = lift Lex.lex

-- | Takes the given token.
expectP :: Lexeme -> ReadPrec ()
{-# NOINLINE expectP #-}
expectP expected = lift (Lex.expect expected)

punctuation :: Char -> ReadPrec Char
punctuation c = lift (ReadP.skipSpaces >> ReadP.char c)

-- | Something in one pair of parentheses, or in any number of them.
paren, parens :: ReadPrec a -> ReadPrec a
{-# NOINLINE paren #-}
paren inside = punctuation '(' >> reset inside <* punctuation ')'
{-# NOINLINE parens #-}
parens inside = lift ReadP.skipSpaces >> look >>= \case
  '(' : _ -> inside +++ paren (parens inside)
  _ -> inside

-- | A list in brackets.
list :: ReadPrec a -> ReadPrec [a]
list item = parens (punctuation '[' >> (([] <$ punctuation ']') +++ items []))
  where
    items reversed = reset item >>= \x -> lexP >>= \case
      Punc "," -> items (x : reversed)
      Punc "]" -> pure (reverse (x : reversed))
      _ -> pfail

-- | Reads a name, and goes on with the parser that it has in a table.
choose :: [(String, ReadPrec a)] -> ReadPrec a
choose table = lexP >>= \case
  Ident name -> named name
  Symbol name -> named name
  _ -> pfail
  where
    named name = choice [parser | (candidate, parser) <- table, candidate == name]

-- | A record field with an ordinary name, a name that ends in a hash, or a symbol for a name.
readField, readFieldHash, readSymField :: String -> ReadPrec a -> ReadPrec a
{-# NOINLINE readField #-}
readField name value = expectP (Ident name) >> expectP (Punc "=") >> value
readFieldHash name value = expectP (Ident name) >> expectP (Symbol "#") >> expectP (Punc "=") >> value
readSymField name value = paren (expectP (Symbol name)) >> expectP (Punc "=") >> value

instance Read Char where
  readPrec = parens (lexP >>= \case { Char c -> pure c; _ -> pfail })
  readListPrec = parens (lexP >>= \case { String text -> pure text; _ -> pfail }) +++ readListPrecDefault
  readList = readListDefault

instance Read a => Read [a] where
  readPrec = readListPrec
  readListPrec = readListPrecDefault

instance Read Void where
  readPrec = pfail

deriving instance Read Bool
deriving instance Read Ordering
deriving instance Read GeneralCategory
deriving instance Read a => Read (Maybe a)
deriving instance Read a => Read (NonEmpty a)
deriving instance Read a => Read (Solo a)

-- * Numbers

-- | A number that may be negative, given how to convert its token.
readNumber :: Num a => (Lexeme -> ReadPrec a) -> ReadPrec a
readNumber convert = parens $ lexP >>= \case
  Symbol "-" -> negate <$> (lexP >>= convert)
  token -> convert token

instance Read Integer where
  readPrec = readNumber $ \case
    Number number | Just n <- Lex.numberToInteger number -> pure n
    _ -> pfail
  readListPrec = readListPrecDefault

instance Read Natural where
  readPrec = readPrec >>= \n -> if n >= 0 then pure (fromInteger n) else pfail
  readListPrec = readListPrecDefault

instance Read Int where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Int8 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Int16 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Int32 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Int64 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Word where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Word8 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Word16 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Word32 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

instance Read Word64 where
  readPrec = fromInteger <$> readPrec
  readListPrec = readListPrecDefault

floating :: forall a. RealFloat a => Lexeme -> ReadPrec a
floating (Ident "NaN") = pure (0 / 0)
floating (Ident "Infinity") = pure (1 / 0)
floating (Number number) = case Lex.numberToRangedRational (floatRange (0 :: a)) number of
  Just value -> pure (fromRational value)
  Nothing -> pure (1 / 0)
floating _ = pfail

instance Read Double where
  readPrec = readNumber floating
  readListPrec = readListPrecDefault

instance Read Float where
  readPrec = readNumber floating
  readListPrec = readListPrecDefault

instance (Integral a, Read a) => Read (Ratio a) where
  readPrec = parens (prec ratioPrec ((%) <$> step readPrec <* expectP (Symbol "%") <*> step readPrec))
  readListPrec = readListPrecDefault

-- * Tuples

tuple :: ReadPrec a -> ReadPrec a
tuple components = parens (paren components)

next :: Read a => ReadPrec a
{-# NOINLINE next #-}
next = punctuation ',' >> readPrec

instance Read () where
  readPrec = tuple (pure ())
  readListPrec = readListPrecDefault

instance (Read a, Read b) => Read (a, b) where
  readPrec = tuple ((,) <$> readPrec <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readPrec = tuple ((,,) <$> readPrec <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readPrec = tuple ((,,,) <$> readPrec <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readPrec = tuple ((,,,,) <$> readPrec <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readPrec = tuple ((,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g)
  => Read (a, b, c, d, e, f, g)
  where
  readPrec = tuple ((,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h)
  => Read (a, b, c, d, e, f, g, h)
  where
  readPrec =
    tuple ((,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i)
  => Read (a, b, c, d, e, f, g, h, i)
  where
  readPrec =
    tuple ((,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j)
  => Read (a, b, c, d, e, f, g, h, i, j)
  where
  readPrec =
    tuple ((,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k)
  => Read (a, b, c, d, e, f, g, h, i, j, k)
  where
  readPrec =
    tuple ((,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k,
   Read l)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l)
  where
  readPrec =
    tuple ((,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k,
   Read l, Read m)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m)
  where
  readPrec =
    tuple ((,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k,
   Read l, Read m, Read n)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  where
  readPrec =
    tuple ((,,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k,
   Read l, Read m, Read n, Read o)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  where
  readPrec =
    tuple ((,,,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance a ~ b => Read (a :~: b) where
  readPrec = parens (Refl <$ expectP (Ident "Refl"))

instance a ~~ b => Read (a :~~: b) where
  readPrec = parens (HRefl <$ expectP (Ident "HRefl"))

instance Read Lexeme where
  readPrec = lexP
