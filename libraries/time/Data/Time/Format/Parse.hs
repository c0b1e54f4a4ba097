-- | Reading times by a format.
module Data.Time.Format.Parse (ParseTime, parseTimeM, parseTimeMultipleM, parseTimeOrError, readSTime, readPTime) where

import Control.Applicative ((<|>))
import Control.Monad (guard, when)
import Data.Char (isAlpha, isDigit, isSpace, toUpper)
import Data.Fixed (Pico)
import Data.Maybe (fromMaybe)
import Data.Time.Calendar
import Data.Time.Calendar.Days (readDigits, readSigned, within)
import Data.Time.Calendar.Month
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock
import Data.Time.Clock.POSIX
import Data.Time.Format.Locale
import Data.Time.LocalTime
import Data.Time.LocalTime.Zone (readOffset, readZone)
import Prelude
import Text.ParserCombinators.ReadP

-- | What was read for a directive. A name is given the letter and the number of what it names.
data Part = Number Char Integer | Fraction Pico | Zone TimeZone

-- | Times that 'parseTimeM' can read.
class ParseTime t where
  -- | Reads one directive. The first argument is not used.
  part :: Maybe t -> TimeLocale -> Directive -> ReadP [Part]
  part _ = timePart
  -- | The latest part comes first.
  build :: [Part] -> Maybe t

-- | Reads a time by a format, allowing white space around it if told 'True'.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM trims locale format input = parseTimeMultipleM trims locale [(format, input)]

-- | Reads one time from several inputs, each with its format.
parseTimeMultipleM :: forall m t. (MonadFail m, ParseTime t) => Bool -> TimeLocale -> [(String, String)] -> m t
parseTimeMultipleM trims locale inputs = case [time | read' <- mapM whole inputs, Just time <- [build (reverse (concat read'))]] of
  [time] -> return time
  [] -> fail ("parseTimeM: no parse of " ++ shown)
  _ -> fail ("parseTimeM: multiple parses of " ++ shown)
  where
    whole (format, input) = map fst (readP_to_S (spaces *> parts (Nothing @t) locale format <* spaces <* eof) input)
    spaces = when trims skipSpaces
    shown = case inputs of
      [(_, input)] -> show input
      _ -> show inputs

-- | 'parseTimeM' that fails with an error.
parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError trims locale format input =
  fromMaybe (error ("parseTimeOrError: no parse of " ++ show input)) (parseTimeM trims locale format input)

-- | Reads a time from the start of a string.
readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime trims locale = readP_to_S . readPTime trims locale

-- | A parser of times.
readPTime :: forall t. ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime trims locale format = when trims skipSpaces >> parts (Nothing @t) locale format >>= maybe pfail return . build . reverse

parts :: ParseTime t => Maybe t -> TimeLocale -> String -> ReadP [Part]
parts target locale = go . directives
  where
    go [] = return []
    go (Left c : rest) | isSpace c = satisfy isSpace >> case rest of
      Left next : _ | isSpace next -> go rest
      _ -> skipSpaces >> go rest
    go (Left c : rest) = word [c] >> go rest
    go (Right directive : rest)
      | Just plain <- lookup (letter directive) [('%', '%'), ('t', '\t'), ('n', '\n')] = char plain >> go rest
      | otherwise = (++) <$> part target locale directive <*> go rest

word :: String -> ReadP ()
word = mapM_ (\c -> satisfy ((== toUpper c) . toUpper))

decimals :: String -> Pico
decimals digits = read ("0." ++ digits ++ "0")

optionalFraction :: ReadP [Part]
optionalFraction = (char '.' >> pure . Fraction . decimals <$> munch isDigit) <++ return []

timePart :: TimeLocale -> Directive -> ReadP [Part]
timePart locale directive = case letter directive of
  c | Just format <- composite locale c -> parts (Nothing @ZonedTime) locale format
    | c `elem` "YG" -> number c (signed (digits ' ' 4))
    | c `elem` "Cf" -> number c (signed (digits ' ' 2))
    | c `elem` "ygmdVUWHIMS" -> number c (digits '0' 2)
    | Just same <- lookup c [('e', 'd'), ('k', 'H'), ('l', 'I')] -> number same (digits ' ' 2)
    | c `elem` "bh" -> named 'm' 1 (map snd (months locale))
    | c `elem` "pP" -> named 'p' 0 [fst (amPm locale), snd (amPm locale)]
  'B' -> named 'm' 1 (map fst (months locale))
  'a' -> named 'u' 0 (map snd (wDays locale))
  'A' -> named 'u' 0 (map fst (wDays locale))
  'u' -> named 'u' 1 (map pure "1234567")
  'w' -> named 'u' 0 (map pure "0123456")
  'j' -> number 'j' (digits '0' 3)
  's' -> number 's' readSigned
  'q' -> pure . Fraction . decimals <$> if padding directive == Just Nothing then munch1 isDigit else count 12 (satisfy isDigit)
  'Q' -> optionalFraction
  'z' -> pure . Zone <$> readOffset
  'Z' -> (pure . Zone <$> readZone (knownTimeZones locale)) <++ (look >>= \rest -> [] <$ guard (not (any isAlpha (take 1 rest))))
  _ -> pfail
  where
    number c = fmap (pure . Number c)
    named c first names = number c (choice [index <$ word name | (index, name) <- zip [first ..] names])
    signed unsigned = option id (negate <$ char '-') <*> unsigned
    digits usual columns = case fromMaybe (Just usual) (padding directive) of
      Just '0' -> readDigits columns
      Just _ -> skipSpaces >> read <$> many1 (satisfy isDigit)
      Nothing -> read <$> many1 (satisfy isDigit)

found :: Char -> [Part] -> Maybe Integer
found wanted given = lookup wanted [(c, n) | Number c n <- given]

foundInt :: Char -> [Part] -> Maybe Int
foundInt wanted = fmap fromInteger . found wanted

fractionIn :: [Part] -> Pico
fractionIn given = sum (take 1 [fraction | Fraction fraction <- given])

yearIn :: [Part] -> Year
yearIn given = case (found 'Y' given <|> found 'G' given, found 'C' given <|> found 'f' given, found 'y' given <|> found 'g' given) of
  (Just year, _, _) -> year
  (_, Just century, short) -> 100 * century + fromMaybe 70 short
  (_, _, Just short) -> short + if short >= 69 then 1900 else 2000
  _ -> 1970

instance ParseTime Month where
  build given = fromYearMonthValid (yearIn given) (fromMaybe 1 (foundInt 'm' given))

instance ParseTime Day where
  build given = case [(c, fromInteger n) | Number c n <- reverse given, c `elem` "mdjVUW"] of
    ('j', day) : _ -> fromOrdinalDateValid year day
    ('V', week) : _ -> fromWeekDateValid year week ((weekday - 1) `mod` 7 + 1)
    ('U', week) : _ -> fromSundayStartWeekValid year week (weekday `mod` 7)
    ('W', week) : _ -> fromMondayStartWeekValid year week ((weekday - 1) `mod` 7 + 1)
    _ -> fromGregorianValid year (fromMaybe 1 (foundInt 'm' given)) (fromMaybe 1 (foundInt 'd' given))
    where
      year = yearIn given
      weekday = fromMaybe 4 (foundInt 'u' given)

instance ParseTime TimeOfDay where
  build given = do
    written <- maybe (Just (value 'H')) (within (1, 12)) (foundInt 'I' given)
    let hour = maybe written (\half -> written `mod` 12 + 12 * half) (foundInt 'p' given)
    makeTimeOfDayValid hour (value 'M') (fromIntegral (value 'S') + fractionIn given)
    where value c = fromMaybe 0 (foundInt c given)

instance ParseTime TimeZone where
  build given = Just (foldr const (minutesToTimeZone 0) [zone | Zone zone <- given])

instance ParseTime LocalTime where
  build given = LocalTime <$> build given <*> build given

instance ParseTime ZonedTime where
  build given = case found 's' given of
    Just seconds -> (`utcToZonedTime` posixSecondsToUTCTime (secondsToNominalDiffTime (fromInteger seconds + fractionIn given))) <$> build given
    Nothing -> ZonedTime <$> build given <*> build given

instance ParseTime UTCTime where
  build = fmap zonedTimeToUTC . build

instance ParseTime UniversalTime where
  build = fmap (localTimeToUT1 0) . build

-- | Reads a length, as months ('b') or seconds ('s').
lengthPart :: Directive -> ReadP [Part]
lengthPart directive = case lookup (toUpper (letter directive)) units of
  Just (kind, unit) -> do
    sign <- option 1 (-1 <$ char '-')
    whole <- read <$> munch1 isDigit
    fraction <- if isAlternate directive && unit == 1 then fractionIn <$> optionalFraction else return 0
    return [Number kind (sign * unit * whole), Fraction (fromInteger sign * fraction)]
  Nothing -> pfail
  where units = [('Y', ('b', 12)), ('B', ('b', 1))] ++ zip "WDHMS" (map ('s',) [604800, 86400, 3600, 60, 1])

instance ParseTime CalendarDiffTime where
  part _ _ = lengthPart
  build given = Just (CalendarDiffTime (total 'b') (secondsToNominalDiffTime (fromInteger (total 's') + sum [x | Fraction x <- given])))
    where total kind = sum [n | Number c n <- given, c == kind]

instance ParseTime CalendarDiffDays where
  part _ _ = lengthPart
  build = fmap (\(CalendarDiffTime count' time) -> CalendarDiffDays count' (truncate (time / nominalDay))) . build

instance ParseTime NominalDiffTime where
  part _ _ = lengthPart
  build = fmap ctTime . build

instance ParseTime DiffTime where
  part _ _ = lengthPart
  build = fmap (realToFrac . ctTime) . build
