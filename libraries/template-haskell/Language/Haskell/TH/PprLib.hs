{-# OPTIONS_GHC -O0 #-}

-- | The combinators of "Text.PrettyPrint", over documents that number their unique names from zero.
module Language.Haskell.TH.PprLib
  ( Doc, PprM, empty, semi, comma, colon, dcolon, space, equals, arrow, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , text, char, ptext, int, integer, float, double, rational, parens, brackets, braces, quotes, doubleQuotes
  , (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty
  , to_HPJ_Doc, pprName, pprName'
  ) where

import Control.Monad (ap, liftM)
import Language.Haskell.TH.Syntax (Name (..), NameFlavour (..), NameIs (..), showName')
import Prelude hiding ((<>))
import Text.PrettyPrint qualified as Plain

infixl 6 <>, <+>
infixl 5 $$, $+$

-- | Remembers how many unique names there have been, and what each is shown as.
newtype PprM a = PprM {runPprM :: (Integer, Shown) -> (a, (Integer, Shown))}

-- | A search tree that branches on the bits of a name's number. @containers@ depends on this package.
data Shown = None | Shown Name Name Shown Shown

-- | What a name is shown as, and the tree that gives a new name something to be shown as.
search :: Name -> Integer -> Shown -> Either Name (Name -> Shown)
search name _ None = Right (\shown -> Shown name shown None None)
search name bits (Shown other shown left right)
  | name == other = Left shown
  | even bits = (\add new -> Shown other shown (add new) right) <$> search name (bits `div` 2) left
  | otherwise = (Shown other shown left .) <$> search name (bits `div` 2) right

-- | A document, in which each unique name is given a short number.
type Doc = PprM Plain.Doc

instance Show Doc where
  show = Plain.render . to_HPJ_Doc

instance Functor PprM where
  fmap = liftM

instance Applicative PprM where
  pure x = PprM (x,)
  (<*>) = ap

instance Monad PprM where
  PprM first >>= next = PprM (\names -> let (x, later) = first names in runPprM (next x) later)

-- | Numbers the names, and gives an ordinary document.
to_HPJ_Doc :: Doc -> Plain.Doc
to_HPJ_Doc doc = fst (runPprM doc (0, None))

-- | A name, with neither parentheses nor backquotes.
pprName :: Name -> Doc
pprName = pprName' Alone

-- | A name as it must be written in that position.
pprName' :: NameIs -> Name -> Doc
pprName' position name = Plain.text . showName' position <$> case name of
  Name spelling (NameU unique) -> PprM $ \(count, names) -> case search name unique names of
    Left shown -> (shown, (count, names))
    Right add -> let shown = Name spelling (NameU count) in (shown, (count + 1, add shown))
  _ -> pure name

isEmpty :: Doc -> PprM Bool
isEmpty = fmap Plain.isEmpty

empty, semi, comma, colon, dcolon, space, equals, arrow, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
empty = pure Plain.empty
semi = char ';'
comma = char ','
colon = char ':'
dcolon = text "::"
space = char ' '
equals = char '='
arrow = text "->"
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

text, ptext :: String -> Doc
text = pure . Plain.text
ptext = text

char :: Char -> Doc
char = pure . Plain.char

int :: Int -> Doc
int = text . show

integer :: Integer -> Doc
integer = text . show

float :: Float -> Doc
float = text . show

double :: Double -> Doc
double = text . show

rational :: Rational -> Doc
rational = text . show

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens = fmap Plain.parens
brackets = fmap Plain.brackets
braces = fmap Plain.braces
quotes = fmap Plain.quotes
doubleQuotes = fmap Plain.doubleQuotes

(<>), (<+>), ($$), ($+$) :: Doc -> Doc -> Doc
(<>) = liftA2 (Plain.<>)
(<+>) = liftA2 (Plain.<+>)
($$) = liftA2 (Plain.$$)
($+$) = liftA2 (Plain.$+$)

hcat, hsep, vcat, sep, cat, fsep, fcat :: [Doc] -> Doc
hcat = fmap Plain.hcat . sequence
hsep = fmap Plain.hsep . sequence
vcat = fmap Plain.vcat . sequence
sep = fmap Plain.sep . sequence
cat = fmap Plain.cat . sequence
fsep = fmap Plain.fsep . sequence
fcat = fmap Plain.fcat . sequence

nest :: Int -> Doc -> Doc
nest = fmap . Plain.nest

hang :: Doc -> Int -> Doc -> Doc
hang first indent = liftA2 (`Plain.hang` indent) first

punctuate :: Doc -> [Doc] -> [Doc]
punctuate mark (doc : rest@(_ : _)) = (doc <> mark) : punctuate mark rest
punctuate _ docs = docs
