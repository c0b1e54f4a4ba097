{-# LANGUAGE LambdaCase #-}

-- | Parsers that follow all their alternatives at once, after Claessen's "Parallel Parsing Processes".
module Text.ParserCombinators.ReadP
  ( ReadP, ReadS, readP_to_S, readS_to_P
  , get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1, skipSpaces
  , choice, count, between, option, optional, many, many1, skipMany, skipMany1
  , sepBy, sepBy1, endBy, endBy1, chainr, chainl, chainl1, chainr1, manyTill
  ) where

import Control.Monad.Fail
import GHC.Base hiding (many)
import GHC.List
import GHC.Num
import GHC.Unicode (isSpace)

infixr 5 +++, <++

-- | A parser as a function, which gives every result with the input that it left.
type ReadS a = String -> [(a, String)]

-- | What a parser wants to do next.
data Process a
  = Get (Char -> Process a)
  | Look (String -> Process a)
  | Fail
  | Result a (Process a)
  | -- | The remaining results, of which there is at least one.
    Final [(a, String)]

-- | A parser of values of type @a@.
newtype ReadP a = ReadP (forall r. (a -> Process r) -> Process r)

run :: Process a -> ReadS a
run (Get next) (c : cs) = run (next c) cs
run (Look next) input = run (next input) input
run (Result x others) input = (x, input) : run others input
run (Final results) _ = results
run _ _ = []

-- | Runs two processes in step.
merge :: Process a -> Process a -> Process a
merge (Get f) (Get g) = Get (\c -> merge (f c) (g c))
merge (Result x p) q = Result x (merge p q)
merge p (Result x q) = Result x (merge p q)
merge Fail q = q
merge p Fail = p
merge (Final these) (Final those) = Final (these ++ those)
merge (Final these) q = Look (\input -> Final (these ++ run q input))
merge p (Final those) = Look (\input -> Final (run p input ++ those))
merge (Look f) (Look g) = Look (\input -> merge (f input) (g input))
merge (Look f) q = Look (\input -> merge (f input) q)
merge p (Look g) = Look (\input -> merge p (g input))

andThen :: Process a -> (a -> Process b) -> Process b
andThen process next = case process of
  Get f -> Get (\c -> f c `andThen` next)
  Look f -> Look (\input -> f input `andThen` next)
  Fail -> Fail
  Result x others -> merge (next x) (others `andThen` next)
  Final results -> resume results next

resume :: [(a, String)] -> (a -> Process b) -> Process b
resume results next = case concatMap (\(x, rest) -> run (next x) rest) results of
  [] -> Fail
  found -> Final found

start :: ReadP a -> Process a
start (ReadP parser) = parser (\x -> Result x Fail)

instance Functor ReadP where
  fmap f (ReadP parser) = ReadP (\next -> parser (next . f))

instance Applicative ReadP where
  pure x = ReadP (\next -> next x)
  (<*>) = ap

instance Monad ReadP where
  ReadP parser >>= f = ReadP (\next -> parser (\x -> case f x of ReadP rest -> rest next))

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

-- | Runs a parser. Results that took less input come first.
readP_to_S :: ReadP a -> ReadS a
readP_to_S parser = run (start parser)

-- | Makes a parser of a function. It cannot be used inside 'gather'.
readS_to_P :: ReadS a -> ReadP a
readS_to_P parser = ReadP (\next -> Look (\input -> resume (parser input) next))

-- | Takes the next character.
get :: ReadP Char
get = ReadP Get

-- | Gives the rest of the input without taking it.
look :: ReadP String
look = ReadP Look

-- | Has no results.
pfail :: ReadP a
pfail = ReadP (\_ -> Fail)

-- | Succeeds at the end of the input.
eof :: ReadP ()
eof = look >>= \input -> if null input then pure () else pfail

-- | The results of both parsers.
(+++) :: ReadP a -> ReadP a -> ReadP a
ReadP left +++ ReadP right = ReadP (\next -> merge (left next) (right next))

-- | The results of the first parser, or of the second if there are none.
(<++) :: ReadP a -> ReadP a -> ReadP a
preferred <++ fallback = look >>= \input -> probe (start preferred) input 0
  where
    probe (Get f) (c : cs) !taken = probe (f c) cs (taken + 1)
    probe (Look f) input taken = probe (f input) input taken
    probe process@(Result _ _) _ taken = skip taken >> ReadP (andThen process)
    probe process@(Final _) _ _ = ReadP (andThen process)
    probe _ _ _ = fallback

skip :: Int -> ReadP ()
skip total = ReadP (\next -> let go n = if n == 0 then next () else Get (\_ -> go (n - 1)) in go total)

-- | Also gives the characters that a parser took.
gather :: ReadP a -> ReadP (String, a)
gather (ReadP parser) = ReadP (\next -> record [] (parser (\x -> Result (\text -> next (text, x)) Fail)))
  where
    record :: String -> Process (String -> Process r) -> Process r
    record taken = \case
      Get f -> Get (\c -> record (c : taken) (f c))
      Look f -> Look (record taken . f)
      Fail -> Fail
      Result next others -> merge (next (reverse taken)) (record taken others)
      Final _ -> errorWithoutStackTrace "do not use readS_to_P in gather!"

-- | Takes a character that satisfies a predicate.
satisfy :: (Char -> Bool) -> ReadP Char
satisfy wanted = get >>= \c -> if wanted c then pure c else pfail

-- | Takes the given character.
char :: Char -> ReadP Char
char c = satisfy (c ==)

-- | Takes the given string.
string :: String -> ReadP String
string expected = look >>= match expected
  where
    match [] _ = pure expected
    match (x : xs) (c : cs) | x == c = get >> match xs cs
    match _ _ = pfail

-- | Takes as many characters as satisfy a predicate; 'munch1' needs at least one.
munch, munch1 :: (Char -> Bool) -> ReadP String
munch wanted = look >>= \input -> let text = takeWhile wanted input in text <$ skip (length text)
munch1 wanted = liftA2 (:) (satisfy wanted) (munch wanted)

-- | Takes all the white space there is.
skipSpaces :: ReadP ()
skipSpaces = look >>= \input -> skip (length (takeWhile isSpace input))

-- | The results of all the parsers.
choice :: [ReadP a] -> ReadP a
choice = foldr (+++) pfail

-- | Exactly so many items.
count :: Int -> ReadP a -> ReadP [a]
count n item = sequence (replicate n item)

-- | An item between an opening and a closing.
between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close item = open >> item >>= \x -> x <$ close

-- | An item, or a default for no input.
option :: a -> ReadP a -> ReadP a
option absent item = item +++ pure absent

-- | An item or nothing.
optional :: ReadP a -> ReadP ()
optional item = (() <$ item) +++ pure ()

-- | Any number of items, or at least one.
many, many1 :: ReadP a -> ReadP [a]
many item = pure [] +++ many1 item
many1 item = liftM2 (:) item (many item)

-- | 'many' and 'many1' without the results.
skipMany, skipMany1 :: ReadP a -> ReadP ()
skipMany item = () <$ many item
skipMany1 item = item >> skipMany item

-- | Items with separators between them, or after each. The versions with 1 need an item.
sepBy, sepBy1, endBy, endBy1 :: ReadP a -> ReadP separator -> ReadP [a]
sepBy item separator = sepBy1 item separator +++ pure []
sepBy1 item separator = liftM2 (:) item (many (separator >> item))
endBy item separator = many (item <* separator)
endBy1 item separator = many1 (item <* separator)

-- | 'chainr1' and 'chainl1' with a default for no operands.
chainr, chainl :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainr operand operator absent = chainr1 operand operator +++ pure absent
chainl operand operator absent = chainl1 operand operator +++ pure absent

-- | Operands joined by operators that associate to the right, or to the left.
chainr1, chainl1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainr1 operand operator =
  operand >>= \x -> liftM2 (\f -> f x) operator (chainr1 operand operator) +++ pure x
chainl1 operand operator = operand >>= extend
  where
    extend x = (operator >>= \f -> operand >>= extend . f x) +++ pure x

-- | Items until the second parser succeeds.
manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill item end = ([] <$ end) <++ liftM2 (:) item (manyTill item end)
