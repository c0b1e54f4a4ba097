{-# OPTIONS_GHC -O0 #-}

-- | The class of what can be printed as Haskell, with names, literals, and the layouts that all syntax uses.
module Language.Haskell.TH.Ppr.Class (module Language.Haskell.TH.Ppr.Class) where

import Data.Char (chr, toLower)
import Data.Ratio (denominator, numerator)
import Data.Word (Word8)
import Language.Haskell.TH.PprLib
import Language.Haskell.TH.Syntax
import Language.Haskell.TH.Syntax.Name (isOperatorName)
import Prelude hiding ((<>))
import Text.PrettyPrint (render)

-- | Syntax that can be printed.
class Ppr a where
  ppr :: a -> Doc
  ppr_list :: [a] -> Doc
  ppr_list = vcat . map ppr

instance Ppr a => Ppr [a] where
  ppr = ppr_list

instance Ppr Name where
  ppr = pprName

instance Ppr Lit where
  ppr = pprLit noPrec

instance Ppr Loc where
  ppr (Loc _ package home start end) = hcat [text package, colon, text home, colon, text (show start), char '-', text (show end)]

instance Ppr Module where
  ppr (Module package home) = text (pkgString package) <+> text (modString home)

instance Ppr ModuleInfo where
  ppr (ModuleInfo imports) = text "Module" <+> ppr imports

-- | Haskell source, in which unique names are numbered from zero.
pprint :: Ppr a => a -> String
pprint = render . to_HPJ_Doc . ppr

-- | How tightly the context of a piece of syntax binds.
type Precedence = Int

-- | How tightly each kind of context binds.
appPrec, opPrec, unopPrec, funPrec, qualPrec, sigPrec, noPrec :: Precedence
appPrec = 6
opPrec = 5
unopPrec = 4
funPrec = 3
qualPrec = 2
sigPrec = 1
noPrec = 0

-- | How far a nested part is indented.
nestDepth :: Int
nestDepth = 4

-- | Adds parentheses if the condition holds.
parensIf :: Bool -> Doc -> Doc
parensIf needed = if needed then parens else id

-- | A vertical bar.
bar :: Doc
bar = char '|'

-- | The brackets of an unboxed tuple, and of a promoted one.
hashParens, quoteParens :: Doc -> Doc
hashParens doc = text "(# " <> doc <> text " #)"
quoteParens doc = text "'(" <> doc <> text ")"

-- | Puts a value among the bars of an unboxed sum.
unboxedSumBars :: Doc -> SumAlt -> SumArity -> Doc
unboxedSumBars doc alternative arity = hashParens (bars (alternative - 1) <> doc <> bars (arity - alternative))
  where
    bars count = hsep (replicate count bar)

-- | Prints the items with this mark between them.
sepWith :: Doc -> (a -> Doc) -> [a] -> Doc
sepWith mark each = sep . punctuate mark . map each

-- | Prints the items with commas, or semicolons, between them.
commaSepWith, semiSepWith :: (a -> Doc) -> [a] -> Doc
commaSepWith = sepWith comma
semiSepWith = sepWith semi

-- | Likewise, with 'ppr'.
commaSep, semiSep :: Ppr a => [a] -> Doc
commaSep = commaSepWith ppr
semiSep = semiSepWith ppr

-- | Names with commas between them, and operators in parentheses.
commaSepApplied :: [Name] -> Doc
commaSepApplied = commaSepWith pprPrefixOcc

-- | Shows a value in lower case.
showtextl :: Show a => a -> Doc
showtextl = text . map toLower . show

-- | Whether a name is an operator.
isSymOcc :: Name -> Bool
isSymOcc name = not (null (nameBase name)) && isOperatorName name

-- | A name, in parentheses if it is an operator.
pprPrefixOcc :: Name -> Doc
pprPrefixOcc = pprName' Applied

-- | A character for each byte.
bytesToString :: [Word8] -> String
bytesToString = map (chr . fromIntegral)

-- | A string literal, broken after each newline.
pprString :: String -> Doc
pprString = vcat . go '"'
  where
    go opener string = case break (== '\n') string of
      (line, _ : rest@(_ : _)) -> text (opener : inside line ++ "\\n\\") : go '\\' rest
      _ -> [text (opener : inside string ++ "\"")]
    inside = init . drop 1 . show

-- | A literal, in parentheses if the precedence needs them.
pprLit :: Precedence -> Lit -> Doc
pprLit context literal = case literal of
  IntegerL n -> signed n (integer n)
  IntPrimL n -> signed n (integer n <> char '#')
  WordPrimL n -> integer n <> text "##"
  FloatPrimL x -> signed x (float (fromRational x) <> char '#')
  DoublePrimL x -> signed x (double (fromRational x) <> text "##")
  RationalL x -> case decimal (abs x) of
    Just digits -> signed x (text (['-' | x < 0] ++ digits))
    Nothing -> parensIf (context > noPrec) (integer (numerator x) <+> char '/' <+> integer (denominator x))
  CharL c -> text (show c)
  CharPrimL c -> text (show c) <> char '#'
  StringL string -> pprString string
  StringPrimL bytes -> pprString (bytesToString bytes) <> char '#'
  BytesPrimL _ -> pprString "<binary data>"
  where
    signed :: (Num a, Ord a) => a -> Doc -> Doc
    signed n = parensIf (context > noPrec && n < 0)
    -- Exact, unless the expansion never ends.
    decimal :: Rational -> Maybe String
    decimal 0 = Just "0.0"
    decimal x
      | without 2 (without 5 (denominator x)) /= 1 = Nothing
      | digits == "1" && power > 8 = Just ("10e" ++ show (power - 1))
      | power < -2 || power > 7 && digits /= "1" = Just (pointed (take 1 digits) (drop 1 digits) "" ++ 'e' : show power)
      | power < 0 = Just ("0." ++ replicate (-power - 1) '0' ++ digits)
      | otherwise = Just (pointed (take (power + 1) (digits ++ repeat '0')) (drop (power + 1) digits) ".0")
      where
        places = length (takeWhile ((/= 1) . denominator) (iterate (* 10) x))
        whole = numerator (x * 10 ^ places)
        digits = show (without 10 whole)
        power = length (show whole) - places - 1
    pointed before after none = before ++ if null after then none else '.' : after
    without :: Integer -> Integer -> Integer
    without factor n = if n `rem` factor == 0 then without factor (n `quot` factor) else n
