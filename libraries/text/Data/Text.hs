{-# LANGUAGE MagicHash, UnliftedFFITypes #-}

-- | Strict Unicode text. The functions do what their namesakes in "Data.List" do; a slice shares its array.
module Data.Text
  ( Text, pack, unpack, empty, append, toLower, toUpper, toCaseFold, toTitle
  , singleton, unpackCString#, unpackCStringAscii#, cons, intersperse, snoc, uncons, unsnoc, head, last, maximum
  , minimum, tail, init, null, isAscii, length, compareLength, measureOff, index, map, reverse, copy, concat
  , unlines, unwords, intercalate, concatMap, replace, justifyLeft, justifyRight, center, transpose, foldl, foldl'
  , foldr, foldr', foldl1, foldl1', foldr1, any, all, mapAccumL, mapAccumR, scanl, scanr, scanl1, scanr1, replicate
  , unfoldr, unfoldrN, take, drop, takeEnd, dropEnd, splitAt, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd
  , dropAround, filter, strip, stripStart, stripEnd, span, break, partition, spanM, spanEndM, group, inits, tails
  , lines, words, groupBy, split, chunksOf, splitOn, breakOn, breakOnEnd, breakOnAll, count, isPrefixOf, isSuffixOf
  , isInfixOf, stripPrefix, stripSuffix, commonPrefixes, elem, find, findIndex, zip, zipWith
  ) where

import Control.Monad.ST (runST)
import Data.Char qualified as Char
import Data.List qualified as List
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (stimes)
import Data.Text.Array qualified as Array
import Data.Text.Case
import Data.Text.Internal
import Data.Text.Internal.Encoding.Utf8 (utf8Length)
import Data.Text.Unsafe
import GHC.Exts (Addr#, ByteArray#)
import GHC.Exts qualified as Exts
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init
  , last, length, lines, map, maximum, minimum, null, replicate, reverse, scanl, scanl1, scanr, scanr1, span
  , splitAt, tail, take, takeWhile, unlines, unwords, words, zip, zipWith
  )

infixr 5 `cons`

foreign import ccall unsafe "rhc_utf8_length" countChars :: ByteArray# -> Int -> Int -> Int
foreign import ccall unsafe "rhc_find_bytes" findBytes :: ByteArray# -> Int -> Int -> ByteArray# -> Int -> Int -> Int

emptyError :: HasCallStack => String -> a
{-# NOINLINE emptyError #-}
emptyError function = error ("Data.Text." ++ function ++ ": empty input")

-- The parts before and after an offset in bytes.
front, back :: Int -> Text -> Text
front bytes (Text array offset _) = text array offset bytes
back bytes (Text array offset size) = text array (offset + bytes) (size - bytes)

cutAt :: Int -> Text -> (Text, Text)
{-# INLINE cutAt #-}
cutAt !bytes source = let !before = front bytes source; !after = back bytes source in (before, after)

-- * Basics

-- | The text of one character.
singleton :: Char -> Text
singleton c = runST (Array.new 4 >>= \target -> writeChar target 0 c >>= finish target)

-- | The text of a literal.
unpackCString#, unpackCStringAscii# :: Addr# -> Text
unpackCString# address = pack (Exts.unpackCStringUtf8# address)
unpackCStringAscii# address = pack (Exts.unpackCString# address)

-- | Adds a first character, or one between each two.
cons, intersperse :: Char -> Text -> Text
cons = append . singleton
intersperse separator = pack . List.intersperse separator . unpack

-- | Adds a last character.
snoc :: Text -> Char -> Text
snoc source = append source . singleton

-- | The first character and the rest.
uncons :: Text -> Maybe (Char, Text)
{-# INLINE uncons #-}
uncons source = if null source then Nothing else case iter source 0 of Iter c width -> Just (c, dropWord8 width source)

-- | The rest and the last character.
unsnoc :: Text -> Maybe (Text, Char)
{-# INLINE unsnoc #-}
unsnoc source@(Text _ _ size)
  | size == 0 = Nothing
  | otherwise = case reverseIter source (size - 1) of Iter c step -> Just (takeWord8 (size + step) source, c)

-- | The first, last, greatest and least character of a text that is not empty.
head, last, maximum, minimum :: HasCallStack => Text -> Char
{-# INLINE head #-}
head source = maybe (emptyError "head") fst (uncons source)
{-# INLINE last #-}
last source = maybe (emptyError "last") snd (unsnoc source)
maximum = maybe (emptyError "maximum") (uncurry (foldl' max)) . uncons
minimum = maybe (emptyError "minimum") (uncurry (foldl' min)) . uncons

-- | All but the first, or the last, character of a text that is not empty.
tail, init :: HasCallStack => Text -> Text
{-# INLINE tail #-}
tail source = maybe (emptyError "tail") snd (uncons source)
{-# INLINE init #-}
init source = maybe (emptyError "init") fst (unsnoc source)

-- | Whether there are no characters, and whether all are ASCII.
null, isAscii :: Text -> Bool
null (Text _ _ size) = size == 0
isAscii source = length source == lengthWord8 source

-- | The number of characters, which takes linear time.
length :: Text -> Int
length (Text (Array.ByteArray array) offset size) = countChars array offset size

-- | Compares the length with a number, and looks no further than that.
compareLength :: Text -> Int -> Ordering
compareLength source limit
  | limit < 0 = GT
  | otherwise = let bytes = measureOff limit source in if bytes < limit then LT else compare (lengthWord8 source) bytes

-- | The size in bytes of the first so many characters, or minus the length if there are too few.
measureOff :: Int -> Text -> Int
measureOff wanted source = go 0 0
  where
    go !seen !i
      | seen >= wanted = i
      | i >= lengthWord8 source = negate seen
      | otherwise = go (seen + 1) (i + iter_ source i)

-- | The character at a position, which must be in range. It takes linear time.
index :: HasCallStack => Text -> Int -> Char
index source i
  | i < 0 = error "Data.Text.Internal.Fusion.Common.index: Negative index"
  | otherwise = maybe (error "Data.Text.Internal.Fusion.Common.index: Index too large") fst (uncons (drop i source))

-- * Transforming

-- | Applies a function to every character.
map :: (Char -> Char) -> Text -> Text
{-# INLINE map #-}
map f = \source ->
  let step i = if i >= lengthWord8 source then Nothing else case iter source i of Iter c width -> Just (f c, i + width)
   in unfoldWithin (lengthWord8 source) step 0

-- | The characters in the opposite order; and in an array of their own, so that a larger text can be freed.
reverse, copy :: Text -> Text
reverse source = unfoldWithin (lengthWord8 source) step (lengthWord8 source - 1)
  where
    step i = if i < 0 then Nothing else case reverseIter source i of Iter c move -> Just (c, i + move)
copy source@(Text _ _ size) = runST (Array.new size >>= \target -> copyTo target 0 source >> finish target size)

-- | Joins texts: as they are, with a newline after each, or with spaces between.
concat, unlines, unwords :: [Text] -> Text
concat = mconcat
unlines = concat . List.concatMap (: [singleton '\n'])
unwords = intercalate (singleton ' ')

-- | Joins texts with a separator.
intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

-- | Maps each character to a text, and joins those.
concatMap :: (Char -> Text) -> Text -> Text
concatMap f = concat . fmap f . unpack

-- | Replaces each occurrence of the first text, which must not be empty, with the second.
replace :: HasCallStack => Text -> Text -> Text -> Text
replace old new = if null old then emptyError "replace" else intercalate new . splitOn old

-- | Pads to a width with a character: on the right, on the left, or on both sides.
justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft width filler source = source <> replicate (width - length source) (singleton filler)
justifyRight width filler source = replicate (width - length source) (singleton filler) <> source
center width filler source =
  justifyRight width filler (source <> replicate ((width - length source) `div` 2) (singleton filler))

-- | Exchanges rows and columns.
transpose :: [Text] -> [Text]
transpose = fmap pack . List.transpose . fmap unpack

-- * Folds and unfolds

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
{-# INLINE foldl #-}
foldl step start = \source -> List.foldl step start (unpack source)
{-# INLINE foldl' #-}
foldl' step start = \source ->
  let go !total i
        | i >= lengthWord8 source = total
        | Iter c width <- iter source i = go (step total c) (i + width)
   in go start 0

-- | A fold from the right, lazy or strict.
foldr, foldr' :: (Char -> a -> a) -> a -> Text -> a
{-# INLINE foldr #-}
foldr step end = foldrChars step end
{-# INLINE foldr' #-}
foldr' step end = \source ->
  let go !total i = if i < 0 then total else case reverseIter source i of Iter c move -> go (step c total) (i + move)
   in go end (lengthWord8 source - 1)

-- | The folds, starting from a character of a text that is not empty.
foldl1, foldl1', foldr1 :: HasCallStack => (Char -> Char -> Char) -> Text -> Char
foldl1 step = maybe (emptyError "foldl1") (uncurry (foldl step)) . uncons
foldl1' step = maybe (emptyError "foldl1'") (uncurry (foldl' step)) . uncons
foldr1 step = maybe (emptyError "foldr1") (uncurry (flip (foldr step))) . unsnoc

-- | Whether some character satisfies a predicate, and whether every character does.
any, all :: (Char -> Bool) -> Text -> Bool
{-# INLINE any #-}
any wanted = \source -> offsetWhere wanted source < lengthWord8 source
{-# INLINE all #-}
all wanted = not . any (not . wanted)

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> Char -> (s, Char)) -> s -> Text -> (s, Text)
mapAccumL step = go []
  where
    go done !state source = case uncons source of
      Nothing -> (state, pack (List.reverse done))
      Just (c, rest) -> case step state c of (next, !new) -> go (new : done) next rest
mapAccumR step start = fmap reverse . mapAccumL step start . reverse

-- | The intermediate results of a fold from the left, or from the right.
scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl step start = pack . List.scanl' (\total -> safe . step total) (safe start) . unpack
scanr step end = reverse . scanl (flip step) end . reverse

-- | 'scanl' and 'scanr' starting from a character.
scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 step = maybe empty (uncurry (scanl step)) . uncons
scanr1 step = maybe empty (uncurry (flip (scanr step))) . unsnoc

-- | A text so many times.
replicate :: Int -> Text -> Text
replicate times = stimes (max 0 times)

-- | Builds a text from a seed.
unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
{-# INLINE unfoldr #-}
unfoldr step = unfoldWithin 28 step

-- | 'unfoldr' for at most so many characters.
unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
{-# INLINE unfoldrN #-}
unfoldrN most step = pack . List.take most . List.unfoldr step

-- * Slices

-- | Keeps or drops so many characters, at the start or at the end.
take, drop, takeEnd, dropEnd :: Int -> Text -> Text
take size source = front (offsetAfter size source) source
drop size source = back (offsetAfter size source) source
takeEnd size source = back (offsetBefore size source) source
dropEnd size source = front (offsetBefore size source) source

offsetAfter, offsetBefore :: Int -> Text -> Int
offsetAfter size source
  | size >= lengthWord8 source = lengthWord8 source
  | otherwise = let bytes = measureOff size source in if bytes < 0 then lengthWord8 source else bytes
offsetBefore size source = go size (lengthWord8 source)
  where
    go left end = if left <= 0 || end == 0 then end else go (left - 1) (end + reverseIter_ source (end - 1))

-- The offset of the first character that satisfies a predicate, and the one after the last.
offsetWhere, offsetAfterLast :: (Char -> Bool) -> Text -> Int
{-# INLINE offsetWhere #-}
offsetWhere wanted source = go 0
  where
    go i | i < lengthWord8 source, Iter c width <- iter source i, not (wanted c) = go (i + width)
    go i = i
{-# INLINE offsetAfterLast #-}
offsetAfterLast wanted source = go (lengthWord8 source)
  where
    go end | end > 0, Iter c step <- reverseIter source (end - 1), not (wanted c) = go (end + step)
    go end = end

-- | 'take' and 'drop' together.
splitAt :: Int -> Text -> (Text, Text)
splitAt size source = cutAt (offsetAfter size source) source

-- | Keeps or drops the runs at the ends that satisfy a predicate; and keeps all the characters that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, filter :: (Char -> Bool) -> Text -> Text
{-# INLINE takeWhile #-}
takeWhile wanted = \source -> front (offsetWhere (not . wanted) source) source
{-# INLINE dropWhile #-}
dropWhile unwanted = \source -> back (offsetWhere (not . unwanted) source) source
{-# INLINE takeWhileEnd #-}
takeWhileEnd wanted = \source -> back (offsetAfterLast (not . wanted) source) source
{-# INLINE dropWhileEnd #-}
dropWhileEnd unwanted = \source -> front (offsetAfterLast (not . unwanted) source) source
{-# INLINE dropAround #-}
dropAround unwanted = dropWhile unwanted . dropWhileEnd unwanted
{-# INLINE filter #-}
filter wanted = \source -> runST $ Array.new (lengthWord8 source) >>= \target ->
  let go !size i
        | i >= lengthWord8 source = finish target size
        | Iter c width <- iter source i =
            if wanted c then writeChar target size c >> go (size + width) (i + width) else go size (i + width)
   in go 0 0

-- | Drops white space from both ends, from the start, or from the end.
strip, stripStart, stripEnd :: Text -> Text
strip = stripStart . stripEnd
stripStart = dropWhile Char.isSpace
stripEnd = dropWhileEnd Char.isSpace

-- | Splits where a predicate first fails or holds; and separates all the characters.
span, break, partition :: (Char -> Bool) -> Text -> (Text, Text)
{-# INLINE span #-}
span wanted = break (not . wanted)
{-# INLINE break #-}
break found = \source -> cutAt (offsetWhere found source) source
partition wanted source = (filter wanted source, filter (not . wanted) source)

-- | 'span' with effects, from the start or from the end.
spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM wanted source = go 0
  where
    go i | i < lengthWord8 source, Iter c width <- iter source i =
      wanted c >>= \yes -> if yes then go (i + width) else pure (cutAt i source)
    go i = pure (cutAt i source)
spanEndM wanted source = go (lengthWord8 source)
  where
    go i | i > 0, Iter c step <- reverseIter source (i - 1) =
      wanted c >>= \yes -> if yes then go (i + step) else pure (cutAt i source)
    go i = pure (cutAt i source)

-- | The runs of equal characters; the prefixes; the suffixes; the lines; and the words.
group, inits, tails, lines, words :: Text -> [Text]
group = groupBy (==)
inits source = fmap (`front` source) (List.scanl' (\i c -> i + utf8Length c) 0 (unpack source))
tails source = source : maybe [] (tails . snd) (uncons source)
lines source
  | null source = []
  | otherwise = case search (singleton '\n') source of
      Nothing -> [source]
      Just i -> let !line = front i source in line : lines (dropWord8 (i + 1) source)
words source = case dropWhile Char.isSpace source of
  start -> if null start then [] else case break Char.isSpace start of (word, rest) -> word : words rest

-- | The runs of characters that are related to the first of the run.
groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
{-# INLINE groupBy #-}
groupBy same = List.unfoldr $ \source ->
  (\(first, rest) -> cutAt (utf8Length first + offsetWhere (not . same first) rest) source) <$> uncons source

-- | The pieces between the characters that satisfy a predicate.
split :: (Char -> Bool) -> Text -> [Text]
{-# INLINE split #-}
split separates = go
  where
    go source = case break separates source of (piece, rest) -> piece : if null rest then [] else go (unsafeTail rest)

-- | Pieces of a length; the last may be shorter.
chunksOf :: Int -> Text -> [Text]
chunksOf width source =
  case splitAt width source of (piece, rest) -> if null piece then [] else piece : chunksOf width rest

-- * Searching

-- A valid text cannot start in the middle of a character, so searching for its bytes is enough.
search :: Text -> Text -> Maybe Int
{-# INLINE search #-}
search (Text (Array.ByteArray part) from width) (Text (Array.ByteArray array) offset size) =
  let i = findBytes array offset size part from width in if i < 0 then Nothing else Just i

-- The offsets of the occurrences of a text that is not empty, which do not overlap.
occurrences :: Text -> Text -> [Int]
occurrences part source = go 0
  where
    go !from =
      maybe [] (\i -> let !at = from + i in at : go (at + lengthWord8 part)) (search part (dropWord8 from source))

-- | The pieces between occurrences of the first text, which must not be empty.
splitOn :: HasCallStack => Text -> Text -> [Text]
splitOn separator = if null separator then emptyError "splitOn" else go
  where
    go source = case search separator source of
      Nothing -> [source]
      Just i -> let !piece = front i source in piece : go (back (i + lengthWord8 separator) source)

-- | Splits the second text before the first occurrence of the first, or after the last.
breakOn, breakOnEnd :: HasCallStack => Text -> Text -> (Text, Text)
breakOn part source
  | null part = emptyError "breakOn"
  | otherwise = cutAt (fromMaybe (lengthWord8 source) (search part source)) source
breakOnEnd part source = cutAt (lengthWord8 (snd (breakOn (reverse part) (reverse source)))) source

-- | 'breakOn' at every occurrence.
breakOnAll :: HasCallStack => Text -> Text -> [(Text, Text)]
breakOnAll part source = if null part then emptyError "breakOnAll" else fmap (`cutAt` source) (occurrences part source)

-- | How often the first text, which must not be empty, occurs in the second.
count :: HasCallStack => Text -> Text -> Int
count part = if null part then emptyError "count" else List.length . occurrences part

-- | Whether the first text occurs in the second: at its start, at its end, or anywhere.
isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part source = lengthWord8 part <= lengthWord8 source && part == takeWord8 (lengthWord8 part) source
isSuffixOf part source =
  let spare = lengthWord8 source - lengthWord8 part in spare >= 0 && part == dropWord8 spare source
isInfixOf part = isJust . search part

-- | The second text without the first, if it starts or ends with that.
stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix part source = if isPrefixOf part source then Just $! back (lengthWord8 part) source else Nothing
stripSuffix part source =
  if isSuffixOf part source then Just $! front (lengthWord8 source - lengthWord8 part) source else Nothing

-- | The longest common prefix, unless that is empty, and what follows it in each.
commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = if common == 0 then Nothing else Just (front common a, back common a, back common b)
  where
    common = sum [utf8Length c | (c, _) <- List.takeWhile (uncurry (==)) (zip a b)]

-- | Whether a character occurs.
elem :: Char -> Text -> Bool
elem !c = any (== c)

-- | The first character that satisfies a predicate.
find :: (Char -> Bool) -> Text -> Maybe Char
{-# INLINE find #-}
find wanted = fmap fst . uncons . dropWhile (not . wanted)

-- | The position of the first character that satisfies a predicate.
findIndex :: (Char -> Bool) -> Text -> Maybe Int
{-# INLINE findIndex #-}
findIndex wanted = \source -> List.findIndex wanted (unpack source)

-- | Pairs up characters.
zip :: Text -> Text -> [(Char, Char)]
zip a b = List.zip (unpack a) (unpack b)

-- | Combines characters at the same position.
zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = pack (List.zipWith f (unpack a) (unpack b))
