{-# OPTIONS_GHC -Wno-orphans #-}

-- | Pretty printing of documents that carry annotations.
module Text.PrettyPrint.Annotated.HughesPJ
  ( Doc, TextDetails (..), AnnotDetails (..), annotate, reduceDoc, first
  , char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes
  , empty, isEmpty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate
  , Style (..), Mode (..), style, render, renderStyle, fullRender
  , Span (..), renderSpans, renderDecorated, renderDecoratedM, fullRenderAnn
  ) where

import Data.String (IsString (..))
import Prelude hiding ((<>))
import Prelude qualified
import Text.PrettyPrint.Annotated.Layout

infixl 6 <>, <+>
infixl 5 $$, $+$

instance Semigroup (Doc a) where
  (<>) = (<>)

instance Monoid (Doc a) where
  mempty = Empty

instance IsString (Doc a) where
  fromString = text

instance Show (Doc a) where
  showsPrec _ doc rest = fullRender (mode style) (lineLength style) (ribbonsPerLine style) written rest doc

instance Eq (Doc a) where
  a == b = render a == render b

-- | Attaches a value to a document.
annotate :: a -> Doc a -> Doc a
annotate annotation doc = TextBeside AnnotStart (beside (reduceDoc doc) Tight (TextBeside (AnnotEnd annotation) Empty))

-- | A character.
char :: Char -> Doc a
char c = TextBeside (NoAnnot (Chr c) 1) Empty

-- | Text with no line break in it. 'ptext' marks it as 'PStr', and 'zeroWidthText' takes no columns.
text, ptext, zeroWidthText :: String -> Doc a
text string = sizedText (length string) string
ptext string = TextBeside (NoAnnot (PStr string) (length string)) Empty
zeroWidthText = sizedText 0

-- | Text that takes this many columns.
sizedText :: Int -> String -> Doc a
sizedText columns string = TextBeside (NoAnnot (Str string) columns) Empty

-- | A number, as 'show' gives it.
int :: Int -> Doc a
int = text . show

-- | A number, as 'show' gives it.
integer :: Integer -> Doc a
integer = text . show

-- | A number, as 'show' gives it.
float :: Float -> Doc a
float = text . show

-- | A number, as 'show' gives it.
double :: Double -> Doc a
double = text . show

-- | A number, as 'show' gives it.
rational :: Rational -> Doc a
rational = text . show

-- | Punctuation.
semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc a
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

-- | Encloses a document.
parens, brackets, braces, quotes, doubleQuotes :: Doc a -> Doc a
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

-- | Encloses a document, if told 'True'.
maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> Doc a -> Doc a
maybeParens wanted = if wanted then parens else id
maybeBrackets wanted = if wanted then brackets else id
maybeBraces wanted = if wanted then braces else id
maybeQuotes wanted = if wanted then quotes else id
maybeDoubleQuotes wanted = if wanted then doubleQuotes else id

-- | The unit of every composition.
empty :: Doc a
empty = Empty

-- | Whether it is 'empty'.
isEmpty :: Doc a -> Bool
isEmpty Empty = True
isEmpty _ = False

compose :: (Doc a -> Gap -> Doc a -> Doc a) -> Gap -> Doc a -> Doc a -> Doc a
compose _ _ doc Empty = doc
compose _ _ Empty doc = doc
compose join gap a b = join a gap b

-- | Side by side, without and with a space.
(<>), (<+>) :: Doc a -> Doc a -> Doc a
(<>) = compose Beside Tight
(<+>) = compose Beside Apart

-- | One above the other. With '$$' the second starts on the last line of the first, if it is indented beyond it.
($$), ($+$) :: Doc a -> Doc a -> Doc a
($$) = compose Above Tight
($+$) = compose Above Apart

-- | Composes a list without looking at more of it than is asked for.
composeAll :: (Doc a -> Gap -> Doc a -> Doc a) -> Gap -> [Doc a] -> Doc a
composeAll join gap = go . filter (not . isEmpty)
  where
    go [] = Empty
    go (doc : rest) = join doc gap (go rest)

-- | '<>', '<+>' and '$$' for lists.
hcat, hsep, vcat :: [Doc a] -> Doc a
hcat = composeAll Beside Tight
hsep = composeAll Beside Apart
vcat = composeAll Above Tight

-- | 'hsep' or 'hcat' if that fits, and otherwise 'vcat'.
sep, cat :: [Doc a] -> Doc a
sep = separate Apart
cat = separate Tight

-- | Like a paragraph, with and without spaces.
fsep, fcat :: [Doc a] -> Doc a
fsep = fill Apart
fcat = fill Tight

-- | Indents a document that starts a line.
nest :: Int -> Doc a -> Doc a
nest by = indent by . reduceDoc

-- | A head, and a body beside it or indented under it.
hang :: Doc a -> Int -> Doc a -> Doc a
hang heading by body = sep [heading, nest by body]

-- | Puts a mark after all but the last.
punctuate :: Doc a -> [Doc a] -> [Doc a]
punctuate mark (doc : rest@(_ : _)) = (doc <> mark) : punctuate mark rest
punctuate _ docs = docs

-- | The first of two reduced documents, unless it has no layout.
first :: Doc a -> Doc a -> Doc a
first a b = chosen style {mode = LeftMode} (Union a b)

-- | Pages of 100 columns, with 1.5 ribbons to a line.
style :: Style
style = Style PageMode 100 1.5

written :: TextDetails -> ShowS
written (Chr c) = showChar c
written (Str string) = showString string
written (PStr string) = showString string

-- | The text in the default 'style'.
render :: Doc a -> String
render = renderStyle style

-- | The text in a style.
renderStyle :: Style -> Doc a -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons written ""

-- | Folds over the pieces of the text.
fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> Doc a -> r
fullRender how page ribbons step = fullRenderAnn how page ribbons plain
  where
    plain (NoAnnot details _) = step details
    plain _ = id

-- | Folds over the pieces of the text and the bounds of the annotations.
fullRenderAnn :: Mode -> Int -> Float -> (AnnotDetails a -> r -> r) -> r -> Doc a -> r
fullRenderAnn how page ribbons step end = line 0 . chosen (Style how page ribbons) . reduceDoc
  where
    gutter = page - round (fromIntegral page / ribbons)
    shift = gutter `quot` 2
    emit string = step (NoAnnot (Str string) (length string))
    newline = step (NoAnnot (Chr (if how == OneLineMode then ' ' else '\n')) 1)
    zigzag mark = newline . emit (replicate shift mark) . newline
    line !column doc = case doc of
      Nest by inner -> line (column + by) inner
      NilAbove rest -> newline (line column rest)
      TextBeside _ _
        | how == LeftMode || how == OneLineMode -> along column doc
        | how == ZigZagMode && column >= gutter -> zigzag '/' (indented (column - shift) doc)
        | how == ZigZagMode && column < 0 -> zigzag '\\' (indented (column + shift) doc)
        | otherwise -> indented column doc
      _ -> end
    indented column doc = emit (replicate column ' ') (along column doc)
    along !column doc = case doc of
      Nest _ inner -> along column inner
      NilAbove rest -> newline (line column rest)
      TextBeside piece rest -> step piece (along (column + width piece) rest)
      _ -> end

pieces :: Doc a -> [AnnotDetails a]
pieces = fullRenderAnn (mode style) (lineLength style) (ribbonsPerLine style) (:) []

-- | An annotation, and the characters of the text that it covers.
data Span a = Span {spanStart :: !Int, spanLength :: !Int, spanAnnotation :: a} deriving (Show, Eq, Functor)

-- | Each piece, with the annotation that it starts, if it does.
withAnnotations :: [AnnotDetails a] -> [(AnnotDetails a, Maybe a)]
withAnnotations = snd . foldr step ([], [])
  where
    step piece@(AnnotEnd annotation) (open, done) = (annotation : open, (piece, Nothing) : done)
    step AnnotStart (annotation : open, done) = (open, (AnnotStart, Just annotation) : done)
    step piece (open, done) = (open, (piece, Nothing) : done)

-- | The text, and the annotations in the order in which they start.
renderSpans :: Doc a -> (String, [Span a])
renderSpans doc = (render doc, snd (foldr step ([], []) (zip offsets (pieces doc))))
  where
    offsets = scanl (+) 0 (map width (pieces doc))
    step (offset, AnnotEnd annotation) (open, done) = ((offset, annotation) : open, done)
    step (offset, AnnotStart) ((stop, annotation) : open, done) = (open, Span offset (stop - offset) annotation : done)
    step _ found = found

-- | The text, with what the functions make of each annotation before and after it.
renderDecorated :: (a -> String) -> (a -> String) -> Doc a -> String
renderDecorated start stop = fst . renderDecoratedM (output . start) (output . stop) output (output "")
  where output string = (string, ())

-- | Runs an action for the start and the end of each annotation and for each piece of text, and then a last one.
renderDecoratedM :: Monad m => (a -> m r) -> (a -> m r) -> (String -> m r) -> m r -> Doc a -> m r
renderDecoratedM start stop output end = foldr step end . withAnnotations . pieces
  where
    step (NoAnnot details _, _) rest = output (written details "") >> rest
    step (AnnotEnd annotation, _) rest = stop annotation >> rest
    step (AnnotStart, annotation) rest = mapM_ start annotation >> rest
