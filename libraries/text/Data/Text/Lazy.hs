-- | Lazy Unicode text, as lists of strict chunks. The functions do what their namesakes in "Data.Text" do.
module Data.Text.Lazy
  ( Text, pack, unpack, empty, foldrChunks, foldlChunks
  , singleton, repeat, fromChunks, toChunks, fromStrict, toStrict, cons, intersperse, snoc, append, uncons, unsnoc
  , head, last, maximum, minimum, tail, init, cycle, null, isAscii, length, compareLength, index, map, reverse
  , toLower, toUpper, toCaseFold, toTitle, concat, unlines, unwords, intercalate, concatMap, replace, justifyLeft
  , justifyRight, center, transpose, foldl, foldl', foldr, foldl1, foldl1', foldr1, any, all, mapAccumL, mapAccumR
  , scanl, scanr, scanl1, scanr1, replicate, iterate, unfoldr, unfoldrN, take, drop, takeEnd, dropEnd, splitAt
  , takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, filter, strip, stripStart, stripEnd, span, break
  , partition, spanM, spanEndM, group, inits, tails, lines, words, groupBy, split, chunksOf, breakOn, breakOnEnd
  , splitOn, breakOnAll, count, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, commonPrefixes, elem
  , find, zip, zipWith
  ) where

import Data.Char qualified as Char
import Data.Int (Int64)
import Data.List qualified as List
import Data.Maybe (fromMaybe, isJust)
import Data.Text qualified as Strict
import Data.Text.Case (titleFrom)
import Data.Text.Internal.Lazy
import Data.Text.Unsafe (lengthWord8)
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, break, concat, concatMap, cycle, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head
  , init, iterate, last, length, lines, map, maximum, minimum, null, repeat, replicate, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unlines, unwords, words, zip, zipWith
  )

infixr 5 `cons`

emptyError :: HasCallStack => String -> a
emptyError function = error ("Data.Text.Lazy." ++ function ++ ": empty input")

sizeOf :: Strict.Text -> Int64
sizeOf = fromIntegral . Strict.length

mapChunks :: (Strict.Text -> Strict.Text) -> Text -> Text
{-# INLINE mapChunks #-}
mapChunks f = foldrChunks (chunk . f) Empty

-- * Basics

-- | One character, once or for ever.
singleton, repeat :: Char -> Text
singleton = fromStrict . Strict.singleton
repeat = cycle . fromStrict . Strict.replicate smallChunkSize . Strict.singleton

-- | The text of some chunks.
fromChunks :: [Strict.Text] -> Text
fromChunks = List.foldr chunk Empty

-- | The chunks.
toChunks :: Text -> [Strict.Text]
toChunks = foldrChunks (:) []

-- | A strict text as a lazy one.
fromStrict :: Strict.Text -> Text
fromStrict piece = chunk piece Empty

-- | All the chunks as one.
toStrict :: Text -> Strict.Text
toStrict = mconcat . toChunks

-- | Adds a first character, or one between each two.
cons, intersperse :: Char -> Text -> Text
cons = Chunk . Strict.singleton
intersperse separator = drop 1 . mapChunks (Strict.cons separator . Strict.intersperse separator)

-- | Adds a last character.
snoc :: Text -> Char -> Text
snoc source c = source <> singleton c

-- | Joins two texts.
append :: Text -> Text -> Text
append = (<>)

-- | The first character and the rest.
uncons :: Text -> Maybe (Char, Text)
{-# INLINE uncons #-}
uncons Empty = Nothing
uncons (Chunk piece rest) = (\(c, others) -> (c, chunk others rest)) <$> Strict.uncons piece

-- | The rest and the last character.
unsnoc :: Text -> Maybe (Text, Char)
unsnoc source = if null source then Nothing else Just (dropEnd 1 source, Strict.last (List.last (toChunks source)))

-- | The first, last, greatest and least character of a text that is not empty.
head, last, maximum, minimum :: HasCallStack => Text -> Char
head = maybe (emptyError "head") fst . uncons
last = fromMaybe (emptyError "last") . foldlChunks (\_ piece -> Just $! Strict.last piece) Nothing
maximum = maybe (emptyError "maximum") (uncurry (foldl' max)) . uncons
minimum = maybe (emptyError "minimum") (uncurry (foldl' min)) . uncons

-- | Of a text that is not empty: all but the first character, all but the last, and all of it for ever.
tail, init, cycle :: HasCallStack => Text -> Text
tail = maybe (emptyError "tail") snd . uncons
init = maybe (emptyError "init") fst . unsnoc
cycle source = if null source then emptyError "cycle" else let loop = source <> loop in loop

-- | Whether there are no characters, and whether all are ASCII.
null, isAscii :: Text -> Bool
null Empty = True
null _ = False
isAscii = List.all Strict.isAscii . toChunks

-- | The number of characters.
length :: Text -> Int64
length = foldlChunks (\total piece -> total + sizeOf piece) 0

-- | Compares the length with a number, and looks no further than that.
compareLength :: Text -> Int64 -> Ordering
compareLength source limit
  | limit < 0 = GT
  | Chunk piece rest <- source = compareLength rest (limit - sizeOf piece)
  | otherwise = compare 0 limit

-- | The character at a position, which must be in range.
index :: HasCallStack => Text -> Int64 -> Char
index source i
  | i < 0 = error "Data.Text.Internal.Fusion.Common.index: Negative index"
  | otherwise = maybe (error "Data.Text.Internal.Fusion.Common.index: Index too large") fst (uncons (drop i source))

-- * Transforming

-- | Applies a function to every character.
map :: (Char -> Char) -> Text -> Text
{-# INLINE map #-}
map f = mapChunks (Strict.map f)

-- | The characters in the opposite order; and the case mappings.
reverse, toLower, toUpper, toCaseFold, toTitle :: Text -> Text
reverse = foldlChunks (\done piece -> Chunk (Strict.reverse piece) done) Empty
toLower = mapChunks Strict.toLower
toUpper = mapChunks Strict.toUpper
toCaseFold = mapChunks Strict.toCaseFold
toTitle = fromChunks . snd . List.mapAccumL titleFrom False . toChunks

-- | Joins texts: as they are, with a newline after each, or with spaces between.
concat, unlines, unwords :: [Text] -> Text
concat = mconcat
unlines = List.foldr (\line rest -> line <> cons '\n' rest) Empty
unwords = intercalate (singleton ' ')

-- | Joins texts with a separator.
intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

-- | Maps each character to a text, and joins those.
concatMap :: (Char -> Text) -> Text -> Text
concatMap f = foldr ((<>) . f) Empty

-- | Replaces each occurrence of the first text, which must not be empty, with the second.
replace :: HasCallStack => Text -> Text -> Text -> Text
replace old new = intercalate new . splitOn old

-- | Pads to a width with a character: on the right, on the left, or on both sides.
justifyLeft, justifyRight, center :: Int64 -> Char -> Text -> Text
justifyLeft width filler source = source <> replicate (width - length source) (singleton filler)
justifyRight width filler source = replicate (width - length (take width source)) (singleton filler) <> source
center width filler source =
  justifyRight width filler (source <> replicate ((width - length source) `div` 2) (singleton filler))

-- | Exchanges rows and columns.
transpose :: [Text] -> [Text]
transpose = fmap pack . List.transpose . fmap unpack

-- * Folds and unfolds

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl step start = List.foldl step start . unpack
{-# INLINE foldl' #-}
foldl' step = foldlChunks (Strict.foldl' step)

-- | A fold from the right.
foldr :: (Char -> a -> a) -> a -> Text -> a
{-# INLINE foldr #-}
foldr step = foldrChunks (flip (Strict.foldr step))

-- | The folds, starting from a character of a text that is not empty.
foldl1, foldl1', foldr1 :: HasCallStack => (Char -> Char -> Char) -> Text -> Char
foldl1 step = maybe (emptyError "foldl1") (uncurry (foldl step)) . uncons
foldl1' step = maybe (emptyError "foldl1'") (uncurry (foldl' step)) . uncons
foldr1 step source = if null source then emptyError "foldr1" else List.foldr1 step (unpack source)

-- | Whether some character satisfies a predicate, and whether every character does.
any, all :: (Char -> Bool) -> Text -> Bool
{-# INLINE any #-}
any wanted = foldrChunks ((||) . Strict.any wanted) False
{-# INLINE all #-}
all wanted = not . any (not . wanted)

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> Char -> (s, Char)) -> s -> Text -> (s, Text)
mapAccumL step start = fmap fromChunks . List.mapAccumL (Strict.mapAccumL step) start . toChunks
mapAccumR step start = fmap fromChunks . List.mapAccumR (Strict.mapAccumR step) start . toChunks

-- | The intermediate results of a fold from the left, or from the right.
scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl step start = pack . List.scanl' step start . unpack
scanr step end = reverse . scanl (flip step) end . reverse

-- | 'scanl' and 'scanr' starting from a character.
scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 step = maybe Empty (uncurry (scanl step)) . uncons
scanr1 step = maybe Empty (uncurry (flip (scanr step))) . unsnoc

-- | A text so many times.
replicate :: Int64 -> Text -> Text
replicate times source = if null source then Empty else concat (List.genericReplicate times source)

-- | @x@, @f x@, @f (f x)@ and so on.
iterate :: (Char -> Char) -> Char -> Text
iterate next = pack . List.iterate' next

-- | Builds a text from a seed.
unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr step = pack . List.unfoldr step

-- | 'unfoldr' for at most so many characters.
unfoldrN :: Int64 -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN most step = pack . List.genericTake most . List.unfoldr step

-- * Slices

-- | Keeps or drops so many characters, at the start or at the end.
take, drop, takeEnd, dropEnd :: Int64 -> Text -> Text
take size = fst . splitAt size
drop size source
  | size > 0, Chunk piece rest <- source = case Strict.drop (fromIntegral size) piece of
      left -> if Strict.null left then drop (size - sizeOf piece) rest else Chunk left rest
  | otherwise = source
-- A second reader runs ahead by the count, so that only so much is held.
takeEnd size source = foldlChunks (\behind piece -> drop (sizeOf piece) behind) source (drop size source)
dropEnd size source = go source (drop size source)
  where
    go _ Empty = Empty
    go behind (Chunk piece ahead) = case splitAt (sizeOf piece) behind of (front, back) -> front <> go back ahead

-- | 'take' and 'drop' together.
splitAt :: Int64 -> Text -> (Text, Text)
splitAt size source
  | size > 0, Chunk piece rest <- source =
      cut (Strict.splitAt (fromIntegral size) piece) rest (splitAt (size - sizeOf piece) rest)
  | otherwise = (Empty, source)

-- A split in a chunk, or else the given split of the rest.
cut :: (Strict.Text, Strict.Text) -> Text -> (Text, Text) -> (Text, Text)
{-# INLINE cut #-}
cut (before, after) rest ~(front, back)
  | Strict.null after = (chunk before front, back)
  | otherwise = (fromStrict before, Chunk after rest)

-- | Keeps or drops the runs at the ends that satisfy a predicate; and keeps all the characters that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, filter :: (Char -> Bool) -> Text -> Text
takeWhile wanted = fst . span wanted
dropWhile _ Empty = Empty
dropWhile unwanted (Chunk piece rest) = case Strict.dropWhile unwanted piece of
  left -> if Strict.null left then dropWhile unwanted rest else Chunk left rest
takeWhileEnd wanted = reverse . takeWhile wanted . reverse
dropWhileEnd unwanted = foldrChunks trim Empty
  where
    trim piece rest = let kept = Strict.dropWhileEnd unwanted piece in
      chunk kept (if null rest then Empty else chunk (Strict.takeWhileEnd unwanted piece) rest)
dropAround unwanted = dropWhile unwanted . dropWhileEnd unwanted
{-# INLINE filter #-}
filter wanted = mapChunks (Strict.filter wanted)

-- | Drops white space from both ends, from the start, or from the end.
strip, stripStart, stripEnd :: Text -> Text
strip = dropAround Char.isSpace
stripStart = dropWhile Char.isSpace
stripEnd = dropWhileEnd Char.isSpace

-- | Splits where a predicate first fails or holds; and separates all the characters.
span, break, partition :: (Char -> Bool) -> Text -> (Text, Text)
{-# INLINE span #-}
span wanted = break (not . wanted)
{-# INLINE break #-}
break found = go
  where
    go Empty = (Empty, Empty)
    go (Chunk piece rest) = cut (Strict.break found piece) rest (go rest)
partition wanted source = (filter wanted source, filter (not . wanted) source)

-- | 'span' with effects, from the start or from the end.
spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM _ Empty = pure (Empty, Empty)
spanM wanted (Chunk piece rest) = Strict.spanM wanted piece >>= \parts ->
  cut parts rest <$> if Strict.null (snd parts) then spanM wanted rest else pure (Empty, rest)
spanEndM wanted source = (\(run, rest) -> (reverse rest, reverse run)) <$> spanM wanted (reverse source)

-- | The runs of equal characters; the prefixes; the suffixes; the lines; and the words.
group, inits, tails, lines, words :: Text -> [Text]
group = groupBy (==)
inits source = Empty : List.zipWith (\size _ -> take size source) [1 ..] (unpack source)
tails source = source : maybe [] (tails . snd) (uncons source)
lines Empty = []
lines source = case break (== '\n') source of (line, rest) -> line : lines (drop 1 rest)
words source = case dropWhile Char.isSpace source of
  Empty -> []
  start -> case break Char.isSpace start of (word, rest) -> word : words rest

-- | The runs of characters that are related to the first of the run.
groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy same source = case uncons source of
  Nothing -> []
  Just (first, others) -> let (run, rest) = span (same first) others in cons first run : groupBy same rest

-- | The pieces between the characters that satisfy a predicate.
split :: (Char -> Bool) -> Text -> [Text]
split separates source =
  case break separates source of (piece, rest) -> piece : maybe [] (split separates . snd) (uncons rest)

-- | Pieces of a length; the last may be shorter.
chunksOf :: Int64 -> Text -> [Text]
chunksOf width source =
  case splitAt width source of (piece, rest) -> if null piece then [] else piece : chunksOf width rest

-- * Searching

-- An occurrence may run from one chunk into later ones, so each chunk without one of its own is
-- searched again at its end, with enough of what follows.
breakOnStrict :: Strict.Text -> Text -> (Text, Text)
breakOnStrict _ Empty = (Empty, Empty)
breakOnStrict part (Chunk piece rest) = cut parts rest (breakOnStrict part rest)
  where
    reach = Strict.length part - 1
    within@(_, found) = Strict.breakOn part piece
    ending = Strict.takeEnd reach piece
    clear = Strict.length (fst (Strict.breakOn part (ending <> toStrict (take (fromIntegral reach) rest))))
    inside = max 0 (Strict.length ending - clear)
    parts = if lengthWord8 found > 0 then within else (Strict.dropEnd inside piece, Strict.takeEnd inside piece)

-- | Splits the second text before the first occurrence of the first, or after the last.
breakOn, breakOnEnd :: HasCallStack => Text -> Text -> (Text, Text)
breakOn part = if null part then emptyError "breakOn" else breakOnStrict (toStrict part)
breakOnEnd part source =
  case breakOn (reverse part) (reverse source) of (after, before) -> (reverse before, reverse after)

-- | The pieces between occurrences of the first text, which must not be empty.
splitOn :: HasCallStack => Text -> Text -> [Text]
splitOn separator = if null separator then emptyError "splitOn" else go
  where
    part = toStrict separator
    go source =
      case breakOnStrict part source of (piece, rest) -> piece : if null rest then [] else go (drop (sizeOf part) rest)

-- | 'breakOn' at every occurrence.
breakOnAll :: HasCallStack => Text -> Text -> [(Text, Text)]
breakOnAll part source
  | null part = emptyError "breakOnAll"
  | otherwise =
      fmap (`splitAt` source) (List.drop 1 (List.scanl' next (negate (length part)) (List.init (splitOn part source))))
  where
    next at piece = at + length part + length piece

-- | How often the first text, which must not be empty, occurs in the second.
count :: HasCallStack => Text -> Text -> Int64
count part source = if null part then emptyError "count" else fromIntegral (List.length (splitOn part source)) - 1

-- | Whether the first text occurs in the second: at its start, at its end, or anywhere.
isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part source = part == takeEnd (length part) source
isInfixOf part source = null part || not (null (snd (breakOn part source)))

-- | The second text without the first, if it starts or ends with that.
stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix Empty source = Just source
stripPrefix (Chunk piece rest) source = case splitAt (sizeOf piece) source of
  (front, back) -> if front == fromStrict piece then stripPrefix rest back else Nothing
stripSuffix part source = if isSuffixOf part source then Just (dropEnd (length part) source) else Nothing

-- | The longest common prefix, unless that is empty, and what follows it in each.
commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = if common == 0 then Nothing else Just (take common a, drop common a, drop common b)
  where
    common = fromIntegral (List.length (List.takeWhile (uncurry (==)) (zip a b)))

-- | Whether a character occurs.
elem :: Char -> Text -> Bool
elem !c = any (== c)

-- | The first character that satisfies a predicate.
find :: (Char -> Bool) -> Text -> Maybe Char
find wanted = fmap fst . uncons . dropWhile (not . wanted)

-- | Pairs up characters.
zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)

-- | Combines characters at the same position.
zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = pack (List.zipWith f (unpack a) (unpack b))
