{-# LANGUAGE DerivingStrategies #-}

-- | Pretty printing. "Text.PrettyPrint.Annotated.HughesPJ" describes each function.
module Text.PrettyPrint.HughesPJ
  ( Doc, TextDetails (..), reduceDoc, first
  , char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes
  , empty, isEmpty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate
  , Style (..), Mode (..), style, render, renderStyle, fullRender
  ) where

import Control.DeepSeq (NFData)
import Data.Coerce (coerce)
import Data.String (IsString)
import GHC.Generics (Generic)
import Prelude hiding ((<>))
import Text.PrettyPrint.Annotated.HughesPJ (Mode (..), Style (..), TextDetails (..), style)
import Text.PrettyPrint.Annotated.HughesPJ qualified as Annotated

infixl 6 <>, <+>
infixl 5 $$, $+$

-- | A set of layouts.
newtype Doc = Doc (Annotated.Doc ())
  deriving stock Generic
  deriving newtype (Eq, Show, IsString, Semigroup, Monoid, NFData)

-- | Folds over the pieces of the text.
fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> Doc -> r
fullRender how page ribbons step end (Doc doc) = Annotated.fullRender how page ribbons step end doc

char :: Char -> Doc
char = coerce (Annotated.char @())

text, ptext, zeroWidthText :: String -> Doc
text = coerce (Annotated.text @())
ptext = coerce (Annotated.ptext @())
zeroWidthText = coerce (Annotated.zeroWidthText @())

sizedText :: Int -> String -> Doc
sizedText = coerce (Annotated.sizedText @())

int :: Int -> Doc
int = coerce (Annotated.int @())

integer :: Integer -> Doc
integer = coerce (Annotated.integer @())

float :: Float -> Doc
float = coerce (Annotated.float @())

double :: Double -> Doc
double = coerce (Annotated.double @())

rational :: Rational -> Doc
rational = coerce (Annotated.rational @())

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
semi = coerce (Annotated.semi @())
comma = coerce (Annotated.comma @())
colon = coerce (Annotated.colon @())
space = coerce (Annotated.space @())
equals = coerce (Annotated.equals @())
lparen = coerce (Annotated.lparen @())
rparen = coerce (Annotated.rparen @())
lbrack = coerce (Annotated.lbrack @())
rbrack = coerce (Annotated.rbrack @())
lbrace = coerce (Annotated.lbrace @())
rbrace = coerce (Annotated.rbrace @())

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens = coerce (Annotated.parens @())
brackets = coerce (Annotated.brackets @())
braces = coerce (Annotated.braces @())
quotes = coerce (Annotated.quotes @())
doubleQuotes = coerce (Annotated.doubleQuotes @())

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> Doc -> Doc
maybeParens = coerce (Annotated.maybeParens @())
maybeBrackets = coerce (Annotated.maybeBrackets @())
maybeBraces = coerce (Annotated.maybeBraces @())
maybeQuotes = coerce (Annotated.maybeQuotes @())
maybeDoubleQuotes = coerce (Annotated.maybeDoubleQuotes @())

empty :: Doc
empty = coerce (Annotated.empty @())

isEmpty :: Doc -> Bool
isEmpty = coerce (Annotated.isEmpty @())

(<>), (<+>) :: Doc -> Doc -> Doc
(<>) = coerce ((Annotated.<>) @())
(<+>) = coerce ((Annotated.<+>) @())

($$), ($+$) :: Doc -> Doc -> Doc
($$) = coerce ((Annotated.$$) @())
($+$) = coerce ((Annotated.$+$) @())

hcat, hsep, vcat :: [Doc] -> Doc
hcat = coerce (Annotated.hcat @())
hsep = coerce (Annotated.hsep @())
vcat = coerce (Annotated.vcat @())

sep, cat :: [Doc] -> Doc
sep = coerce (Annotated.sep @())
cat = coerce (Annotated.cat @())

fsep, fcat :: [Doc] -> Doc
fsep = coerce (Annotated.fsep @())
fcat = coerce (Annotated.fcat @())

nest :: Int -> Doc -> Doc
nest = coerce (Annotated.nest @())

hang :: Doc -> Int -> Doc -> Doc
hang = coerce (Annotated.hang @())

punctuate :: Doc -> [Doc] -> [Doc]
punctuate = coerce (Annotated.punctuate @())

first :: Doc -> Doc -> Doc
first = coerce (Annotated.first @())

render :: Doc -> String
render = coerce (Annotated.render @())

renderStyle :: Style -> Doc -> String
renderStyle = coerce (Annotated.renderStyle @())

reduceDoc :: Doc -> Doc
reduceDoc = coerce (Annotated.reduceDoc @())
