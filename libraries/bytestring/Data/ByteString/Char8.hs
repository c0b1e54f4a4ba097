-- | "Data.ByteString" with each byte taken for one of the first 256 characters. Larger ones lose their high bits.
module Data.ByteString.Char8
  ( ByteString
  , length, null, append, tail, init, reverse, copy, concat, intercalate, transpose, sort, take, drop, takeEnd
  , dropEnd, splitAt, group, inits, tails, initsNE, tailsNE, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix
  , stripSuffix, breakSubstring, fromStrict, toStrict, empty, packCString, packCStringLen, useAsCString
  , useAsCStringLen, hGet, hGetSome, hGetNonBlocking, hGetLine, hGetContents, hPut, hPutStr, hPutNonBlocking
  , getLine, getContents, putStr, interact, readFile, writeFile, appendFile
  , singleton, pack, unpack, cons, intersperse, snoc, head, last, maximum, minimum, uncons, unsnoc, index
  , indexMaybe, (!?), map, concatMap, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', any, all
  , mapAccumL, mapAccumR, scanl, scanr, scanl1, scanr1, replicate, unfoldr, unfoldrN, takeWhile, dropWhile
  , takeWhileEnd, dropWhileEnd, filter, span, break, spanEnd, breakEnd, partition, groupBy, split, splitWith, elem
  , notElem, elemIndex, elemIndexEnd, elemIndices, count, find, findIndex, findIndexEnd, findIndices, zip, zipWith
  , packZipWith, unzip, lines, words, unlines, unwords, readInt, readInteger, hPutStrLn, putStrLn, dropSpace, strip
  ) where

import Data.Bifunctor (first)
import Data.ByteString
  ( ByteString, append, appendFile, breakSubstring, concat, copy, drop, dropEnd, empty, fromStrict, getContents
  , getLine, group, hGet, hGetContents, hGetLine, hGetNonBlocking, hGetSome, hPut, hPutNonBlocking, hPutStr, init
  , inits, initsNE, interact, intercalate, isInfixOf, isPrefixOf, isSuffixOf, length, null, packCString
  , packCStringLen, putStr, readFile, reverse, sort, splitAt, stripPrefix, stripSuffix, tail, tails, tailsNE, take
  , takeEnd, toStrict, transpose, useAsCString, useAsCStringLen, writeFile
  )
import Data.ByteString qualified as Bytes
import Data.ByteString.Digits
import Data.ByteString.Internal (c2w, isSpaceWord8, packChars, unpackChars, w2c)
import Data.Char (isDigit)
import Data.Function (on)
import Data.Word (Word8)
import GHC.Stack (HasCallStack)
import Prelude hiding
  ( all, any, appendFile, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1
  , getContents, getLine, head, init, interact, last, length, lines, map, maximum, minimum, notElem, null, putStr
  , putStrLn, readFile, replicate, reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile
  , unlines, unwords, unzip, words, writeFile, zip, zipWith
  )
import Prelude qualified
import System.IO (Handle, stdout)

infixr 5 `cons`
infixl 5 `snoc`
infixl 9 !?

onBytes :: (Char -> Char -> Char) -> Word8 -> Word8 -> Word8
{-# INLINE onBytes #-}
onBytes f x y = c2w (f (w2c x) (w2c y))

-- | The string of one character.
singleton :: Char -> ByteString
singleton c = Bytes.singleton (c2w c)

-- | The string of some characters.
pack :: [Char] -> ByteString
pack = packChars

-- | The characters.
unpack :: ByteString -> [Char]
{-# INLINE unpack #-}
unpack = unpackChars

-- | Adds a first character, or one between each two.
cons, intersperse :: Char -> ByteString -> ByteString
cons c = Bytes.cons (c2w c)
intersperse c = Bytes.intersperse (c2w c)

-- | Adds a last character.
snoc :: ByteString -> Char -> ByteString
snoc bytes = Bytes.snoc bytes . c2w

-- | The first, last, greatest and least character of a string that is not empty.
head, last, maximum, minimum :: HasCallStack => ByteString -> Char
{-# INLINE head #-}
head bytes = w2c (Bytes.head bytes)
{-# INLINE last #-}
last bytes = w2c (Bytes.last bytes)
maximum bytes = w2c (Bytes.maximum bytes)
minimum bytes = w2c (Bytes.minimum bytes)

-- | The first character and the rest.
uncons :: ByteString -> Maybe (Char, ByteString)
{-# INLINE uncons #-}
uncons bytes = (\(byte, rest) -> (w2c byte, rest)) <$> Bytes.uncons bytes

-- | The rest and the last character.
unsnoc :: ByteString -> Maybe (ByteString, Char)
{-# INLINE unsnoc #-}
unsnoc bytes = fmap w2c <$> Bytes.unsnoc bytes

-- | The character at a position, which must be in range.
index :: HasCallStack => ByteString -> Int -> Char
{-# INLINE index #-}
index bytes i = w2c (Bytes.index bytes i)

-- | The character at a position, if there is one.
indexMaybe, (!?) :: ByteString -> Int -> Maybe Char
indexMaybe bytes i = w2c <$> Bytes.indexMaybe bytes i
(!?) = indexMaybe

-- | Applies a function to every character.
map :: (Char -> Char) -> ByteString -> ByteString
{-# INLINE map #-}
map f = Bytes.map (c2w . f . w2c)

-- | Maps each character to a string, and joins those.
concatMap :: (Char -> ByteString) -> ByteString -> ByteString
{-# INLINE concatMap #-}
concatMap f = Bytes.concatMap (f . w2c)

-- | A fold from the left, lazy or strict.
foldl, foldl' :: (a -> Char -> a) -> a -> ByteString -> a
{-# INLINE foldl #-}
foldl step = Bytes.foldl (\total -> step total . w2c)
{-# INLINE foldl' #-}
foldl' step = Bytes.foldl' (\total -> step total . w2c)

-- | A fold from the right, lazy or strict.
foldr, foldr' :: (Char -> a -> a) -> a -> ByteString -> a
{-# INLINE foldr #-}
foldr step = Bytes.foldr (step . w2c)
{-# INLINE foldr' #-}
foldr' step = Bytes.foldr' (step . w2c)

-- | The folds, starting from a character of a string that is not empty.
foldl1, foldl1', foldr1, foldr1' :: HasCallStack => (Char -> Char -> Char) -> ByteString -> Char
foldl1 step = w2c . Bytes.foldl1 (onBytes step)
foldl1' step = w2c . Bytes.foldl1' (onBytes step)
foldr1 step = w2c . Bytes.foldr1 (onBytes step)
foldr1' step = w2c . Bytes.foldr1' (onBytes step)

-- | Whether some character satisfies a predicate, and whether every character does.
any, all :: (Char -> Bool) -> ByteString -> Bool
{-# INLINE any #-}
any f = Bytes.any (f . w2c)
{-# INLINE all #-}
all f = Bytes.all (f . w2c)

-- | Maps with a state that passes from left to right, or from right to left.
mapAccumL, mapAccumR :: (s -> Char -> (s, Char)) -> s -> ByteString -> (s, ByteString)
{-# INLINE mapAccumL #-}
mapAccumL step = Bytes.mapAccumL (\s -> fmap c2w . step s . w2c)
mapAccumR step = Bytes.mapAccumR (\s -> fmap c2w . step s . w2c)

-- | The intermediate results of a fold from the left, or from the right.
scanl, scanr :: (Char -> Char -> Char) -> Char -> ByteString -> ByteString
scanl step = Bytes.scanl (onBytes step) . c2w
scanr step = Bytes.scanr (onBytes step) . c2w

-- | 'scanl' and 'scanr' starting from a character.
scanl1, scanr1 :: (Char -> Char -> Char) -> ByteString -> ByteString
scanl1 step = Bytes.scanl1 (onBytes step)
scanr1 step = Bytes.scanr1 (onBytes step)

-- | One character so many times.
replicate :: Int -> Char -> ByteString
replicate size = Bytes.replicate size . c2w

-- | Builds a string from a seed.
unfoldr :: (a -> Maybe (Char, a)) -> a -> ByteString
{-# INLINE unfoldr #-}
unfoldr step = Bytes.unfoldr (fmap (first c2w) . step)

-- | 'unfoldr' for at most so many characters. Also gives the seed, if it was not used up.
unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> (ByteString, Maybe a)
{-# INLINE unfoldrN #-}
unfoldrN room step = Bytes.unfoldrN room (fmap (first c2w) . step)

-- | Keeps or drops the run at one end that satisfies a predicate; and keeps all the characters that do.
takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, filter :: (Char -> Bool) -> ByteString -> ByteString
{-# INLINE takeWhile #-}
takeWhile f = Bytes.takeWhile (f . w2c)
{-# INLINE dropWhile #-}
dropWhile f = Bytes.dropWhile (f . w2c)
{-# INLINE takeWhileEnd #-}
takeWhileEnd f = Bytes.takeWhileEnd (f . w2c)
{-# INLINE dropWhileEnd #-}
dropWhileEnd f = Bytes.dropWhileEnd (f . w2c)
{-# INLINE filter #-}
filter f = Bytes.filter (f . w2c)

-- | Splits where a predicate first fails or holds, from the start or from the end; and separates all the characters.
span, break, spanEnd, breakEnd, partition :: (Char -> Bool) -> ByteString -> (ByteString, ByteString)
{-# INLINE span #-}
span f = Bytes.span (f . w2c)
{-# INLINE break #-}
break f = Bytes.break (f . w2c)
{-# INLINE spanEnd #-}
spanEnd f = Bytes.spanEnd (f . w2c)
{-# INLINE breakEnd #-}
breakEnd f = Bytes.breakEnd (f . w2c)
{-# INLINE partition #-}
partition f = Bytes.partition (f . w2c)

-- | The runs of characters that are related to the first of the run.
groupBy :: (Char -> Char -> Bool) -> ByteString -> [ByteString]
groupBy same = Bytes.groupBy (same `on` w2c)

-- | The pieces between occurrences of a character.
split :: Char -> ByteString -> [ByteString]
split c = Bytes.split (c2w c)

-- | The pieces between the characters that satisfy a predicate.
splitWith :: (Char -> Bool) -> ByteString -> [ByteString]
{-# INLINE splitWith #-}
splitWith f = Bytes.splitWith (f . w2c)

-- | Whether a character occurs, and whether it does not.
elem, notElem :: Char -> ByteString -> Bool
elem c = Bytes.elem (c2w c)
notElem c = Bytes.notElem (c2w c)

-- | The first and the last position of a character.
elemIndex, elemIndexEnd :: Char -> ByteString -> Maybe Int
elemIndex c = Bytes.elemIndex (c2w c)
elemIndexEnd c = Bytes.elemIndexEnd (c2w c)

-- | The positions of a character.
elemIndices :: Char -> ByteString -> [Int]
elemIndices c = Bytes.elemIndices (c2w c)

-- | How often a character occurs.
count :: Char -> ByteString -> Int
count c = Bytes.count (c2w c)

-- | The first character that satisfies a predicate.
find :: (Char -> Bool) -> ByteString -> Maybe Char
find wanted = fmap w2c . Bytes.find (wanted . w2c)

-- | The position of the first, or the last, character that satisfies a predicate.
findIndex, findIndexEnd :: (Char -> Bool) -> ByteString -> Maybe Int
{-# INLINE findIndex #-}
findIndex f = Bytes.findIndex (f . w2c)
{-# INLINE findIndexEnd #-}
findIndexEnd f = Bytes.findIndexEnd (f . w2c)

-- | The positions of the characters that satisfy a predicate.
findIndices :: (Char -> Bool) -> ByteString -> [Int]
{-# INLINE findIndices #-}
findIndices f = Bytes.findIndices (f . w2c)

-- | Pairs up characters.
zip :: ByteString -> ByteString -> [(Char, Char)]
zip = zipWith (,)

-- | Combines characters at the same position into a list.
zipWith :: (Char -> Char -> a) -> ByteString -> ByteString -> [a]
zipWith f = Bytes.zipWith (f `on` w2c)

-- | Combines characters at the same position into a string.
packZipWith :: (Char -> Char -> Char) -> ByteString -> ByteString -> ByteString
packZipWith f = Bytes.packZipWith (onBytes f)

-- | Separates pairs of characters.
unzip :: [(Char, Char)] -> (ByteString, ByteString)
unzip pairs = (pack (fmap fst pairs), pack (fmap snd pairs))

-- | Splits at newlines, or at white space.
lines, words :: ByteString -> [ByteString]
lines bytes
  | null bytes = []
  | otherwise =
      maybe [bytes] (\i -> let !line = take i bytes in line : lines (drop (i + 1) bytes)) (elemIndex '\n' bytes)
words bytes = case Bytes.dropWhile isSpaceWord8 bytes of
  start -> if null start then [] else case Bytes.break isSpaceWord8 start of (word, rest) -> word : words rest

-- | Joins with a newline after each, or with spaces between.
unlines, unwords :: [ByteString] -> ByteString
unlines = concat . Prelude.concatMap (: [singleton '\n'])
unwords = intercalate (singleton ' ')

-- | An optional sign and digits, and the rest. It wraps around if they are too many for an 'Int'.
readInt :: ByteString -> Maybe (Int, ByteString)
readInt = readIntWith True Bytes.uncons

-- | An optional sign and digits, and the rest.
readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger = readIntegerWith Bytes.uncons (span isDigit)

-- | Writes bytes and a newline.
hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn handle bytes
  | length bytes < 1024 = hPut handle (snoc bytes '\n')
  | otherwise = hPut handle bytes >> hPut handle (singleton '\n')

-- | Writes bytes and a newline to standard output.
putStrLn :: ByteString -> IO ()
putStrLn = hPutStrLn stdout

-- | Drops white space from the start, or from both ends.
dropSpace, strip :: ByteString -> ByteString
dropSpace = Bytes.dropWhile isSpaceWord8
strip = Bytes.dropWhileEnd isSpaceWord8 . dropSpace
