-- | The algebra of Hughes and Peyton Jones: a document is a set of layouts, of which the best is chosen line by line.
module Text.PrettyPrint.Annotated.Layout
  ( Doc (..), TextDetails (..), AnnotDetails (..), Gap (..), Mode (..), Style (..)
  , width, reduceDoc, indent, beside, above, separate, fill, chosen
  ) where

import Control.DeepSeq (NFData (..))
import GHC.Generics (Generic)
import Prelude

-- | A set of layouts. Once reduced it has no 'Beside' or 'Above'.
data Doc a
  = Empty
  | NilAbove (Doc a) -- ^ A line ends.
  | TextBeside !(AnnotDetails a) (Doc a)
  | Nest !Int (Doc a)
  | Union (Doc a) (Doc a) -- ^ The same text. Every first line on the left is longer than any on the right.
  | NoDoc -- ^ No layout at all.
  | Beside (Doc a) Gap (Doc a)
  | Above (Doc a) Gap (Doc a)
  deriving (Functor, Generic)

-- | Whether a space goes between neighbours, or lines are kept from overlapping.
data Gap = Tight | Apart deriving Eq

-- | A piece of output.
data TextDetails = Chr !Char | Str String | PStr String deriving (Show, Eq, Generic)

-- | A piece of output with its width, or a bound of an annotation.
data AnnotDetails a = AnnotStart | NoAnnot !TextDetails !Int | AnnotEnd a deriving (Show, Eq, Functor)

-- | How lines are broken.
data Mode
  = PageMode -- ^ To fit the page.
  | ZigZagMode -- ^ The same, with deep indentation shifted back.
  | LeftMode -- ^ Only where they must be, with no indentation.
  | OneLineMode -- ^ Never.
  deriving (Eq, Show, Generic)

-- | A mode, the page's width, and how many times the text of a line fits into that.
data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float} deriving (Show, Eq, Generic)

instance NFData TextDetails

instance NFData a => NFData (AnnotDetails a) where
  rnf AnnotStart = ()
  rnf (NoAnnot details _) = rnf details
  rnf (AnnotEnd annotation) = rnf annotation

instance NFData Gap where
  rnf gap = gap `seq` ()

instance NFData a => NFData (Doc a)

-- | The columns that a piece takes.
width :: AnnotDetails a -> Int
width (NoAnnot _ columns) = columns
width _ = 0

blank :: Int -> AnnotDetails a
blank 1 = NoAnnot (Chr ' ') 1
blank columns = NoAnnot (Str (replicate columns ' ')) columns

-- | Carries out the compositions at the head of a document.
reduceDoc :: Doc a -> Doc a
reduceDoc (Beside left gap right) = beside left gap (reduceDoc right)
reduceDoc (Above top gap bottom) = above top gap (reduceDoc bottom)
reduceDoc doc = doc

-- | Nests a reduced document.
indent :: Int -> Doc a -> Doc a
indent !by doc = case doc of
  Nest more inner -> indent (by + more) inner
  NoDoc -> NoDoc
  Empty -> Empty
  _ | by == 0 -> doc
  _ -> Nest by doc

union :: Doc a -> Doc a -> Doc a
union Empty _ = Empty
union long short = Union long short

-- | Puts a reduced document after the last line of another.
beside :: Doc a -> Gap -> Doc a -> Doc a
beside left gap right = case left of
  NoDoc -> NoDoc
  Empty -> right
  Union long short -> Union (beside long gap right) (beside short gap right)
  Nest by inner -> Nest by $! beside inner gap right
  NilAbove rest -> NilAbove $! beside rest gap right
  TextBeside piece rest -> TextBeside piece (case rest of Empty -> continuing gap right; _ -> beside rest gap right)
  Beside first inner second | inner == gap -> beside first gap $! beside second gap right
  _ -> (beside $! reduceDoc left) gap right

-- | A reduced document that follows text on its line.
continuing :: Gap -> Doc a -> Doc a
continuing _ Empty = Empty
continuing gap (Nest _ doc) = continuing gap doc
continuing Apart doc = TextBeside (blank 1) doc
continuing Tight doc = doc

-- | Puts a reduced document under another.
above :: Doc a -> Gap -> Doc a -> Doc a
above (Above first inner second) gap bottom = above first inner (above second gap bottom)
above top gap bottom = aboveAt (reduceDoc top) gap 0 bottom

aboveAt :: Doc a -> Gap -> Int -> Doc a -> Doc a
aboveAt top gap !column bottom = case top of
  NoDoc -> NoDoc
  Empty -> indent column bottom
  Union long short -> Union (aboveAt long gap column bottom) (aboveAt short gap column bottom)
  Nest by inner -> Nest by (aboveAt inner gap (column - by) bottom)
  NilAbove rest -> NilAbove (aboveAt rest gap column bottom)
  TextBeside piece rest -> TextBeside piece $ case rest of
    Empty -> below gap (column - width piece) bottom
    _ -> aboveAt rest gap (column - width piece) bottom
  _ -> aboveAt (reduceDoc top) gap column bottom

-- | A reduced document under text that ends this far left of it. It joins that line if there is room.
below :: Gap -> Int -> Doc a -> Doc a
below _ !_ Empty = Empty
below gap column (Nest by doc) = below gap (column + by) doc
below Tight column doc | column > 0 = TextBeside (blank column) doc
below _ column doc = NilAbove (indent column doc)

-- | The layout of one line, if there is one.
oneLine :: Doc a -> Doc a
oneLine doc = case doc of
  NilAbove _ -> NoDoc
  TextBeside piece rest -> TextBeside piece (oneLine rest)
  Nest by inner -> Nest by (oneLine inner)
  Union long _ -> oneLine long
  _ -> doc

-- | How the documents after a first are laid out, given the column at which they would start a line.
data Followers a = Followers
  { afterNothing :: Int -> Doc a
  , afterText :: Int -> Doc a
  , afterLines :: Doc a
  }

-- | A reduced document and what follows it. Only a layout of one line leaves a choice.
leading :: Followers a -> Doc a -> Int -> Doc a
leading followers = go
  where
    go doc !column = case doc of
      NoDoc -> NoDoc
      Empty -> afterNothing followers column
      Union long short -> Union (go long column) (aboveAt short Tight column (afterLines followers))
      Nest by inner -> Nest by (go inner (column - by))
      NilAbove rest -> NilAbove (aboveAt rest Tight column (afterLines followers))
      TextBeside piece rest -> TextBeside piece (withinLine rest (column - width piece))
      _ -> go (reduceDoc doc) column
    withinLine (Nest _ inner) column = withinLine inner column
    withinLine Empty column = afterText followers column
    withinLine doc column = go doc column

-- | All on one line, or each on its own.
separate :: Gap -> [Doc a] -> Doc a
separate _ [] = Empty
separate gap (first : others) = leading (Followers (`indent` separate gap others) choice stacked) (reduceDoc first) 0
  where
    stacked = foldr (\doc rest -> above doc Tight rest) Empty others
    inLine = foldr (\doc rest -> beside doc gap rest) Empty others
    choice column = oneLine (continuing gap inLine) `union` below Tight column stacked

-- | As many on each line as fit.
fill :: Gap -> [Doc a] -> Doc a
fill _ [] = Empty
fill gap (first : others) = filling gap others (reduceDoc first) 0

filling :: Gap -> [Doc a] -> Doc a -> Int -> Doc a
filling gap others = leading (Followers (`indent` rest) (choice others) rest)
  where
    rest = fill gap others
    choice [] _ = Empty
    choice (Empty : more) column = choice more column
    choice (next : more) column =
      continuing gap (filling gap more (unnested (oneLine (reduceDoc next))) (if gap == Apart then column - 1 else column))
        `union` below Tight column rest
    unnested (Nest _ doc) = doc
    unnested doc = doc

-- | One layout of a reduced document, with no 'Union' left.
chosen :: Style -> Doc a -> Doc a
chosen (Style how page ribbons) = case how of
  OneLineMode -> choosing (\_ short -> short)
  LeftMode -> choosing (\long short -> if exists long then long else short)
  PageMode -> best page ribbon
  ZigZagMode -> best maxBound ribbon
  where
    ribbon = round (fromIntegral page / ribbons)
    exists doc = case doc of
      NoDoc -> False
      TextBeside _ rest -> exists rest
      Nest _ inner -> exists inner
      _ -> True
    choosing prefer doc = case doc of
      Union long short -> choosing prefer (prefer long short)
      NilAbove rest -> NilAbove (choosing prefer rest)
      TextBeside piece rest -> TextBeside piece (choosing prefer rest)
      Nest _ inner -> choosing prefer inner
      _ -> doc

best :: Int -> Int -> Doc a -> Doc a
best page ribbon = atStart page
  where
    atStart !room doc = case doc of
      NilAbove rest -> NilAbove (atStart room rest)
      TextBeside piece rest -> TextBeside piece (within room (width piece) rest)
      Nest by inner -> Nest by (atStart (room - by) inner)
      Union long short -> fitting (min room ribbon) (atStart room long) (atStart room short)
      _ -> doc
    within !room !used doc = case doc of
      NilAbove rest -> NilAbove (atStart (room - used) rest)
      TextBeside piece rest -> TextBeside piece (within room (used + width piece) rest)
      Nest _ inner -> within room used inner
      Union long short -> fitting (min room ribbon - used) (within room used long) (within room used short)
      _ -> doc
    fitting room long short = if fits room long then long else short
    fits room doc = room >= 0 && case doc of
      NoDoc -> False
      TextBeside piece rest -> fits (room - width piece) rest
      Nest _ inner -> fits room inner
      _ -> True
