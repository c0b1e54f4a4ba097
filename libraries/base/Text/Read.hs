-- | Reading values from text.
module Text.Read
  ( Read (..), ReadS, reads, read, readParen, lex, readEither, readMaybe
  , module Text.ParserCombinators.ReadPrec, Lexeme (..), lexP, parens, readListDefault, readListPrecDefault
  ) where

import Data.Either
import GHC.Base
import GHC.List
import GHC.Read
import GHC.Unicode (isSpace)
import Text.ParserCombinators.ReadPrec
import Text.Read.Lex (Lexeme (..))

-- | Every way to read a value from the front of some text.
reads :: Read a => ReadS a
reads = readsPrec minPrec

-- | The one value that the whole text stands for, or what went wrong.
readEither :: Read a => String -> Either String a
readEither text = onlyResult (readPrec_to_S readPrec minPrec text)

onlyResult :: [(a, String)] -> Either String a
{-# NOINLINE onlyResult #-}
onlyResult results = case [x | (x, rest) <- results, all isSpace rest] of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

-- | The one value that the whole text stands for, if there is one.
readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

-- | The one value that the whole text must stand for.
read :: Read a => String -> a
read text = either errorWithoutStackTrace id (readEither text)
