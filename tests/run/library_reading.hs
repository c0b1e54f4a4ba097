-- The lexer behind Read, the basic instances, and the parser combinators.
import Data.Char
import Data.List (foldl')
import Data.List.NonEmpty (NonEmpty)
import Data.Ratio
import Data.Word
import Numeric
import Text.ParserCombinators.ReadP
import Text.Read (readEither, readMaybe)

data Shape = Dot | Shape :+ Shape | Box {width :: Int, (%%) :: Maybe Double}
  deriving (Read, Show)

infixr 5 :+

main :: IO ()
main = do
  mapM_ (print . lex)
    ["", " x'_1 y", "0x1Fg", "0x", "1e", "1.e3", "1.5e+3x", "..a", "->", "<=>", "`a`", "'\\''x", "'''", "\"a\\\"b\" c", "\8704x", "\"open"]
  print (map readMaybe ["1", " ( ( -2 ) ) ", "- 3", "1e3", "1.0", "0o17", "1 2", ""] :: [Maybe Int])
  print (read "-1" :: Word8, read "[(1 % 2, \"a\\SOH\\SO\\&H\\1234\\&5\\^A\\   \\z\"), (3%4, ['x', '\\DEL'])]" :: [(Rational, String)])
  print (map readMaybe ["[]", "[1,]", "[ 1 , 2 ]", "([1])", "[1"] :: [Maybe [Int]], read "(  )" :: (), read "1 :| [2]" :: NonEmpty Int)
  print (map readMaybe ["Just (Left (-1))", "Just Left 1", "(Nothing)"] :: [Maybe (Maybe (Either Int Bool))])
  print (read "Dot :+ (Dot :+ Box { width = -1, (%%) = Just 2 })" :: Shape, readEither "x" :: Either String Int)
  print (reads "12 rest" :: [(Int, String)], readSigned readDec " -3 x" :: [(Int, String)], readFloat "1.5e2x" :: [(Double, String)])
  print (lexLitChar "\\DEL\\&x", readLitChar "\\nx", lexDigits "12a", readOct "78" :: [(Int, String)])
  let everything = ['\0' .. '\300'] ++ "\SO\&H\1234\&5"
  print (everything, read (show everything) == everything, all (\c -> read (show c) == c) everything)
  let number = read <$> munch1 isDigit :: ReadP Int
  print (readP_to_S (sepBy number (char ',')) "1,22,3", readP_to_S (gather (chainl1 number ((-) <$ char '-')) <* eof) "9-3-2")
  print (readP_to_S ((string "ab" <++ string "a") +++ many1 get) "abc", readP_to_S (manyTill get (string "--")) "a--b--")
  -- Only old blocks of Unicode, which do not change between its versions.
  let characters = ['\0' .. '\x19A'] ++ ['\x1C4' .. '\x1F5'] ++ ['\x300' .. '\x52F'] ++ ['\x1F00' .. '\x2064'] ++ "\xD800\xE000\x10FFFF\x10D0"
      classes = [isAlpha, isAlphaNum, isUpper, isLower, isSpace, isPrint, isControl, isPunctuation, isSymbol, isMark, isNumber, isSeparator]
      digest :: Show a => (Char -> a) -> Int
      digest f = foldl' (\total c -> total * 31 + ord c) 0 (show (map f characters))
  print (digest generalCategory, map digest classes, map digest [toUpper, toLower, toTitle])
