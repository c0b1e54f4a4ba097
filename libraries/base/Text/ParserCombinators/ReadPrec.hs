-- | Parsers that know the precedence of their context.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Control.Monad.Fail
import GHC.Base
import GHC.Num
import Text.ParserCombinators.ReadP (ReadP, ReadS, readP_to_S, readS_to_P)
import Text.ParserCombinators.ReadP qualified as ReadP

infixr 5 +++, <++

-- | A parser of values of type @a@.
newtype ReadPrec a = ReadPrec (Prec -> ReadP a)

-- | A precedence.
type Prec = Int

instance Functor ReadPrec where
  fmap f (ReadPrec parser) = ReadPrec (fmap f . parser)

instance Applicative ReadPrec where
  pure x = ReadPrec (\_ -> pure x)
  (<*>) = ap

instance Monad ReadPrec where
  ReadPrec parser >>= f = ReadPrec (\context -> parser context >>= \x -> readPrec_to_P (f x) context)

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

-- | The lowest precedence.
minPrec :: Prec
minPrec = 0

-- | A parser that ignores its context.
lift :: ReadP a -> ReadPrec a
lift parser = ReadPrec (\_ -> parser)

-- | Runs a parser one precedence higher, or at the lowest.
step, reset :: ReadPrec a -> ReadPrec a
step (ReadPrec parser) = ReadPrec (\context -> parser (context + 1))
reset (ReadPrec parser) = ReadPrec (\_ -> parser minPrec)

-- | Runs a parser at a precedence, and fails if the context's is higher.
prec :: Prec -> ReadPrec a -> ReadPrec a
prec level (ReadPrec parser) = ReadPrec (\context -> if context <= level then parser level else ReadP.pfail)

-- | Takes the next character.
get :: ReadPrec Char
get = lift ReadP.get

-- | Gives the rest of the input without taking it.
look :: ReadPrec String
look = lift ReadP.look

-- | Symmetric choice, and choice that prefers the left.
(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
ReadPrec left +++ ReadPrec right = ReadPrec (\context -> left context ReadP.+++ right context)
ReadPrec left <++ ReadPrec right = ReadPrec (\context -> left context ReadP.<++ right context)

-- | Has no results.
pfail :: ReadPrec a
pfail = lift ReadP.pfail

-- | The results of all the parsers.
choice :: [ReadPrec a] -> ReadPrec a
choice = foldr (+++) pfail

-- | Runs a parser at a precedence.
readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) = parser

-- | The inverse of 'readPrec_to_P'.
readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec = ReadPrec

-- | Runs a parser at a precedence, as a function.
readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S (ReadPrec parser) context = readP_to_S (parser context)

-- | The inverse of 'readPrec_to_S'.
readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec parser = ReadPrec (readS_to_P . parser)
